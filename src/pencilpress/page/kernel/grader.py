"""Marking a handed-in notebook, by running it and noting what each `check` says."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from bypencil import exercises
from bypencil.exercises import check, hint, solution
from bypencil.marking import Box, Pencil, Verdict
from bypencil.marking.answer_parser import UnreadableError, is_blank
from pencilpress.page.kernel.kernel import Kernel, OnCell, with_kernel
from pencilpress.page.kernel.stand_ins import SHOWN_AS, StandIn, is_unavailable

MOST_CHECKS = 20  # of one exercise
MOST_TYPED = 200  # characters, of an answer that cannot be read
MOST_TIME_OUTS = 5  # in one notebook
TOO_LONG = "ran out of time"
LACKS = "needs something that the report's Python lacks"

Mark = dict[str, Any]
Marks = list[tuple[str, Mark]]  # each with its exercise


def unmarked(message: str, detail: str = "") -> Mark:
    return {"state": "unmarked", "message": message, "mistake": "", "detail": detail}


def _is_right(mark: Mark) -> bool:
    return bool(mark["state"] == "right")


def _needs_real_kernel(error: BaseException | None) -> bool:
    """The student's computer also has their files, a network, more memory and a keyboard."""
    return is_unavailable(error) or isinstance(error, OSError | MemoryError | EOFError)


def as_mark(verdict: Verdict) -> Mark:
    """A function that fails only for want of a real kernel is not wrong."""
    if _needs_real_kernel(verdict.error) or SHOWN_AS in verdict.detail + verdict.message:
        return unmarked(f"The code {LACKS}.", verdict.detail)
    return {name: getattr(verdict, name) for name in ("state", "message", "mistake", "detail")}


@dataclass
class CellRun:
    """What one cell did. Unless it ran as in a kernel, `interruption` says why not."""

    marks: Marks = field(default_factory=list)
    error: str = ""
    interruption: str = ""
    missed: set[str] = field(default_factory=set)  # names that it wanted, and did not find
    set_later: set[str] = field(default_factory=set)  # those that the notebook went on to set


def _run(kernel: Kernel, index: int, marks: Marks) -> CellRun:
    """`marks` is the list that `check` adds to."""
    marks.clear()
    kernel.missed = set()
    try:
        raised, _ = kernel.run(index)
    except KeyboardInterrupt:
        return CellRun([*marks], interruption=TOO_LONG)
    interruption = LACKS if raised and _needs_real_kernel(raised.error) else ""
    return CellRun([*marks], raised.report if raised else "", interruption, kernel.missed)


def _as_typed(box: Box, given: Any) -> str:
    """An answer as it would be typed in its box on the page."""
    try:
        value = "" if is_blank(given) else box.read(given)
    except UnreadableError:
        return str(given)[:MOST_TYPED]
    if isinstance(value, str):
        return value
    return ", ".join(np.format_float_positional(each, 12, trim="-") for each in np.ravel(value))


def _in_boxes(exercise: Pencil, answers: Sequence[Any], named: Mapping[str, Any]) -> Mark:
    """What a call of `check` was given, for a reader who imports the notebook."""
    given = dict(zip((box.name for box in exercise.boxes), answers, strict=False))
    given |= exercise.by_name(named)
    number = int(given.get("variant", 1)) if exercise.has_variants else 1
    typed = {box.name: _as_typed(box, given.get(box.name)) for box in exercise.boxes}
    return {"number": number, "typed": typed}


def _record_checks() -> Marks:
    """Have `check` add to a list, until the kernel ends."""
    marks: Marks = []

    def recording_check(exercise: str, /, *answers: Any, **named: Any) -> Verdict:
        verdict = check(exercise, *answers, **named)
        is_real = not any(isinstance(answer, StandIn) for answer in (*answers, *named.values()))
        mark = as_mark(verdict) if is_real else unmarked(f"The answer {LACKS}.")
        if is_real and isinstance(found := exercises.find(exercise), Pencil):
            mark["given"] = _in_boxes(found, answers, named)
        marks.append((exercise, mark))
        return verdict

    exercises.check = recording_check
    return marks


def _run_all(lost: Mapping[str, str], kernel: Kernel) -> list[CellRun]:
    marks, ran = _record_checks(), list[CellRun]()
    for index in range(len(kernel.sources)):
        interruption = lost.get(str(index))
        if sum(cell.interruption == TOO_LONG for cell in ran) >= MOST_TIME_OUTS:
            interruption = f"was not run, because {MOST_TIME_OUTS} others {TOO_LONG}"
        ran.append(
            CellRun(interruption=interruption) if interruption else _run(kernel, index, marks)
        )
    for cell in ran:
        cell.set_later = cell.missed & kernel.names.keys()
    return ran


def _run_alone(index: int, kernel: Kernel) -> Marks:
    """The cell's marks, if it takes no name from any other cell."""
    marks = _record_checks()
    kernel.names.update(np=np, check=exercises.check, hint=hint, solution=solution)
    _run(kernel, index, marks)
    return [] if kernel.missed else marks


def _reason_to_distrust(ran: Sequence[CellRun], sources: Sequence[str], index: int) -> Mark | None:
    """Why this cell may have done otherwise for its author, if it may."""
    if ran[index].set_later:
        return unmarked(f"The answer uses {min(ran[index].set_later)}, which is set further down.")
    # A name that was never found could have come from any cell, above or below.
    others = ran if ran[index].missed else ran[:index]
    for source, other in zip(sources, others, strict=False):
        if other.interruption:
            message = f"The answer may depend on another cell, which {other.interruption}."
            return unmarked(message, f"{source}\n\n{other.error}".strip())
    return None


def mark_notebook(
    sources: Sequence[str], skippable: Sequence[int], lost: Mapping[str, str], on_cell: OnCell
) -> dict[str, Any]:
    """Each check's mark, and why any cell stopped short. `lost` cells have ended earlier Pythons.

    A right answer stands. Any other stands only if all that it could depend on ran as in a kernel.
    """
    ran = with_kernel(partial(_run_all, lost), sources, skippable, on_cell)
    found, faults, counts = [], {}, Counter[str]()
    for index, cell in enumerate(ran):
        marks, doubt = cell.marks, _reason_to_distrust(ran, sources, index)
        is_cut_short = cell.error and not cell.interruption and "check" in sources[index]
        if doubt and (is_cut_short or not all(_is_right(mark) for _, mark in marks)):
            alone = with_kernel(partial(_run_alone, index), sources, (), on_cell)
            marks = [
                (name, mark if _is_right(mark) or (name, mark) in alone else doubt)
                for name, mark in marks
            ] or alone
        for name, mark in marks:
            counts[name] += 1
            if counts[name] <= MOST_CHECKS:
                found.append({"id": name, "at": index, **mark})
        if cell.interruption:
            faults[index] = unmarked(f"The cell {cell.interruption}.", cell.error)
        elif cell.error:
            faults[index] = doubt or unmarked("The cell stopped before its check.", cell.error)
    has_unmarked = any(mark["state"] == "unmarked" for mark in found)
    has_unmarked |= any("check" in sources[index] for index in faults)
    timed_out = has_unmarked and any(cell.interruption == TOO_LONG for cell in ran)  # so try again
    return {"marks": found, "faults": faults, "timedOut": timed_out}
