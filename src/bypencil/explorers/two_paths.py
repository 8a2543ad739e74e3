"""A tiny game with one choice in it, to play."""

from random import Random

from bypencil import plots
from bypencil.explorers.lib.base import Explorer, counter
from bypencil.plots import picture as p

GAMES = 50
PATHS = {"meadow": (3, [0, 2]), "cave": (0, [0, 12])}  # the reward going in, and those coming out
SEED = 238  # the cave starts badly, so that one try is not enough


class TwoPaths(Explorer):
    """The meadow or the cave. Traits: the games played by way of each, and which was `last`."""

    view, title = "two_paths", "The meadow or the cave?"
    carries_games = False
    meadow = counter(0, 0, GAMES)
    cave = counter(0, 0, GAMES)
    last = counter(0, 0, len(PATHS))  # counted from 1, with 0 for neither

    def __init__(self, **settings: int) -> None:
        coin = Random(SEED)
        paths = [
            {"name": name, "first": first, "endings": endings}
            | {"tosses": coin.choices(endings, k=GAMES)}
            for name, (first, endings) in PATHS.items()
        ]
        super().__init__({"paths": paths}, **settings)

    @p.styled
    def picture(self) -> plots.Picture:
        figure, axes = p.canvas(2.8, bare=True)
        axes.set(xlim=(-2, 2), ylim=(-0.5, 2.5))
        ways = []
        for x, path in zip((-1, 1), self.spec["data"]["paths"], strict=True):
            name, first = path["name"], path["first"]
            seen = path["tosses"][: getattr(self, name)]  # the game hides the rest
            endings = [paid if paid in seen else "?" for paid in path["endings"]]
            ways.append(f"The {name} pays {first}, then {endings[0]} or {endings[1]}.")
            axes.plot([0, x], [2, 1], color=p.FAINT, zorder=0)
            axes.text(1.1 * x, 1.7, f"pays {first}", ha="center", color=p.GREEN)
            p.cell(axes, x - 0.5, 1, name)
            for side, paid in zip((-0.5, 0.5), endings, strict=True):
                axes.plot([x, x + side], [1, 0.1], color=p.FAINT, zorder=0)
                axes.text(x + side, -0.2, f"pays {paid}", ha="center", color=p.GREEN)
        p.cell(axes, -0.4, 2, "start", wide=0.8)
        return plots.Picture(figure, f"Two paths lead from the start. {' '.join(ways)}")
