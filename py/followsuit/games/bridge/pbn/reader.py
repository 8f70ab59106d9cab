"""Makes boards of a file's games, checking every card and call."""

import re
from collections import Counter
from itertools import islice

from followsuit.core.cards import CARDS, Card, Cards, Suit, deck_from
from followsuit.core.errors import BadInput, quoted
from followsuit.core.thinking import Thinking, finished
from followsuit.core.tricks import Play, Ranking

from ..auction import DOUBLE, PASS, REDOUBLE, Calls, Contract, contract_of, is_closed, legal_calls
from ..boards.board import PASSED_OUT, SEATS, BadBoard, Board, Problem, Reading, Room
from ..boards.encoding import WESTERN, decoded
from ..rules import vulnerability_of
from ..texts import Pbn
from .syntax import Game, Tag, Word, games_in, has_tags

LARGEST_FILE = 20_000_000

_MOST_STANDING = 100
_DECK = frozenset(deck_from(2))
_UNKNOWN = ("", "?")
_VULNERABLE = {"NONE": "none", "LOVE": "none", "-": "none", "NS": "ns", "EW": "ew"}
_VULNERABLE |= {"N-S": "ns", "E-W": "ew", "ALL": "both", "BOTH": "both"}
_CALLS = {"PASS": PASS, "P": PASS, "X": DOUBLE, "DBL": DOUBLE, "XX": REDOUBLE, "RDBL": REDOUBLE}
_ROOMS: dict[str, Room] = {"OPEN": "open", "CLOSED": "closed"}
_BID = re.compile(r"([1-7])(NT?|[CDHS])(X{0,2})")


def read(data: bytes, encoding: str | None = None) -> Reading:
    """The boards that can be played, and a problem for each that cannot."""
    return finished(reading(data, encoding))


def reading(data: bytes, encoding: str | None, assuming: str = WESTERN) -> Thinking[Reading]:
    if not isinstance(data, bytes | bytearray):
        raise BadInput(Pbn.not_bytes(kind=type(data).__name__))
    if len(data) > LARGEST_FILE:
        raise BadInput(Pbn.too_large(megabytes=LARGEST_FILE // 1_000_000))
    result = Reading([], [])
    text, result.encoding, result.is_assumed = decoded(bytes(data), encoding, assuming)
    previous: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in games_in(text) if has_tags(text) else ():
        yield
        if game is not None:
            previous = _inherit(game, previous, standing)
            try:
                result.boards.append(_board(game))
            except BadBoard as bad:
                result.problems.append(bad.problem)
    if not result.boards and not result.problems:
        result.problems.append(Problem(1, Pbn.no_boards()))
    return result


def _inherit(game: Game, previous: dict[str, str], standing: dict[str, str]) -> dict[str, str]:
    """`#` repeats the last game's value, and `##` sets one for this game and all that follow."""
    for name, tag in game.tags.items():
        if tag.value.startswith("##"):
            standing[name] = tag.value[2:] or previous.get(name, "")
            game.tags[name] = tag._replace(value=standing[name])
        elif tag.value == "#":
            game.tags[name] = tag._replace(value=previous.get(name, ""))
    for name in islice(standing, _MOST_STANDING):
        game.tags.setdefault(name, Tag(game.line, standing[name], []))
    previous.update((name, tag.value) for name, tag in game.tags.items())
    return previous


def _known(game: Game, name: str) -> Tag | None:
    tag = game.tags.get(name)
    return (
        tag._replace(value=tag.value.strip().upper())
        if tag and tag.value.strip() not in _UNKNOWN
        else None
    )


def _board(game: Game) -> Board:
    if game.faults:
        raise BadBoard(*game.faults[0])
    if (deal := _known(game, "Deal")) is None:
        raise BadBoard(game.tags.get("Deal", game).line, Pbn.no_deal())
    hands, number = _hands(deal), _known(game, "Board")
    index = int(number.value[-4:]) - 1 if number and number.value.isdecimal() else 0
    opener, auction = _auction(game.tags.get("Auction"))
    named = _seat(tag) if (tag := _known(game, "Dealer")) else opener
    if tag and opener not in (None, named):
        raise BadBoard(game.tags["Auction"].line, Pbn.not_the_dealer())
    dealer = (2 + index) % 4 if named is None else named
    contract = _contract(game, auction, dealer)
    while contract and auction and not is_closed(auction):
        auction += (PASS,)
    return Board(
        {name: tag.value for name, tag in game.tags.items()},
        hands,
        dealer,
        _vulnerable(_known(game, "Vulnerable"), index),
        auction,
        contract,
        _play(game.tags.get("Play"), hands, contract),
        tuple(filter(None, game.comments)),
        tuple(game.notes),
        game.line,
        _explanations(game),
        room=_ROOMS.get(room.value, "") if (room := _known(game, "Room")) else "",
    )


def _explanations(game: Game) -> dict[int, str]:
    notes = {key.strip(): words.strip() for key, _, words in (n.partition(":") for n in game.notes)}
    found, index = dict[int, str](), -1
    for _, text in tag.words if (tag := game.tags.get("Auction")) else ():
        if text[0] == "=" and text.strip("=") in notes and index >= 0:
            found[index] = notes[text.strip("=")]
        elif text[0] not in "=$!?*-+":
            index += 1
    return found


def _seat(tag: Tag) -> int:
    names = {"SOUTH": "S", "WEST": "W", "NORTH": "N", "EAST": "E"}
    value = tag.value.strip().upper().lstrip("^")
    if (letter := names.get(value, value)) not in [*SEATS]:
        raise BadBoard(tag.line, Pbn.not_a_seat(text=quoted(tag.value)))
    return SEATS.index(letter)


def _vulnerable(tag: Tag | None, index: int) -> str:
    if tag is None:
        return vulnerability_of(index + 1)
    if tag.value not in _VULNERABLE:
        raise BadBoard(tag.line, Pbn.vulnerability(text=quoted(tag.value)))
    return _VULNERABLE[tag.value]


def _hands(deal: Tag) -> tuple[Cards, ...]:
    """One missing hand is whatever the other three leave."""
    first, _, rest = deal.value.partition(":")
    start, texts = _seat(deal._replace(value=first)), rest.split()
    if len(texts) != 4:
        raise BadBoard(deal.line, Pbn.four_hands(n=len(texts)))
    hands = [_hand(deal.line, texts[(seat - start) % 4]) for seat in range(4)]
    counts = Counter(card for hand in hands for card in hand)
    if twice := [card for card, times in counts.items() if times > 1]:
        raise BadBoard(deal.line, Pbn.card_twice(card=twice[0]))
    if hands.count(()) == 1 and len(counts) == 39:
        hands[hands.index(())] = tuple(sorted(_DECK - counts.keys()))
    for seat, hand in enumerate(hands):
        if len(hand) != 13:
            raise BadBoard(deal.line, Pbn.hand_size(seat=SEATS[seat], n=len(hand)))
    return tuple(hands)


def _hand(line: int, text: str) -> Cards:
    suits = text.replace("10", "T").replace("-", "").split(".")
    if text != "-" and len(suits) != 4:
        raise BadBoard(line, Pbn.four_suits(text=quoted(text)))
    pairs = zip("SHDC", suits, strict=False)
    return tuple(sorted(_card(line, suit + rank) for suit, ranks in pairs for rank in ranks))


def _card(line: int, text: str) -> Card:
    plain = text.upper().replace("10", "T")
    card = CARDS.get(plain[::-1]) or CARDS.get(plain)
    if card is None or card not in _DECK:
        raise BadBoard(line, Pbn.not_a_card(text=quoted(text)))
    return card


def _section(tag: Tag | None) -> list[Word]:
    """Without notes and marks. A star may end the record or alert a call, and is neither move.

    A plus stands in the place of the move that is due, which is therefore not known.
    """
    words = (word for word in (tag.words if tag else ()) if word.text[0] not in "=$!?*")
    return [word._replace(text="-") if word.text[0] == "+" else word for word in words]


def _auction(tag: Tag | None) -> tuple[int | None, Calls]:
    """The first seat to call, and the calls."""
    words, skipped = _section(tag), 0
    calls: Calls = ()
    for place, (line, text) in enumerate(words):
        word = text.upper()
        if word == "-" and not calls:
            skipped += 1
        elif word == "AP":
            while not is_closed(calls):
                calls += (PASS,)
        elif word == "-" and all(later.text == "-" for later in words[place:]):
            break
        else:
            bid = _BID.fullmatch(word)
            call = f"bid {bid[1]}{_strain(bid[2])}" if bid and not bid[3] else _CALLS.get(word)
            if call is None:
                raise BadBoard(line, Pbn.not_a_call(text=quoted(text)))
            if is_closed(calls) or call not in legal_calls(calls):
                raise BadBoard(line, Pbn.illegal_call(text=quoted(text)))
            calls += (call,)
    is_named = tag and calls and (skipped or tag.value.strip() not in _UNKNOWN)
    return ((_seat(tag) + skipped) % 4 if tag and is_named else None), calls


def _strain(text: str) -> str:
    return "NT" if text == "N" else text


def _contract(game: Game, auction: Calls, dealer: int) -> Contract | None:
    """An auction may leave out its closing passes, if the contract is given."""
    reached, is_open = contract_of(auction, dealer), bool(auction) and not is_closed(auction)
    tag, by = _known(game, "Contract"), _known(game, "Declarer")
    if tag is None or tag.value == "-" or (tag.value in PASSED_OUT and (is_open or not reached)):
        return None if is_open else reached
    if not (bid := _BID.fullmatch(tag.value.replace(" ", ""))):
        raise BadBoard(tag.line, Pbn.contract(text=quoted(tag.value)))
    if by or auction:
        declarer = _seat(by) if by else reached.declarer if reached else 0
    elif (leader := _known(game, "Play")) and leader.value != "-":
        declarer = (_seat(leader) - 1) % 4
    else:
        return None
    stated = Contract(int(bid[1]), _strain(bid[2]), 2 ** len(bid[3]), declarer)
    if is_open and stated != reached and not _section(game.tags.get("Play")):
        return None
    if auction and stated != reached:
        raise BadBoard(tag.line, Pbn.disagrees())
    return stated


def _play(tag: Tag | None, hands: tuple[Cards, ...], contract: Contract | None) -> tuple[str, ...]:
    """Each row is a trick, and each column a seat. It ends at the first card that is not known."""
    words = _section(tag)
    if tag is None or all(word.text.strip("-") == "" for word in words):
        return ()
    if contract is None:
        raise BadBoard(tag.line, Pbn.no_contract())
    leader, ranking = (contract.declarer + 1) % 4, Ranking(contract.trump)
    first = leader if tag.value.strip() in _UNKNOWN else _seat(tag)
    held, cards = [list(hand) for hand in hands], list[str]()
    for start in range(0, len(words), 4):
        row, plays = words[start : start + 4], list[Play]()
        for seat in ((leader + step) % 4 for step in range(4)):
            if (column := (seat - first) % 4) >= len(row) or not row[column].text.strip("-"):
                return tuple(cards)
            card = _played(row[column], held[seat], plays[0].card.suit if plays else None, seat)
            plays.append(Play(seat, card))
            cards.append(str(card))
        leader = ranking.winning(tuple(plays)).seat
    return tuple(cards)


def _played(word: Word, hand: list[Card], led: Suit | None, seat: int) -> Card:
    card = _card(*word)
    if card not in hand:
        raise BadBoard(word.line, Pbn.not_held(seat=SEATS[seat], card=card))
    if card.suit is not led and any(each.suit is led for each in hand):
        raise BadBoard(word.line, Pbn.revoke(seat=SEATS[seat], card=card))
    hand.remove(card)
    return card
