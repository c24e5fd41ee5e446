"""The tutorial's problems on pinball loss."""

from collections.abc import Sequence

from ... import mae, mean_loss, pinball
from .. import Choice, Draw, Number, Option, Step, Worked, calculation, num, series, show, tex
from ..templates import Givens
from . import wrong_methods as wrong


def pinball_working(tau: float, error: float) -> str:
    """One pinball loss in TeX, with the numbers put in."""
    weight = num(tau) if error >= 0 else f"(1 - {num(tau)})"
    return rf"{weight} \times {num(abs(error))}"


def draw_two_errors(draw: Draw) -> Givens:
    return {
        "tau": draw.choice([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9]),
        "errors": draw.shuffled([-draw.integer(2, 12), draw.integer(2, 12)]),
    }


@calculation(
    "pinball-by-hand",
    title="Pinball loss by hand",
    section="pinball",
    difficulty="easy",
    role="check",
    givens={"tau": 0.75, "errors": [-4, 2]},
    draw=draw_two_errors,
)
def pinball_by_hand(tau: float, errors: Sequence[float]) -> Worked:
    # An error is the outcome when the prediction is 0.
    losses = pinball(tau)(errors, 0)
    reversed_losses = pinball(1 - tau)(errors, 0)
    signed = [loss if error >= 0 else -loss for loss, error in zip(losses, errors, strict=True)]
    mean = mean_loss(pinball(tau), errors, 0)
    absolute_mean = mae(errors, 0)
    heavier = "underprediction" if tau > 0.5 else "overprediction"
    light, heavy = sorted([tau, 1 - tau])

    def loss_part(name: str, row: int) -> Number:
        mistakes = {
            wrong.PINBALL_REVERSED: reversed_losses[row],
            wrong.PINBALL_UNWEIGHTED: abs(errors[row]),
        }
        if errors[row] < 0:
            mistakes[wrong.SIGNS_KEPT] = signed[row]
        return Number(name, f"Loss on the {name} record", losses[row], mistakes)

    def loss_step(name: str, row: int) -> Step:
        sign, side, weight = (
            ("positive", "too low", r"\tau")
            if errors[row] >= 0
            else ("negative", "too high", r"1 - \tau")
        )
        return Step(
            f"The {name} record",
            f"The error is {sign}: the prediction was {side}, so its weight is ${weight}$.\n\n"
            f"$$L_{row + 1} = {pinball_working(tau, errors[row])} {tex(losses[row])}$$",
        )

    def direction(key: str, alias: str) -> Option:
        if key == heavier:
            return Option(key, aliases=(alias,))
        method = wrong.PINBALL_REVERSED
        return Option(key, reason=method.diagnosis, mistake=method.name, aliases=(alias,))

    return Worked(
        statement=rf"A model is scored by pinball loss with $\tau = {num(tau)}$. On two held-out "
        rf"records its errors $e = y - \hat y$ are {series(errors)}.",
        parts=[
            loss_part("first", 0),
            loss_part("second", 1),
            Number(
                "mean",
                "Mean pinball loss",
                mean,
                {
                    wrong.PINBALL_REVERSED: reversed_losses.mean(),
                    wrong.PINBALL_ONE_WEIGHT: tau * absolute_mean,
                    wrong.NOT_AVERAGED: losses.sum(),
                    wrong.SIGNS_KEPT: sum(signed) / len(signed),
                },
            ),
            Choice(
                "heavier",
                "Which kind of miss costs more per unit of error?",
                heavier,
                [direction("underprediction", "under"), direction("overprediction", "over")],
            ),
        ],
        hints=[
            "Look at the sign of each error. Was that prediction too high or too low?",
            r"A positive error is multiplied by $\tau$. The size of a negative error is "
            r"multiplied by $1 - \tau$. Then average the two losses.",
        ],
        steps=[
            loss_step("first", 0),
            loss_step("second", 1),
            Step(
                "Average",
                rf"$$\frac{{{num(losses[0])} + {num(losses[1])}}}{{2}} {tex(mean)}$$",
            ),
            Step(
                "Compare the weights",
                f"A unit of underprediction costs {show(tau)} and a unit of overprediction costs "
                f"{show(1 - tau)}, so {heavier} weighs more.",
            ),
        ],
        sanity_check=f"The mean absolute error is {show(absolute_mean)}, and each weight is "
        f"{show(light)} or {show(heavy)}. So the score must lie between "
        f"{show(light * absolute_mean)} and {show(heavy * absolute_mean)}, and it does.",
    )
