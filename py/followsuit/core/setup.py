"""How a game starts: its deal number, and anything set by hand for the first round."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from .cards import notation, parse_cards
from .errors import BadInput, quoted
from .messages import Text
from .round import Deal
from .rules import Rules, Scores
from .shuffle import Pcg32
from .texts import Argument, Refuse

LAST_DEAL = 999_999_999
_HIGHEST_SCORE = 99_999


class Setup(NamedTuple):
    deal: int
    layout: Deal | None
    dealer: int
    scores: Scores
    round: int
    is_sampled: bool = False
    """The game was joined part way, on a guess at the hidden cards, and cannot be replayed."""


def checked_setup(
    rules: Rules[Any],
    deal: object = 1,
    layout: object = None,
    dealer: object = None,
    scores: object = None,
    round: object = 1,
) -> Setup:
    number = whole_number(round, Argument.round, 1, rules.last_round)
    if dealer is None:
        dealer = usual_dealer(rules, number)
    return Setup(
        deal=whole_number(deal, Argument.deal, 1, LAST_DEAL),
        layout=None if layout is None else _checked_layout(rules, layout, number),
        dealer=whole_number(dealer, Argument.dealer, 0, rules.seats - 1),
        scores=(0,) * rules.seats if scores is None else _checked_scores(rules, scores, number),
        round=number,
    )


def usual_dealer(rules: Rules[Any], round: int) -> int:
    """In a later round set by hand, the deal has moved left."""
    return (rules.first_dealer + round - 1) % rules.seats


def numbered_deal(rules: Rules[Any], deal: int, round: int) -> Deal:
    """Each round has its own stream, so its cards owe nothing to what was played before."""
    random = Pcg32(seed=deal, stream=round)
    cards, cuts = tuple(random.shuffled(rules.deck())), (0, *accumulate(rules.hand_sizes(round)))
    hands = tuple(cards[start:end] for start, end in pairwise(cuts))
    return Deal(hands, cards[cuts[-1] :], tuple(random.shuffled(rules.second_pack())))


def first_deal(rules: Rules[Any], setup: Setup) -> Deal:
    """Where a layout names too little of a second pack, the deal number supplies the rest."""
    numbered = numbered_deal(rules, setup.deal, setup.round)
    if (layout := setup.layout) is None:
        return numbered
    return layout._replace(drawn=tuple(dict.fromkeys(layout.drawn + numbered.drawn)))


def layout_text(deal: Deal) -> str:
    return " / ".join(notation(cards) for cards in (*deal.hands, deal.stock, deal.drawn) if cards)


def whole_number(value: object, what: Text, low: int, high: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= int(value) <= high:
        raise BadInput(
            Refuse.out_of_range(what=what(), low=low, high=f"{high:,}", value=quoted(value))
        )
    return int(value)


def _checked_layout(rules: Rules[Any], layout: object, round: int) -> Deal:
    if not isinstance(layout, str):
        raise BadInput(Refuse.layout_type(value=quoted(layout)))
    parts = [parse_cards(part) for part in layout.split("/")]
    if len(parts) not in (rules.seats, rules.seats + 1):
        raise BadInput(Refuse.layout_parts(seats=rules.seats, n=len(parts)))
    drawn = parts.pop() if rules.second_pack() and len(parts) > rules.seats else ()
    for place, card in enumerate(drawn):
        if card not in rules.second_pack() or card in drawn[:place]:
            raise BadInput(Refuse.layout_drawn(card=str(card)))
    deck = rules.deck()
    unplaced = list(deck)
    for card in (card for part in parts for card in part):
        if card not in unplaced:
            refusal = Refuse.layout_twice if card in deck else Refuse.layout_foreign
            raise BadInput(refusal(card=str(card)))
        unplaced.remove(card)
    hands, sizes = tuple(parts[: rules.seats]), rules.hand_sizes(round)
    fits = sorted(map(len, hands)) == sorted(sizes)  # any seat may hold an odd card
    for seat, (hand, size) in enumerate(zip(hands, sizes, strict=True)):
        if len(hand) != size and not fits:
            raise BadInput(Refuse.layout_hand(seat=seat, n=len(hand), size=size))
    if unplaced:
        raise BadInput(Refuse.layout_missing(cards=notation(tuple(unplaced))))
    return Deal(hands, parts[-1] if len(parts) > rules.seats else (), drawn)


def _checked_scores(rules: Rules[Any], scores: object, round: int) -> Scores:
    if not isinstance(scores, Sequence) or isinstance(scores, str) or len(scores) != rules.seats:
        raise BadInput(Refuse.scores_shape(seats=rules.seats, value=quoted(scores)))
    totals = tuple(
        whole_number(score, Argument.score, rules.lowest_score, _HIGHEST_SCORE) for score in scores
    )
    if any(totals[seat] != totals[team[0]] for team in rules.teams for seat in team):
        raise BadInput(Refuse.scores_differ(value=quoted(scores)))
    if rules.winners(totals, round - 1) is not None:
        raise BadInput(Refuse.scores_final(value=quoted(scores)))
    return totals
