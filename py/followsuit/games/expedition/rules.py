"""The rules of Expedition."""

from dataclasses import dataclass, replace

from followsuit.core.cards import CARDS, Card, Cards
from followsuit.core.messages import Message
from followsuit.core.options import between
from followsuit.core.passing import with_cards_passed, with_cards_set_aside
from followsuit.core.round import Deal, Round, with_item
from followsuit.core.rules import Hands, Rules, Scores, Teams
from followsuit.core.shuffle import Pcg32
from followsuit.core.texts import Refuse as Common
from followsuit.core.tricks import Ranking
from followsuit.core.view import View

from .board import (
    DECK,
    SUITED,
    ExpeditionBoard,
    Failure,
    Marker,
    Phase,
    Signal,
    Task,
    marker_for,
)
from .cards import STAR_CARDS, STARS
from .endless import LAST_MISSION, numbered_mission
from .missions import LOG, Mission
from .texts import Refuse

PASS = "pass"
DISTRESS = ("distress left", "distress right")
MOST_TASKS = 10

ExpeditionRound = Round[ExpeditionBoard]


def card_in(move: str) -> Card | None:
    """The card that a move takes, signals, gives or plays."""
    return CARDS.get(move.rpartition(" ")[2])


@dataclass(frozen=True)
class Expedition(Rules[ExpeditionBoard]):
    name = "expedition"
    lowest_score = 0

    players: int = between(3, 5, default=4)
    mission: int = between(1, LAST_MISSION, default=1, offered=tuple(range(1, len(LOG) + 1)))
    tasks: int = between(1, MOST_TASKS, default=0)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def teams(self) -> Teams:
        return (tuple(range(self.players)),)

    @property
    def last_round(self) -> int:
        return 1

    def deck(self) -> Cards:
        return DECK

    def second_pack(self) -> Cards:
        return SUITED

    def hand_size(self, round: int) -> int:
        return len(DECK) // self.players

    def hand_sizes(self, round: int) -> tuple[int, ...]:
        size, odd = divmod(len(DECK), self.players)
        return (size + odd, *(size,) * (self.players - 1))

    def opening(
        self, deal: Deal, dealer: int, round: int, previous: ExpeditionBoard | None
    ) -> ExpeditionBoard:
        mission = Mission(self.tasks) if self.tasks else numbered_mission(self.mission)
        captain = next(seat for seat, hand in enumerate(deal.hands) if STAR_CARDS[-1] in hand)
        return ExpeditionBoard(
            seats=self.players,
            dealer=dealer,
            turn=captain if mission.tasks else 0,
            ranking=Ranking(STARS),
            mission=mission,
            phase=Phase.PICKING if mission.tasks else Phase.CALLING,
            captain=captain,
            tasks=tuple(map(Task, deal.drawn[: mission.tasks])),
            signals=(None,) * self.players,
        )

    def located(self, board: ExpeditionBoard, seat: int, given: Cards) -> dict[Card, int | None]:
        to = None if board.phase is Phase.GIVING else (seat + board.direction) % board.seats
        shown = {signal.card: holder for holder, signal in enumerate(board.signals) if signal}
        return {STAR_CARDS[-1]: board.captain, **dict.fromkeys(given, to), **shown}

    def ruled_out(self, board: ExpeditionBoard, seat: int) -> Cards:
        if not (signal := board.signals[seat]) or not signal.marker:
            return ()
        card, marker = signal
        return tuple(
            other
            for other in SUITED
            if other.suit is card.suit
            and other != card
            and marker is not (Marker.LOWEST if other > card else Marker.HIGHEST)
        )

    def fits(self, board: ExpeditionBoard, hands: Hands, spare: Cards) -> bool:
        shown = ((seat, signal) for seat, signal in enumerate(board.signals) if signal)
        return not any(card in STAR_CARDS for card in spare) and all(
            _could_signal(signal, hands[seat], board.played_since_signal(seat))
            for seat, signal in shown
        )

    def with_secrets(self, guess: ExpeditionRound, seat: int, random: Pcg32) -> ExpeditionRound:
        board = guess.board
        if board.phase is Phase.GIVING:
            sizes = [len(holding.hand) for holding in guess.holdings]
            dealt = [size + (other < board.on_turn) for other, size in enumerate(sizes)]
            return with_cards_set_aside(guess, seat, dealt)
        return with_cards_passed(guess, seat, board.direction, random, never=STAR_CARDS)

    def card_in(self, move: str) -> Card | None:
        return card_in(move)

    def legal_moves(self, board: ExpeditionBoard, hand: Cards) -> tuple[str, ...]:
        match board.phase:
            case Phase.PICKING:
                return tuple(f"take {card}" for card, owner in board.tasks if owner is None)
            case Phase.CALLING:
                return (PASS, *DISTRESS)
            case Phase.GIVING:
                return tuple(str(card) for card in hand if card not in STAR_CARDS)
            case Phase.SIGNALLING:
                return (PASS, *(f"signal {card}" for card in hand if marker_for(card, hand)))
        return tuple(map(str, board.ranking.playable(hand, board.trick)))

    def objection(self, board: ExpeditionBoard, hand: Cards, move: str) -> Message | None:
        card, verb = card_in(move), move.partition(" ")[0]
        if verb == "signal" and card and board.phase is Phase.SIGNALLING:
            if card not in hand:
                return Common.not_in_hand(card=card, text=str(card))
            return Refuse.star_signal() if card in STAR_CARDS else Refuse.middle_card(card=card)
        if verb == "take" and card and board.phase is Phase.PICKING:
            return Refuse.no_such_task(card=card)
        if verb == "signal" and board.phase is Phase.PLAYING:
            return Refuse.not_signalling()
        if move not in CARDS:
            return None
        if card not in hand or board.phase is Phase.PLAYING:
            return super().objection(board, hand, move)
        waits = (Refuse.picking, Refuse.calling, Refuse.star_given, Refuse.signalling)
        return waits[board.phase]()

    def after(self, round: ExpeditionRound, seat: int, move: str) -> ExpeditionRound:
        board, card = round.board, card_in(move)
        if move not in CARDS:
            board = replace(board, talk=(*board.talk, (len(board.tricks), move)))
        if card is None:
            return round.showing(_after_no_card(board, seat, move))
        match board.phase:
            case Phase.PICKING:
                return round.showing(_after_pick(board, seat, card))
            case Phase.GIVING:
                round = round.holding(seat, round.holdings[seat].giving(card))
                if seat + 1 < board.seats:
                    return round.showing(replace(board, turn=seat + 1))
                return round.after_passing(board.direction).showing(_signal_due(board, 0))
            case Phase.SIGNALLING:
                marker = marker_for(card, round.holdings[seat].hand)
                signal = Signal(card, None if board.mission.unmarked else marker)
                board = replace(board, signals=with_item(board.signals, seat, signal))
                return round.showing(_after_no_card(board, seat, PASS))
        round = round.after_card(seat, card)
        return round if round.board.trick else round.showing(after_trick(round.board))

    def points(self, board: ExpeditionBoard, scores: Scores) -> Scores:
        return (int(board.failure is None),) * self.players

    def winners(self, scores: Scores, rounds_played: int) -> tuple[int, ...] | None:
        if scores[0]:
            return self.teams[0]
        return () if rounds_played else None


ExpeditionView = View[Expedition, ExpeditionBoard]


def _could_signal(signal: Signal, hand: list[Card], played_since: Cards) -> bool:
    marker = marker_for(signal.card, (*hand, *played_since))
    return marker is not None and signal.marker in (marker, None)


def _after_pick(board: ExpeditionBoard, seat: int, card: Card) -> ExpeditionBoard:
    tasks = with_item(board.tasks, board.tasks.index(Task(card)), Task(card, seat))
    if any(task.owner is None for task in tasks):
        return replace(board, tasks=tasks, turn=board.left_of(seat))
    return replace(board, tasks=tasks, phase=Phase.CALLING, turn=0)


def _after_no_card(board: ExpeditionBoard, seat: int, move: str) -> ExpeditionBoard:
    if move in DISTRESS:
        direction = 1 if move == DISTRESS[0] else board.seats - 1
        return replace(board, phase=Phase.GIVING, direction=direction)
    asked = 0 if board.phase is Phase.CALLING else (seat - board.leader) % board.seats + 1
    return _signal_due(board, asked)


def _signal_due(board: ExpeditionBoard, asked: int) -> ExpeditionBoard:
    """Before a trick, each seat that may still signal is asked in turn, from the leader on."""
    if len(board.tricks) + 1 >= board.mission.signals_from:
        for step in range(asked, board.seats):
            if board.signals[seat := (board.leader + step) % board.seats] is None:
                return replace(board, phase=Phase.SIGNALLING, turn=seat)
    return replace(board, phase=Phase.PLAYING, turn=board.leader)


def after_trick(board: ExpeditionBoard) -> ExpeditionBoard:
    if failure := board.failure_in_last_trick():
        return replace(board, failure=failure, turn=None)
    tasks = board.open_tasks()
    if won := tuple(card for _, card in board.tricks[-1].plays if card in tasks):
        board = replace(board, done=board.done + won)
    if board.is_accomplished():
        return replace(board, turn=None)
    if not board.tricks_left:
        return replace(board, failure=Failure.UNFINISHED, turn=None)
    return _signal_due(board, 0)
