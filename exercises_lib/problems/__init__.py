"""What a problem is, how an answer is read and marked, and the bank.

The names here are all that is needed to write a problem; docs/authoring.md shows how.
"""

from .draws import Draw
from .formatting import num, percent, series, show, table, tex
from .model import Problem, Step, Worked
from .parts import Choice, Function, Number, Option, WrongMethod, winner
from .templates import Template, calculation

__all__ = [
    "Choice",
    "Draw",
    "Function",
    "Number",
    "Option",
    "Problem",
    "Step",
    "Template",
    "Worked",
    "WrongMethod",
    "calculation",
    "num",
    "percent",
    "series",
    "show",
    "table",
    "tex",
    "winner",
]
