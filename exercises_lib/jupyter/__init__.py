"""What the notebooks call to show problems and pictures."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .views import (
        check,
        exercise,
        explore,
        hint,
        practice,
        say,
        show_figure,
        solution,
        worked_example,
    )

__all__ = [
    "check",
    "exercise",
    "explore",
    "hint",
    "practice",
    "say",
    "show_figure",
    "solution",
    "worked_example",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line works where ipywidgets is not installed.
    if name in __all__:
        from . import views

        return getattr(views, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
