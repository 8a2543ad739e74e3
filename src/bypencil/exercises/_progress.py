"""How a reader stands, by what this kernel has marked."""

import os
from dataclasses import dataclass

from bypencil.marking import Coding, Pencil
from bypencil.marking.cards import panel, paragraph
from bypencil.marking.display import Shown

NAMES = {"right": "✓ Right", "wrong": "✗ Wrong", "open": "○ Untried"}  # the best first
NOTHING = "Nothing has been checked yet. Run all the cells, and then this one."
HAND_IN = (
    "To hand this in, type your name in the cell near the top, run all the cells and save the "
    "notebook. Send its .ipynb file."
)
KEEP = (
    "To keep these answers with the rest of your work, import that file on the book's website, "
    "under Your progress. They then appear on its pages, and come back in Review."
)
ON_BINDER = (
    "⚠ You are on Binder, which deletes everything when you leave, or pause for about ten minutes. "
    "To keep your work, press Download in the toolbar above this notebook. That button works even "
    "after Binder has stopped, when the File menu does not."
)


@dataclass(frozen=True, repr=False)
class Progress(Shown):
    """The `states` of some exercises, by id."""

    states: dict[str, str]
    exercises: dict[str, Pencil | Coding]

    def _lines(self) -> list[str]:
        states = [*self.states.values()]
        lines = [f"{states.count('right')} of {len(states)} right." if states else NOTHING]
        for state, name in NAMES.items():
            titles = [self.exercises[key].title for key in self.states if self.states[key] == state]
            if titles:
                lines.append(f"{name} ({len(titles)}): {' · '.join(titles)}")
        return [*lines, HAND_IN, KEEP]

    def __repr__(self) -> str:
        return "\n".join(filter(None, [*self._lines(), _warning()])).replace("`", "")

    def html(self) -> str:
        score, *rest = map(paragraph, self._lines())
        state = "right" if {*self.states.values()} == {"right"} else "open"
        warning = _warning() and panel("wrong", f"<b>{paragraph(_warning())}</b>")
        return panel(state, f"<b>{score}</b>", *rest) + warning


def _warning() -> str:
    return ON_BINDER * any(name in os.environ for name in ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL"))
