"""Random choices that come out the same on every machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Draw:
    """A seeded source of givens.

    Everything is built on `random.random`, the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: str) -> None:
        self._uniform = random.Random(seed).random

    def integer(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + int(self._uniform() * (high - low + 1))

    def integers(self, low: int, high: int, count: int) -> list[int]:
        """Several whole numbers; they may repeat."""
        return [self.integer(low, high) for _ in range(count)]

    def multiple(self, low: float, high: float, step: float) -> float:
        """One of low, low + step, ..., high."""
        return round(low + step * self.integer(0, round((high - low) / step)), 10)

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """The options in a random order. Slice it to sample without replacement."""
        return sorted(options, key=lambda _: self._uniform())
