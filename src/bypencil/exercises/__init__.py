"""YOUR TURN exercises: one module per page. One definition feeds the notebook and the page."""

from collections import Counter
from difflib import get_close_matches
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from bypencil.marking import Coding, Pencil, Verdict
from bypencil.marking.verdict import Text

__all__ = ["EXERCISES", "Verdict", "check", "find", "hint", "solution"]


def _collected() -> dict[str, Pencil | Coding]:
    """Every exercise that a module in this folder defines, by id."""
    exercises: dict[str, Pencil | Coding] = {}
    places: dict[str, str] = {}
    for module in walk_packages(__path__, f"{__name__}."):
        for name, found in vars(import_module(module.name)).items():
            if isinstance(found, Pencil | Coding):
                place = f"{module.name}.{name}"
                first = places.setdefault(found.id, place)
                if exercises.setdefault(found.id, found) is not found:
                    raise ValueError(f"two exercises have the id {found.id!r}: {first} and {place}")
    return exercises


EXERCISES = _collected()
_hints_given: Counter[str] = Counter()


def find(exercise: str) -> Pencil | Coding:
    """The definition of the exercise with this id."""
    if not isinstance(exercise, str) or exercise not in EXERCISES:
        close = "".join(
            f" Try {name!r}." for name in get_close_matches(str(exercise), EXERCISES, 1)
        )
        raise ValueError(f"exercise must be one of the book's ids, not {exercise!r}.{close}")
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
