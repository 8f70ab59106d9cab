"""Splits a file into games, each a set of tags with the words that follow them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from followsuit.core.errors import quoted
from followsuit.core.messages import Message

from ..boards.board import BadBoard, Problem
from ..boards.draft import Word
from ..boards.notation import seat_in
from ..boards.texts import Assumed, Fault

# Every repeat is bounded or stops at the next opening mark, so time grows in line with size.
_TOKEN = re.compile(
    r"""
      (?P<escape> ^[ \t]*+%.* )
    | (?P<gap> \n(?:[^\S\n]*+\n)+ )
    | (?P<space> \n | [^\S\n]+ | [\x1a\x00]+ )
    | \[ [ \t]*+ (?P<name>[\w-]++) \s*+ ["“”„]
        (?: (?P<value>(?:[^"\\\n\[]|\\.)*+ | [^\n\[]*? | (?:[^"\\\n]|\\.){0,999}+ ) ["“”]
          | (?P<wrapped>[^"“”\[\]]{0,999}+) ["“”]
        ) \s*+ \]
    | \{ (?P<comment> [^{}]*+ | [^}\[]{0,1000}+ ) \}
    | (?P<unclosed> \{ (?: [^\[\n]++ | \[(?!\w++[ ]") )*+ )
    | ; (?P<remark> .* )
    | (?P<word> "[^"\n]*+" | =\d+= | \$\d+ | [!?]+ | \* | [^\s\[\]{};=$!?*|]+ | [=$\]}] )
    | (?P<broken> .+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ESCAPE = re.compile(r'\\([\\"])')
_HEADING = {"Event", "Site", "Date", "Board", "West", "North", "East", "South"}
_HEADING |= {"Dealer", "Vulnerable"}
_DECISIVE = {"Deal", "Dealer", "Vulnerable", "Auction", "Play", "Contract", "Declarer"}
_SCORES = {"ScoreTable", "TotalScoreTable", "ScoreIMP", "ScoreMP", "ScorePercentage"}
_SPELLINGS = {name.lower(): name for name in _HEADING | _DECISIVE | _SCORES}
_SPELLINGS |= {"note": "Note", "result": "Result", "room": "Room"}
_NAMES = "|".join(sorted(_SPELLINGS))
_KNOWN_TAG = re.compile(rf'\[[ \t]*+(?:{_NAMES})\s*+["“”„]', re.I)
_MEANT_AS_A_TAG = re.compile(rf'\[(?:[^\]]*"|\s*(?:{"|".join(sorted(_DECISIVE))}|Board|Result)\b)')
"""A letter has brackets of its own, as in `[image: logo]`."""
_TAG_OR_COMMENT = re.compile(
    r'\[\w++ *+"[^"]{0,9999}+"\]|\{[^{}]*+\}|^(?:;|%(?![0-9A-F]{2})).*', re.M
)
_BROKEN_TAG = re.compile(r'\[\s*(\w+)(?: +"?|")([^\[]*)')


class Tag(NamedTuple):
    line: int
    value: str
    """It keeps any line break that mail has put in it."""
    words: list[Word]
    """A table's include the spaces between them, which line up its columns."""

    @property
    def is_known(self) -> bool:
        return self.value.strip() not in ("", "?")

    @property
    def seat(self) -> int:
        if (seat := seat_in(self.value)) is None:
            raise BadBoard(self.line, Fault.not_a_seat(text=quoted(self.value)))
        return seat


@dataclass
class Game:
    line: int
    tags: dict[str, Tag] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)

    def known(self, name: str) -> Tag | None:
        tag = self.tags.get(name)
        return tag if tag and tag.is_known else None

    def take_in(self, other: "Game") -> None:
        self.tags |= other.tags
        self.comments += other.comments
        self.notes += other.notes
        self.faults += other.faults
        self.assumed += other.assumed


def has_tags(text: str) -> bool:
    return bool(_KNOWN_TAG.search(text))


def without_tags(text: str) -> str:
    """What stands outside tags and comments, where a link is a board of its own. Lines stay."""
    return _TAG_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)


def games_in(text: str) -> Iterator[Game | None]:
    """None comes now and then, so that a page can paint.

    A blank line ends a game only if what follows repeats one of its tags.
    """
    game = Game(1)
    for block in _blocks(text):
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
    is_table = False
    remarks: list[str] = []  # those after a blank line, which belong to whatever comes next
    for count, token in enumerate(_TOKEN.finditer(text)):
        kind = token.lastgroup
        if kind == "word" or (is_table and kind in ("space", "gap")):
            words.append(Word(line, token[0]))
        elif kind in ("comment", "remark"):
            (remarks if is_after_gap else block.comments).append(" ".join(token[kind].split()))
        elif kind == "unclosed":
            block.comments.append(" ".join(token[0][1:].split()))
            block.assumed.append(Assumed.comment())
            words += [] if is_table else [Word(line, token[0])]
        elif kind == "broken" and not _MEANT_AS_A_TAG.match(token[0]):
            words.append(Word(line, token[0]))
        elif kind not in ("space", "gap", "escape"):
            name, value = _named(token)
            is_next = name in block.tags and "Deal" in block.tags and name in {"Deal", *_HEADING}
            if is_after_gap or is_next:
                yield block
                block, is_after_gap = Game(line), False
            block.line = block.line if block.tags else line
            block.comments += remarks
            remarks.clear()
            if kind == "broken":
                _note_broken(block, name, Word(line, token[0]))
            if name == "Note":
                block.notes.append(value.replace("\n", " "))
            else:
                words, is_table = [], name.endswith("Table")
                _add(block, name or "Board", Tag(line, value, words))
        is_after_gap |= kind == "gap"
        line += token[0].count("\n")
        if not count % 200:
            yield None
    block.comments += remarks
    yield block


def _named(token: re.Match[str]) -> tuple[str, str]:
    """A tag's name and value, or as much as a broken one shows of them."""
    if name := token["name"]:
        value = token["value"] or token["wrapped"] or ""
    elif broken := _BROKEN_TAG.fullmatch(token[0]):
        name, value = broken[1], broken[2].rstrip('"] ')
    else:
        return "", ""
    return _SPELLINGS.get(name.lower(), name), _ESCAPE.sub(r"\1", value)


def _note_broken(block: Game, name: str, tag: Word) -> None:
    """Only a tag on which no card or call depends is forgiven."""
    if name and name not in _DECISIVE:
        block.assumed.append(Assumed.tag(tag=name[:20]))
    else:
        block.faults.append(Problem(tag.line, Fault.broken(text=quoted(tag.text))))


def _add(block: Game, name: str, tag: Tag) -> None:
    first = block.tags.setdefault(name, tag)
    if name in _DECISIVE and first is not tag and (first.value != tag.value or first.words):
        block.faults.append(Problem(tag.line, Fault.twice(tag=name)))
