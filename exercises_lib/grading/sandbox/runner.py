"""Run jobs."""

from .isolation import Isolation
from .jobs import Job, Result


class Runner:
    """Runs jobs, from any number of threads. Use it in a `with` block."""

    def __init__(self, isolation: Isolation) -> None:
        self.isolation = isolation

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def run(self, job: Job) -> Result:
        """What the job gives. It never raises."""
        return Result(failure="running code is not built yet")
