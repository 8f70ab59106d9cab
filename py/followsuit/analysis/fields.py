"""What a position needs beside its cards and moves, such as the score."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from followsuit.core.errors import BadInput, quoted
from followsuit.core.messages import Message

from .position import Position
from .texts import Unread

_BETWEEN_NUMBERS = re.compile(r"(?<=\d)[-,:]")
_NUMBER = re.compile(r"-?[0-9]{1,5}")


class Choice(NamedTuple):
    key: str
    label: Message
    names: Mapping[str, Message]
    usual: str

    def of(self, position: Position) -> str:
        text = dict(position.filled).get(self.key, "")
        return text if text in self.names else self.usual

    def read(self, position: Position, text: str) -> Position:
        if text not in self.names:
            known = ", ".join(self.names)
            raise BadInput(Unread.choice(what=self.label, known=known, text=quoted(text)))
        return _filled(position, self.key, "" if text == self.usual else text)


class Count(NamedTuple):
    """A number for each team, the asker's first."""

    key: str
    label: Message
    span: range
    usual: tuple[int, ...]

    def of(self, position: Position) -> tuple[int, ...]:
        return self._numbers(dict(position.filled).get(self.key, "")) or self.usual

    def by_team(self, position: Position) -> tuple[int, ...]:
        """In the rules' order of the teams."""
        numbers = dict(zip(position.teams, self.of(position), strict=True))
        return tuple(numbers[team] for team in position.rules.teams)

    def read(self, position: Position, text: str) -> Position:
        if numbers := self._numbers(text):
            return self.put(position, numbers)
        limits = {"low": self.span[0], "high": self.span[-1], "n": len(self.usual)}
        raise BadInput(Unread.count(what=self.label, text=quoted(text), **limits))

    def put(self, position: Position, numbers: tuple[int, ...]) -> Position:
        return _filled(position, self.key, "" if numbers == self.usual else count_text(numbers))

    def _numbers(self, text: str) -> tuple[int, ...] | None:
        words = _BETWEEN_NUMBERS.split(text)
        if len(words) != len(self.usual) or not all(map(_NUMBER.fullmatch, words)):
            return None
        numbers = tuple(map(int, words))
        return numbers if all(number in self.span for number in numbers) else None


Field = Choice | Count


def count_text(numbers: Iterable[int]) -> str:
    return "-".join(map(str, numbers))


def _filled(position: Position, key: str, text: str) -> Position:
    texts = dict(position.filled) | {key: text}
    return position._replace(filled=tuple(sorted(each for each in texts.items() if each[1])))
