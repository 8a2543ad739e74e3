"""Printed results that stay folded away until the reader has made a prediction."""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from html import escape
from io import StringIO


@dataclass(frozen=True, repr=False)
class _Folded:
    folded_text: str  # the page's Python looks for this name

    def __repr__(self) -> str:
        return self.folded_text

    def _repr_html_(self) -> str:
        summary = "<summary>What the code printed (predict first)</summary>"
        return f"<details>{summary}<pre>{escape(self.folded_text)}</pre></details>"


@contextmanager
def reveal() -> Iterator[None]:
    """Fold away whatever is printed inside `with reveal():`, until the reader opens it.

    Where there is nothing to click, as in a script, it is printed as usual.
    """
    printed = StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        show = getattr(builtins, "display", print)  # IPython adds `display`
        show(_Folded(printed.getvalue().rstrip("\n")))
