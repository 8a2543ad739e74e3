"""Several named lines on one figure: checked, told apart, and all in the legend."""

from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any, TypeVar

from matplotlib.axes import Axes

from bypencil.plots import picture as p

MOST_SERIES = 20
FIT_INSIDE = 4  # a longer legend would cover the lines

# Lines differ in their dashes too, so that colour is never the only signal. Five colours and
# four dashes make twenty pairs before one comes round again.
_COLOURS, _DASHES = (p.BLUE, p.ORANGE, p.GREEN, p.INK, p.PURPLE), ("-", "--", ":", "-.")
STYLES: list[dict[str, Any]] = [
    {"color": colour, "ls": dashes}
    for colour, dashes in islice(zip(cycle(_COLOURS), cycle(_DASHES)), MOST_SERIES)
]

# What the book compares more than once looks the same in every figure.
RECURRING: dict[str, dict[str, Any]] = {
    "semi-gradient TD": {"color": p.BLUE, "ls": "-"},
    "full gradient": {"color": p.ORANGE, "ls": "--"},
    "Monte Carlo": {"color": p.GREEN, "ls": "-."},
    "best possible": {"color": p.INK, "ls": ":"},
}

Values = TypeVar("Values")


def named(name: str, series: Mapping[str, Values]) -> list[tuple[str, Values, dict[str, Any]]]:
    """Each entry of the argument `series`, as (label, values, line style)."""
    if not hasattr(series, "items") or not 1 <= len(entries := list(series.items())) <= MOST_SERIES:
        raise ValueError(f"{name} must be a dict of 1 to {MOST_SERIES} named series")
    own = {label: style for label, style in RECURRING.items() if label in series}
    spare = (style for style in STYLES if style not in own.values())
    return [(str(label), values, own.get(label) or next(spare)) for label, values in entries]


def legend(axes: Axes, lines: list[tuple[str, Any]], **inside: Any) -> None:
    """Name `lines`, given as (label, line): inside the axes if they are few, or else below."""
    # Said outright, because matplotlib skips a label of its own finding that starts with _
    labels, handles = zip(*lines, strict=True)
    if len(labels) <= FIT_INSIDE:
        axes.legend(handles, labels, **inside)
        return
    figure: Any = axes.figure
    figure.set_figheight(figure.get_figheight() + 0.26 * len(labels))
    figure.legend(handles, labels, loc="outside lower left")
