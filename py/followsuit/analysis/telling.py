"""Moves a telling on by the rule book, and tells a real round as one seat saw it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from followsuit.core.cards import CARDS
from followsuit.core.round import Holding, Round
from followsuit.core.state import State

from .analyser import Analyser
from .fields import count_text
from .position import Position
from .stage import BLANK, Due, Showing, Stage, with_card, with_hand


def opening(analyser: Analyser, position: Position) -> Stage:
    deal, dealer = analyser.deal(position), analyser.dealer(position)
    board = analyser.opened(position, position.rules.opening(deal, dealer, position.round, None))
    round = Round(board, tuple(Holding(tuple(sorted(hand))) for hand in deal.hands), deal.stock)
    start = position.before(0)
    return Stage(start, analyser.scores(position), _past_the_unseen(analyser, start, round))


def after(analyser: Analyser, stage: Stage, entry: str) -> Stage:
    """The entry must be possible."""
    told, round, move = stage.position.then(entry), stage.round, entry
    if stage.due is Due.DRAWN:
        hand = tuple(sorted(with_card(stage.holding.hand, CARDS[entry])))
        received = with_card(stage.holding.received, CARDS[entry])
        round = round.holding(told.seat, stage.holding._replace(hand=hand, received=received))
        return Stage(told, stage.scores, analyser.settled(told, round))
    if showing := stage.showing:
        move, cards = showing.move, (*showing.cards, CARDS[entry])
        if len(cards) < len(round.holdings[showing.seat].hand):
            return replace(stage, position=told, showing=showing._replace(cards=cards))
        round = with_hand(round, showing.seat, tuple(sorted(cards)))
    elif (seat := analyser.shows(stage.board, move)) is not None and seat != told.seat:
        return replace(stage, position=told, showing=Showing(move, seat))
    mover = stage.board.on_turn
    if (card := told.rules.card_in(move)) and card not in stage.hand_on_turn:
        round = with_hand(round, mover, with_card(stage.hand_on_turn, card))
    round = told.rules.after(round, mover, move)
    return Stage(told, stage.scores, _past_the_unseen(analyser, told, round))


def _past_the_unseen(analyser: Analyser, told: Position, round: Round[Any]) -> Round[Any]:
    """Another seat lays a card face down. It may be any, so nothing stays known of that hand."""
    rules, board, seat = told.rules, round.board, round.board.turn
    may_lay_down = seat not in (None, told.seat) and not (board.trick or board.tricks)
    if may_lay_down and str(BLANK) in rules.legal_moves(board, (BLANK,)):
        forgotten = with_hand(round, seat, (BLANK,) * len(round.holdings[seat].hand))
        laid = rules.after(analyser.settled(told, forgotten), seat, str(BLANK))
        if _has_laid_down(round, laid, seat):
            return _past_the_unseen(analyser, told, laid)
    return analyser.settled(told, round)


def _has_laid_down(before: Round[Any], now: Round[Any], seat: int) -> bool:
    return len(now.holdings[seat].given) > len(before.holdings[seat].given)


def position_in(analyser: Analyser, state: State) -> Position:
    """As the seat on turn knows it. Its decision has that seat's very view."""
    view, at = state.view_on_turn(), state.finished_rounds()
    rules, seat, turned = view.rules, view.seat, analyser.turned_in(view.board)
    told = Position(rules, at.current.holdings[seat].hand, turned, seat=seat, round=view.round)
    if analyser.presenter.has_dealer:
        place = seat - view.board.dealer + analyser.dealers_place(rules)
        told = told._replace(place=place % rules.seats)
    for move in state.moves[len(at.moves) :]:
        before, at = at.current, at.play(move)
        is_sealed = at.current.holdings[before.board.on_turn].sealed is not None
        if not (is_sealed and view.sealed is None):
            told = told.then(*_witnessed(analyser, told, before, move, at.current))
    told = analyser.score(told).read(told, count_text(view.scores[team[0]] for team in told.teams))
    texts = analyser.fields_in(view)
    for field in analyser.fields(told):
        told = field.read(told, texts[field.key]) if field.key in texts else told
    return told


def _witnessed(
    analyser: Analyser, told: Position, before: Round[Any], move: str, now: Round[Any]
) -> Iterator[str]:
    seat, mover = told.seat, before.board.on_turn
    if mover == seat or not _has_laid_down(before, now, mover):
        yield move
    if (shown := analyser.shows(before.board, move)) is not None and shown != seat:
        yield from map(str, reversed(before.holdings[shown].hand))
    drawn = now.holdings[seat].received[len(before.holdings[seat].received) :]
    yield from (str(card) for card in drawn if card != told.turned)
