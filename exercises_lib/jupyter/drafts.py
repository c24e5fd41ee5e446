"""What is typed in a form, kept in a file so that running its cell again loses nothing."""

import json
from contextlib import suppress
from pathlib import Path

FORMAT_VERSION = 1

Answers = dict[str, str | None]


class Draft:
    """The numbers that one form shows, and the answers in its boxes."""

    def __init__(self, progress_file: Path, id: str, seed: int | None) -> None:
        self.path = progress_file.with_suffix(".drafts") / f"{id}-{seed}.json"

    def save(self, seed: int | None, answers: Answers) -> None:
        text = json.dumps({"version": FORMAT_VERSION, "seed": seed, "answers": answers})
        with suppress(OSError):  # Progress warns of such a folder; this would, at every key
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_text(text, encoding="utf-8")

    def load(self) -> tuple[int | None, Answers] | None:
        """What was saved, unless there is nothing or it is damaged."""
        with suppress(OSError, ValueError):
            match json.loads(self.path.read_bytes()):
                case {"version": 1, "seed": int() | None as seed, "answers": dict(answers)}:
                    return seed, answers
        return None
