"""What the pages say of the human diary. Their own experiments use the practice diary."""

import numpy as np
import pytest

from bypencil.pusht import Copier, World, fresh_start, play, score
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from tests.book import prose
from tests.support.pushing import run_trials


def test_the_differences_page(human):
    code = prose.PRELUDE + (
        "from bypencil.aggregation import Grouping\n"
        "from bypencil.walk import RandomWalk, best_weights, resting_weights\n"
        "from bypencil.windows import game_lengths\n"
        "walk, line = RandomWalk(500), Grouping(500, 50)\n"
        "best = line.worths(best_weights(walk, line))\n"
        "td, full = [line.worths(resting_weights(walk, line, 1, at)) for at in (False, True)]\n"
        "lost_per_game = 7\n"
        "from bypencil.pusht import Copier, fresh_start, play\n"
        "def jitter(window, neighbours):\n"
        "    copier = Copier(human, window, neighbours=neighbours)\n"
        "    return np.mean([play(copier, fresh_start(seed)).jitter for seed in range(8)])\n"
    )
    names = {"human": human}
    exec(code, names)
    text = (home() / "chapters/differences.md").read_text(encoding="utf-8")
    values = {expression: eval(expression, names) for expression in prose.expressions(text)}
    assert prose.faults(text, code, values) == []


def test_on_the_human_diary_the_ensemble_loses_almost_nothing(human):
    cells, names = your_turn.read(home() / "chapters/in-the-wild.ipynb").cells, {"np": np}
    exec(next(cell.source for cell in cells if cell.id == "ensembled"), names)
    copier = Copier(human, window=8, neighbours=10)
    starts = [*map(fresh_start, range(30))]
    sealed = np.mean([play(copier, start).best_score for start in starts])
    always = np.mean(
        [play(names["ensembled"](copier, "always", []), start).best_score for start in starts]
    )
    assert always > sealed - 0.05, (sealed, always)


def test_the_playgrounds_page(human):
    names = run_trials(human)
    for games, stated in names["human"].items():
        assert names["scores"][games] == pytest.approx(stated, abs=0.0051)


def test_why_human_games_end_short_of_a_full_score(human):
    """The lab quotes these findings."""
    scores, ends = score(human.situations), human.game_ends
    assert scores[ends - 1].min() > 0.81 and scores.max() < 0.95
    assert (scores[ends - 1] > scores[ends - 2]).mean() > 0.9
    after = []
    for first, end in zip([0, *ends[:-1]], ends, strict=True):
        world = World(human.situations[first])
        after.append(score([world.step(at) for at in human.decisions[first:end]][-1]))
    assert min(after) > 0.9 and np.mean(np.equal(after, 1)) < 0.05
