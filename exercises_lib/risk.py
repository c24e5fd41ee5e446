"""Scores: losses averaged over a sample, or over a population."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from . import inputs
from .losses import ErrorLoss, Loss, absolute, huber, pinball, squared

BLOCK = 16_000  # rows scored at a time: few enough to stay in the processor's cache


def mean_loss(
    loss: Loss, y: ArrayLike, y_pred: ArrayLike, weights: ArrayLike | None = None
) -> float:
    """The average loss, Σ wᵢ L(yᵢ, ŷᵢ) / Σ wᵢ. Without weights, every row counts once.

    >>> mean_loss(absolute, [6, 12], [8, 11], weights=[3, 1])
    1.75
    """
    if isinstance(loss, ErrorLoss):
        return _mean_in_blocks(loss, y, y_pred, weights)
    losses = _losses(loss, y, y_pred)
    if weights is not None:
        weights = inputs.weight_vector("weights", weights, len(losses))
    return float(np.average(losses, weights=weights))


def mse(y: ArrayLike, y_pred: ArrayLike, weights: ArrayLike | None = None) -> float:
    """Mean squared error, in the square of y's units.

    >>> mse([6, 12], [8, 11])
    2.5
    """
    return mean_loss(squared, y, y_pred, weights)


def rmse(y: ArrayLike, y_pred: ArrayLike, weights: ArrayLike | None = None) -> float:
    """Root mean squared error, in y's units. The root comes last.

    >>> rmse([10, 10, 10, 10], [10, 10, 10, 7])
    1.5
    """
    return math.sqrt(mse(y, y_pred, weights))


def mae(y: ArrayLike, y_pred: ArrayLike, weights: ArrayLike | None = None) -> float:
    """Mean absolute error, in y's units.

    >>> mae([6, 12], [8, 11])
    1.5
    """
    return mean_loss(absolute, y, y_pred, weights)


def generalization_error(
    loss: Loss, y: ArrayLike, y_pred: ArrayLike, probabilities: ArrayLike
) -> float:
    """Expected loss over a discrete target population, Σ pⱼ L(yⱼ, ŷⱼ), where Σ pⱼ = 1.

    >>> generalization_error(squared, [0, 10], 2, [0.8, 0.2])
    16.0
    """
    inputs.weight_vector("probabilities", probabilities, len(inputs.vector("y", y)))
    total = inputs.floats("probabilities", probabilities).sum()
    if abs(total - 1) > 1e-6:  # room for probabilities kept in single precision
        raise ValueError(f"probabilities must sum to 1, but they sum to {total:.10g}")
    return mean_loss(loss, y, y_pred, probabilities)


def _losses(loss: Loss, y: ArrayLike, y_pred: ArrayLike) -> inputs.Floats:
    """Call any loss, a user's own included, on checked vectors of equal length."""
    need_a_parameter: tuple[object, ...] = (pinball, huber)
    if not callable(loss) or loss in need_a_parameter:
        raise TypeError(f"loss must be a function such as squared or pinball(0.9), not {loss!r}")
    y, y_pred = (
        values if values.dtype.kind in "UTb" else values.astype(float, copy=False)
        for values in (inputs.labels("y", y), inputs.labels("y_pred", y_pred))
    )
    losses = inputs.floats("the result of loss", loss(y, inputs.per_row(y_pred, len(y))))
    if len(losses) != len(y):
        raise ValueError(f"loss must return one value per row: {len(y)}, not {len(losses)}")
    return losses


def _mean_in_blocks(
    loss: ErrorLoss, y: ArrayLike, y_pred: ArrayLike, weights: ArrayLike | None
) -> float:
    """The same average, in one pass and without building any array as long as y."""
    y = inputs.numbers("y", y)
    y_pred = inputs.per_row(inputs.numbers("y_pred", y_pred), len(y))
    if weights is not None:
        weights = inputs.weight_vector("weights", weights, len(y))
    total = total_weight = 0.0
    with np.errstate(invalid="ignore", over="ignore"):
        for start in range(0, len(y), BLOCK):
            rows = slice(start, start + BLOCK)
            # Subtracting as floats keeps unsigned integers from wrapping round.
            losses = loss.of_error(np.subtract(y[rows], y_pred[rows], dtype=float))
            total += float(losses.sum() if weights is None else losses @ weights[rows])
            total_weight += len(losses) if weights is None else weights[rows].sum()
    if not math.isfinite(total):  # any NaN or infinity in the input ends up here
        inputs.require_finite("y", y)
        inputs.require_finite("y_pred", y_pred)
        raise ValueError("y and y_pred are so far apart that the loss overflows; rescale them")
    return float(total / total_weight)
