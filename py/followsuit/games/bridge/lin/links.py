"""Turns the handviewer links in a text into LIN. A link is only read, and never fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from followsuit.core.thinking import Thinking

from ..boards.board import Problem
from ..boards.notation import SEATS, plain, seat_in
from ..boards.texts import NoBoards
from .syntax import OPENING_KEY, WIDEST_MAIL, with_spaces_at_breaks

_START = re.compile(
    r"https?://|www\.|tinyurl\.|handviewer\.html"
    r"|(?<!\S)\??lin=|(?<![\w%=])(?=(?:pn|md|st|qx|vg)%7C)",
    re.I,
)
_IN_CHAT = re.compile(r"\b(?:nt|at|an|ah|vg)\|[^|]*\Z", re.I)
_NEXT_RECORD = re.compile(rf"\s*{OPENING_KEY}", re.I)
_MORE_OF_A_LINK = re.compile(r"(?!\s*(?:\[|% )).*?(?:[&=]|\w\||\|\w|%[0-9A-F])")
_END_OF_A_LINK = re.compile(r"\s*(?:[!-Z^-~]+\s*$|[!-Z^-~]*[0-9])")
_PART = re.compile(r"(?:[?&]|\A)(\w{1,20})=")
_CARDS = re.compile(r"(?:[?&]|\A)(?:lin=.|[nesw]=[shdc♠♥♦♣%])", re.I)
_POINTS_TO_A_BOARD = re.compile(r"tinyurl|handviewer|myhand|linurl|fetchlin|linfetch|tview", re.I)
_REMARK = r"\{[^{}]*+\}"
_LAST_VALUE = re.compile(r"(?:\((?:[^()]|\([^()]*+\))*+\)|[\w!?*,♠♥♦♣-])*+")
_NARROWEST_MAIL, _MOST_LAYERS = 40, 3


def without_links(text: str, problems: list[Problem]) -> Thinking[str]:
    """Each line keeps its number. A link that only points to a board is a problem."""
    lines = text.split("\n")
    for place, line in enumerate(lines):
        if not place % 200:
            yield
        start = _START.search(line)
        if not start or _IN_CHAT.search(line, 0, start.start()):
            continue
        records = [line[: start.start()]]
        for link in _links(_unwrapped(lines, place)[start.start() :]):
            if lin := _as_lin(link):
                records.append(lin)
            elif _POINTS_TO_A_BOARD.search(link.partition(" ")[0]):
                problems.append(Problem(place + 1, NoBoards.in_link()))
            elif "|" in link:
                records.append(link)
            yield
        lines[place] = " ".join(records)
    return "\n".join(lines)


def _unwrapped(lines: list[str], first: int) -> str:
    """Takes up the lines over which mail has spread a link, and leaves them empty."""
    pieces = [lines[first]]
    for place in range(first + 1, len(lines)):
        if not _goes_on(pieces, lines[place]):
            break
        pieces.append(lines[place])
        lines[place] = ""
    whole = "".join([pieces[0], *map(str.strip, pieces[1:])])
    return whole if re.search("%7C|%20", whole, re.I) else "".join(with_spaces_at_breaks(pieces))


def _goes_on(pieces: list[str], line: str) -> bool:
    """A link's last scrap looks like any word, so it is taken only after a full line."""
    is_full = max(_NARROWEST_MAIL, *map(len, pieces[-2:])) == len(pieces[-1]) <= WIDEST_MAIL
    words = re.split("https?://" if is_full else _START, line, maxsplit=1)[0]
    if _NEXT_RECORD.match(words) and not (is_full and "lin=" in "".join(pieces[:3])):
        return False
    return bool(_MORE_OF_A_LINK.match(words) or (is_full and _END_OF_A_LINK.match(words)))


def _links(text: str) -> Iterator[str]:
    """An address inside another, as in `linurl=http://…` or in a remark, is no new link."""
    start = 0
    for found in re.finditer(rf"{_REMARK}|(?<![=/])https?://", text):
        if found.start() and found[0][0] != "{":
            yield text[start : found.start()]
            start = found.start()
    yield text[start:]


def _as_lin(link: str) -> str:
    """It starts with an empty title, so that it takes nothing over from the record before."""
    link = link.replace("&amp;", "&")
    if re.match(r"\w\w%7C", link, re.I):
        link = f"lin={link}"
    for _ in range(_MOST_LAYERS):  # a mail filter may have put the link inside one of its own
        link = link if _CARDS.search(link) else unquote(link)
    _, *pieces = _PART.split(re.sub(_REMARK, "", link))
    parts = dict(zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True))
    if "lin" in parts:
        lin = _decoded(parts["lin"])
        return f"vg||{lin}" if "|" in lin else ""
    if not (_CARDS.search(link) and parts):
        return ""
    values = {name: re.sub(_REMARK, "", _decoded(value)) for name, value in parts.items()}
    last = pieces[-2].lower()
    values[last] = _without_what_follows(last, values[last])
    return _from_seats(values)


def _decoded(value: str) -> str:
    """A plus is a space, unless spaces are spelt otherwise: an explanation may say `5+ hearts`."""
    for _ in range(_MOST_LAYERS):
        is_a_plus = " " in value.rpartition("|")[0] or re.search(r"%20|\+ |[0-9]\+[|)]", value)
        value = unquote(value) if is_a_plus else unquote_plus(value)
        if not re.search("%(?:7C|25|20)", value, re.I):
            break
    return " ".join(value.splitlines())


def _without_what_follows(name: str, value: str) -> str:
    """The sentence round a link may go on after it."""
    if name in ("sn", "wn", "nn", "en"):
        return re.split(r'[>")\]]', value)[0]
    return str(_LAST_VALUE.findall(value)[0])


def _from_seats(values: dict[str, str]) -> str:
    seats = SEATS.lower()
    dealer = seat_in(values.get("d", ""))
    hands = (values.get(seat, "").replace(",", "") for seat in seats)
    commands = {
        "vg": "",
        "pn": ",".join(values.get(f"{seat}n", "").replace(",", " ") for seat in seats),
        "md": ("" if dealer is None else str(dealer + 1)) + ",".join(hands),
        "ah": f"Board {values['b']}" if "b" in values else None,
        "sv": plain(values["v"]) if "v" in values else None,
        "mb": values.get("a", ""),
        "pc": values.get("p", ""),
        "mc": values.get("c"),
    }
    given = {key: value.replace("|", "/") for key, value in commands.items() if value is not None}
    return "".join(f"{key}|{value}|" for key, value in given.items())
