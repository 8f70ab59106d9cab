"""A game in progress. It is its rules, its setup and its moves; all else is derived."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from .cards import Card, Cards, find_card, plain_words
from .errors import BadInput, IllegalMove, quoted
from .messages import Message
from .round import Board, Deal, Holding, Round
from .rules import Rules, Scores
from .sampling import sampled_round
from .setup import LAST_DEAL, Setup, checked_setup, first_deal, numbered_deal, whole_number
from .shuffle import Pcg32
from .texts import Argument, Refuse
from .view import AnyView, View, seen_by

if TYPE_CHECKING:
    from random import Random


class FinishedRound(NamedTuple):
    number: int
    ending: Round[Any]
    points: Scores
    scores: Scores
    """The totals once `points` are added."""
    moves_made: int
    """In the whole game, up to and including this round's last."""


class Moment(NamedTuple):
    """A state without its history. Keep these to keep many, since each state has all its moves."""

    moves_made: int
    rounds_finished: int
    current: Round[Any]


@dataclass(frozen=True, repr=False)
class State:
    rules: Rules[Any]
    setup: Setup
    moves: tuple[str, ...]
    current: Round[Any] = field(compare=False)
    past: tuple[FinishedRound, ...] = field(compare=False)

    @classmethod
    def start(cls, rules: Rules[Any], setup: Setup) -> "State":
        deal = first_deal(rules, setup)
        return cls(rules, setup, (), _opened(rules, deal, setup.dealer, setup.round, None), ())

    @classmethod
    def numbered(cls, rules: Rules[Any], deal: int) -> "State":
        return cls.start(rules, checked_setup(rules, deal))

    @property
    def turn(self) -> int | None:
        return self.rules.decider(self.current.board)

    @property
    def over(self) -> bool:
        return self.current.board.turn is None

    @property
    def scores(self) -> Scores:
        return self.past[-1].scores if self.past else self.setup.scores

    @property
    def round(self) -> int:
        return self.setup.round + len(self.past) - self.over

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        return self.rules.result(self.current.board, self.scores, self.round) or ()

    def legal_moves(self) -> tuple[str, ...]:
        return () if self.over else self.rules.legal_moves(self.current.board, self._hand_due())

    def view(self, seat: int) -> "SeatView":
        seat = whole_number(seat, Argument.seat, 0, self.rules.seats - 1)
        moves = self.legal_moves() if seat == self.turn else ()
        return view_of(self.rules, self.current, seat, self.round, self.scores, moves)

    def view_on_turn(self) -> "SeatView":
        """That of the seat that decides now."""
        if self.turn is None:
            raise IllegalMove(Refuse.game_over())
        return self.view(self.turn)

    def past_view(self, seat: int, index: int = -1) -> "SeatView":
        """The table as a finished round left it."""
        past = self.past[index]
        return view_of(self.rules, past.ending, seat, past.number, past.scores, ())

    def play(self, move: str | Card) -> "State":
        move = self._checked(str(move) if isinstance(move, Card) else move)
        after = self.rules.after(self.current, self.current.board.turn, move)
        moves = (*self.moves, move)
        if after.board.turn is not None:
            return State(self.rules, self.setup, moves, after, self.past)
        points = self.rules.points(after.board, self.scores)
        scores = tuple(total + gain for total, gain in zip(self.scores, points, strict=True))
        past = (*self.past, FinishedRound(self.round, after, points, scores, len(moves)))
        if self.rules.result(after.board, scores, self.round) is None:
            after = _next_round(self.rules, self.setup, past[-1])
        return State(self.rules, self.setup, moves, after, past)

    def replayed(self) -> Iterator["State"]:
        """Every state of the game so far, from before its first move."""
        state = State.start(self.rules, self.setup)
        yield state
        for move in self.moves:
            state = state.play(move)
            yield state

    @property
    def moment(self) -> Moment:
        return Moment(len(self.moves), len(self.past), self.current)

    def at(self, moment: Moment) -> "State":
        """This game as it stood at one of its own earlier moments."""
        moves = self.moves[: moment.moves_made]
        past = self.past[: moment.rounds_finished]
        return State(self.rules, self.setup, moves, moment.current, past)

    def finished_rounds(self) -> "State":
        """The game without the moves of the round in progress, whose hands are still secret."""
        made = self.past[-1].moves_made if self.past else 0
        if made == len(self.moves):
            return self
        if not self.past:
            return State.start(self.rules, self.setup)
        current = _next_round(self.rules, self.setup, self.past[-1])
        return State(self.rules, self.setup, self.moves[:made], current, self.past)

    def __repr__(self) -> str:
        place = f"round {self.round}, scores {self.scores}, turn {self.turn}"
        return f"<{self.rules.name} deal {self.setup.deal}: {place}>"

    def _hand_due(self) -> Cards:
        return seen_by(self.rules, self.current, self.current.board.turn).hand

    def _checked(self, move: object) -> str:
        if self.over:
            raise IllegalMove(Refuse.game_over())
        legal = self.legal_moves()
        objection: Message | None = None
        if isinstance(move, str):
            if move in legal:
                return str(move)
            meant = plain_move(move)
            if meant in legal:
                return meant
            objection = self.rules.objection(self.current.board, self._hand_due(), meant)
        raise IllegalMove(objection or Refuse.not_a_move(move=quoted(move), legal=", ".join(legal)))


class SeatView(View[Any, Any]):
    """A view as a program gets it, with the way back to a state. The sampler knows of no states."""

    def sample(self, rng: "Random") -> State:
        """A playable state that this view could have come from."""
        if not hasattr(rng, "getrandbits"):
            raise BadInput(Refuse.not_a_generator(kind=type(rng).__name__))
        return guessed_state(self, Pcg32(rng.getrandbits(64)))


def view_of(
    rules: Rules[Any],
    round: Round[Any],
    seat: int,
    number: int,
    scores: Scores,
    moves: tuple[str, ...],
) -> SeatView:
    hand, given, received, sealed = seen_by(rules, round, seat)
    sizes, board = tuple(len(holding.hand) for holding in round.holdings), round.board
    return SeatView(rules, seat, number, scores, board, hand, given, received, sizes, moves, sealed)


def guessed_state(view: AnyView, random: Pcg32) -> State:
    """Later rounds are dealt at random."""
    deal = 1 + random.below(LAST_DEAL)
    return state_with(view, sampled_round(view, random), deal)


def state_with(view: AnyView, round: Round[Any], deal: int = 1) -> State:
    """The view's game, if the cards lay so. `deal` is the number that deals the later rounds."""
    is_over = view.board.turn is None
    setup = Setup(deal, None, view.board.dealer, view.scores, view.round + is_over, is_sampled=True)
    return State(view.rules, setup, (), round, ())


def plain_move(text: str) -> str:
    """Notation has its words in lower case, and its suits, cards and bids in capitals."""
    if card := find_card(text):
        return str(card)
    words = plain_words(text)
    if len(words) == 3 and words[1].isdecimal() and len(words[2]) <= 2:
        words[1:] = [words[1] + words[2]]
    return " ".join(word.lower() if word.isalpha() and len(word) > 2 else word for word in words)


def _next_round(rules: Rules[Any], setup: Setup, last: FinishedRound) -> Round[Any]:
    board, number = last.ending.board, last.number + 1
    deal = numbered_deal(rules, setup.deal, number)
    return _opened(rules, deal, rules.next_dealer(board), number, board)


def _opened(
    rules: Rules[Any], deal: Deal, dealer: int, number: int, previous: Board | None
) -> Round[Any]:
    holdings = tuple(Holding(tuple(sorted(hand))) for hand in deal.hands)
    return Round(rules.opening(deal, dealer, number, previous), holdings, deal.stock)
