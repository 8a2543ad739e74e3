"""Shifted tilings, and how far a nudge at one spot spreads."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, slider
from bypencil.explorers.lib.walk import WALK
from bypencil.plots.tiles import layers_of
from bypencil.tiles import Tiling


class Tiles(Explorer):
    """The tiles that cover one of 500 spots. Traits: `spot`, `width`, `layers`."""

    view, title = "tiles", "Tilings, one under another"
    carries_games = False
    spot = slider("Spot", 337, 1, WALK.spots)
    width = slider("Width", 100, 10, 250)
    layers = slider("Tilings", 5, 1, 10)

    def __init__(self, **settings: int) -> None:
        super().__init__({"spots": WALK.spots}, **settings)

    def picture(self) -> plots.Picture:
        return layers_of(Tiling(WALK.spots, self.width, self.layers), self.spot)
