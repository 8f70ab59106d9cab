"""What the table asks of the person, and the buttons that answer."""

from collections.abc import Iterator

from followsuit.core.cards import ACE, JOKER, Card, Suit
from followsuit.core.messages import Message
from followsuit.core.texts import Talk
from followsuit.presentation.scene import FollowUp, Giving, Offer, Scene, Token

from .board import KITTY, Phase
from .cards import POINTS, is_point
from .moves import BIDS, FIRST_TRICK_FRIEND, KEEP, NO_FRIEND, PASS, REDEAL, Bid, Lead
from .rules import MightyView
from .texts import Ask, Word
from .wording import bid_name, label

_SUITS = (Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS)
"""In the order in which Mighty's players name them."""
_NUMBERS_A_PAGE = 3


def _bid_offer(bid: Bid) -> Offer:
    short = str(bid.points) if bid.trump else Word.short_no_trump(n=bid.points)
    return Offer(str(bid), bid_name(bid), bid.trump, short=short)


CALLS = {move: _bid_offer(bid) for move, bid in BIDS.items()}
CALLS[PASS] = Offer(PASS, Talk.pass_(), quiet=True)
CALLS[REDEAL] = Offer(REDEAL, Word.redeal(), quiet=True)


def asking(view: MightyView, scene: Scene) -> Scene:
    match view.board.phase:
        case Phase.BIDDING:
            others = (CALLS[move] for move in (PASS, REDEAL) if move in view.moves)
            return _with_bids(view, scene, Ask.bid(), *others)
        case Phase.CHANGING:
            keep = Offer(KEEP, label(view.board, KEEP), quiet=True, short=Ask.keep())
            return _with_bids(view, scene, Ask.change(), keep)
        case Phase.BURYING:
            giving = Giving(KITTY - len(view.given), Ask.bury_these(), Ask.bury_marked())
            prompt = Ask.bury_for_them if view.rules.kitty_to_defenders else Ask.bury
            return scene._replace(prompt=prompt(), giving=giving)
        case Phase.NAMING:
            usual, rest = tuple(_usual_friends(view)), tuple(_other_friends(view))
            return scene._replace(prompt=Ask.friend(), offers=usual, follow_ups=rest)
    return scene._replace(follow_ups=tuple(_leads(view)))


def _with_bids(view: MightyView, scene: Scene, prompt: Message, *others: Offer) -> Scene:
    """The lowest few numbers are in sight, and the rest a tap away."""
    lowest = min((BIDS[move].points for move in view.moves if move in BIDS), default=POINTS + 1)
    numbers = range(lowest, POINTS + 1)
    higher = (
        _page(numbers[start : start + _NUMBERS_A_PAGE], prompt)
        for start in range(_NUMBERS_A_PAGE, len(numbers), _NUMBERS_A_PAGE)
    )
    offers = (*others, *_bids(numbers[:_NUMBERS_A_PAGE]))
    return scene._replace(prompt=prompt, offers=offers, follow_ups=tuple(higher))


def _bids(numbers: range) -> tuple[Offer, ...]:
    return tuple(CALLS[str(Bid(n, trump))] for n in numbers for trump in (*_SUITS, None))


def _page(numbers: range, prompt: Message) -> FollowUp:
    least, most = numbers[0], numbers[-1]
    short = f"{least}+" if most > least else str(least)
    opener = Offer(f"from {least}", Ask.higher(least=least, most=most), quiet=True, short=short)
    return FollowUp(opener, prompt, _bids(numbers))


def _friend(view: MightyView, card: Card, caption: Message | None = None) -> Offer:
    """Declarer's own cards are struck through, though they may be called."""
    move, is_own = f"friend {card}", card in (*view.hand, *view.given)
    words = label(view.board, move)
    return Offer(move, words, token=Token(card, words, caption, "spent" if is_own else "open"))


def _usual_friends(view: MightyView) -> Iterator[Offer]:
    """The best cards that declarer lacks: the mighty, the joker, the top trump, and then aces."""
    ranking, own = view.board.ranking, (*view.hand, *view.given)
    trumps = _of_suit(ranking.trump) if ranking.trump else []
    captions: dict[Card, Message | None] = {ranking.mighty: Word.mighty(), JOKER: Word.joker()}
    captions |= dict.fromkeys([c for c in trumps if is_point(c) and c not in own][:1], Word.trump())
    for suit in _SUITS:
        captions.setdefault(Card(suit, ACE), None)
    for card in [card for card in captions if card not in own][:3]:
        yield _friend(view, card, captions[card])
    yield Offer(FIRST_TRICK_FRIEND, Ask.first_trick())
    yield Offer(NO_FRIEND, Ask.no_friend())


def _other_friends(view: MightyView) -> Iterator[FollowUp]:
    for suit in _SUITS:
        opener = Offer(f"among {suit}", Ask.other_of(suit=suit), suit, short=Ask.other())
        offers = tuple(_friend(view, card) for card in (*_of_suit(suit), JOKER))
        yield FollowUp(opener, Ask.friend_card(), offers)


def _of_suit(suit: Suit) -> list[Card]:
    return [Card(suit, rank) for rank in range(ACE, 1, -1)]


def _leads(view: MightyView) -> Iterator[FollowUp]:
    suits = tuple(Offer(str(Lead(JOKER, suit)), suit.spoken(), suit) for suit in _SUITS)
    if suits[0].move in view.moves:
        yield FollowUp(JOKER, Ask.joker_suit(), suits)
    card = view.rules.call_card(view.board.ranking.trump)
    if (call := str(Lead(card, calls=True))) in view.moves:
        answers = Offer(call, Ask.do_call()), Offer(str(card), Ask.just_lead())
        yield FollowUp(card, Ask.call(), answers)
