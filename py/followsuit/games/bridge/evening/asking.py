"""The question of which player the person was, and its answer."""

from collections.abc import Iterator, Sequence

from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, radios

from ..extras.comparison import compass
from ..extras.stored import NO_SEAT
from ..extras.summaries import Player
from .listing import Listing
from .players import NOBODY, Candidates, label
from .texts import Who

_MOST_BUTTONS, _A_TABLE = 12, 4


def who(say: Translator, listing: Listing) -> Child:
    if (player := listing.player) is None or listing.is_asking:
        return el("section who-was-it", _question(say, listing.candidates))
    words = Who.nobody() if player == NOBODY else Who.you(who=label(player))
    seats = {"2": say(Who.north_or_east), "0": say(Who.south_or_west)}
    if player.side != NO_SEAT:
        seats = {seat: compass(say, int(seat) + player.side) for seat in seats}
    return [
        el("div answered", el("b", say(words)), button("link", "ask-player", say(Who.change))),
        radios("pair-seat", say(Who.within), seats, str(player.seat)) if player.is_pair else None,
    ]


def _question(say: Translator, choice: Candidates) -> Iterator[Child]:
    values = {player: str(index) for index, player in enumerate(choice.all)}

    def answer(player: Player, kind: str = "second") -> Node:
        name = label(player).phrase(say.language) if player.name else say(label(player))
        return button(kind, "player", name, value=values[player], data_slot=values[player])

    def answers(players: Sequence[Player], likely: Sequence[Player] = ()) -> Iterator[Node]:
        if len(players) <= _MOST_BUTTONS:
            yield el("div candidates", map(answer, players))
            return
        yield el("div candidates", map(answer, likely))
        options = [el("option", say(label(each)), value=values[each]) for each in players]
        first = el("option", say(Who.anyone), value="")
        yield el("div field", el("select", first, options, name="player", aria_label=title))

    title = say(Who.pair if choice.pairs else Who.name if choice.names else Who.seat)
    yield [el("h3", title), el("p help", say(Who.why))]
    if choice.pairs:
        yield answers(choice.pairs)
    if choice.names:
        most = max(choice.names.values())
        likely = [player for player, boards in choice.names.items() if boards == most]
        names = [*choice.names]
        if names[_MOST_BUTTONS:]:
            names.sort(key=lambda each: each.name.casefold())
        yield answers(names, () if likely[_A_TABLE:] else likely)
    if choice.pairs or choice.names:
        yield el("p help", say(Who.by_seat))
    yield el(f"div candidates seats-{len(choice.seats)}", map(answer, choice.seats))
    yield answer(NOBODY, "link")
