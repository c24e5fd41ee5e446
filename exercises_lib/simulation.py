"""A made-up population of motor claims, in which every generalization error can be computed.

A new driver's age is uniform from 20 to 80. The claim, in hundreds of dollars, is a smooth curve
in age plus normal noise. Fitting data hold one claim at each of 21 evenly spaced ages. The
predictors are least-squares polynomials in age, and the loss is squared error.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Legendre
from numpy.polynomial.legendre import leggauss
from numpy.typing import ArrayLike

from . import inputs
from .inputs import Floats
from .risk import mse

Predictor = Callable[[Floats], Floats]

YOUNGEST, OLDEST = 20, 80
NOISE = 3  # the standard deviation of claims at any one age
AGES = np.linspace(YOUNGEST, OLDEST, 21)
DEGREES = range(14)

# Gauss-Legendre quadrature: for curves as smooth as these, a weighted mean over 64 ages equals
# the mean over all ages, to rounding error.
_points, _WEIGHTS = leggauss(64)
_NODES = YOUNGEST + (OLDEST - YOUNGEST) * (_points + 1) / 2


class Decomposition(NamedTuple):
    """The three pieces that add up to a method's generalization error, averaged over refits."""

    noise: float
    bias_squared: float
    variance: float


def true_mean(age: Floats) -> Floats:
    """The expected claim: high for the young and the old, with a bump in the late forties."""
    young, old = 14 * np.exp((YOUNGEST - age) / 7), 9 * np.exp((age - OLDEST) / 9)
    mean: Floats = 20 + young + old + 4 * np.exp(-(((age - 48) / 8) ** 2))
    return mean


def draw_claims(seed: int) -> Floats:
    """One set of fitting data: a claim at each of AGES."""
    # RandomState's stream is the same in every version of numpy.
    return true_mean(AGES) + np.random.RandomState(seed).normal(0, NOISE, len(AGES))


def draw_new_records(count: int, seed: int) -> tuple[Floats, Floats]:
    """The ages and claims of new drivers from the target population."""
    stream = np.random.RandomState([seed, 1])  # a stream that no set of fitting data shares
    ages = stream.uniform(YOUNGEST, OLDEST, count)
    return ages, true_mean(ages) + stream.normal(0, NOISE, count)


def fit(claims: ArrayLike, degree: int) -> Predictor:
    """The polynomial of this degree with the least fitting error."""
    claims = inputs.floats("claims", claims)
    inputs.require_length("claims", claims, "AGES", len(AGES))
    if degree not in range(len(AGES)):
        raise ValueError(f"degree must be a whole number from 0 to {len(AGES) - 1}, not {degree!r}")
    # Legendre's basis gives the same curve as powers of age would, with far less rounding error.
    curve = Legendre.fit(AGES, claims, int(degree))
    return lambda age: np.asarray(curve(age), dtype=float)


def risk(predictor: Predictor) -> float:
    """The generalization error: the variance of the noise, plus the squared miss of the true mean.

    >>> risk(true_mean)
    9.0
    """
    return NOISE**2 + mse(true_mean(_NODES), predictor(_NODES), _WEIGHTS)


def average_fit(degree: int) -> Predictor:
    """The fit averaged over all fitting data. Least squares is linear, so the noise drops out."""
    return fit(true_mean(AGES), degree)


def decompose(degree: int) -> Decomposition:
    """Noise, squared bias and variance, each averaged over the target's ages. Nothing is drawn.

    >>> round(decompose(0).variance * len(AGES), 9)  # the mean of 21 claims has variance 9/21
    9.0
    """
    bias_squared = mse(true_mean(_NODES), average_fit(degree)(_NODES), _WEIGHTS)
    # Each claim's noise moves the curve independently of the others', so their variances add.
    moves = [fit(nudge, degree)(_NODES) for nudge in NOISE * np.eye(len(AGES))]
    return Decomposition(NOISE**2, bias_squared, sum(mse(move, 0, _WEIGHTS) for move in moves))
