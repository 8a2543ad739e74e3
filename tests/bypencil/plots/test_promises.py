"""What the reference promises of `plots` and `pusht`, tried on every public function."""

import inspect

import numpy as np
import pytest

from bypencil import plots, pusht
from bypencil.aggregation import Grouping
from bypencil.walk import RandomWalk
from bypencil.windows import Diary

WALK, GROUPING = RandomWalk(500), Grouping(500, 100)
START = [50, 50, 200, 200, 1]
DIARY = Diary(np.arange(100).reshape(20, 5), np.full((20, 2), 99), [9, 20])
NO_GAMES = Diary(np.empty((0, 5)), np.empty((0, 2)), [])
RAMP = np.linspace(-1, 1, 4)

# Good values for the arguments that have no default
CALLS = {
    plots.clocks: {},
    plots.diary_strip: {"game_ends": [9, 20]},
    plots.envelopes: {"decisions": [[1, 2]]},
    plots.features: {"grouping": GROUPING, "spots": [1]},
    plots.groups: {"grouping": GROUPING},
    plots.nudge: {"before": [0, 0], "after": [0, 1]},
    plots.overlap: {},
    plots.padding: {},
    plots.seam: {"game_ends": [161, 279], "start": 155},
    plots.staircases: {"truth": RAMP, "worths": {"a": RAMP}},
    plots.table: {"situation": START},
    plots.walks: {"walk": WALK},
    pusht.Copier: {"diary": DIARY},
    pusht.Copier(DIARY).__call__: {"situation": START},
    pusht.Copier(DIARY).nearest: {"situation": START},
    pusht.World: {"situation": START},
    pusht.World(START).step: {"decision": [1, 2]},
    pusht.block_view: {"situations": START},
    pusht.chosen_diary: {},
    pusht.describe_diary: {"source": "human"},
    pusht.describe_goal: {"diary": DIARY},
    pusht.diary_of: {"games": [pusht.play(lambda _: [1, 2], START, ticks=2)]},
    pusht.fresh_start: {"seed": 0},
    pusht.load_diary: {},
    pusht.play: {"player": lambda _: [1, 2], "situation": START},
    pusht.sample_games: {"diary": DIARY},
    pusht.save_diary: {"diary": DIARY, "path": "diary.npz"},
    pusht.score: {"situations": START},
}
NEVER_RIGHT = [
    "", -1, 2.5, np.nan, 10**400, object(), {}, [np.inf], ["a"], [[1], [1, 2]], [[[[-1]]]],
    {"a": None}, {"a": []},
]  # fmt: skip


def test_the_sweep_misses_no_function():
    public = {getattr(module, name) for module in (plots, pusht) for name in module.__all__}
    assert public - set(CALLS) == {plots.Picture, pusht.Game}  # results, which callers never make


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.__name__)
def test_a_bad_argument_is_named(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call(**CALLS[call])
    for name, parameter in inspect.signature(call).parameters.items():
        for bad in NEVER_RIGHT + [None] * (parameter.default is not None):
            with pytest.raises(ValueError, match=rf"\b{name}\b"):
                call(**CALLS[call] | {name: bad})


@pytest.mark.parametrize(
    ("call", "name", "bad"),
    [
        (plots.seam, "start", 300),
        (plots.seam, "game_ends", []),
        (plots.diary_strip, "game_ends", []),
        (plots.features, "spots", [501]),
        (plots.groups, "grouping", Grouping(10**9, 1)),
        (plots.overlap, "game_length", 10**9),
        (plots.padding, "window", 10**9),
        (plots.clocks, "ticks", 10**9),
        (plots.nudge, "after", [1]),
        (plots.table, "targets", [1, 2, 3, 4]),
        (plots.staircases, "worths", {"a": [0]}),
        (plots.staircases, "worths", dict.fromkeys(range(21), RAMP)),
        (pusht.describe_goal, "diary", NO_GAMES),
        (pusht.Copier, "slots", [99]),
        (pusht.World, "situation", [1e308] * 5),
        (pusht.play, "player", lambda _: [1, 2, 3]),
    ],
)
def test_an_argument_that_does_not_fit_is_named(call, name, bad):
    with pytest.raises(ValueError, match=rf"\b{name}\b"):
        call(**CALLS[call] | {name: bad})


@pytest.mark.parametrize("names", [["a", "_b", "$c^$"], list("abcdefg")])
def test_every_series_is_drawn_in_a_style_of_its_own_and_named(names):
    picture = plots.staircases(RAMP, dict.fromkeys(names, RAMP))
    figure = picture.figure
    (legend,) = filter(None, [*figure.legends, *(axes.get_legend() for axes in figure.axes)])
    assert [text.get_text() for text in legend.get_texts()][-len(names) :] == names
    styles = {(line.get_color(), line.get_linestyle()) for line in figure.axes[0].lines}
    assert len(styles) >= len(names) and picture.png()


def test_no_walk_or_staircase_is_left_out_of_sight():
    assert len(plots.walks(WALK, games=25).figure.axes[0].lines) == 25
    assert plots.staircases(RAMP, {"high": RAMP + 5}).figure.axes[0].get_ylim()[1] >= 6
