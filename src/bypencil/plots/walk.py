"""Figures for the random walk lab."""

from itertools import cycle

from bypencil._support.arguments import instance, whole
from bypencil.plots import picture as p
from bypencil.plots.picture import Picture, canvas, styled
from bypencil.walk.world import RandomWalk

MOST_GAMES = 1000


@styled
def walks(walk: RandomWalk, games: int = 3, seed: int = 0) -> Picture:
    """A few games, each as a path from the start to one end."""
    batches = instance("walk", walk, RandomWalk).play(whole("games", games, 1, MOST_GAMES), seed)
    paths, payouts = zip(*(game for batch in batches for game in batch.games()), strict=True)
    figure, axes = canvas(3)
    for path, payout, dashes in zip(paths, payouts, cycle(["-", "--", ":"])):
        beyond = walk.spots * (0.5 + 0.55 * payout)
        axes.plot([*path, beyond], range(len(path) + 1), marker=".", color=p.INK, ls=dashes, lw=1.3)
        paid = f"{payout:+.0f}".replace("-", "−")
        axes.text(beyond, len(path) + 0.6, paid, ha="center", va="top", color=p.GREEN)
    axes.axvspan(1, walk.spots, color=p.WASH, zorder=0)
    axes.set(xlabel="spot", ylabel="moves made", ylim=(max(map(len, paths)) + 4, -1))
    axes.locator_params(axis="y", integer=True, nbins=5)
    lengths = ", ".join(str(len(path)) for path in paths)
    return Picture(
        figure, f"Games zigzag from spot {walk.start} and fall off an end, after {lengths} moves."
    )


@styled
def four_spots() -> Picture:
    """Two groups of two spots: their true worths, two staircases and ten moves."""
    figure, axes = canvas(3.6)
    spots, truth = [1, 2, 3, 4], [-1, -1 / 3, 1 / 3, 1]
    axes.axvspan(2.5, 4.5, color=p.WASH)
    axes.plot(spots, truth, "o", color=p.MUTED, ms=9)
    for name, height, colour, dashes in [("best", 0.6, p.INK, ":"), ("TD", 0.4, p.BLUE, "-")]:
        axes.plot([0.5, 2.5, 2.5, 4.5], [-height, -height, height, height], dashes, color=colour)
        axes.text(4.55, height, f"{name} {height}", color=colour, va="center")
    arrow = {"arrowstyle": "-|>", "color": p.ORANGE, "lw": 1.8, "shrinkA": 7, "shrinkB": 7}
    for words, place, left, landed in [
        ("3 cross", (2.65, -0.1), (3, 1 / 3), (2, -1 / 3)),
        ("3 stay", (2.85, 0.78), (3, 1 / 3), (4, 1)),
        ("4 fall off", (4.3, 1.1), (4, 1), (5.4, 1)),
    ]:
        axes.annotate("", landed, left, arrowprops=arrow)
        axes.text(*place, words, color=p.ORANGE)
    axes.set_xticks(spots, ["low\nouter", "low\ninner", "high\ninner", "high\nouter"])
    axes.set_yticks(truth, ["−1", "−1/3", "1/3", "1"])
    axes.set(xlim=(0.5, 5.4), ylim=(-1.15, 1.3), ylabel="worth")
    return Picture(
        figure,
        "Four spots are worth −1, −1/3, 1/3 and 1. The best stairs are at ±0.6, and TD's at ±0.4. "
        "From the high group's inner spot, 3 moves cross to the low group's inner spot, and 3 go "
        "to the outer spot. From there, 4 fall off.",
    )
