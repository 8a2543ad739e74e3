"""YOUR TURN exercises. One definition feeds both the notebook and the page."""

from collections import Counter
from typing import Any

from bypencil.exercises.questions import EXERCISES
from bypencil.marking.coding import Coding
from bypencil.marking.pencil import Pencil
from bypencil.marking.verdict import Text, Verdict

__all__ = ["EXERCISES", "Verdict", "check", "find", "hint", "solution"]

_hints_given: Counter[str] = Counter()


def find(exercise: str) -> Pencil | Coding:
    """The definition of the exercise with this id."""
    if exercise not in EXERCISES:
        raise ValueError(f"exercise must be one of {', '.join(EXERCISES)}, not {exercise!r}")
    return EXERCISES[exercise]


def check(exercise: str, /, *answers: Any, **named: Any) -> Verdict:
    """Mark an attempt: a pencil exercise's answers, or a code exercise's function."""
    found = find(exercise)
    names = [box.name for box in found.boxes] if isinstance(found, Pencil) else [found.name]
    if len(answers) > len(names) or not set(named) <= set(names[len(answers) :]):
        raise ValueError(f"{exercise} takes these answers, once each: {', '.join(names)}")
    given = dict(zip(names, answers, strict=False)) | named
    return found.mark(given) if isinstance(found, Pencil) else found.mark(given.get(found.name))


def hint(exercise: str) -> Text:
    """The hints so far. Each call adds one."""
    hints = find(exercise).hints
    _hints_given[exercise] += 1
    lines = [f"Hint {at}: {text}" for at, text in enumerate(hints[: _hints_given[exercise]], 1)]
    if len(lines) == len(hints):
        lines.append(f'That was the last hint. solution("{exercise}") shows the worked solution.')
    return Text("\n".join(lines))


def solution(exercise: str) -> Text:
    """The worked solution."""
    return Text(find(exercise).worked)
