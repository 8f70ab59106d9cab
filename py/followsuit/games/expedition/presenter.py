"""Expedition's part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import CARDS, Card
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.core.seats import seat_name
from followsuit.core.texts import Talk
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import (
    Fact,
    Giving,
    Interjection,
    Mark,
    Offer,
    Scene,
    SeatScene,
    Summary,
    Token,
    tricks_tally,
)

from . import wording
from .board import ExpeditionBoard, Phase, marker_for
from .missions import Goal
from .rules import DISTRESS, PASS, Expedition, ExpeditionView, card_in
from .story import story_of
from .texts import Move, Option, Prompt, Result, Word

_HOUSE_RULES = {
    "players": HouseRule(Talk.players, Option.players_help),
    "mission": HouseRule(Option.mission, Option.mission_help),
    "tasks": HouseRule(Word.tasks, Option.tasks_help),
}
_CALLS = {PASS: Move.set_out, DISTRESS[0]: Move.distress_left, DISTRESS[1]: Move.distress_right}


class ExpeditionPresenter(Presenter[Expedition, ExpeditionBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    akin_to = Word.akin_to
    emblem = "1H 9C 4X"
    victory = "summit"
    minutes = 4
    difficulty = 2
    house_rules = _HOUSE_RULES
    has_dealer = False
    is_crowded = True

    def scene(self, view: ExpeditionView) -> Scene:
        board = view.board
        resting = seat_name(board.left_of(board.captain), board.seats)
        is_early = board.phase <= Phase.CALLING and not view.rules.tasks
        scene = Scene(
            tuple(_seat(board, seat) for seat in range(board.seats)),
            tuple(_facts(board)),
            marks=tuple(_marks(view)),
            tokens=_tasks(board, None),
            banner=(*wording.order_key(board.mission), *wording.conditions(board.mission, resting)),
            story=story_of(view.rules.mission) if is_early else None,
        )
        return _asking(view, scene) if view.moves else scene

    def summary(self, view: ExpeditionView, points: Scores) -> Summary:
        board = view.board
        if board.failure:
            return Summary(Result.failed(), (wording.cause(board),), trick=board.tricks[-1])
        return Summary(Result.accomplished(), (Result.tricks(n=len(board.tricks)),))

    def goal(self, rules: Expedition) -> Message:
        return Word.goal()

    def label(self, board: ExpeditionBoard, move: str) -> Message:
        if board.phase is Phase.CALLING:
            return _CALLS[move]()
        verbs = {Phase.PICKING: Move.take, Phase.GIVING: Move.give, Phase.SIGNALLING: Move.signal}
        verb = Move.no_signal if move == PASS else verbs.get(board.phase, Talk.play)
        return verb(card=card_in(move))

    def narration(self, board: ExpeditionBoard, seat: int, move: str) -> Message:
        name = seat_name(seat, board.seats)
        match board.phase:
            case Phase.PICKING:
                return Move.took(seat=name, card=card_in(move))
            case Phase.CALLING:
                return Move.sets_out() if move == PASS else Move.called()
            case Phase.GIVING:
                return Move.gave(seat=name)
            case Phase.SIGNALLING:
                told = Talk.passed if move == PASS else Move.signalled
                return told(seat=name, card=card_in(move))
        return super().narration(board, seat, move)

    def aftermath(self, before: ExpeditionBoard, after: ExpeditionBoard) -> Iterator[Message]:
        for signal, earlier in zip(after.signals, before.signals, strict=True):
            if signal and not earlier:
                yield wording.signal_words(*signal)
        yield from (Word.done(task=Word.task(card=card)) for card in after.done[len(before.done) :])

    def is_silent(self, board: ExpeditionBoard, move: str) -> bool:
        return board.phase is Phase.SIGNALLING and move == PASS

    def interjection(self, view: ExpeditionView) -> Interjection | None:
        board = view.board
        has_card = any(marker_for(card, view.hand) for card in view.hand)
        is_near = board.mission.signals_from <= len(board.tricks) + 2
        is_over = board.turn is None or (bool(board.trick) and board.tricks_left == 1)
        is_due = board.phase is Phase.SIGNALLING and board.turn == view.seat
        if is_due or (has_card and is_near and not (is_over or board.signals[view.seat])):
            return Interjection("signal", Word.signal_button(), Prompt.signal_soon())
        return None


def _task(board: ExpeditionBoard, place: int) -> Token:
    card, mark = board.tasks[place].card, wording.order_mark(board.mission, place)
    words = Word.marked_task(card=card, mark=mark[1]) if mark else Word.task(card=card)
    token = Token(card, words, mark[0] if mark else None)
    if card in board.done:
        return token._replace(spoken=Word.done(task=words), kind="done")
    if card == wording.lost_task(board):
        return token._replace(spoken=Word.lost(task=words), kind="failed")
    return token


def _tasks(board: ExpeditionBoard, seat: int | None) -> tuple[Token, ...]:
    return tuple(_task(board, at) for at, task in enumerate(board.tasks) if task.owner == seat)


def _signal(card: Card, spoken: Message, mark: Message) -> Token:
    return Token(card, Word.signal(what=spoken), mark, "signal")


def _seat(board: ExpeditionBoard, seat: int) -> SeatScene:
    tokens, signal = _tasks(board, seat), board.signals[seat]
    if signal:
        token = _signal(signal.card, wording.signal_words(*signal), wording.signal_mark(signal[1]))
        is_played = any(play.card == signal.card for play in board.plays())
        tokens += (token._replace(spoken=Word.played(what=token.spoken), kind="spent"),) * is_played
        tokens += (token,) * (not is_played)
    badge = Word.captain() if seat == board.captain else None
    return SeatScene(tricks_tally(board.taken_by(seat)), badge=badge, tokens=tokens)


def _facts(board: ExpeditionBoard) -> Iterator[Fact]:
    def progress(done: int, wanted: int) -> Message:
        return Talk.just(words=f"{done}/{wanted}")

    trump, total = board.ranking.trump, len(board.tricks) + board.tricks_left
    if trump:
        yield Fact(Talk.trump(), trump.spoken(), trump)
    if board.tasks:
        yield Fact(Word.tasks(), progress(len(board.done), len(board.tasks)))
    if board.mission.goal is Goal.ONES:
        yield Fact(Word.ones(), progress(board.ones_won(), board.mission.amount))
    yield Fact(Talk.tricks(), progress(len(board.tricks), total))


def _marks(view: ExpeditionView) -> Iterator[Mark]:
    for card, owner in view.board.open_tasks().items():
        name = seat_name(owner, view.board.seats) if owner is not None else None
        yield Mark(card, Word.task_short(), Word.task_of(seat=name) if name else Word.task_short())
    if view.received and not view.board.plays():
        yield Mark(view.received[0], Talk.new(), Word.received())


def _asking(view: ExpeditionView, scene: Scene) -> Scene:
    board = view.board
    match board.phase:
        case Phase.PICKING:
            offers = tuple(
                Offer(f"take {token.card}", Move.take_task(task=token.spoken), token=token)
                for token in scene.tokens
            )
            return scene._replace(prompt=Prompt.picking(), offers=offers, tokens=())
        case Phase.CALLING:
            offers = (
                Offer(PASS, Move.set_out()),
                Offer(DISTRESS[0], Move.left_short(), quiet=True),
                Offer(DISTRESS[1], Move.right_short(), quiet=True),
            )
            return scene._replace(prompt=Prompt.calling(), offers=offers)
        case Phase.GIVING:
            to = seat_name((view.seat + board.direction) % board.seats, board.seats)
            return scene._replace(prompt=Prompt.giving(seat=to), giving=Giving(1, Move.hand_over()))
        case Phase.SIGNALLING:
            signals = (_signal_offer(view, move) for move in view.moves[1:])
            offers = (Offer(PASS, Move.no_signal()), *signals)
            return scene._replace(prompt=Prompt.signalling(), offers=offers)
    return scene


def _signal_offer(view: ExpeditionView, move: str) -> Offer:
    card = CARDS[move.removeprefix("signal ")]
    marker = None if view.board.mission.unmarked else marker_for(card, view.hand)
    token = _signal(card, wording.signal_words(card, marker), wording.signal_mark(marker))
    return Offer(move, token.spoken, token=token)
