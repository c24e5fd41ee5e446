"""A progress bar that appears only when the work turns out to be long."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")
PATIENCE = 2.0  # seconds


def track(folds: Iterable[T], count: int, doing: str, show: bool) -> Iterable[T]:
    """The same folds, counted off on standard error."""
    if not show:
        return folds
    bar: Iterable[T] = tqdm(folds, doing, count, leave=False, unit="fold", delay=PATIENCE)
    return bar
