"""What study reads, beside what live play reads."""

from bypencil import plots
from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.windows import safe_list

MOMENTS = 24


class TwoClocks(Explorer):
    """Study and live play on a game of 24 moments. Traits: `tick`, `window`."""

    view, title = "two_clocks", "Two clocks"
    tick = slider("Moment", 3, 0, MOMENTS - 1)
    window = slider("Window length", 8, 1, 12)

    def __init__(self, **settings: int) -> None:
        super().__init__({"moments": MOMENTS}, **settings)

    def words(self) -> str:
        safe = safe_list([MOMENTS], self.window)
        looks, envelope = divmod(self.tick, self.window)
        study = "asks a new question" if self.tick in safe else "starts no window: too near the end"
        return (
            f"Study: line {self.tick} {study}. "
            f"{count((safe <= self.tick).sum(), 'situation')} read so far.\n"
            f"Live play: tick {self.tick} {'is blind' if envelope else 'takes a look'}, and opens "
            f"envelope {envelope + 1} of {self.window}. "
            f"{count(looks + 1, 'situation')} read so far."
        )

    def picture(self) -> plots.Picture:
        return plots.clocks(self.window, MOMENTS)
