"""Run a notebook's code for the answers that are not typed: computed values, and functions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..problems.calling import Outcome
from ..problems.marking import Feedback, mark, mark_outcomes
from .answers import Attempt, Script, Step
from .key import KeyPart
from .sandbox import FunctionJob, Job, Result, Runner

NOT_RUN = "It is code, and code was not run."
RETRIES = 4  # passes over the steps that needed a name defined further down
# The grader lacks something that the student's own kernel may have had.
_MISSING = re.compile(r"NameError|ModuleNotFoundError|ImportError|FileNotFoundError")
_BANK = re.compile(
    r"exercises_lib\.(problems|jupyter)|exercises_lib[\s\S]*\b(problem|solution|templates) *\("
)


@dataclass(frozen=True)
class Reading:
    """An answer as shown to people, its value and its verdict; or why a person must look."""

    text: str
    value: object = None
    feedback: Feedback | None = None
    doubt: str = ""


def readings(
    script: Script, parts: Mapping[str, KeyPart], runner: Runner | None
) -> dict[str, list[Reading]]:
    """Every reading of each part, with the one that stands last at the end."""
    wanted = {
        attempt.variable: (parts[name], attempt)
        for name, attempts in script.attempts.items()
        for attempt in attempts
        if attempt.variable
    }
    computed = _computed(script.steps, wanted, runner) if wanted and runner else {}
    return {
        name: [
            reading
            for attempt in script.attempts[name]
            for reading in computed.get(attempt.variable) or [_typed(part, attempt)]
        ]
        for name, part in parts.items()
    }


def _typed(part: KeyPart, attempt: Attempt) -> Reading:
    if attempt.variable or attempt.doubt:
        return Reading(attempt.text, doubt=attempt.doubt or NOT_RUN)
    reading = _marked(part, attempt.text, attempt.text)
    if attempt.unlabelled and not reading.feedback:
        return Reading(attempt.text, doubt="It has no name, so it may answer another part.")
    return reading


def _marked(part: KeyPart, text: str, value: object) -> Reading:
    feedback = mark(part["rubric"], value)
    if feedback.verdict == "unreadable":
        return Reading(text, doubt=feedback.message)
    return Reading(text, value, feedback)


def _computed(
    steps: Sequence[Step], wanted: Mapping[str, tuple[KeyPart, Attempt]], runner: Runner
) -> dict[str, list[Reading]]:
    """Run from top to bottom; then, for values not yet right, in the orders of a moved cell."""
    uses_bank = bool(_BANK.search("\n".join(step.code for step in steps)))
    first = runner.run(_job(steps, wanted))
    found = {v: [_outcome(v, *wanted[v], first, uses_bank)] for v in wanted}
    for order in _other_orders(steps, first):
        unsettled = {
            variable: (part, attempt)
            for variable, (part, attempt) in wanted.items()
            if not any(reading.feedback for reading in found[variable])
            and (part["rubric"]["kind"] != "function" or found[variable][0].doubt)
        }
        if unsettled:
            result = runner.run(_job(order, unsettled))
            for variable in unsettled:
                reading = _outcome(variable, *wanted[variable], result, uses_bank)
                if not reading.doubt:
                    kept = [earlier for earlier in found[variable] if not earlier.doubt]
                    found[variable] = [reading, *kept]
    return found


def _other_orders(steps: Sequence[Step], first: Result) -> Iterator[list[Step]]:
    early = {index for index, error in first.cell_errors.items() if "NameError" in error}
    # Steps that failed for any other cause, such as an endless loop, would only fail again.
    sound = [s for index, s in enumerate(steps) if index in early or index not in first.cell_errors]
    counts = [step.count for step in sound if step.count]
    if counts != sorted(counts):
        yield [sound[0], *sorted(sound[1:], key=lambda step: step.count or max(counts) + 1)]
    if early:
        yield sound + [steps[index] for index in sorted(early)] * RETRIES


def _job(steps: Sequence[Step], wanted: Mapping[str, tuple[KeyPart, Attempt]]) -> Job:
    functions = {
        variable: FunctionJob(part["rubric"]["cases"])
        for variable, (part, _) in wanted.items()
        if part["rubric"]["kind"] == "function"
    }
    places = {variable: index for index, step in enumerate(steps) for variable in step.variables}
    values = {v: places.get(v, 0) for v in wanted if v not in functions}
    return Job([step.code for step in steps], values, functions)


def _outcome(
    variable: str, part: KeyPart, attempt: Attempt, result: Result, uses_bank: bool
) -> Reading:
    text, rubric = attempt.text, part["rubric"]
    if result.failure:
        return Reading(text, doubt=f"The code could not be run: {result.failure}")
    if rubric["kind"] == "function":
        outcomes = result.functions[variable]
        if variable in result.library_calls:
            return Reading(text, doubt="It calls the library's function for its result.")
        for outcome in outcomes:
            if _MISSING.match(outcome.get("error", "")) or variable in outcome.get("error", ""):
                return Reading(text, doubt=_failure(outcome, variable, part))
        return Reading(text, None, mark_outcomes(rubric, outcomes))
    outcome = result.values[variable]
    if "error" in outcome:
        return Reading(text, doubt=_failure(outcome, variable, part))
    value = outcome["value"]
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    text += f"  # gives {value:.8g}" if isinstance(value, float) else f"  # gives {value!r:.80}"
    if uses_bank:
        return Reading(text, doubt="It is computed in a notebook that opens the problem bank.")
    return _marked(part, text, value)


def _failure(outcome: Outcome, variable: str, part: KeyPart) -> str:
    return f"Its code failed: {outcome['error'].replace(variable, part['name'])}"
