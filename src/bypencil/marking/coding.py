"""Code exercises: a function to write, marked on generated inputs."""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import import_module
from inspect import Signature, signature
from random import Random
from typing import Any

import numpy as np

from bypencil.marking.isolation import isolated, untouched_namespace
from bypencil.marking.observations import BY_PENCIL, observed, overwritten
from bypencil.marking.outcomes import Raised, cut, plain, same, shown
from bypencil.marking.runner import MOST_PRINTED, Parse, Stuck, call, execute
from bypencil.marking.runner import Function as Function
from bypencil.marking.sketches import Sketch
from bypencil.marking.slips import Failures, Slip, diagnose
from bypencil.marking.verdict import RIGHT, Verdict

MOST_TRIED = 3  # inputs, in search of one that can be drawn

Case = dict[str, Any]
Calls = list[tuple[Any, str]]  # for each input, the outcome and what was printed


@dataclass(frozen=True)
class Coding:
    """A code exercise. Its expected answers are worked out once, when it is defined.

    Args:
        id: Its name in `check` and in saved work. Never change it.
        title: The heading on the page.
        question: What to write. Backticks mark code.
        solution: The source of one function, with a docstring. It may use `np`, and take or
            return numbers, sequences, strings, dicts and sets.
        deal: Given a seeded `random.Random`, yields the inputs to try, as {argument: value}.
        slips: The known mistakes.
        hints: Shown one at a time.
        draw: Turns the reader's function into a picture's data URL, and words for it.
        also_right: Given an input and an answer unlike the solution's, says if it will do too.
        fault: Where many answers will do: given an input and an answer, says which property the
            answer lacks, or gives "" if it is right.
        sketch: Draws what a wrong function did with an input, above what it should have done.
        suits: Given an input as keywords, says if it shows a mistake well. A wrong function is
            shown the smallest failing input that does. By default, this is the sketch's `suits`.

    Raises:
        ValueError: If the solution fails or varies on an input, or a slip does not fit it.
    """

    id: str
    title: str
    question: str
    solution: str
    deal: Callable[[Random], Iterable[Case]]
    slips: list[Slip]
    hints: list[str]
    draw: Callable[[Function], tuple[str, str]] | None = None
    also_right: Callable[[Case, Any], bool] | None = None
    sketch: Sketch | None = None
    suits: Callable[..., bool] | None = None
    fault: Callable[[Case, Any], str] | None = None

    def __post_init__(self) -> None:
        # In a browser the build has done this already, and a page needs only one or two keys.
        if sys.platform != "emscripten" and (fault := next(self._faults(), None)):
            raise ValueError(f"{self.id}: {fault}")

    @cached_property
    def _key(self) -> tuple[tuple[Case, Any], ...]:
        """Each input, smallest first, with its expected answer."""
        try:
            solution = self.function(self.solution)
            takes = signature(solution)
            cases = [_in_order(takes, case) for case in self.deal(Random(self.id))]
        except Exception as error:
            raise ValueError(f"{self.id}: its code cannot be tried: {error!r}") from error
        cases.sort(key=_written_length)
        outcomes = [outcome for outcome, _ in _calls(solution, deepcopy(cases))]
        return tuple(zip(cases, outcomes, strict=True))

    def _faults(self) -> Iterator[str]:
        if all(expected is None for _, expected in self._key):
            yield "deal must give at least one input, and the solution must return something"
        for case, expected in self._key:
            if isinstance(expected, Raised):
                yield f"{self._written(case)} raises {expected.report.splitlines()[0]}"
        solution = self.function(self.solution)
        for case, expected in self._key[:3]:
            if not self.is_right(case, call(solution, *deepcopy(case).values())[0], expected):
                yield f"{self._written(case)} gives a different answer each time"
        for slip in self.slips:
            if slip.right not in self.solution:
                yield f"{slip.name} edits {slip.right!r}, which is not in the solution"
            try:
                self.function(self.slipped(slip))
            except Exception as error:
                yield f"its code cannot be tried: {error!r}"

    @cached_property
    def _definition(self) -> ast.FunctionDef:
        steps = ast.parse(self.solution).body
        return [step for step in steps if isinstance(step, ast.FunctionDef)][-1]

    @property
    def name(self) -> str:
        """The name of the function to write."""
        return self._definition.name

    @property
    def starter(self) -> str:
        first = self._definition.body[0]
        last = first.end_lineno if ast.get_docstring(self._definition) else first.lineno - 1
        head = self.solution.splitlines()[self._definition.lineno - 1 : last]
        return "\n".join([*head, "    return ..."])

    @property
    def worked(self) -> str:
        return self.solution

    @property
    def cases(self) -> list[Case]:
        """Fresh copies of the inputs, smallest first."""
        return [deepcopy(case) for case, _ in self._key]

    def cell(self, solved: bool = False) -> str:
        """The notebook's fill-in cell."""
        return f'{self.solution if solved else self.starter}\n\n\ncheck("{self.id}", {self.name})'

    def slipped(self, slip: Slip) -> str:
        """The source of a function that makes this mistake."""
        return self.solution.replace(slip.right, slip.wrong)

    def function(self, source: str) -> Function:
        """The function that one of the book's own sources defines."""
        namespace = untouched_namespace()
        exec(source, namespace)
        found: Function = namespace[self.name]
        return found

    def is_right(self, case: Case, got: Any, expected: Any) -> bool:
        """Whether `got` will do for this input."""
        if self.fault:
            return not self.fault(case, got)
        return same(got, expected) or bool(self.also_right and self.also_right(case, got))

    def mark(self, function: Function | None) -> Verdict:
        """Try `function` on every input, and report a small one that it fails."""
        if not callable(function):
            advice = f"Give check the function itself: {self.name}, no brackets."
            in_notebook = getattr(import_module("__main__"), self.name, None)
            is_rebound = function is not None and function is in_notebook
            return Verdict("open", overwritten(self.name, function) if is_rebound else advice)
        cases = self.cases
        calls: Calls = []
        try:
            isolated(lambda: calls.extend(call(function, *case.values()) for case in cases))
            return self._judge(function, calls)
        except KeyboardInterrupt as stop:
            left = self._key[len(calls) :]
            on = self._written(left[0][0]) if left else "the input for its picture"
            raise Stuck(function, on, stop) from None

    def run(
        self, source: str, solved: Mapping[str, str] | None = None, parse: Parse = ast.parse
    ) -> Verdict:
        """Run the text of the page's editor, and mark the function that it defines.

        `solved` holds the reader's earlier functions, as {name: source}, for this one to call.
        `parse` reads each source. The page gives one that knows IPython's syntax.
        """
        cases, namespace = self.cases, _new_namespace()

        def attempt() -> tuple[Any, str, Calls]:
            namespace.update(_defined(solved or {}, parse))
            namespace.pop(self.name, None)
            ran, printed = execute(source, namespace, parse=parse)
            found = namespace.get(self.name)
            return ran, printed, _calls(found, cases) if ran is None and callable(found) else []

        ran, printed, calls = isolated(attempt, afresh=True)
        if isinstance(ran, Raised):
            verdict = Verdict(
                "wrong", "Python could not run your code.", detail=ran.report, error=ran.error
            )
        elif not calls:
            verdict = Verdict("open", f"I cannot find a function named {self.name}.")
        else:
            verdict = self._judge(namespace[self.name], calls)
        return replace(verdict, printed=cut(printed + verdict.printed, MOST_PRINTED))

    def _judge(self, function: Function, calls: Calls) -> Verdict:
        if all(outcome is ... for outcome, _ in calls):
            return Verdict("open", "Replace the ... with your own code.", printed=calls[0][1])
        failures = self._failures(calls)
        if not failures:
            passed = f"{self.name} passed all {len(calls)} inputs."
            return self._drawn(function, Verdict("right", RIGHT, "", passed, calls[0][1]))

        name, message = diagnose(function, failures, self._known) or ("", "")
        index, picture, words = min(failures), "", ""
        if name or not isinstance(failures[index], Raised):  # or else the error says the most
            index, picture, words = self._example(function, failures)
        (case, expected), (got, printed) = self._key[index], calls[index]
        which = "Smallest" if index == min(failures) else "A"
        label = "One right answer" if self.fault else "Expected"
        detail = (
            f"{which} failing input: {self._written(case)}\n"
            f"Got:      {shown(got)}\n{label}: {shown(expected)}"
        )
        error = got.error if isinstance(got, Raised) else None
        message = message or observed(function, got, expected, [each for each, _ in calls])
        message = message or (self.fault(case, got) if self.fault else BY_PENCIL)
        verdict = Verdict("wrong", message, name, detail, printed, picture, words, error)
        return self._drawn(function, verdict)

    def _failures(self, calls: Calls) -> Failures:
        return {
            index: got
            for index, ((got, _), (case, expected)) in enumerate(zip(calls, self._key, strict=True))
            if not self.is_right(case, got, expected)
        }

    @cached_property
    def _known(self) -> list[tuple[Slip, Failures]]:
        slipped = ((slip, self.function(self.slipped(slip))) for slip in self.slips)
        return [(slip, self._failures(_calls(wrong, self.cases))) for slip, wrong in slipped]

    def _written(self, case: Case) -> str:
        given = ", ".join(f"{name}={shown(plain(value))}" for name, value in case.items())
        return f"{self.name}({given})"

    def _example(self, function: Function, failures: Failures) -> tuple[int, str, str]:
        """The failing input that shows the mistake best, with its picture and the words for it."""
        suits = self.suits or (self.sketch.suits if self.sketch else lambda **_: True)
        answered = [index for index, got in failures.items() if not isinstance(got, Raised)]
        best_first = sorted(
            answered or failures, key=lambda index: not suits(**self._key[index][0])
        )
        if answered and self.sketch:
            both = (function, self.function(self.solution))
            draw = partial(self.sketch.compare, *both)
            for index in best_first[:MOST_TRIED]:
                drawing, _ = isolated(partial(call, draw, self._key[index][0]))
                if not isinstance(drawing, Raised) and drawing[0]:
                    return index, drawing[0], drawing[1]
        return best_first[0], "", ""

    def _drawn(self, function: Function, verdict: Verdict) -> Verdict:
        if (draw := self.draw) is None:
            return verdict
        drawing, _ = call(draw, lambda *given: isolated(lambda: function(*given)))
        if isinstance(drawing, Raised):
            return verdict  # a wrong function may give nothing that can be drawn
        return replace(verdict, picture=drawing[0], picture_words=drawing[1])


def _written_length(case: Case) -> tuple[int, str]:
    text = repr(plain(case))
    return len(text), text


def _in_order(takes: Signature, case: Case) -> Case:
    """Every argument, in the solution's order. Readers may give theirs other names."""
    bound = takes.bind(**case)
    bound.apply_defaults()
    if len(bound.args) != len(bound.arguments):
        raise TypeError("arguments must be plain ones, with no * or **")
    return dict(bound.arguments)


def _calls(function: Function, cases: list[Case]) -> Calls:
    return [call(function, *case.values()) for case in cases]


def _new_namespace() -> dict[str, Any]:
    return {"np": np, "__name__": "__main__"}


def _defined(solved: Mapping[str, str], parse: Parse) -> dict[str, Function]:
    """Each source's one function. They can call each other, but share no other names."""
    functions: dict[str, Function] = {}
    namespaces = []
    for name, source in solved.items():
        namespaces.append(namespace := _new_namespace() | functions)
        execute(source, namespace, f"<your {name}>", parse)
        if name in namespace:
            functions[name] = namespace[name]
    for namespace in namespaces:
        namespace.update(functions | namespace)
    return functions
