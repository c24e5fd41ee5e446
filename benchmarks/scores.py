"""The scores beside sklearn.metrics, with all input checks on, and the cost of importing.

Scores: best of 7 timings on the same arrays, one thread. Imports: median of 21 new processes each,
taken in turn, timing the import statement alone.
"""

import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn import metrics
from threadpoolctl import threadpool_limits

from exercises_lib import mae, mean_loss, mse, pinball, rmse, zero_one

PAIRS = {
    "MSE": (mse, metrics.mean_squared_error),
    "weighted MSE": (mse, metrics.mean_squared_error),
    "RMSE": (rmse, metrics.root_mean_squared_error),
    "MAE": (mae, metrics.mean_absolute_error),
    "pinball": (partial(mean_loss, pinball(0.9)), partial(metrics.mean_pinball_loss, alpha=0.9)),
    "zero-one": (partial(mean_loss, zero_one), metrics.zero_one_loss),
}
SIZES = {"10": 10, "1,000": 1_000, "10⁵": 10**5, "10⁷": 10**7}


def seconds(call: Callable[[], float], n: int) -> float:
    number = max(1, min(200, 10**6 // n))
    return min(timeit.repeat(call, number=number, repeat=7)) / number


def speed_up(name: str, n: int) -> float:
    rng = np.random.default_rng(n)
    y, y_pred = rng.integers(3, size=(2, n)) if name == "zero-one" else rng.normal(size=(2, n))
    weights = rng.exponential(size=n) if "weighted" in name else None
    ours, theirs = PAIRS[name]
    their_time = seconds(lambda: theirs(y, y_pred, sample_weight=weights), n)
    return their_time / seconds(lambda: ours(y, y_pred, weights), n)


def import_seconds(module: str) -> float:
    script = f"from time import perf_counter as t; s = t(); import {module}; print(t() - s)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


if __name__ == "__main__":
    print("| Times as fast as scikit-learn |", " | ".join(f"n = {n}" for n in SIZES), "|")
    print("|---|" + "--:|" * len(SIZES))
    with threadpool_limits(1):
        for name in PAIRS:
            print(
                f"| {name} |", " | ".join(f"{speed_up(name, n):.1f}" for n in SIZES.values()), "|"
            )
    runs = [(import_seconds("exercises_lib"), import_seconds("numpy")) for _ in range(21)]
    ours, numpy = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"\nImport: {1000 * ours:.0f} ms, {ours / numpy:.2f} times numpy's.")
