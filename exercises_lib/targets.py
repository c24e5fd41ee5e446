"""The constants that absolute and pinball loss reward."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from . import inputs


def quantile_interval(
    y: ArrayLike, tau: float, weights: ArrayLike | None = None
) -> tuple[float, float]:
    """The lowest and highest τ-quantile: the ends of the set of a with P(Y < a) ≤ τ ≤ P(Y ≤ a).

    Every a in the interval minimises expected pinball loss. τ = 0.5 gives the medians.

    >>> quantile_interval([1, 2, 6, 20], 0.5)
    (2.0, 6.0)
    """
    y, tau = inputs.floats("y", y), inputs.quantile_level(tau)
    mass = np.ones(len(y)) if weights is None else inputs.weight_vector("weights", weights, len(y))
    y, mass = y[mass > 0], mass[mass > 0]
    order = np.argsort(y)
    cdf = np.cumsum(mass[order]) / mass.sum()
    # The margin lets a cumulative probability such as 0.1 + 0.2 count as equal to τ = 0.3.
    ends = np.searchsorted(cdf, [tau - 1e-12, tau + 1e-12]).clip(max=len(y) - 1)
    low, high = y[order[ends]]
    return float(low), float(high)
