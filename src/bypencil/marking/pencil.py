"""Pencil exercises: a question with answer boxes. The page's twin is marking.mjs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from bypencil.marking.reading import Kind, UnreadableError, Value, read
from bypencil.marking.verdict import RIGHT, Verdict

VARIANTS = 12
TOLERANCE = 1e-6
ROUNDED = 0.00501  # as far as rounding to two places can move an answer

Values = Mapping[str, float | Sequence[float]]


@dataclass(frozen=True)
class Box:
    """One thing to fill in. `name` is also its variable in the notebook."""

    name: str
    label: str
    kind: Kind = "whole"


@dataclass(frozen=True)
class Mistake:
    """A known wrong answer: what it puts in the boxes that it touches."""

    name: str
    message: str
    values: Values


@dataclass(frozen=True)
class Variant:
    """A question with its numbers filled in, and the worked `steps` to its answer."""

    question: str
    answer: Values
    mistakes: list[Mistake]
    steps: list[str]

    def diagnose(self, values: Values) -> Mistake | None:
        """The first known mistake that `values` make."""
        return next((known for known in self.mistakes if _agree(values, known.values)), None)

    @property
    def is_fair(self) -> bool:
        """Whether every known mistake can be told from the answer and from the others."""
        diagnoses = (self.diagnose({**self.answer, **known.values}) for known in self.mistakes)
        names = [known and known.name for known in diagnoses]
        return not self.diagnose(self.answer) and names == [known.name for known in self.mistakes]


@dataclass(frozen=True)
class Pencil:
    """A pencil exercise. `pose(**first)` opens it, and `deal` draws other numbers for `pose`."""

    id: str
    title: str
    boxes: list[Box]
    hints: list[str]
    pose: Callable[..., Variant]
    first: dict[str, Any]
    deal: Callable[[Random], dict[str, Any]]

    @cached_property
    def variants(self) -> dict[str, Variant]:
        """The variants, keyed by their numbers so that saved answers outlive a rewording."""
        variants = {_key(self.first): self.pose(**self.first)}
        rng = Random(self.id)
        for _ in range(100 * VARIANTS):
            numbers = self.deal(rng)
            if (variant := self.pose(**numbers)).is_fair:
                variants[_key(numbers)] = variant
            if len(variants) == VARIANTS:
                return variants
        raise ValueError(f"{self.id} cannot deal {VARIANTS} variants with distinct mistakes")

    @cached_property
    def opening(self) -> Variant:
        """The variant that notebooks ask and pages open on."""
        return self.pose(**self.first)

    @property
    def question(self) -> str:
        return self.opening.question

    @property
    def worked(self) -> str:
        return "\n".join(self.opening.steps)

    def cell(self, solved: bool = False) -> str:
        """The notebook's fill-in cell."""
        lines = []
        for box in self.boxes:
            answer = self.opening.answer[box.name]
            filled = list(answer) if isinstance(answer, Sequence) else round(answer, 9)
            lines.append(f"{box.name} = {filled if solved else '...'}  # {box.label.lower()}")
        given = ", ".join(f"{box.name}={box.name}" for box in self.boxes)
        return "\n".join([*lines, "", f'check("{self.id}", {given})'])

    def mark(self, given: Mapping[str, Any], variant: Variant | None = None) -> Verdict:
        """Mark what was put in the boxes."""
        variant = variant or self.opening
        values: dict[str, Value] = {}
        for box in self.boxes:
            if not _is_blank(given.get(box.name)):
                try:
                    values[box.name] = read(given[box.name], box.kind)
                except UnreadableError as error:
                    return Verdict("open", f"{box.label}: {error}")
        if blank := [box for box in self.boxes if box.name not in values]:
            return Verdict("open", f"Still to fill in: {_listed(blank)}.")
        if _agree(values, variant.answer):
            return Verdict("right", RIGHT)
        if mistake := variant.diagnose(values):
            return Verdict("wrong", mistake.message, mistake.name)
        off = [box for box in self.boxes if not _same(values[box.name], variant.answer[box.name])]
        if all(_same(values[box.name], variant.answer[box.name], ROUNDED) for box in off):
            return Verdict("wrong", "Very close. Keep every decimal place, without rounding.")
        return Verdict("wrong", f"Not yet. Look again at: {_listed(off)}.")


def _key(numbers: dict[str, Any]) -> str:
    return ", ".join(f"{name} {value}" for name, value in sorted(numbers.items()))


def _is_blank(given: Any) -> bool:
    return given is None or given is ... or (isinstance(given, str) and not given.strip())


def _listed(boxes: list[Box]) -> str:
    return "; ".join(box.label.lower() for box in boxes)


def _agree(values: Values, wanted: Values) -> bool:
    return all(_same(values[name], value) for name, value in wanted.items())


def _same(one: Any, other: Any, within: float = TOLERANCE) -> bool:
    if isinstance(one, Sequence):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(abs(one - other) <= within)
