"""Makes boards of LIN's records."""

import re
from collections.abc import Iterator

from followsuit.core.errors import quoted
from followsuit.core.thinking import Thinking, finished

from ..auction import is_closed
from ..boards.board import BadBoard, Board, Reading
from ..boards.draft import Draft, Tricks, Word, lettered_hand
from ..boards.notation import PASSED_OUT, call_in, card_in, contract_in, plain, tricks_in
from ..boards.reading import reading
from ..boards.texts import Assumed, Fault, NoBoards
from .links import without_links
from .match import Match, place_of
from .syntax import Command, Record, records_in

_VULNERABLE = dict.fromkeys(("", "O", "0", "-", "NONE"), "none")
_VULNERABLE |= {"N": "ns", "NS": "ns", "S": "ns", "E": "ew", "EW": "ew", "W": "ew"}
_VULNERABLE |= dict.fromkeys(("B", "BOTH", "ALL"), "both")
_CALL = re.compile(
    r"""\((?: [^()] | \([^()]*+\) )*+\) | [1-7] [ ]? (?:NT|\S) | pass | (?:re)?double | r?dbl
    | xx | ap | [pdxr!*] | [^-?,\s]+""",
    re.VERBOSE | re.IGNORECASE,
)
_CARD = re.compile("10.|.10|..?")
_LONGEST_VALUE = 4000


def read(data: bytes, encoding: str | None = None) -> Reading:
    """The boards that can be played, and a problem for each that cannot."""
    return finished(reading(add_lin, NoBoards.in_lin, data, encoding))


def add_lin(text: str, result: Reading) -> Thinking[None]:
    text = yield from without_links(text, result.problems)
    match = Match([])
    for record in records_in(text) if re.search(r"m\s*d\s*\|", text, re.I) else ():
        yield
        if record is None:
            continue
        if "vg" in record.headings or "qx" not in record.headings:
            match = Match(record.items("vg"))
        match.take_in(record)
        try:
            if _is_a_board(record):
                result.boards.append(_board(record, match))
        except BadBoard as bad:
            result.problems.append(bad.problem)
    result.problems.sort(key=lambda problem: problem.line)


def _is_a_board(record: Record) -> bool:
    """A vugraph has a place for each board, whether or not it was played."""
    if "," in record.value("md") or re.match("[0-4]?S[2-9TJQKAH]", plain(record.value("md"))):
        return True
    return bool(record.headings) and any(move.key in ("mb", "pc") for move in record.moves)


def _board(record: Record, match: Match) -> Board:
    draft, place = Draft(record.line, match.tags(record)), place_of(record)
    _deal(draft, record)
    _vulnerability(draft, record)
    cards, claim = _moves(draft, record.moves)
    listed = _settle(draft, match.result(place), is_played=bool(cards or claim))
    if draft.contract is None and cards:
        raise BadBoard(cards[0].line, Fault.no_contract())
    played: list[str] = []
    if draft.contract:
        tricks = Tricks(draft.hands, draft.contract)
        for card in cards:
            tricks.play(card)
        played = tricks.cards
        _note_result(draft, tricks, claim, listed)
    return draft.board(played)._replace(room=match.room(place), awards=match.awards(place))


def _deal(draft: Draft, record: Record) -> None:
    """The dealer is a digit, 1 for South, and the hands go clockwise from South."""
    line = record.headings.get("md", record).line
    if not (text := record.value("md")[:_LONGEST_VALUE]):
        raise BadBoard(line, Fault.no_deal())
    if text[0] in "1234":
        draft.dealer = int(text[0]) - 1
    else:
        draft.assumed.append(Assumed.dealer())
    hands = re.sub("^[0-4]", "", text).rstrip(", ").split(",")
    if len(hands) > 4:
        raise BadBoard(line, Fault.four_hands(n=len(hands)))
    draft.deal(line, [lettered_hand(line, hand) for hand in [*hands, "", "", ""][:4]])


def _vulnerability(draft: Draft, record: Record) -> None:
    if (given := record.headings.get("sv")) is None:
        draft.assumed.append(Assumed.vulnerability())
    elif plain(given.value) in _VULNERABLE:
        draft.vulnerable = _VULNERABLE[plain(given.value)]
    else:
        raise BadBoard(given.line, Fault.lin_vulnerability(text=quoted(given.value)))


def _moves(draft: Draft, commands: list[Command]) -> tuple[list[Word], str]:
    """Makes the calls, and gives the cards and the claim."""
    cards: list[Word] = []
    claim = ""
    for line, key, value, is_cut in commands:
        if key == "an":
            draft.explain(value)
        elif key == "mc":
            claim = re.split(r"[\s.,)>]", value)[0] if is_cut else value.replace(" ", "")
        elif key in ("ub", "up"):
            count = int(value[:2]) if value[:2].isdecimal() else 1
            if key == "ub":
                draft.take_back(count)
            else:
                del cards[max(0, len(cards) - count) :]
        elif is_cut and not _is_whole(key, value := re.split(r"[\s.,)>%]", value)[0]):
            draft.assumed.append(Assumed.cut_short())
        elif key == "mb":
            _bid(draft, line, value[:_LONGEST_VALUE])
        else:
            cards += _cards(line, value[:_LONGEST_VALUE])
    return cards, claim


def _is_whole(key: str, value: str) -> bool:
    return bool(call_in(value.rstrip("!")) if key == "mb" else card_in(value))


def _bid(draft: Draft, line: int, calls: str) -> None:
    """There may be many, with explanations in brackets. `-4SE` is a contract with no auction."""
    stated = contract_in(calls[1:]) if calls.startswith("-") else None
    if stated and stated.declarer is not None:
        draft.contract = stated.by(stated.declarer)
        return
    for text in _CALL.findall(calls):
        if text in "!*":
            draft.explain()
        elif text.startswith("("):
            draft.explain(text[1:].removesuffix(")"))
        else:
            draft.call(Word(line, text.replace(" ", "")))


def _cards(line: int, cards: str) -> Iterator[Word]:
    return (Word(line, card) for card in _CARD.findall(re.sub(r"[\s,!-]", "", cards)))


def _settle(draft: Draft, listed: str, is_played: bool) -> str:
    """Gives the result from a vugraph's list, such as `4SN+1`, if it is for this contract."""
    stated = contract_in(listed)
    contract = stated.by(stated.declarer) if stated and stated.declarer is not None else None
    if contract and draft.is_open and contract != draft.reached:
        draft.take_back(len(draft.calls))
        draft.assumed.append(Assumed.auction_dropped(text=quoted(listed)))
    if not draft.calls:
        draft.settle(draft.contract or contract)
        if plain(listed) in PASSED_OUT:
            draft.tags["Contract"] = "Pass"
    elif is_closed(draft.calls) or is_played or contract:
        draft.settle(draft.reached)
    if contract and contract != draft.contract:
        draft.assumed.append(Assumed.listed_contract(text=quoted(listed)))
        return ""
    return listed


def _note_result(draft: Draft, tricks: Tricks, claim: str, listed: str) -> None:
    """A claim counts all of declarer's tricks. The list has what was scored, after any ruling."""
    made = tricks.made if len(tricks.cards) == 52 else None
    if claim and made is None:
        made = tricks_in(claim, draft.contract)
        if made is None or not tricks.allows(made):
            draft.assumed.append(Assumed.claim(text=quoted(claim)))
            made = None
    stated = contract_in(listed)
    if stated and (scored := tricks_in(stated.result, draft.contract)) is not None:
        if made not in (None, scored):
            draft.assumed.append(Assumed.listed_tricks(text=quoted(listed)))
        made = scored
    if made is not None:
        draft.tags["Result"] = str(made)
