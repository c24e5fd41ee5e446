"""What each loss charges for an error."""

import numpy as np
from matplotlib.figure import Figure

from ... import huber, pinball
from ...problems import show
from .. import Control, explorer
from ..style import BLUE, ORANGE


@explorer(
    "loss-shapes",
    alt="Pinball loss and Huber loss against the error. Pinball loss is a tilted V; Huber loss "
    "is a parabola near zero that turns into straight lines beyond the threshold c.",
    prompt="Predict, then move the slider: as τ rises, which arm of the pinball loss steepens?",
    tau=Control("τ", [0.1, 0.25, 0.5, 0.75, 0.9], start=0.75),
    c=Control("c", [0.5, 1, 2, 3], start=1),
)
def loss_shapes(figure: Figure, tau: float, c: float) -> str:
    errors = np.linspace(-4, 4, 161)
    axes = figure.subplots()
    axes.plot(errors, pinball(tau)(errors, 0), color=BLUE, label=f"pinball, τ = {tau:g}")
    axes.plot(errors, huber(c)(errors, 0), "--", color=ORANGE, label=f"Huber, c = {c:g}")
    axes.set(xlabel="Error y − ŷ", ylabel="Loss", ylim=(0, 5), xticks=range(-4, 5, 2))
    axes.legend(loc="upper center")
    over, under = pinball(tau)([-3, 3], 0)
    return (
        f"Pinball loss charges {show(under)} for predicting 3 too low and {show(over)} for "
        f"predicting 3 too high. Huber loss charges {show(huber(c)(3, 0)[0])} for either."
    )
