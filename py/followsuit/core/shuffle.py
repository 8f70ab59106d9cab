"""PCG32 and the shuffle built on it. Deal numbers rest on both, so neither may ever change."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MULTIPLIER = 6364136223846793005
_MASK_64 = (1 << 64) - 1
_MASK_32 = (1 << 32) - 1


class Pcg32:
    """The XSH-RR member of M. E. O'Neill's PCG family, with its reference seeding."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._increment = (stream << 1 | 1) & _MASK_64
        self._state = (self._increment + seed) & _MASK_64
        self.next()

    def next(self) -> int:
        old = self._state
        self._state = (old * _MULTIPLIER + self._increment) & _MASK_64
        shifted = ((old >> 18 ^ old) >> 27) & _MASK_32
        rotation = old >> 59
        return (shifted >> rotation | shifted << (32 - rotation)) & _MASK_32

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1. Draws that would favour the low ones are thrown away."""
        threshold = (1 << 32) % bound
        while (draw := self.next()) < threshold:
            pass
        return draw % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
