"""Ideas for giving the joker sign and for reading it."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.core.cards import JOKER
from followsuit.core.messages import Message

from ..moves import lead_in
from ..players.joker_signs import signs_of
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from ..wording import name_of
from .texts import Give, Heard, Heed


def ideas(known: MightyKnowledge) -> Iterator[Message]:
    yield from (Give.shows_and_not(), Give.denies_and_not(), Give.would_mislead())
    for seat, card, *_ in known.signs:
        words = {"seat": name_of(seat), "sign": card}
        yield from (Heed.calls_past_an_ally(**words), Heed.calls_an_opponent(**words))
        yield from (Heed.spares_an_ally(**words), Heed.spares_the_defence(**words))


def beside_the_reason(choice: Choice[MightyView], known: MightyKnowledge) -> Message | None:
    """For a lead that is the better one on other grounds, and is a true sign as well."""
    lead = lead_in(choice.move)
    if lead and choice.gain > 0 and known.is_true_sign(lead):
        return Heard.also_shows() if JOKER in known.hand else Heard.also_denies()
    return None


def inferences(known: MightyKnowledge) -> Iterator[Message]:
    for seat, card, shows, _ in known.signs:
        yield (Heard.showed if shows else Heard.denied)(seat=name_of(seat), sign=card)
    if known.is_declaring:
        for sign in signs_of(known.view, (known.seat,)):
            yield (Heard.you_showed if sign.shows else Heard.you_denied)(sign=sign.card)
    if known.signs_to_give:
        yield from (Heard.due_from_declarer(), Heard.due_from_the_friend())
