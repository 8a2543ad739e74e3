"""A window dragged across the seams of the first three recorded games."""

from bypencil import plots
from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.windows import safe_list

GAME_ENDS = [161, 279, 420]


class Seams(Explorer):
    """Seams and the safe-list. Traits: `start`, `window`. The slot follows from them."""

    view, title = "seams", "Seams and the safe-list"
    window = slider("Window length", 8, 1, 32)
    start = slider("Starting line", 155, 0, GAME_ENDS[-1] - 1)

    def __init__(self, **settings: int) -> None:
        super().__init__({"ends": GAME_ENDS}, **settings)

    @property
    def slot(self) -> int | None:
        """The slot that holds the starting line, or None if it is not safe."""
        safe = safe_list(GAME_ENDS, self.window).tolist()
        return safe.index(self.start) if self.start in safe else None

    def words(self) -> str:
        game = sum(end <= self.start for end in GAME_ENDS)
        stop = self.start + self.window
        covers = f"The window covers lines {self.start} to {stop - 1}"
        if self.slot is None:
            leaked = count(stop - GAME_ENDS[game], "decision")
            return f"Leak. {covers}: {leaked} from game {game + 2}.\nNo slot holds this line."
        return f"Safe. {covers}, in game {game + 1}.\nSlot {self.slot} holds line {self.start}."

    def picture(self) -> plots.Picture:
        return plots.seam(GAME_ENDS, self.start, self.window, with_slots=True)
