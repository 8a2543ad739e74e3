"""The windows of one game, and how they overlap."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, slider


class Overlap(Explorer):
    """Windows cut from one game. Traits: `window`, `game_length`, `stride`."""

    view, title = "overlap", "Window overlap"
    carries_games = False
    window = slider("Window length", 8, 1, 16)
    game_length = slider("Game length", 12, 1, 24)
    stride = slider("Stride", 1, 1, 8)

    def picture(self) -> plots.Picture:
        return plots.overlap(self.game_length, self.window, self.stride)
