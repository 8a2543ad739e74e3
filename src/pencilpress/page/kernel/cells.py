"""Running one of a page's cells."""

import builtins
import re
from collections.abc import Collection, Sequence
from typing import Any

from bypencil.marking.outcomes import Raised, cut
from bypencil.marking.runner import call
from pencilpress.page.kernel.kernel import Kernel, OnCell, with_kernel
from pencilpress.page.kernel.shell import display
from pencilpress.page.kernel.stand_ins import StandIn, is_unavailable

PROGRESS_BAR = re.compile(r"\r\[[#-]+\].*\n?")  # the built page leaves it out too
NOT_HERE = "The page's Python has only NumPy and the book's package. Run this in the notebook."
NO_LIBRARY = (
    "Check the spelling. If it is right, install that library in the notebook, since the page's "
    "Python has only NumPy and the book's package."
)
NO_FILE = (
    "The page cannot see the files on your computer, only those that it links to. "
    "To use a file of your own, run this in the notebook."
)
NOT_DRAWN = "The page's Python cannot draw this. Run this in the notebook to see the picture."


def run_cell(sources: Sequence[str], skippable: Collection[int], on_cell: OnCell) -> dict[str, Any]:
    """Run the last of `sources`. As in a kernel, an error above stops only its own cell."""
    last = len(sources) - 1
    folded: list[str] = []

    def display_or_fold(*values: Any, **_: Any) -> None:
        for value in values:
            if "folded_text" in dir(value):
                folded.append(value.folded_text)
            else:
                display(value)

    def run(kernel: Kernel) -> dict[str, Any]:
        faults = [(index, raised) for index in range(last) if (raised := kernel.run(index)[0])]
        drawings = StandIn.drawings
        folded.clear()
        vars(builtins)["display"] = display_or_fold
        raised, printed = kernel.run(last)
        has_drawn = StandIn.drawings > drawings
        value, shown = kernel.value, ""
        picture = getattr(value, "picture", None)
        is_picture = isinstance(picture, str) and picture.startswith("data:image/")
        if value is not None and not (has_drawn and isinstance(value, StandIn)):
            failure, shown = call(display, value)
            raised = raised or failure
        return {
            "printed": PROGRESS_BAR.sub("", printed) + shown,
            "folded": "\n".join(folded),
            "picture": [picture, str(value.picture_words)] if is_picture else None,
            "note": NOT_DRAWN if has_drawn else "",
            "error": _error_text(raised) if raised else "",
            "above": [{"at": index, "error": _error_text(fault)} for index, fault in faults],
        }

    return with_kernel(run, sources, set(skippable) - {last}, on_cell)


def _error_text(raised: Raised) -> str:
    if isinstance(raised.error, FileNotFoundError):  # its own words name a temporary folder
        return raised.report.replace(cut(f"{raised.kind}: {raised.error}"), NO_FILE)
    if not is_unavailable(raised.error):
        return raised.report
    advice = NO_LIBRARY if isinstance(raised.error, ModuleNotFoundError) else NOT_HERE
    return f"{raised.report}\n{advice}"
