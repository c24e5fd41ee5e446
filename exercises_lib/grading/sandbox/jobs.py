"""What is sent to be run beside student code, and what comes back. Both are plain data."""

from dataclasses import dataclass, field
from typing import Any

from ...problems.calling import Outcome


@dataclass(frozen=True)
class FunctionJob:
    """The arguments of each call to make. Expected values never go in a job."""

    cases: list[list[Any]]


@dataclass(frozen=True)
class Job:
    """One notebook's code, and what to read from it.

    `cells` are the code cells in order, as typed. `values` maps a variable to the index of the
    cell after which it is read. `functions` are called by name, once every cell has run.
    """

    cells: list[str]
    values: dict[str, int] = field(default_factory=dict)
    functions: dict[str, FunctionJob] = field(default_factory=dict)


@dataclass
class Result:
    """What a job gave. Unless there is a `failure`, it has an outcome for every value and case.

    `library_calls` names the values and functions that got their result from exercises_lib.
    `cell_errors` says, by index, why a cell did not run to its end. `failure` says why the run
    itself could not be done: that calls for review, never for a zero.
    """

    values: dict[str, Outcome] = field(default_factory=dict)
    functions: dict[str, list[Outcome]] = field(default_factory=dict)
    library_calls: set[str] = field(default_factory=set)
    cell_errors: dict[int, str] = field(default_factory=dict)
    failure: str = ""
