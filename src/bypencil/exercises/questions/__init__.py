"""Every exercise in the book, by id."""

from bypencil.exercises.questions import (
    aggregation_code,
    groups,
    pusht_lab,
    steps,
    walk_lab,
    windows,
    windows_code,
)
from bypencil.marking.coding import Coding
from bypencil.marking.pencil import Pencil

EXERCISES: dict[str, Pencil | Coding] = {
    exercise.id: exercise
    for module in (groups, steps, aggregation_code, walk_lab, windows, windows_code, pusht_lab)
    for exercise in vars(module).values()
    if isinstance(exercise, Pencil | Coding)
}
