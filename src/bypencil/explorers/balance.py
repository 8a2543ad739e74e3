"""The pulls on one stair of a two-group staircase, and the height at which they cancel."""

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, checkbox, fine_slider
from bypencil.plots import picture as p

FALLS, CROSSINGS = 4, 3  # of every ten moves that leave a group


class Balance(Explorer):
    """Two groups weighted plus and minus `height`. Traits: `height`, `full_gradient`."""

    view, title = "balance", "Where the pulls cancel"
    carries_games = False
    height = fine_slider("Height h", 0.1, 0, 0.6, 0.01)
    full_gradient = checkbox("Full gradient")

    def __init__(self, **settings: float) -> None:
        super().__init__({"falls": FALLS, "crossings": CROSSINGS}, **settings)

    @p.styled
    def picture(self) -> plots.Picture:
        crossing = -2 * self.height * CROSSINGS
        pulls = {"fall off": FALLS * (1 - self.height), "cross out": crossing}
        pulls["cross in"] = crossing * self.full_gradient
        pulls["total"] = sum(pulls.values())
        figure, axes = p.canvas(2.6)
        axes.bar([*pulls], [*pulls.values()], 0.5, color=p.ORANGE)
        axes.axhline(0, color=p.MUTED, lw=1)
        axes.set(ylabel="pull on the\nhigh stair")
        said = "; ".join(f"{name}, {pull:z.2f}" for name, pull in pulls.items())
        return plots.Picture(figure, f"The pulls at a height of {self.height:g} are: {said}.")
