"""`srm-course assign`, `grade`, `problems` and `sample`."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path

SHOWN = 10  # students who need review; the report lists them all


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    assign = add_parser("assign", help="write a homework notebook for each student, and the key")
    assign.add_argument(
        "spec", metavar="SPEC", help="generalization-error, validation-loss, or a TOML file"
    )
    who = assign.add_mutually_exclusive_group(required=True)
    who.add_argument(
        "--roster", type=Path, metavar="FILE", help="id,name; or a Canvas or Moodle export"
    )
    who.add_argument("--versions", type=int, metavar="N", help="make N nameless versions instead")
    assign.add_argument("--out", type=Path, required=True, metavar="DIR", help="such as hw1")
    assign.set_defaults(run=_assign)

    grade = add_parser("grade", help="mark submissions; write grades, feedback and a class report")
    grade.add_argument("homework", type=Path, metavar="DIR", help="the folder that assign wrote")
    grade.add_argument(
        "downloads",
        type=Path,
        nargs="+",
        metavar="SUBMISSIONS",
        help="folders, or zips as downloaded",
    )
    grade.add_argument(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help="a Canvas or Moodle file to fill in a copy of",
    )
    grade.add_argument("--column", metavar="HEADING", help="the gradebook's column for the marks")
    grade.add_argument(
        "--roster", type=Path, metavar="FILE", help="the class, for nameless versions"
    )
    grade.add_argument(
        "--trust-code", action="store_true", help="run student code even with no sandbox"
    )
    grade.set_defaults(run=_grade)

    problems = add_parser("problems", help="list the problems that an assignment can set")
    problems.set_defaults(run=_problems)

    sample = add_parser("sample", help="make up a class on which to try assign and grade")
    kinds = sample.add_subparsers(metavar="WHAT", required=True)
    roster = kinds.add_parser("roster", help="write a class list, as Canvas exports it")
    roster.add_argument("file", type=Path, metavar="FILE")
    roster.set_defaults(run=_sample_roster)
    work = kinds.add_parser("work", help="write a zip of what a class might hand in")
    work.add_argument("homework", type=Path, metavar="DIR", help="the folder that assign wrote")
    work.add_argument("file", type=Path, metavar="ZIP")
    work.set_defaults(run=_sample_work)


def _assign(arguments: Namespace) -> None:
    from .assign import assign, versions
    from .key import Key
    from .roster import read_roster
    from .spec import read_spec

    out, nameless = arguments.out, arguments.roster is None
    students = versions(arguments.versions) if nameless else read_roster(arguments.roster)
    spec = read_spec(arguments.spec)
    new = assign(spec, out, students, nameless=nameless)
    kept = Key.of(out).assignment
    if (kept["title"], kept["instructions"]) != (spec.title, spec.instructions):
        print(f"{out} keeps its first title and instructions. To change them, use a new folder.")
    print(f"New papers: {len(new)}.", end="")
    print(
        f" Issued before, and unchanged: {len(students) - len(new)}." * (len(new) < len(students))
    )
    if 0 < len(new) < len(students):
        print(f"Added: {', '.join(student.id for student in new)}")
    print(f"  {out / 'release'}  notebooks to hand out")
    print(f"  {out / 'private'}  the key and solved notebooks: keep them safe, and to yourself")


def _grade(arguments: Namespace) -> None:
    from .computing import NOT_RUN
    from .grade import grade
    from .overrides import FILE
    from .sandbox import NO_SANDBOX, isolation

    if arguments.column and not arguments.gradebook:
        raise ValueError("--column names a column of the file given with --gradebook.")
    sandbox = isolation(arguments.trust_code)
    graded = grade(
        arguments.homework,
        arguments.downloads,
        sandbox,
        roster=arguments.roster,
        gradebook=arguments.gradebook,
        column=arguments.column,
    )
    counts = Counter(grade.status for grade in graded.grades)
    waiting = [grade for grade in graded.grades if grade.status == "needs review"]
    print(f"{counts['graded']} graded, {counts['missing']} missing, {len(waiting)} to review.")
    for one in waiting[:SHOWN]:
        line = " ".join(f"{one.student.id} {one.student.name}: {one.reason}".split())
        print("  " + "".join(filter(str.isprintable, line))[:300])
    if len(waiting) > SHOWN:
        print(f"  and {len(waiting) - SHOWN} more, listed in the report")
    if waiting:
        print(f"Settle these in {arguments.homework / FILE}, and grade again.")
    results = arguments.homework / "results"
    print(f"\nStart with {results / 'report.html'}. Beside it: grades.csv, feedback/", end="")
    print(", gradebook.csv" if arguments.gradebook else "", *graded.notes, sep="\n")
    if sandbox is None and any(NOT_RUN in one.reason for one in waiting):
        print(f"\n{NO_SANDBOX}", file=sys.stderr)


def _problems(_: Namespace) -> None:
    from ..problems.catalogue import templates
    from ..problems.syllabus import SECTIONS, TOPICS

    abouts = [template.about for template in templates().values()]
    width = max(len(about.id) for about in abouts)
    for topic, heading in TOPICS.items():
        print(f"\n{heading}")
        for about in sorted(abouts, key=lambda about: about.kind):
            if SECTIONS[about.section].topic == topic:
                print(f"  {about.id:{width}}  {about.kind:11}  {about.difficulty:6}  {about.title}")


def _sample_roster(arguments: Namespace) -> None:
    from .sample import SIZE, write_roster

    write_roster(arguments.file)
    print(f"Wrote {arguments.file}: {SIZE} made-up students.")


def _sample_work(arguments: Namespace) -> None:
    from .sample import write_work

    write_work(arguments.homework, arguments.file)
    print(f"Wrote {arguments.file}: made-up work, with some mistakes and accidents.")
