"""Builds a board from any format, checking every card and call."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from followsuit.core.cards import Card, Cards
from followsuit.core.errors import quoted
from followsuit.core.messages import Message
from followsuit.core.tricks import Play, Ranking

from ..auction import PASS, Calls, Contract, contract_of, is_closed, legal_calls
from ..rules import vulnerability_of
from .board import BadBoard, Board
from .notation import DECK, SEATS, call_in, card_in, plain
from .texts import Assumed, Fault

_LONGEST_EXPLANATION = 500
_SUIT_MARK = re.compile(r"[!\\]([SHDCshdc])(?![a-z]{2})")
_SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))


class Word(NamedTuple):
    line: int
    text: str


class Draft:
    """Give it the deal, then the calls and the contract."""

    def __init__(self, line: int, tags: dict[str, str]) -> None:
        self.line = line
        self.tags = tags
        number = tags.get("Board", "").strip()
        usual = int(number[-4:]) if number.isdecimal() else 1
        self.dealer = (1 + usual) % 4
        self.vulnerable = vulnerability_of(usual)
        self.hands: tuple[Cards, ...] = ()
        self.calls: Calls = ()
        self.explanations: dict[int, str] = {}
        self.contract: Contract | None = None
        self.assumed: list[Message] = []

    @property
    def reached(self) -> Contract | None:
        return contract_of(self.calls, self.dealer)

    @property
    def is_open(self) -> bool:
        """The auction has begun and not ended."""
        return bool(self.calls) and not is_closed(self.calls)

    def deal(self, line: int, given: Sequence[Cards]) -> None:
        """From South. One missing hand is whatever the other three leave."""
        hands = [tuple(sorted(hand)) for hand in given]
        counts = Counter(card for hand in hands for card in hand)
        if twice := [card for card, times in counts.items() if times > 1]:
            raise BadBoard(line, Fault.card_twice(card=twice[0]))
        if hands.count(()) == 1 and len(counts) == 39:
            hands[hands.index(())] = tuple(sorted(DECK.values() - counts.keys()))
        for seat, hand in enumerate(hands):
            if len(hand) != 13:
                raise BadBoard(line, Fault.hand_size(seat=SEATS[seat], n=len(hand)))
        self.hands = tuple(hands)

    def call(self, word: Word) -> None:
        call = call_in(word.text)
        if plain(word.text) == "AP":
            self.close_auction()
        elif call is None:
            raise BadBoard(word.line, Fault.not_a_call(text=quoted(word.text)))
        elif not is_closed(self.calls) and (call == PASS or call in legal_calls(self.calls)):
            self.calls += (call,)
        elif call == PASS:
            self.assumed.append(Assumed.extra_pass())
        else:
            raise BadBoard(word.line, Fault.illegal_call(text=quoted(word.text)))

    def explain(self, words: str = "") -> None:
        """The last call, which without words is only alerted. `!H` is how BBO writes a heart."""
        if not self.calls:
            return
        words = " ".join(words.split())
        if words.rstrip(".!").lower() == "alert":
            words = ""
        words = _SUIT_MARK.sub(lambda mark: _SYMBOLS[mark[1].upper()], words)
        index = len(self.calls) - 1
        before = self.explanations.get(index, "")
        both = "; ".join(filter(None, dict.fromkeys((before, words))))
        self.explanations[index] = both[:_LONGEST_EXPLANATION]

    def take_back(self, count: int) -> None:
        self.calls = self.calls[: max(0, len(self.calls) - count)]
        kept = (each for each in self.explanations.items() if each[0] < len(self.calls))
        self.explanations = dict(kept)

    def close_auction(self) -> None:
        while not is_closed(self.calls):
            self.calls += (PASS,)

    def settle(self, contract: Contract | None) -> None:
        """An auction may leave out its closing passes."""
        self.contract = contract
        if contract and self.calls:
            self.close_auction()

    def board(self, play: Sequence[str]) -> Board:
        return Board(
            self.tags,
            self.hands,
            self.dealer,
            self.vulnerable,
            self.calls,
            self.contract,
            tuple(play),
            line=self.line,
            explanations=self.explanations,
            assumed=tuple(dict.fromkeys(self.assumed)),
        )


class Tricks:
    """The play of a contract, card by card."""

    def __init__(self, hands: tuple[Cards, ...], contract: Contract) -> None:
        self.turn = (contract.declarer + 1) % 4
        self.cards: list[str] = []
        self.made = 0
        self._side = contract.declarer % 2
        self._ranking = Ranking(contract.trump)
        self._held = [list(hand) for hand in hands]
        self._trick: list[Play] = []

    def play(self, word: Word) -> None:
        card, hand = card_of(*word), self._held[self.turn]
        if card not in hand:
            raise BadBoard(word.line, Fault.not_held(seat=SEATS[self.turn], card=card))
        led = self._trick[0].card.suit if self._trick else card.suit
        if card.suit is not led and any(each.suit is led for each in hand):
            raise BadBoard(word.line, Fault.revoke(seat=SEATS[self.turn], card=card))
        hand.remove(card)
        self.cards.append(str(card))
        self._trick.append(Play(self.turn, card))
        self.turn = (self.turn + 1) % 4
        if len(self._trick) == 4:
            self.turn = self._ranking.winning(tuple(self._trick)).seat
            self._trick.clear()
            if self.turn % 2 == self._side:
                self.made += 1

    def allows(self, tricks: int) -> bool:
        """Whether declarer can end with so many."""
        return 0 <= tricks - self.made <= 13 - len(self.cards) // 4


def card_of(line: int, text: str) -> Card:
    if (card := card_in(text)) is None:
        raise BadBoard(line, Fault.not_a_card(text=quoted(text)))
    return card


def lettered_hand(line: int, text: str) -> Cards:
    """Each suit's letter, then its ranks: `SAK5HQ102D-C9876543`."""
    before, *parts = re.split("([SHDC])", re.sub(r"[\s.:-]", "", plain(text)).replace("10", "T"))
    if before:
        raise BadBoard(line, Fault.no_suit(text=quoted(text)))
    holdings = zip(parts[::2], parts[1::2], strict=True)
    return tuple(card_of(line, suit + rank) for suit, ranks in holdings for rank in ranks)
