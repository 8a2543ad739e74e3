"""Pencil exercises: a question with answer boxes. The page's twin is marker.mjs."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, get_args

from bypencil.marking.answer_parser import Kind, UnreadableError, Value, is_blank, read
from bypencil.marking.choices import chosen, lettered
from bypencil.marking.outcomes import TOLERANCE, plain
from bypencil.marking.verdict import RIGHT, Verdict

VARIANTS = 12
WORD = r"[^\W\d_]{2,}"  # a single letter could be algebra, as in 3w
# Other routes can lead to the same number, so a mistake is offered and never asserted.
LIKELY = "Here is a likely way to get that answer. Is it yours?"
SEVERAL = "More than one slip gives this answer. Is yours one of these?"

Values = Mapping[str, float | Sequence[float] | str]


@dataclass(frozen=True)
class Box:
    """One thing to fill in: a "whole" number, any "number", or a "row" of numbers.

    `name` identifies it in `check` and in saved work. A notebook's cell writes `keyword` in its
    place, if there is one. `label` is what the reader sees. With `choices`, the
    reader picks one of those instead, and answers and mistakes hold the choice's words.
    An entry that is no further than `within` from the answer counts as the answer.

    `unit` may follow the number. Part several spellings with commas: "seconds, secs, s". By
    default it is what the label has in brackets, or else the words of the label and the question.
    Review lists `choices` in this order, unless they are `shuffled`.
    """

    name: str
    label: str
    kind: Kind = "whole"
    choices: Sequence[str] = ()
    within: float = 0
    unit: str = ""
    keyword: str = ""
    shuffled: bool = False

    @property
    def units(self) -> list[str]:
        """What may follow a number. That is the label or a unit, singular or plural."""
        label = self.label.lower()
        in_label = re.findall(r"\b[^\W\d]+s\b|(?<=\()[^()]+(?=\))", label)
        units = re.split(", *", self.unit.lower()) if self.unit else in_label
        singulars = [unit.removesuffix("s") for unit in units if len(unit) > 3]
        whole = [label] if len(label) > 1 else []  # 3w is algebra
        return [*dict.fromkeys([*whole, *units, *singulars])]

    @property
    def lettered(self) -> list[str]:
        return lettered(self.choices)

    @property
    def in_a_sentence(self) -> str:
        """The label without its opening capital. A name such as TD keeps its own."""
        first, rest = self.label[:1], self.label[1:]
        return self.label if rest[:1].isupper() else first.lower() + rest

    def read(self, given: Any, answer: Any = None) -> Value | str:
        if self.choices:
            return chosen(given, self.choices)
        is_small = isinstance(answer, int | float) and abs(answer) < 1000
        return read(given, self.kind, is_small, self.units)

    def snapped(self, value: Any, variant: "Variant") -> Any:
        """The answer, or else a known mistake's value, if `value` is within reach of it."""
        known = [variant.answer, *(mistake.values for mistake in variant.mistakes)]
        for values in known if self.within else ():
            if self.name in values and _same(value, values[self.name], self.within + TOLERANCE):
                return values[self.name]
        return value


@dataclass(frozen=True)
class Mistake:
    """A known wrong answer: the `values` that it puts in the boxes that it spoils.

    Where a wrong box leads to a wrong later one, list both. `within` widens the match, for a
    value that readers will round. In a row, it applies to each entry.
    """

    name: str
    message: str
    values: Values
    within: float = TOLERANCE


@dataclass(frozen=True)
class Variant:
    """A question with its numbers filled in, and the worked `steps` to its answer."""

    question: str
    answer: Values
    mistakes: list[Mistake]
    steps: list[str]

    def __post_init__(self) -> None:
        answer = plain(self.answer)
        object.__setattr__(self, "answer", answer)
        object.__setattr__(self, "mistakes", [_hedged(known, answer) for known in self.mistakes])

    def wrong_boxes(self, values: Values) -> list[str]:
        return [name for name in values if not _same(values[name], self.answer[name])]

    def diagnose(self, values: Values) -> Mistake | None:
        """The known mistake behind `values`, if only one could be."""
        found = self.suspects(values)
        return found[0] if len(found) == 1 else None

    def suspects(self, values: Values) -> list[Mistake]:
        """If known mistakes explain every wrong box, those that could explain the first."""
        wrong = self.wrong_boxes(values)
        fitting = [
            known
            for known in self.mistakes
            if all(_same(values[name], value, known.within) for name, value in known.values.items())
        ]
        if not wrong or set(wrong) - {name for known in fitting for name in known.values}:
            return []
        alone = [known for known in fitting if known.values.keys() >= set(wrong)]
        found = alone or [known for known in fitting if wrong[0] in known.values]
        names = [known.name for known in found]
        return [found[names.index(name)] for name in dict.fromkeys(names)]

    @property
    def is_fair(self) -> bool:
        """Whether every known mistake can be told from the answer, rounded or not, and the rest."""
        attempts = [{**self.answer, **known.values} for known in self.mistakes]
        return all(self.diagnose(values) and not self.is_rounded(values) for values in attempts)

    def is_rounded(self, values: Values) -> bool:
        """Whether `values` are wrong only by rounding, to two or more decimal places."""
        wrong = self.wrong_boxes(values)
        return all(_is_rounded(values[name], self.answer[name]) for name in wrong)


@dataclass(frozen=True)
class Pencil:
    """A pencil exercise.

    Args:
        id: Its name in `check` and in saved work. Never change it.
        title: The heading on the page.
        boxes: What to fill in.
        hints: Shown one at a time.
        pose: Makes a `Variant` from some numbers, given as keywords.
        first: The numbers that notebooks ask and pages open on.
        deal: Given a seeded `random.Random`, draws other numbers for *Another one*. Without
            it there is one question only.

    Raises:
        ValueError: If `pose` fails on `first`, gives a box no answer that fits it, or leaves a
            wrong choice without a mistake of its own.
    """

    id: str
    title: str
    boxes: list[Box]
    hints: list[str]
    pose: Callable[..., Variant]
    first: dict[str, Any]
    deal: Callable[[Random], dict[str, Any]] | None = None

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "boxes", [*map(self._worded, self.boxes)])
            for box in self.boxes:
                _require_fit(box, self.opening)
        except Exception as error:
            cause = error if type(error) is ValueError else repr(error)
            raise ValueError(f"{self.id}: its first question cannot be posed: {cause}") from None

    def _worded(self, box: Box) -> Box:
        """With no unit, it takes the question's words, except those that measure something else."""
        if box.unit or box.choices or "(" in box.label:
            return box
        question = self.question.lower()
        taken = {unit for other in self.boxes for unit in other.units}
        taken.update(re.findall(rf"(?:\d[ -]?|\\)({WORD})", question))  # as in 140 ms, or \pi
        free = [word for word in re.findall(WORD, question) if word not in taken]
        return replace(box, unit=", ".join([*re.findall(WORD, box.label), *free]))

    def _is_fair(self, numbers: dict[str, Any]) -> bool:
        """A box's tolerance must not hide a mistake either."""
        variant = self.pose(**numbers)
        return variant.is_fair and all(
            box.snapped(known.values[box.name], variant) == known.values[box.name]
            for known in variant.mistakes
            for box in self.boxes
            if box.name in known.values
        )

    @cached_property
    def dealt(self) -> dict[str, dict[str, Any]]:
        """Numbers for `pose`, fair or not. Keys spell them out, so answers outlive a rewording."""
        dealt, fair = {_key(self.first): self.first}, {_key(self.first)}
        if not self.deal:
            return dealt
        rng = Random(self.id)
        for deals in range(100 * VARIANTS):
            numbers = self.deal(rng)
            dealt[_key(numbers)] = numbers
            if self._is_fair(numbers):
                fair.add(_key(numbers))
            if len(fair) >= VARIANTS and deals >= 3 * VARIANTS:
                return dealt
        raise ValueError(
            f"{self.id} cannot deal {VARIANTS} variants with distinct mistakes, so let its `deal` "
            "draw from a wider range, or leave `deal` out"
        )

    @cached_property
    def numbers(self) -> dict[str, dict[str, Any]]:
        """The numbers of the page's first variant, and then those of its fair ones."""
        first, *others = self.dealt.items()
        fair = [(key, numbers) for key, numbers in others if self._is_fair(numbers)]
        return dict([first, *fair][:VARIANTS])

    @cached_property
    def variants(self) -> dict[str, Variant]:
        return {key: self.pose(**numbers) for key, numbers in self.numbers.items()}

    @cached_property
    def opening(self) -> Variant:
        return self.pose(**self.first)

    @property
    def question(self) -> str:
        return self.opening.question

    @property
    def worked(self) -> str:
        return "\n".join(self.opening.steps)

    def cell(self, solved: bool = False, variant: int = 1) -> str:
        """The notebook's fill-in cell: a call of `check`, with a labelled place for each box."""
        lines = [f'"{self.id}",', *[f"variant={variant},"] * (variant > 1)]
        for box in self.boxes:
            answer = self.numbered(variant).answer[box.name]
            note = box.in_a_sentence
            if isinstance(answer, str):
                filled: object = f'"{box.lettered[box.choices.index(answer)][0]}"'
                note += ": a letter, in quotes"
            elif isinstance(answer, Sequence):
                filled = list(answer)
                note += ": a list"
            else:
                filled = round(answer, 9)
            comment = f"  # {note}" * (note != box.name)
            lines.append(f"{box.keyword or box.name}={filled if solved else '...'},{comment}")
        return "\n    ".join(["check(", *lines]) + "\n)"

    def by_name(self, named: Mapping[str, Any]) -> dict[str, Any]:
        """The keyword arguments of `check`, under their boxes' names."""
        names = {box.keyword: box.name for box in self.boxes}
        return {names.get(keyword, keyword): given for keyword, given in named.items()}

    @property
    def has_variants(self) -> bool:
        """Whether `check` can be given a `variant`. A box of that name comes first."""
        return bool(self.deal) and all(box.name != "variant" for box in self.boxes)

    def numbered(self, variant: int) -> Variant:
        """The page's variants, counted from 1. The first is the notebook's own question."""
        if variant == 1:
            return self.opening
        if variant not in range(1, len(self.variants) + 1):
            raise ValueError(f"variant must be from 1 to {len(self.variants)}, not {variant!r}")
        return [*self.variants.values()][int(variant) - 1]

    def mark(self, given: Mapping[str, Any], variant: Variant | None = None) -> Verdict:
        """Mark what was put in the boxes."""
        variant = variant or self.opening
        values: dict[str, Value | str] = {}
        for box in self.boxes:
            if not is_blank(given.get(box.name)):
                try:
                    value = box.read(given[box.name], variant.answer[box.name])
                except UnreadableError as error:
                    return Verdict("open", f"{box.label}: {error}")
                values[box.name] = box.snapped(value, variant)
        if blank := [box for box in self.boxes if box.name not in values]:
            return Verdict("open", f"Still to fill in: {_listed(blank)}.")
        wrong = variant.wrong_boxes(values)
        if not wrong:
            return Verdict("right", RIGHT)
        off = [box for box in self.boxes if box.name in wrong]
        if mistake := variant.diagnose(values):
            is_picked = all(box.choices for box in off)  # then nothing has to be inferred
            message = mistake.message if is_picked else f"{LIKELY} {mistake.message}"
            return Verdict("wrong", message, mistake.name)
        if suspects := variant.suspects(values):
            told = (f"({number}) {known.message}" for number, known in enumerate(suspects, 1))
            return Verdict("wrong", " ".join([SEVERAL, *told]))
        if variant.is_rounded(values) and not any(box.within for box in off):
            return Verdict("wrong", "Very close. Keep every decimal place, without rounding.")
        return Verdict("wrong", f"Not yet. Look again at: {_listed(off)}.")


def _require_fit(box: Box, variant: Variant) -> None:
    answer = variant.answer[box.name]
    if box.choices:
        _require_reasons(box, variant)
    elif box.kind not in get_args(Kind) or isinstance(answer, str):
        raise ValueError(f'{box.name} must be a "whole", a "number" or a "row"')
    elif isinstance(answer, Sequence) and box.kind != "row":
        raise ValueError(f'the answer to {box.name} is a list, so give its Box kind="row"')
    elif box.kind == "whole" and not _same(answer, round(answer)):  # type: ignore[arg-type]
        raise ValueError(f'the answer to {box.name} is {answer}, so give its Box kind="number"')
    box.read(answer)


def _require_reasons(box: Box, variant: Variant) -> None:
    if variant.answer[box.name] not in box.choices:
        raise ValueError(f"the answer to {box.name} must be the words of one of its choices")
    for words in box.choices:
        picked = {**variant.answer, box.name: words}
        if variant.wrong_boxes(picked) and not variant.diagnose(picked):
            raise ValueError(f"the wrong choice {words!r} needs one mistake of its own")


def _hedged(known: Mistake, answer: Values) -> Mistake:
    """A mistake that gives the answer to one decimal place may be no more than rounding."""
    values = plain(known.values)
    off = [name for name, value in values.items() if not _same(value, answer[name])]
    may_be_rounded = all(_is_rounded(values[name], answer[name], [10]) for name in off)
    hedge = " Or did you round? Keep every decimal place." if may_be_rounded else ""
    return replace(known, message=known.message + hedge, values=values)


def _key(numbers: dict[str, Any]) -> str:
    spelled = (f"{name} {value}" for name, value in sorted(numbers.items()))
    return ", ".join(spelled) or "the question"


def _listed(boxes: list[Box]) -> str:
    return "; ".join(box.in_a_sentence for box in boxes)


def _same(one: Any, other: Any, within: float = TOLERANCE) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return bool(one == other)
    if isinstance(one, Sequence):
        return len(one) == len(other) and all(map(_same, one, other, [within] * len(one)))
    return bool(abs(one - other) <= within)


def _is_rounded(given: Any, answer: Any, scales: Sequence[int] = (100, 1000, 10**4, 10**5)) -> bool:
    return not isinstance(given, Sequence) and any(
        _same(given, answer, 0.501 / scale) and _same(given * scale, round(given * scale))
        for scale in scales
    )
