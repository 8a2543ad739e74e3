"""The windows of one game, and how they overlap."""

from bypencil import plots
from bypencil._support.printing import count
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.windows import safe_list, times_read


class Overlap(Explorer):
    """Windows cut from one game. Traits: `window`, `game_length`, `stride`."""

    view, title = "overlap", "Window overlap"
    window = slider("Window length", 8, 1, 16)
    game_length = slider("Game length", 12, 1, 24)
    stride = slider("Stride", 1, 1, 8)

    def words(self) -> str:
        fitting = len(safe_list([self.game_length], self.window)[:: self.stride])
        reads = times_read([self.game_length], self.window, self.stride)
        misfit = fitting * self.stride
        return (
            f"Room for {count(fitting, 'window')}. The one from line {misfit} does not fit: it "
            f"needs line {misfit + self.window - 1}.\nThe busiest line is read "
            f"{count(reads.max(), 'time')}. Lines never read: {(reads == 0).sum()}."
        )

    def picture(self) -> plots.Picture:
        return plots.overlap(self.game_length, self.window, self.stride)
