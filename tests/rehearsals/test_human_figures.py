"""What the pages say of the human diary. Their own experiments use the practice diary."""

import numpy as np
import pytest

from bypencil.pusht import Copier, World, fresh_start, load_diary, play, score, table
from pencilpress.commands.copies import home
from tests.book import prose
from tests.book.claims import clearly_above, scores_in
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


def table_copier(diary):
    """Compares places on the table, with the twist as an arrow, and replays as the T sees it."""

    def features(situations):
        centre = table.to_table(table.CENTRE_OF_GRAVITY, situations[..., 2:])
        arrow = table.turned([120, 0], situations[..., 4])
        return np.concatenate([situations[..., :2], centre, arrow], axis=-1)

    questions, answers = (part.astype(float) for part in diary.pair(range(diary.pairs(8))))
    known = features(questions)

    def player(situation):
        slot = ((known - features(situation)) ** 2).sum(axis=1).argmin()
        as_seen = table.to_block(answers[slot], questions[slot, 2:])
        return table.to_table(as_seen, situation[2:]).clip(0, table.SIDE)

    return player


@pytest.mark.parametrize("seeds", [range(60), range(1000, 1060)])
def test_the_labs_other_features(human, seeds):
    def scores(player):
        return scores_in([play(player, fresh_start(seed)) for seed in seeds])

    assert scores(table_copier(load_diary("practice"))).mean() > 0.97
    assert clearly_above(scores(Copier(human)), scores(table_copier(human)))


def test_familiar_starts_flatter_a_copier_of_one_human_game(human):
    one, many = run_trials(human, 1), run_trials(human, 30)
    assert clearly_above(scores_in(one["familiar"]), scores_in(one["fresh"]))
    assert clearly_above(scores_in(many["fresh"]), scores_in(one["fresh"]))


def test_why_human_games_end_short_of_a_full_score(human):
    """The lab says that no human game reaches a win."""
    scores, ends = score(human.situations), human.game_ends
    assert scores[ends - 1].min() > 0.81 and scores.max() < 0.95
    assert (scores[ends - 1] > scores[ends - 2]).mean() > 0.9
    after = []
    for first, end in zip([0, *ends[:-1]], ends, strict=True):
        world = World(human.situations[first])
        after.append(score([world.step(decision) for decision in human.decisions[first:end]][-1]))
    assert min(after) > 0.9 and np.mean(np.equal(after, 1)) < 0.05
