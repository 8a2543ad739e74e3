"""Tiles against wide groups and narrow ones, all learning from the same games."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, fine_slider, slider
from bypencil.explorers.lib.walk import WALK, games_data, ramp_data
from bypencil.tiles import Tiling
from bypencil.walk import learn

GAMES, SEED = 200, 1


class TileRace(Explorer):
    """Three learners on the 500-spot walk. Traits: `games`, `width`, `layers`, `size`.

    The groups take steps of `size`, and the tiles of `size` / `layers`.
    """

    view, title = "tile_race", "Tiles against groups"
    carries_games = False
    games = slider("Games played", 0, 0, GAMES)
    width = slider("Width", 100, 10, 250)
    layers = slider("Tilings", 10, 1, 10)
    size = fine_slider("Step size α", 0.1, 0.01, 0.5, 0.01)

    def __init__(self, **settings: float) -> None:
        super().__init__(ramp_data() | games_data(GAMES, SEED), **settings)

    def picture(self) -> plots.Picture:
        tiles = Tiling(WALK.spots, self.width, self.layers)
        run = learn(WALK, tiles, self.games, self.size / self.layers, seed=SEED)
        return plots.staircases(WALK.true_worths(), {"tiles so far": tiles.worths(run.weights)})
