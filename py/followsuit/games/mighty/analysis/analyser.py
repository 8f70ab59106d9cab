"""Keys for Mighty's moves, and how many rounds have counted."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from followsuit.analysis.analyser import Analyser, by_move
from followsuit.analysis.fields import Choice
from followsuit.analysis.position import Position
from followsuit.core.cards import JOKER, SUITS, Card
from followsuit.core.texts import Talk
from followsuit.presentation.scene import Offer, Token

from ..board import MightyBoard
from ..moves import FIRST_TRICK_FRIEND, FRIEND_CARDS, KEEP, NO_FRIEND, Lead
from ..questions import CALLS
from ..rules import Mighty, MightyView
from ..texts import Ask, Move, Word


def _offers() -> Iterator[Offer]:
    yield from CALLS.values()
    yield Offer(KEEP, Ask.keep())
    yield Offer(FIRST_TRICK_FRIEND, Move.first_trick_friend(), short=Ask.first_trick())
    yield Offer(NO_FRIEND, Move.no_friend(), short=Ask.no_friend())
    for move, card in FRIEND_CARDS.items():
        yield Offer(move, Move.friend(card=card), token=Token(card, card.spoken(), Word.friend()))
    for suit in SUITS:
        yield Offer(str(Lead(JOKER, suit)), Move.lead_joker(suit=suit), suit, short=Word.joker())
        call = Lead(Card(suit, 3), calls=True)
        yield Offer(str(call), Move.call_joker(card=call.card), short=Word.joker_call())


def _counted(position: Position) -> Choice:
    """A round that is thrown in is dealt, and is not counted."""
    rules = position.rules
    assert isinstance(rules, Mighty)
    names = {str(n): Talk.just(words=f"{n}/{rules.rounds}") for n in range(1, rules.rounds + 1)}
    return Choice("counted", Word.round(), names, str(min(position.round, rules.rounds)))


class MightyAnalyser(Analyser):
    offers = by_move(_offers())

    def fields(self, position: Position) -> Iterator[Choice]:
        yield _counted(position)

    def fields_in(self, view: MightyView) -> Mapping[str, str]:
        return {"counted": str(view.board.scored + 1)}

    def opened(self, position: Position, board: MightyBoard) -> MightyBoard:
        return replace(board, scored=int(_counted(position).of(position)) - 1)


ANALYSER = MightyAnalyser
