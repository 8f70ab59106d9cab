"""Ideas for any card of the play. They are only proposed: their claims decide what is said."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.threats import is_near_the_top
from followsuit.core.cards import SUITS
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN, IMPOSSIBLE

from ..moves import Lead, lead_in
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from . import following, keeping, leading, signing
from .texts import Differs, Joker, Take


def _leads(choice: Choice[MightyView]) -> tuple[Lead, Lead]:
    move, rival = lead_in(choice.move), lead_in(choice.rival)
    assert move
    assert rival
    return move, rival


def ideas(choice: Choice[MightyView], known: MightyKnowledge) -> Iterator[Message]:
    move, rival = _leads(choice)
    yield from (Joker.answered(), Joker.last_chance())
    yield from (Joker.too_early(), Joker.under_the_mighty(), Take.joins(), Take.stays_out())
    if known.seat not in (*known.declaring, *known.defending):
        yield from keeping.ideas(known, move.card, rival.card)
    elif known.best:
        if choice.estimates[choice.rival].results[0] not in (IMPOSSIBLE, CERTAIN):
            yield Take.decides()
        yield from following.ideas(known, known.best, move.card, rival.card)
    else:
        yield from signing.ideas(known)
        yield from leading.ideas(known, move, rival)


def causes(choice: Choice[MightyView], known: MightyKnowledge) -> Iterator[Message]:
    card, other = (lead.card for lead in _leads(choice))
    yield Differs.takes_it_more()
    if card != other:
        yield from (Differs.wins_if_kept(), Differs.wins_if_played())
        yield from (Differs.point_now(), Differs.point_kept())
    yield from (Differs.richer_trick(), Differs.poorer_trick())
    if known.trump:
        yield from (Differs.trumped_less(), Differs.trumps_more())
    for kept in sorted(known.hand, key=known.price, reverse=True):
        if kept not in (card, other) and is_near_the_top(known, kept):
            yield Differs.helps_a_card(kept=kept)
    yield Differs.more_tricks()
    yield from (Differs.more_in_a_suit(suit=suit) for suit in SUITS)
