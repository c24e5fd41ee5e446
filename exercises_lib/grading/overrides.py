"""The instructor's own marks. They stand in a file that grading reads and never writes."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from ..problems.reading import Unreadable, read_number
from .key import Key
from .marks import Marked
from .roster import ClassList
from .tables import Row, Table, column_of, read_table

FILE = "overrides.csv"
HEADER = "id,question,points,comment\n"
TOTAL, ACCEPT = "total", "accept"


@dataclass(frozen=True)
class Override:
    """`target` is a question, a part, TOTAL or ACCEPT. `where` is its place, for a message."""

    target: str
    points: float
    comment: str
    where: str


def read_overrides(path: Path, key: Key, students: ClassList) -> dict[str, list[Override]]:
    """The overrides by student id. One that cannot be applied is an error, not a row to skip."""
    found: defaultdict[str, list[Override]] = defaultdict(list)
    if not path.exists() or not path.stat().st_size:
        return found
    table = read_table(path, _is_header, f"It needs the headings {HEADER.strip()}.")
    for row in table.rows:
        id = row[table.column("id", "student id", "student")]
        matches = students.with_id(id)
        if len(matches) != 1:
            raise table.error(row, f"no single student has the id {id!r}. See grades.csv for ids.")
        override, earlier = _override(table, row, key), found[matches.pop()]
        for other in earlier:
            if other.target == override.target and other.points != override.points:
                raise table.error(row, f"it gives other points than {other.where}. Keep one row.")
        earlier.append(override)
    return found


def _is_header(row: Row, _: object) -> bool:
    return None not in (column_of(row, "question"), column_of(row, "points"))


def _override(table: Table, row: Row, key: Key) -> Override:
    target = re.sub(r"^(q|question)? ?(\d+)(\.0)?$", r"q\2", row[table.column("question")].lower())
    text, column = row[table.column("points")], table.column("comment", "comments")
    comment = row[column]
    if column == len(table.header.cells) - 1:  # a comment may have commas that nobody quoted
        comment = ", ".join(filter(None, row.cells[column:]))
        if len(row.cells) > len(table.header.cells) and text.isdigit() and row[column].isdigit():
            raise table.error(row, f"write {text},{row[column]} with a decimal point.")
    where = f"{table.path}, line {row.line}"
    if target == ACCEPT and not text:
        return Override(ACCEPT, 0, comment, where)
    if target == ACCEPT:
        raise table.error(row, f"{ACCEPT} takes no points. To set a mark, write {TOTAL}.")
    try:
        points = read_number(text)
    except Unreadable:
        points = -1
    most = key.points.get(target, key.out_of)
    if not 0 <= points <= most or re.search(r"[%/]", text):
        raise table.error(row, f"points must be a number from 0 to {most:g}, not {text!r}.")
    return Override(target, points, comment, where)


def apply(marked: Marked, overrides: list[Override]) -> None:
    """Put the instructor's marks in place. Each settles the review of what it names."""
    for override in overrides:
        if override.target == TOTAL:
            marked.override, marked.comment = override.points, override.comment
        elif not marked.questions:
            continue  # nothing was marked this time; the row waits until something is
        elif override.target == ACCEPT:
            marked.doubts.clear()
            marked.comment = override.comment or marked.comment
            for question in marked.questions:
                question.parts = [replace(part, review="") for part in question.parts]
        else:
            _apply_to_question(marked, override)


def _apply_to_question(marked: Marked, override: Override) -> None:
    for question in marked.questions:
        if question.name == override.target:
            question.override, question.comment = override.points, override.comment
            return
        for index, part in enumerate(question.parts):
            if part.name.lower() != override.target:
                continue
            if override.points > part.out_of + 0.005:
                raise ValueError(f"{override.where}: {part.name} is out of {part.out_of:.3g}.")
            points = min(override.points, part.out_of)
            question.parts[index] = replace(
                part,
                points=points,
                verdict="correct"
                if points > part.out_of - 0.01
                else "close"
                if points
                else "wrong",
                message=f"Marked by your instructor. {override.comment}".strip(),
                mistake="",
                review="",
            )
            return
    raise ValueError(
        f"{override.where}: there is no question or part {override.target!r}. Write a question "
        f"such as q1, a part such as {marked.questions[0].parts[0].name}, {TOTAL} or {ACCEPT}."
    )
