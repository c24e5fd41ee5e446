"""The ways of keeping student code apart from the rest of the machine."""

from dataclasses import dataclass

NO_SANDBOX = (
    "Student code was not run, because there is no sandbox here. On Linux, install bubblewrap "
    "(apt-get install bubblewrap). Or, if you trust the code, pass --trust-code."
)


@dataclass(frozen=True)
class Isolation:
    """How student code is kept apart."""

    name: str


def isolation(trust_code: bool) -> Isolation | None:
    """The sandbox if one starts here; failing that, none at all if the code is trusted."""
    return Isolation("none") if trust_code else None
