"""Splits a file into games, each a set of tags with the words that follow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from followsuit.core.errors import quoted

from ..boards.board import Problem
from ..texts import Pbn

# Every repeat is bounded or stops at the next opening mark, so time grows in line with size.
_TOKEN = re.compile(
    r"""
      (?P<escape> ^\ufeff?%.* )
    | (?P<gap> \n(?:[^\S\n]*+\n)+ )
    | (?P<space> \n | [^\S\n]+ | [\ufeff\x1a\x00]+ )
    | \[ [ \t]*+ (?P<name>[\w-]++) \s*+
        "(?: (?P<value>(?:[^"\\\n]|\\.)*+) | (?P<loose>[^\n\[]*?) )" [ \t]*+ \]
    | \{ (?P<comment> [^{}]*+ | [^}\[]{0,1000}+ ) \}
    | ; (?P<remark> .* )
    | (?P<word> "[^"\n]*+" | =\d+= | \$\d+ | [!?]+ | \* | [^\s\[\]{};=$!?*]+ | [=$\]}] )
    | (?P<broken> .+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\([\\"])')
_HEADING = {"Event", "Site", "Date", "Board", "West", "North", "East", "South"}
_HEADING |= {"Dealer", "Vulnerable"}
_DECISIVE = {"Deal", "Dealer", "Vulnerable", "Auction", "Play", "Contract", "Declarer"}
_SPELLINGS = {name.lower(): name for name in _HEADING | _DECISIVE | {"Note", "Result"}}
_KNOWN_TAG = re.compile(rf'\[[ \t]*+(?:{"|".join(sorted(_SPELLINGS))})\s*+"', re.I)


class Word(NamedTuple):
    line: int
    text: str


class Tag(NamedTuple):
    line: int
    value: str
    words: list[Word]


@dataclass
class Game:
    line: int
    tags: dict[str, Tag] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)

    def take_in(self, other: "Game") -> None:
        self.tags |= other.tags
        self.comments += other.comments
        self.notes += other.notes
        self.faults += other.faults


def has_tags(text: str) -> bool:
    return bool(_KNOWN_TAG.search(text))


def games_in(text: str) -> Iterator[Game | None]:
    """None comes now and then, so that a page can paint.

    A blank line ends a game only if what follows repeats one of its tags.
    """
    game = Game(1)
    for block in _blocks(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")):
        if block is None:
            yield None
            continue
        if game.tags.keys() & block.tags.keys():
            yield game
            game = block
        else:
            game.line = game.line if game.tags else block.line
            game.take_in(block)
    if game.tags or game.faults:
        yield game


def _blocks(text: str) -> Iterator[Game | None]:
    """Each ends at a blank line before a tag, or where a second board begins without one."""
    block, line, is_after_gap = Game(1), 1, False
    words: list[Word] = []
    remarks: list[str] = []  # those after a blank line, which belong to whatever comes next
    for count, token in enumerate(_TOKEN.finditer(text)):
        kind = token.lastgroup
        if name := token["name"]:
            name = _SPELLINGS.get(name.lower(), name)
            is_next = name in block.tags and "Deal" in block.tags and name in {"Deal", *_HEADING}
            if is_after_gap or is_next:
                yield block
                block, is_after_gap = Game(line), False
            block.comments += remarks
            remarks.clear()
            value = _ESCAPE.sub(r"\1", token["value"] or token["loose"] or "")
            if name == "Note":
                block.notes.append(value)
            else:
                words = []
                _add(block, name, Tag(line, value, words))
        elif kind == "word":
            words.append(Word(line, token[0]))
        elif kind in ("comment", "remark"):
            (remarks if is_after_gap else block.comments).append(" ".join(token[kind].split()))
        elif kind == "broken":
            if is_after_gap:
                yield block
                block, is_after_gap = Game(line), False
            block.faults.append(Problem(line, Pbn.broken(text=quoted(token[0]))))
            words = []
            _add(block, _name_in(token[0]), Tag(line, "", words))
        is_after_gap |= kind == "gap"
        line += token[0].count("\n")
        if not count % 200:
            yield None
    block.comments += remarks
    yield block


def _name_in(broken: str) -> str:
    """So that the fault goes with the board that the tag was meant for."""
    word = re.match(r"\[\s*(\w*)", broken)
    return _SPELLINGS.get(word[1].lower(), "Board") if word else "Board"


def _add(block: Game, name: str, tag: Tag) -> None:
    first = block.tags.setdefault(name, tag)
    if name in _DECISIVE and first is not tag and (first.value != tag.value or first.words):
        block.faults.append(Problem(tag.line, Pbn.twice(tag=name)))
