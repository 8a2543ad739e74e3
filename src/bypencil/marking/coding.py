"""Code exercises: a function to write, marked on generated inputs."""

import io
import linecache
import math
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from numbers import Real
from random import Random
from typing import Any

import numpy as np

from bypencil.marking.verdict import RIGHT, Verdict

MOST_PRINTED = 4000  # characters
MOST_SHOWN = 400
FILENAME = "<your code>"

Case = dict[str, Any]
Function = Callable[..., Any]


@dataclass(frozen=True)
class Slip:
    """A known mistake, written as an edit: the solution with `right` replaced by `wrong`."""

    name: str
    message: str
    right: str
    wrong: str


@dataclass(frozen=True)
class Raised:
    """The outcome of a call that failed."""

    report: str


class Printout(io.StringIO):
    """Collects what is printed, up to a limit."""

    def write(self, text: str) -> int:
        super().write(text[: max(MOST_PRINTED + 1 - self.tell(), 0)])
        return len(text)

    def __str__(self) -> str:
        return _cut(self.getvalue(), MOST_PRINTED)


@dataclass(frozen=True)
class Coding:
    """A code exercise. `solution` is a def line, a one-line docstring and a body.

    `deal` yields the arguments to try, in order. `draw` turns the reader's function into a picture
    and words for it.
    """

    id: str
    title: str
    question: str
    solution: str
    deal: Callable[[Random], Iterable[Case]]
    slips: list[Slip]
    hints: list[str]
    draw: Callable[[Function], tuple[str, str]] | None = None

    @property
    def name(self) -> str:
        """The name of the function to write."""
        return self.solution.removeprefix("def ").partition("(")[0]

    @property
    def starter(self) -> str:
        return "\n".join([*self.solution.splitlines()[:2], "    return ..."])

    @property
    def worked(self) -> str:
        return self.solution

    def cell(self, solved: bool = False) -> str:
        """The notebook's fill-in cell."""
        return f'{self.solution if solved else self.starter}\n\n\ncheck("{self.id}", {self.name})'

    def slipped(self, slip: Slip) -> str:
        """The source of a function that makes this mistake."""
        return self.solution.replace(slip.right, slip.wrong)

    @cached_property
    def cases(self) -> list[Case]:
        """The inputs, smallest first."""
        return sorted(self.deal(Random(self.id)), key=lambda case: _bulk(_plain([*case.values()])))

    def mark(self, function: Function | None) -> Verdict:
        """Try `function` on every case, and report the smallest one that it fails."""
        if not callable(function):
            return Verdict("open", f"Give check the function itself: {self.name}, no brackets.")
        got, printed = zip(*(_call(function, case) for case in self.cases), strict=True)
        if all(outcome is ... for outcome in got):
            return Verdict("open", "Replace the ... with your own code.", printed=printed[0])
        expected = self._outcomes(self.solution)
        failing = [at for at, outcome in enumerate(got) if not _same(outcome, expected[at])]
        if not failing:
            passed = f"{self.name} passed all {len(got)} inputs."
            return self._drawn(function, Verdict("right", RIGHT, "", passed, printed[0]))

        at = failing[0]
        given = ", ".join(f"{name}={_shown(value)}" for name, value in self.cases[at].items())
        detail = (
            f"Smallest failing input: {self.name}({given})\n"
            f"Got:      {_shown(got[at])}\nExpected: {_shown(expected[at])}"
        )
        if slip := self._diagnose(got, failing):
            name, message = slip.name, slip.message
        elif isinstance(got[at], Raised):
            name, message = "", "Your function stopped with an error."
        elif got[at] is None:
            name, message = "", "Your function gave nothing back. Is a return missing?"
        else:
            name, message = "", "Not yet. Work through this input by pencil."
        return self._drawn(function, Verdict("wrong", message, name, detail, printed[at]))

    def run(self, source: str) -> Verdict:
        """Run the text of the page's editor, and mark the function that it defines."""
        source = source.replace("\u00a0", " ")  # what pasting from a web page leaves behind
        linecache.cache[FILENAME] = (len(source), None, source.splitlines(True), FILENAME)
        namespace: dict[str, Any] = {"np": np, "__name__": "__main__"}
        ran, printed = _call(lambda: exec(compile(source, FILENAME, "exec"), namespace), {})
        if isinstance(ran, Raised):
            verdict = Verdict("wrong", "Python could not run your code.", detail=ran.report)
        elif not callable(namespace.get(self.name)):
            verdict = Verdict("open", f"I cannot find a function named {self.name}.")
        else:
            verdict = self.mark(namespace[self.name])
        return replace(verdict, printed=_cut(printed + verdict.printed, MOST_PRINTED))

    def _outcomes(self, source: str) -> list[Any]:
        namespace: dict[str, Any] = {"np": np}
        exec(source, namespace)
        return [_call(namespace[self.name], case)[0] for case in self.cases]

    def _diagnose(self, got: tuple[Any, ...], failing: list[int]) -> Slip | None:
        """The slip that explains every outcome or, short of that, the smallest failures."""
        outcomes = [(slip, self._outcomes(self.slipped(slip))) for slip in self.slips]
        for compared in (range(len(got)), failing[:5]):
            for slip, theirs in outcomes:
                if all(_same(got[at], theirs[at]) for at in compared):
                    return slip
        return None

    def _drawn(self, function: Function, verdict: Verdict) -> Verdict:
        if self.draw is None:
            return verdict
        drawing, _ = _call(self.draw, {"function": function})
        if isinstance(drawing, Raised):
            return verdict  # a wrong function may give nothing that can be drawn
        return replace(verdict, picture=drawing[0], picture_words=drawing[1])


def _call(function: Function, case: Case) -> tuple[Any, str]:
    """The outcome of one call, and what it printed."""
    printout = Printout()
    try:
        with redirect_stdout(printout), redirect_stderr(printout):
            outcome = _plain(function(*deepcopy([*case.values()])))
    except (Exception, SystemExit) as error:
        outcome = Raised(_report(error, function))
    return outcome, str(printout)


def _report(error: BaseException, function: Function) -> str:
    """An error with the reader's own line, and none of our stack."""
    if isinstance(error, SyntaxError):
        line = f"\nLine {error.lineno}: {(error.text or '').strip()}" if error.lineno else ""
        return _cut(f"{type(error).__name__}: {error.msg}{line}", MOST_SHOWN)
    own = {FILENAME, getattr(getattr(function, "__code__", None), "co_filename", "")} - {__file__}
    frames = [at for at in traceback.extract_tb(error.__traceback__) if at.filename in own]
    line = f"\nLine {frames[-1].lineno}: {frames[-1].line}" if frames else ""
    return _cut(f"{type(error).__name__}: {error}", MOST_SHOWN) + _cut(line, MOST_SHOWN)


def _plain(value: Any) -> Any:
    """`value` with every kind of sequence made a list, and NumPy numbers made Python's."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple | range | Iterator):
        return [_plain(entry) for entry in islice(value, 10_000)]
    return value


def _bulk(value: Any) -> tuple[int, float]:
    if isinstance(value, list):
        parts = [_bulk(entry) for entry in value]
        return sum(count for count, _ in parts), sum(size for _, size in parts)
    return 1, abs(value or 0)


def _same(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return isinstance(got, list) and len(got) == len(wanted) and all(map(_same, got, wanted))
    if isinstance(wanted, Raised):
        return isinstance(got, Raised) and got.report.split("\n")[0] == wanted.report.split("\n")[0]
    if isinstance(wanted, int | float):
        return isinstance(got, Real) and got <= wanted + 1e-6 and not got < wanted - 1e-6
    return got is wanted


def _shown(value: Any) -> str:
    value = _plain(value)
    if isinstance(value, Raised):
        return value.report
    if isinstance(value, list):
        return _cut(f"[{', '.join(map(_shown, value))}]", MOST_SHOWN)
    is_finite = isinstance(value, float) and math.isfinite(value)
    return _cut(repr(round(value, 8) if is_finite else value), MOST_SHOWN)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… (cut at {most:,} characters)"
