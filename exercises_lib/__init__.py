"""The mathematics and the problems of srm-course.

>>> from exercises_lib import mse, problem
>>> mse([6, 12], [8, 11])
2.5
>>> problem("pinball-by-hand").parts["mean"].check("5/4").correct
True
"""

from typing import TYPE_CHECKING

from .folds import fold_average, pooled, standard_error
from .losses import absolute, huber, pinball, squared, zero_one
from .risk import generalization_error, mae, mean_loss, mse, rmse
from .targets import quantile_interval

if TYPE_CHECKING:
    from .problems.catalogue import problem, problem_ids

__all__ = [
    "absolute",
    "fold_average",
    "generalization_error",
    "huber",
    "mae",
    "mean_loss",
    "mse",
    "pinball",
    "pooled",
    "problem",
    "problem_ids",
    "quantile_interval",
    "rmse",
    "squared",
    "standard_error",
    "zero_one",
]


def __getattr__(name: str) -> object:
    # The problems load on first use, so the mathematics costs little more to import than numpy.
    if name in ("problem", "problem_ids"):
        from .problems import catalogue

        return getattr(catalogue, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
