"""Why a position, or its next entry, cannot have happened."""

from followsuit.core.cards import CARDS, JOKER, Card
from followsuit.core.errors import quoted
from followsuit.core.hidden import HiddenCards
from followsuit.core.messages import Message
from followsuit.core.sampler import Sampler
from followsuit.core.seats import partner_of, seat_name
from followsuit.core.shuffle import Pcg32

from .. import poor_hands
from ..board import CARDS_SWAPPED, TRICKS, Phase, call_in
from .position import Position
from .stage import Due, Stage
from .texts import Wrong

_DEALS_TRIED = 400


def against_the_deal(position: Position) -> Message | None:
    cards = (*position.hand, *filter(None, [position.upcard]))
    for place, card in enumerate(cards):
        if card not in position.rules.deck():
            return _foreign(card)
        if card in cards[:place]:
            return (Wrong.twice if place < len(position.hand) else Wrong.also_turned)(card=card)
    if (score := max(position.score)) >= position.rules.target:
        return Wrong.game_over(n=score, target=position.rules.target)
    return None


def against(stage: Stage, entry: str) -> Message | None:
    """All that shows without dealing out the unseen cards."""
    card, due = CARDS.get(entry), stage.due
    if due is Due.NOTHING:
        return Wrong.round_over()
    if card and card not in stage.position.rules.deck():
        return _foreign(card)
    if due in (Due.BID, Due.OWN_CARD):
        return _against_move(stage, entry)
    if card is None:
        return Wrong.card_due(text=quoted(entry))
    if due is Due.OTHERS_CARD:
        return _seen(stage, card) or _against_shown(stage, card) or _revoke(stage, card)
    if due is Due.SHOWN and not poor_hands.is_farmers((card,)):
        return Wrong.not_farmers(card=card)
    return _seen(stage, card) or _against_shown(stage, card)


def against_the_rest(stage: Stage) -> Message | None:
    """Whether the unseen cards can lie in any way that fits."""
    if stage.due in (Due.SHOWN, Due.DRAWN):
        return None
    view = stage.view()
    sampler, random, board = Sampler(HiddenCards(view)), Pcg32(1), stage.board
    if not sampler.is_possible:
        return Wrong.no_room()
    for _ in range(_DEALS_TRIED):
        *hands, spare = sampler.sample(random)
        if view.rules.fits(board, hands, tuple(spare)):
            return None
    if view.rules.must_hold_trump and board.maker is not None and board.claim is None:
        return Wrong.no_trump_held(seat=seat_name(board.maker))
    return Wrong.no_room()


def _foreign(card: Card) -> Message:
    return Wrong.no_joker() if card == JOKER else Wrong.foreign(card=card)


def _against_move(stage: Stage, move: str) -> Message | None:
    if move in stage.moves():
        return None
    board, rules, call = stage.board, stage.position.rules, call_in(move)
    if call and not call.alone and rules.must_go_alone(board) and call.suit == board.upsuit:
        return Wrong.must_go_alone()
    if board.phase is Phase.NAMING:
        return Wrong.must_name()
    if CARDS.get(move) in board.played_by(stage.position.seat):
        return Wrong.played(card=CARDS[move], seat=seat_name(stage.position.seat))
    objection = rules.objection(board, stage.hands_on_turn()[0], move)
    return objection or Wrong.no_move(text=quoted(move))


def _seen(stage: Stage, card: Card) -> Message | None:
    board, holding, asker = stage.board, stage.holding, stage.position.seat
    for seat, played in board.plays():
        if played == card:
            return Wrong.played(card=card, seat=seat_name(seat))
    if card in holding.hand:
        return Wrong.yours(card=card)
    if card in (stage.shown or ()):
        return Wrong.twice(card=card)
    is_partners_best = board.has_best and board.turn == board.maker == partner_of(asker)
    if card in holding.given and not (is_partners_best and card == holding.given[-1]):
        return Wrong.laid_down(card=card)
    if card != board.upcard:
        return None
    if not board.picked_up:
        return Wrong.in_the_kitty(card=card)
    return None if board.turn == board.dealer else Wrong.dealers(card=card)


def _against_shown(stage: Stage, card: Card) -> Message | None:
    board = stage.board
    if board.claim is None or board.claim.seat == stage.position.seat:
        return None
    seat, shown = board.claim
    if card in stage.position.rules.ruled_out(board, board.on_turn):
        return Wrong.shown_by(card=card, seat=seat_name(seat))
    kept = sum(each in shown for each in (card, *board.played_by(seat)))
    is_too_many = board.turn == seat and kept > TRICKS - CARDS_SWAPPED
    return Wrong.kept_two(seat=seat_name(seat)) if is_too_many else None


def _revoke(stage: Stage, card: Card) -> Message | None:
    board = stage.board
    ranking, seat = board.ranking, board.on_turn
    suit = ranking.suit_of(card)
    for number, (plays, _) in enumerate(board.tricks, 1):
        failed = any(by == seat and ranking.suit_of(each) != suit for by, each in plays)
        if failed and ranking.suit_led(plays) == suit:
            words = Wrong.revoke if suit == card.suit else Wrong.revoke_in_trumps
            return words(seat=seat_name(seat), suit=suit, n=number, card=card)
    return None
