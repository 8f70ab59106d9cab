"""Solves Bridge deals with all cards face up, by partition search.

Each answer comes with the cards whose rank decided it. It then serves for every position with the
same suit lengths in which those cards, and all above them, lie alike, in this deal or another.

A trick is lost only with the lowest card of a suit, which is far quicker and very seldom wrong.
With more than six tricks left only the likeliest cards are tried, so the answer is an estimate.
"""

from collections.abc import Sequence
from typing import NamedTuple

from followsuit.players.solver import OutOfWork

from .layouts import LANE_OF, LANES, Layout, Layouts, rated_leads

Verdict = int
"""The deciding cards if the side that was asked about succeeds, and otherwise their complement."""

_Fact = tuple[int, int, int, int, int, int, int]
"""A mask over the holders, their value under it, a bound, and how many cards of each suit count."""
Facts = dict[int, tuple[list[_Fact], list[_Fact]]]
"""By suit lengths and leader: what the leader's side is known to take, and not to take."""

_TOP_HOLDERS = tuple([(4**n - 1) << 26 * lane + 26 - 2 * n for n in range(14)] for lane in range(4))


class _Breadth(NamedTuple):
    """How many cards of each kind are tried in a trick."""

    leads: int
    follows: int
    discards: int
    ranks: int
    """How many of a suit's top cards can tell two positions apart."""


_FULL, _WIDE, _NARROW = _Breadth(13, 13, 4, 13), _Breadth(4, 3, 2, 5), _Breadth(2, 2, 1, 4)
_FULL_TRICKS, _WIDE_TRICKS, _FIRST_TRICKS = 6, 8, 3


def _breadth(left: int, at_first: int) -> _Breadth:
    if at_first <= _FULL_TRICKS:
        return _FULL
    return _WIDE if at_first <= _WIDE_TRICKS or at_first - left < _FIRST_TRICKS else _NARROW


class Solver:
    """Hands are in the shared solver's `Bits`, as they were before the trick in progress.

    Deals with the same trump may share their `facts`.
    """

    def __init__(self, hands: Sequence[int], trumps: int, facts: Facts) -> None:
        self._dealt, self._hands, self._trumps = hands, list(hands), trumps
        self._facts, self._suits = facts, Layouts(hands)
        self._good_leads = [0] * 64
        self._breadths = [_breadth(left, hands[0].bit_count()) for left in range(14)]
        self.allowance = -1
        """How many more tricks it may open; without limit if negative."""

    def takes(self, need: int, leader: int, trick: Sequence[int]) -> bool:
        """Whether the side of the last card of the trick so far takes `need` tricks."""
        self._hands = hands = list(self._dealt)
        live, left = sum(hands), hands[leader].bit_count()
        led, best, winner, seat = LANE_OF[trick[0]], 0, leader, leader
        for place, card in enumerate(trick):
            seat = leader + place & 3
            hands[seat] ^= card
            if card > best and card & (led | self._trumps):
                best, winner = card, seat
        table, to_come = sum(trick), 4 - len(trick)
        if to_come:
            after, theirs = seat + 1 & 3, left - need + 1
            return self._follow(after, to_come, led, best, winner, theirs, left, live, table) < 0
        if (winner ^ seat) & 1:
            return self._lead(winner, left - need, left - 1, live ^ table) < 0
        return self._lead(winner, need - 1, left - 1, live ^ table) >= 0

    def _lead(self, seat: int, need: int, left: int, live: int) -> Verdict:
        if need <= 0:
            return 0
        if need > left:
            return -1
        known = self._suits
        suits = a, b, c, d = (
            known[live & 0x1FFF],
            known[live & 0x1FFF_0000],
            known[live & 0x1FFF_0000_0000],
            known[live & 0x1FFF_0000_0000_0000],
        )
        holders = a.holders | b.holders | c.holders | d.holders
        key = a.shape + b.shape + c.shape + d.shape + seat
        if facts := self._facts.get(key):
            for mask, value, bound, i, j, k, n in facts[0]:
                if holders & mask == value and bound >= need:
                    return a.cards[i] | b.cards[j] | c.cards[k] | d.cards[n]
            for mask, value, bound, i, j, k, n in facts[1]:
                if holders & mask == value and bound <= need:
                    return ~(a.cards[i] | b.cards[j] | c.cards[k] | d.cards[n])
        verdict = self._counted(seat, need, left, suits)
        if verdict is not None:
            return verdict
        self.allowance -= 1
        if not self.allowance:
            raise OutOfWork
        verdict = self._searched(seat, need, left, live, suits)
        deciding, mask, depths = max(verdict, ~verdict), 0, []
        ranks = self._breadths[left].ranks
        for lane, tops in zip(LANES, _TOP_HOLDERS, strict=True):
            cards = deciding & lane
            if (depth := (live & lane & -(cards & -cards)).bit_count()) > ranks:
                depth = ranks
            depths.append(depth)
            mask |= tops[depth]
        i, j, k, n = depths
        fact = mask, holders & mask, need, i, j, k, n
        (facts or self._facts.setdefault(key, ([], [])))[verdict < 0].insert(0, fact)
        return verdict

    def _counted(self, seat: int, need: int, left: int, suits: Sequence[Layout]) -> Verdict | None:
        """By top trumps and long trumps, or by top cards that can be cashed at once."""
        second, partner, last = seat + 1 & 3, seat ^ 2, seat - 1 & 3
        second_ruffs = last_ruffs = partner_ruffs = 0
        if self._trumps and suits[3].tops:
            _, _, lengths, cards, _, top_seat, tops, _ = suits[3]
            ours, theirs = max(lengths[seat], lengths[partner]), max(lengths[second], lengths[last])
            if ours - lengths[second] - lengths[last] >= need:
                return 0
            if theirs - lengths[seat] - lengths[partner] > left - need:
                return -1
            if (top_seat ^ seat) & 1:
                if tops > left - need:
                    return ~cards[left - need + 1]
            elif tops >= need:
                return cards[need]
            drawn = tops if top_seat == seat else 0
            second_ruffs, last_ruffs = lengths[second] > drawn, lengths[last] > drawn
            partner_ruffs = lengths[partner] > drawn
        for hand in seat, partner:
            tricks = deciding = 0
            has_entry = hand == seat
            for lane in 3, 2, 1, 0:
                _, _, lengths, cards, _, top_seat, tops, _ = suits[lane]
                if top_seat != hand:
                    continue
                is_trump = lane == 3 and self._trumps
                if not is_trump:
                    if second_ruffs and lengths[second] < tops:
                        tops = lengths[second]
                    if last_ruffs and lengths[last] < tops:
                        tops = lengths[last]
                longest = max(lengths[second], lengths[last], lengths[hand ^ 2])
                if tops >= longest and (is_trump or not (second_ruffs or last_ruffs)):
                    cashed, tops = lengths[hand], longest
                else:
                    cashed = tops
                if cashed and lengths[seat]:
                    has_entry = True
                tricks += cashed
                deciding |= cards[tops]
                if tricks >= need and has_entry:
                    # With nothing but trumps left, the other hand would have to ruff a winner.
                    ruffs = suits[3].lengths[hand ^ 2] if partner_ruffs else 0
                    if left - ruffs >= need:
                        return deciding
            if self._trumps:
                lengths = suits[3].lengths
                second_ruffs, last_ruffs = lengths[second], lengths[last]
                partner_ruffs = lengths[seat]
        return None

    def _searched(
        self, seat: int, need: int, left: int, live: int, suits: Sequence[Layout]
    ) -> Verdict:
        hands, trumps = self._hands, self._trumps
        hand, ruffers, leads = hands[seat], 0, []
        if trumps:
            south, west, north, east = suits[3].lengths
            ruffers = (south > 0) | (west > 0) << 1 | (north > 0) << 2 | (east > 0) << 3
        for suit in suits:
            if suit.lengths[seat]:
                if not (rated := suit.leads.get(key := 4 * ruffers + seat)):
                    rated = suit.leads[key] = rated_leads(suit, seat, ruffers)
                leads += rated
        leads.sort(reverse=True)
        if hand & (good := self._good_leads[4 * left + seat]):
            leads.insert(leads[0][0] > 25, (0, good))
        deciding = tried = 0
        second, theirs, more = seat + 1 & 3, left - need + 1, self._breadths[left].leads
        for _, card in leads:
            if card & tried:
                continue
            hands[seat], lane = hand ^ card, LANE_OF[card]
            verdict = self._follow(second, 3, lane, card, seat, theirs, left, live, card)
            hands[seat] = hand
            if verdict < 0:
                self._good_leads[4 * left + seat] = card
                return ~verdict
            deciding |= verdict
            if not (more := more - 1):
                break
            verdict &= lane
            small = lane & (verdict & -verdict) - 1
            tried |= small if card & small else card
        return ~deciding

    def _follow(
        self,
        seat: int,
        to_come: int,
        led: int,
        best: int,
        winner: int,
        need: int,
        left: int,
        live: int,
        table: int,
    ) -> Verdict:
        hands, after = self._hands, seat + 1 & 3
        hand, is_ours = hands[seat], not (winner ^ seat) & 1
        if not (cards := hand & led):
            tries = self._when_out(seat, to_come, led, best, is_ours, left, live)
        elif (low := cards & -cards) == cards or cards < best:
            tries = [low]
        else:
            tries = self._when_able(seat, to_come, led, best, is_ours, left, live)
        deciding = tried = 0
        for card in tries:
            if card & tried:
                continue
            hands[seat] = hand ^ card
            if card > best and card & (led | self._trumps):
                top, taker = card, seat
            else:
                top, taker = best, winner
            gone = table | card
            if to_come > 1:
                theirs = left - need + 1
                verdict = ~self._follow(
                    after, to_come - 1, led, top, taker, theirs, left, live, gone
                )
            else:
                if (taker ^ seat) & 1:
                    verdict = ~self._lead(taker, left - need, left - 1, live ^ gone)
                else:
                    verdict = self._lead(taker, need - 1, left - 1, live ^ gone)
                if gone & LANE_OF[top] != top:
                    verdict = verdict | top if verdict >= 0 else verdict & ~top
            hands[seat] = hand
            if verdict >= 0:
                return verdict
            deciding |= ~verdict
            lane = LANE_OF[card]
            verdict = ~verdict & lane
            if card & (small := lane & (verdict & -verdict) - 1):
                tried |= small
        return ~deciding

    def _when_able(
        self, seat: int, to_come: int, led: int, best: int, is_ours: bool, left: int, live: int
    ) -> list[int]:
        """For a hand that can follow suit and win: first a card that the next cannot top."""
        hands, breadth = self._hands, self._breadths[left]
        cards = hands[seat] & led
        tries, winners = [], cards & -best
        while winners:
            tries.append(card := winners & -winners)
            winners ^= card
            while winners and not live & (winners & -winners) - 1 & -(card << 1):
                winners ^= (card := winners & -winners)
        threat = hands[seat + 1 & 3] & led if to_come > 1 else 0
        if to_come == 3 and (backing := hands[seat ^ 2] & led) > max(threat, best):
            is_ours, threat = backing > cards, 0
        cheapest = tries[0]
        if threat > best and tries[-1] > threat:
            tries.sort(key=threat.__gt__)
            is_ours = False
        elif threat > best and to_come == 3:
            is_ours = True
        if breadth is not _FULL:
            tries = [cheapest] if tries[0] == cheapest else [tries[0], cheapest]
        if (low := cards & -cards) < best:
            tries.insert(0 if is_ours else len(tries), low)
        return tries[: breadth.follows]

    def _when_out(
        self, seat: int, to_come: int, led: int, best: int, is_ours: bool, left: int, live: int
    ) -> list[int]:
        """Discards from long and weak suits first, and ruffs before them if they are needed."""
        hands, trumps = self._hands, self._trumps
        hand, rated = hands[seat], []
        for lane in LANES:
            if (cards := hand & lane) and lane != trumps:
                low, length = cards & -cards, cards.bit_count()
                is_guard = length == 2 and live & lane < cards << 2
                rated.append((2 * length - 3 * is_guard - 4 * (live & lane < low << 1), low))
        rated.sort(reverse=True)
        discards = [card for _, card in rated[: self._breadths[left].discards]]
        if not (cards := hand & trumps):
            return discards
        ruffs, winners = [], cards & -best
        while winners:
            ruffs.append(card := winners & -winners)
            winners ^= card
        if not ruffs:
            return [*discards, cards & -cards]
        threat = 0
        if to_come > 1:
            following = hands[seat + 1 & 3]
            threat = following & led or following & trumps
            ruffs.sort(key=threat.__gt__)
        if to_come == 3 and hands[seat ^ 2] & led > max(threat, best):
            is_ours, threat = True, 0
        is_futile = (is_ours and threat < best) or threat > ruffs[0]
        tries = discards + ruffs if is_futile else ruffs + discards
        return tries[: self._breadths[left].follows]
