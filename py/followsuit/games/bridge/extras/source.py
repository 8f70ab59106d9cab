"""Which board this is: its number and conditions, and all that a file says of one of its own."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from followsuit.core.messages import Message
from followsuit.core.state import State
from followsuit.core.texts import Talk
from followsuit.presentation.extras import Extra, Parts, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.scene import Scene
from followsuit.presentation.sitting import Sitting
from followsuit.presentation.translator import Translator

from ..texts import Boards, File, Match, Word
from .comparison import compass, short_contract
from .origin import origin_of, sitting_in, source_of

if TYPE_CHECKING:
    from ..boards.board import Board


def about(say: Translator, board: "Board") -> Iterator[Node]:
    """Where and by whom it was played."""
    if board.occasion:
        yield el("p", board.occasion)
    names = [f"{compass(say, seat)}: {name}" for seat, name in board.players.items()]
    if names:
        yield el("p", " · ".join(names))


def _result(say: Translator, board: "Board") -> Node | None:
    if (outcome := board.outcome) is None:
        return None
    return el("p", f"{say(File.result)} ", short_contract(say, outcome.contract, outcome.tricks))


class Source(Extra):
    def sitting(self, state: State) -> Sitting | None:
        return sitting_in(self.app, state)

    def deal_name(self, state: State) -> Message | None:
        source = source_of(self.app, state)
        return Boards.numbered(n=source.number) if source else None

    def restaged(self, scene: Scene) -> Scene:
        if (source := source_of(self.app, self.app.game_in_sight())) is None:
            return scene
        number = Talk.just(words=source.number)
        facts = (f._replace(value=number) if f.label == Word.board() else f for f in scene.facts)
        story = Talk.just(words=source.occasion) if source.occasion else None
        return scene._replace(facts=tuple(facts), story=story)

    def parts(self) -> Parts:
        return {"beside": self._corners, "sharing": self._about, "aside": self._ending}

    def _about(self, sight: Sight) -> Node | None:
        if (source := source_of(self.app, self.app.whole_game())) is None:
            return None
        return el("div about source", about(sight.say, source), _result(sight.say, source))

    def _ending(self, sight: Sight) -> Node | None:
        """Where a record breaks off, as most do at a claim."""
        origin = None if sight.move else origin_of(self.app, sight.game)
        return _result(sight.say, origin.board) if origin and origin.is_the_record else None

    def _corners(self, sight: Sight) -> Iterator[Node]:
        say, view, origin = sight.say, sight.view, origin_of(self.app, sight.game)
        source = origin.board if origin else None
        yield el(
            "div corner-note heading",
            el("b", say(Boards.numbered(n=source.number if source else view.round))),
            el("p", say(Match.dealer(seat=compass(say, view.board.dealer)))),
            el("p", source.occasion) if source and source.occasion else None,
        )
        if source and source.players:
            names = [el("p", f"{compass(say, at)}: {name}") for at, name in source.players.items()]
            is_replay = origin and not origin.is_at_their_table
            where = el("b", say(Match.other)) if is_replay else None
            yield el("div corner-note players", where, names)
        if source and (outcome := source.outcome):
            result = short_contract(say, outcome.contract, outcome.tricks)
            yield el("div corner-note recorded", el("p", say(File.result)), result)
