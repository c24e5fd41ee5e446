"""Make five-option concept questions from claims that are known to be true or false.

A seed shuffles the claims, so no reason may refer to a letter, a numeral or "the option above".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from .draws import Draw
from .formatting import series
from .model import About, Step, Worked
from .parts import Choice, Option
from .templates import Givens, Template

LETTERS = "ABCDE"
NUMERALS = ("I", "II", "III")
# Every possible answer to "which are true?", from none of the statements to all three.
SUBSETS = [subset for size in range(4) for subset in combinations(NUMERALS, size)]


@dataclass(frozen=True)
class Claim:
    """An option or a statement, in plain text. `mistake` names the idea behind misjudging it."""

    is_true: bool
    text: str
    reason: str
    mistake: str


def true(text: str, reason: str, mistake: str = "") -> Claim:
    """The right option, or a true statement."""
    return Claim(True, text, reason, mistake)


def false(text: str, reason: str, mistake: str) -> Claim:
    """A wrong option, or a false statement. Its reason keeps the right answer back."""
    return Claim(False, text, reason, mistake)


def pick_one(
    id: str,
    *,
    title: str,
    section: str,
    difficulty: str,
    stem: str,
    prompt: str,
    options: Sequence[Claim],
    hints: Sequence[str],
) -> Template:
    """A question with five options, of which one is right. The stem and hints are Markdown."""
    if len(options) != len(LETTERS) or sum(claim.is_true for claim in options) != 1:
        raise ValueError(f"{id} needs five options, and exactly one of them true")

    def work(order: Sequence[int]) -> Worked:
        claims = {letter: options[i] for letter, i in zip(LETTERS, order, strict=True)}
        right = next(letter for letter, claim in claims.items() if claim.is_true)
        offered = [Option(key, c.text, c.reason, c.mistake) for key, c in claims.items()]
        steps = [
            Step(f"({letter}) is {'right' if claim.is_true else 'wrong'}", claim.reason)
            for letter, claim in claims.items()
        ]
        return Worked(stem, [Choice("answer", prompt, right, offered)], hints, steps)

    about = About(id, title, section, difficulty, "concept", "concept")
    return _template(about, work, lambda draw: {"order": draw.shuffled(range(len(options)))})


def which_are_true(
    id: str,
    *,
    title: str,
    section: str,
    difficulty: str,
    stem: str,
    statements: Sequence[Claim],
    hints: Sequence[str],
) -> Template:
    """A question on three statements. One that holds only in some cases counts as false."""
    if len(statements) != len(NUMERALS) or not all(claim.mistake for claim in statements):
        raise ValueError(f"{id} needs three statements, each with the name of a mistake")

    def numbered(order: Sequence[int]) -> dict[str, Claim]:
        return {numeral: statements[i] for numeral, i in zip(NUMERALS, order, strict=True)}

    def draw_menu(draw: Draw) -> Givens:
        order = draw.shuffled(range(len(statements)))
        right = SUBSETS.index(_true_ones(numbered(order)))
        others = draw.shuffled(i for i in range(len(SUBSETS)) if i != right)
        menu = sorted([right, *others[: len(LETTERS) - 1]])
        # Start the list anywhere. Otherwise "all three" would always be (E), and "none" (A).
        start = draw.integer(0, len(menu) - 1)
        return {"order": order, "menu": menu[start:] + menu[:start]}

    def work(order: Sequence[int], menu: Sequence[int]) -> Worked:
        claims = numbered(order)
        subsets = {letter: SUBSETS[i] for letter, i in zip(LETTERS, menu, strict=True)}
        right = next(letter for letter, subset in subsets.items() if subset == _true_ones(claims))
        offered = [_option(letter, subset, claims) for letter, subset in subsets.items()]
        listed = [f"**{numeral}.** {claim.text}" for numeral, claim in claims.items()]
        steps = [Step(f"{n} is {_truth(claim)}", claim.reason) for n, claim in claims.items()]
        verdicts = [f"- ({key}) {_verdict(subset, claims)}." for key, subset in subsets.items()]
        return Worked(
            statement="\n\n".join([stem, *listed]),
            parts=[Choice("answer", "Which of the statements must be true?", right, offered)],
            hints=hints,
            steps=[*steps, Step("The options", "\n".join(verdicts))],
        )

    return _template(About(id, title, section, difficulty, "concept", "concept"), work, draw_menu)


def _template(
    about: About, work: Callable[..., Worked], draw: Callable[[Draw], Givens]
) -> Template:
    """The book's order is shuffled too, so an author can always write the right option first."""
    return Template(about, work, draw(Draw(f"{about.id}:None")), draw)


def _true_ones(claims: dict[str, Claim]) -> tuple[str, ...]:
    return tuple(numeral for numeral, claim in claims.items() if claim.is_true)


def _truth(claim: Claim) -> str:
    return "true" if claim.is_true else "false"


def _option(letter: str, subset: Sequence[str], claims: dict[str, Claim]) -> Option:
    """The option which says that these statements, and no others, are true."""
    text = "None of them"
    aliases: tuple[str, ...] = ()
    if subset:
        text = series(subset) + " only" * (len(subset) < len(NUMERALS))
        aliases = (series(subset), ", ".join(subset), ",".join(subset))
    misjudged = [n for n, claim in claims.items() if claim.is_true != (n in subset)]
    if not misjudged:
        reasons = [f"{n} is {_truth(claim)}. {claim.reason}" for n, claim in claims.items()]
        return Option(letter, text, " ".join(reasons), aliases=aliases)
    # One statement at a time: correcting them all would give the answer away.
    claim = claims[misjudged[0]]
    reason = f"Look again at {misjudged[0]}. {claim.reason}"
    return Option(letter, text, reason, claim.mistake, aliases)


def _verdict(subset: Sequence[str], claims: dict[str, Claim]) -> str:
    """Where an option departs from the truth."""
    extra = [n for n in subset if not claims[n].is_true]
    missing = [n for n in _true_ones(claims) if n not in subset]
    faults = [
        f"{verb} {series(numerals)}"
        for verb, numerals in (("accepts", extra), ("leaves out", missing))
        if numerals
    ]
    return f"wrongly {', and '.join(faults)}" if faults else "is right"
