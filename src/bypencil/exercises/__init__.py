"""YOUR TURN exercises: one module per page. One definition feeds the notebook and the page."""

import re
from collections import Counter
from difflib import get_close_matches
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from bypencil.exercises._progress import NAMES, Progress
from bypencil.marking import Coding, Pencil, Verdict
from bypencil.marking.cards import Card, Note, worked

__all__ = ["EXERCISES", "Verdict", "check", "find", "hint", "page_of", "progress", "solution"]


def _collected() -> tuple[dict[str, Pencil | Coding], dict[str, str]]:
    """Every exercise that a module in this folder defines, and the name of that module, by id."""
    exercises: dict[str, Pencil | Coding] = {}
    places: dict[str, str] = {}
    for module in walk_packages(__path__, f"{__name__}."):
        for name, found in vars(import_module(module.name)).items():
            if isinstance(found, Pencil | Coding):
                place = f"{module.name}.{name}"
                first = places.setdefault(found.id, place)
                if exercises.setdefault(found.id, found) is not found:
                    raise ValueError(f"two exercises have the id {found.id!r}: {first} and {place}")
    return exercises, {name: place.rpartition(".")[0] for name, place in places.items()}


EXERCISES, MODULES = _collected()
_hints_given: Counter[str] = Counter()
_marks: dict[str, dict[int, str]] = {}  # the latest state of each variant that has been checked


def find(exercise: str) -> Pencil | Coding:
    """The definition of the exercise with this id."""
    if not isinstance(exercise, str) or exercise not in EXERCISES:
        close = "".join(
            f" Try {name!r}." for name in get_close_matches(str(exercise), EXERCISES, 1)
        )
        raise ValueError(f"exercise must be one of the book's ids, not {exercise!r}.{close}")
    return EXERCISES[exercise]


def page_of(exercise: str) -> list[str]:
    """The ids of all the exercises that are defined in the same module as this one."""
    return [name for name in EXERCISES if MODULES[name] == MODULES[exercise]]


def _installed(exercise: str) -> Pencil | Coding:
    """A reader's id was written for them, so another exercise with a like name is no help."""
    try:
        return find(exercise)
    except ValueError:
        if re.sub("[_ ]", "-", str(exercise).strip().lower()) in EXERCISES:
            raise
    raise ValueError(
        f"this install of the book has no exercise {exercise!r}. If you have not changed the id, "
        "reinstall the handout that this notebook came with: in its folder, run "
        "`pip install -r requirements.txt`, then restart the kernel."
    )


def check(exercise: str, /, *answers: Any, **named: Any) -> Verdict:
    """Mark an attempt: a pencil exercise's answers, or a code exercise's function.

    A notebook shows the verdict at once. With `variant=2`, or a higher number, a pencil
    exercise is asked with other numbers.
    """
    found = _installed(exercise)
    variant = named.pop("variant", 1) if isinstance(found, Pencil) and found.has_variants else 1
    names = [box.name for box in found.boxes] if isinstance(found, Pencil) else [found.name]
    named = found.by_name(named) if isinstance(found, Pencil) else named
    if len(answers) > len(names) or not set(named) <= set(names[len(answers) :]):
        raise ValueError(f"{exercise} takes these answers, once each: {', '.join(names)}")
    given = dict(zip(names, answers, strict=False)) | named
    marks = _marks.setdefault(exercise, {})
    if isinstance(found, Pencil):
        verdict = found.mark(given, found.numbered(variant))
    else:
        marks[variant] = "wrong"  # if it never ends
        verdict = found.mark(given.get(found.name))
    marks[variant] = verdict.state
    return Card(**vars(verdict), exercise=found, variant=variant).show()


def hint(exercise: str) -> Note:
    """The hints so far. Each call adds one."""
    hints = _installed(exercise).hints
    _hints_given[exercise] += 1
    given = hints[: _hints_given[exercise]]
    lines = [f"Hint {number}: {text}" for number, text in enumerate(given, 1)]
    if len(lines) == len(hints):
        lines.append(f'That was the last hint. solution("{exercise}") shows the worked solution.')
    return Note("\n".join(lines)).show()


def solution(exercise: str, variant: int = 1) -> Note:
    """The worked solution."""
    return worked(_installed(exercise), variant).show()


def progress(*exercises: str) -> Progress:
    """What this kernel has marked so far: right, wrong and untried, and how to hand it in.

    Without any ids, it covers each page of the book on which something has been checked. An
    exercise stands as it was last marked, in the best of its variants.
    """
    names = exercises or [name for checked in _marks for name in page_of(checked)]
    states = {
        name: min(_marks.get(name, {}).values(), key=[*NAMES].index, default="open")
        for name in names
    }
    return Progress(states, {name: _installed(name) for name in names}).show()
