"""Why a position, or its next entry, cannot have happened."""

from functools import lru_cache

from followsuit.core.cards import CARDS, Card, Cards
from followsuit.core.errors import quoted
from followsuit.core.hidden import HiddenCards
from followsuit.core.messages import Message
from followsuit.core.sampler import Sampler
from followsuit.core.seats import seat_name
from followsuit.core.shuffle import Pcg32

from .analyser import Analyser
from .position import Position
from .stage import BLANK, Due, Stage, known
from .texts import Wrong

_DEALS_TRIED = 400


def against_the_deal(analyser: Analyser, position: Position) -> Message | None:
    hand, turned = position.hand, position.turned
    for card in (*hand, *filter(None, [turned])):
        if card not in position.rules.deck():
            return analyser.foreign(card)
        if hand.count(card) > 1:
            return Wrong.twice(card=card)
    size, most = analyser.hand_sizes(position)
    if size < len(hand) != most:
        if analyser.kitty:
            return Wrong.neither_size(size=size, most=most, n=len(hand))
        return Wrong.too_many(size=size, n=len(hand))
    if turned in hand and not analyser.holds_turned(position):
        return Wrong.also_turned(card=turned)
    if turned and turned not in hand and analyser.holds_turned(position):
        return Wrong.turned_is_yours(card=turned) if len(hand) == position.size else None
    return None


def against_the_score(analyser: Analyser, start: Stage) -> Message | None:
    rules, presenter, best = start.rules, analyser.presenter, max(start.scores)
    rounds_played = presenter.rounds.number(start.board, start.position.round) - 1
    if rules.winners(start.scores, rounds_played) is None:
        return None
    if rules.high_score_wins and 0 < presenter.target(rules) <= best:
        return Wrong.game_won(n=best, target=presenter.target(rules))
    return Wrong.game_over()


def against(analyser: Analyser, stage: Stage, entry: str) -> Message | None:
    """All that shows without dealing out the unseen cards."""
    if stage.due is Due.NOTHING:
        return Wrong.round_over()
    card = stage.rules.card_in(entry) if stage.due is Due.MOVE else CARDS.get(entry)
    if card and card not in stage.rules.deck():
        return analyser.foreign(card)
    if stage.is_askers_choice:
        return analyser.against(stage, entry) or _against_own(analyser, stage, entry)
    if not stage.is_card_due:
        return analyser.against(stage, entry) or _against_anothers(analyser, stage, entry)
    if card is None:
        return Wrong.card_due()
    fault = _seen(stage, card) or analyser.against(stage, entry)
    if fault or stage.due is not Due.MOVE:
        return fault
    return _not_held(stage, card) or _against_anothers(analyser, stage, entry)


@lru_cache(maxsize=1)
def can_be_dealt(stage: Stage) -> bool:
    """Whether the unseen cards can lie in any way that fits."""
    hidden = HiddenCards(stage.view)
    sampler, random = Sampler(hidden), Pcg32(1)
    if not sampler.is_possible:
        return False
    allowed = sampler.cards_allowed()
    for card, holder in hidden.holders.items():  # the sampler lets go of one that has no room
        is_sure = holder is not None and card in stage.round.holdings[holder].hand
        if is_sure and any(card in cards for at, cards in enumerate(allowed) if at != holder):
            return False
    deals = (sampler.sample(random) for _ in range(_DEALS_TRIED))
    return any(stage.rules.fits(stage.board, hands, tuple(spare)) for *hands, spare in deals)


def _name(stage: Stage, seat: int) -> Message:
    return seat_name(seat, stage.board.seats)


def _against_own(analyser: Analyser, stage: Stage, move: str) -> Message | None:
    if move in stage.moves:
        return None
    card, seat = stage.rules.card_in(move), stage.board.on_turn
    if not (card and stage.is_card_due) or card in stage.hand_on_turn:
        return _refusal(analyser, stage, stage.hand_on_turn, move)
    if seat != stage.position.seat:
        return _played(stage, card) or Wrong.not_held(card=card, seat=_name(stage, seat))
    words = Wrong.laid_down if card in stage.holding.given else Wrong.not_yours
    return _played(stage, card) or words(card=card)


def _refusal(analyser: Analyser, stage: Stage, hand: Cards, move: str) -> Message:
    if objection := stage.rules.objection(stage.board, hand, move):
        return objection
    if move in analyser.offers or move in CARDS:
        return Wrong.card_due() if stage.is_card_due else Wrong.not_now()
    is_a_word = move.isalpha()  # anything else may be notation, which is never shown
    return Wrong.no_such_word(word=quoted(move)) if is_a_word else Wrong.no_move()


def _played(stage: Stage, card: Card) -> Message | None:
    plays = {played: seat for seat, played in stage.board.plays()}
    if stage.showing and stage.rules.card_in(stage.showing.move) == card:
        plays[card] = stage.board.on_turn
    return Wrong.played(card=card, seat=_name(stage, plays[card])) if card in plays else None


def _seen(stage: Stage, card: Card) -> Message | None:
    """Where the asker knows the card to be, if it cannot turn up here."""
    asker, given = stage.position.seat, stage.holding.given
    mover = stage.board.turn if stage.due is Due.MOVE else None
    for seat, holding in enumerate(stage.round.holdings):
        if card in holding.hand and seat != mover:
            words = Wrong.yours if seat == asker else Wrong.held
            return _played(stage, card) or words(card=card, seat=_name(stage, seat))
    if played := _played(stage, card):
        return played
    if stage.showing and card in stage.showing.cards:
        return Wrong.twice(card=card)
    if card in given:
        holder = stage.rules.located(stage.board, asker, given).get(card)
        return None if holder is not None and holder == mover else Wrong.laid_down(card=card)
    return Wrong.still_turned(card=card) if card in stage.round.stock else None


def _not_held(stage: Stage, card: Card) -> Message | None:
    board, ranking, seat = stage.board, stage.board.ranking, stage.board.on_turn
    if card in stage.hand_on_turn:
        return None
    name, suit = _name(stage, seat), ranking.suit_of(card)
    for number, (plays, _) in enumerate(board.tricks, 1):
        its = dict(plays)[seat]
        has_failed = ranking.suit_of(its) != suit and not ranking.is_free(its)
        if has_failed and ranking.suit_led(plays) == suit:
            words = Wrong.revoke if suit == card.suit else Wrong.revoke_in_trumps
            return words(seat=name, suit=suit, n=number, card=card)
    if card in stage.rules.ruled_out(board, seat):
        return Wrong.ruled_out(card=card, seat=name)
    return None if BLANK in stage.hand_on_turn else Wrong.not_held(card=card, seat=name)


def _against_anothers(analyser: Analyser, stage: Stage, move: str) -> Message | None:
    card = stage.rules.card_in(move) if stage.is_card_due else None
    played = (card,) if card else ()
    sure = tuple(dict.fromkeys((*played, *known(stage.hand_on_turn))))
    if _has_a_hand_for(stage, move, sure):
        return None
    name = _name(stage, stage.board.on_turn)
    if move not in (stage.moves_with(played) if card else stage.moves):
        return _refusal(analyser, stage, played or stage.rules.deck()[:1], move)
    for other in sure[1:] if card else ():
        if move not in stage.moves_with((*played, other)):
            return Wrong.holds_another(seat=name, card=card, other=other)
    if card and stage.board.trick and not stage.board.ranking.is_free(card):
        return Wrong.no_room()
    return Wrong.no_such_hand(seat=name)


def _has_a_hand_for(stage: Stage, move: str, sure: Cards) -> bool:
    """Whether the unseen cards make up a hand that allows the move, a card at a time."""
    size = len(stage.hand_on_turn)
    others = tuple(card for card in _may_hold(stage) if card not in sure)
    if move in stage.moves_with((*sure, *others)[:size]):
        return True
    for hand in [sure] if sure else [(card,) for card in others]:
        if move not in stage.moves_with(hand):
            continue
        for card in others:
            if len(hand) < size and card not in hand and move in stage.moves_with((*hand, card)):
                hand += (card,)
        if len(hand) == size:
            return True
    return False


@lru_cache(maxsize=1)
def _may_hold(stage: Stage) -> Cards:
    hidden, seat = HiddenCards(stage.view), stage.board.on_turn
    barred = {*stage.rules.ruled_out(stage.board, seat)}
    barred |= {card for card, holder in hidden.holders.items() if holder != seat}
    return tuple(
        card
        for card in hidden.unseen
        if card not in barred and hidden.ranking.suit_of(card) not in hidden.lacks[seat]
    )
