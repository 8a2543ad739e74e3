"""A window dragged across the seams of the first three recorded games."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.windows import safe_list

GAME_ENDS = [161, 279, 420]


class Seams(Explorer):
    """Seams and the safe-list. Traits: `start`, `window`. The slot follows from them."""

    view, title = "seams", "Seams and the safe-list"
    carries_games = False
    window = slider("Window length", 8, 1, 32)
    start = slider("Starting line", 155, 0, GAME_ENDS[-1] - 1)

    def __init__(self, **settings: int) -> None:
        super().__init__({"ends": GAME_ENDS}, **settings)

    @property
    def slot(self) -> int | None:
        """The slot that holds the starting line, or None if it is not safe."""
        safe = safe_list(GAME_ENDS, self.window).tolist()
        return safe.index(self.start) if self.start in safe else None

    def picture(self) -> plots.Picture:
        return plots.seam(GAME_ENDS, self.start, self.window, with_slots=True)
