"""The playground's JavaScript against Python, and the figures on its page."""

import json
from functools import partial

import numpy as np
import pymunk
import pytest

from bypencil import pusht
from bypencil.explorers import playground
from bypencil.explorers.lib.scene import SCENE
from bypencil.pusht import Copier, fresh_start, load_diary, play, score, table
from bypencil.windows import Diary, safe_list
from tests.support.node import run_js
from tests.support.pushing import farthest_apart, games_in, in_pymunk, run_trials

PRACTICE = load_diary("practice")
MODULES = {
    **{name: f"explorers/playground/{name}.mjs" for name in ("copier", "diary", "npz", "physics")},
    "moveGuard": "explorers/playground/move-guard.mjs",
    "geometry": "explorers/lib/geometry.mjs",
    "saved": "saved/game.mjs",
}


@pytest.fixture
def js(scripts):
    return partial(run_js, {name: scripts / file for name, file in MODULES.items()}, scene=SCENE)


def records(diary):
    return [{"start": seen[0], "targets": done.ravel()} for seen, done in games_in(diary)]


def replayed(js, diary):
    """How many games stay within 1 unit of their recording."""
    ours = js("return all.map((at) => new diary.Game(scene, at).situations)", all=records(diary))
    both = zip(ours, games_in(diary), strict=True)
    return sum(farthest_apart(mine[:-1], seen) < 1 for mine, (seen, _) in both)


def test_the_physics_replays_the_practice_games(js):
    assert replayed(js, PRACTICE) >= 195


def test_the_physics_replays_the_human_games(js, human):
    assert replayed(js, human) >= 200


def test_the_solvers_constants_are_pymunks():
    space = pymunk.Space()
    theirs = space.iterations, space.collision_slop, space.collision_bias
    assert theirs == (table.ROUNDS, table.SLOP, table.OVERLAP_LEFT)


def test_the_score_is_pythons(js):
    rng = np.random.default_rng(0)
    spreads = np.repeat([0, 0.01, 0.1, 1], 100)[:, None] * [0, 0, 100, 100, 3]
    situations = rng.normal([0, 0, *table.GOAL], spreads)
    ours = js("return all.map((at) => geometry.score(scene, at))", all=situations)
    assert ours == pytest.approx(score(situations), abs=1e-9)
    assert min(ours) == 0 and max(ours) == 1


@pytest.mark.parametrize("window", [1, 8, 32])
def test_the_safe_list_is_pythons(js, window):
    lengths = [40, 3, 8, 32, 7, 33]
    ours = js(
        """const whole = diary.cut(lengths.map((length) => ({ length })), size);
        return Array.from({ length: whole.pairs }, (_, slot) => diary.locate(whole, slot).line)""",
        lengths=lengths,
        size=window,
    )
    assert ours == safe_list(np.cumsum(lengths), window).tolist()


COPY = """const games = all.map((record) => new diary.Game(scene, record));
  return runs.map(([start, window, thinking]) => {
    const [world, player] = [new physics.World(scene, start), new copier.Copier(scene, start)];
    return Array.from({ length: ticks }, () => {
      const target = player.decide(world.situation, { games, window, thinking });
      world.step(target);
      return target;
    });
  })"""


def test_the_copier_plays_as_pythons_does(js):
    settings = [(1, 0), (4, 2), (8, 0), (8, 3), (32, 10)] * 3
    runs = [(fresh_start(seed), *each) for seed, each in enumerate(settings)]
    played = js(COPY, all=records(PRACTICE), runs=runs, ticks=50)
    for ours, (start, window, thinking) in zip(played, runs, strict=True):
        theirs = play(Copier(PRACTICE, window), start, 50, thinking).decisions
        assert np.array(ours)[: len(theirs)] == pytest.approx(theirs, abs=1e-3)


def with_pauses(game):
    """A practice game as a person might play it: with stops on the way, and one at the end."""
    seen, done = games_in(PRACTICE)[game]
    repeats = np.ones(len(done), dtype=int)
    repeats[[3, 14, -1]] = 30
    return {"start": seen[0].tolist(), "targets": np.repeat(done, repeats, 0).ravel().tolist()}


def test_both_copiers_skip_the_same_pauses(js):
    shown = playground.Playground()
    shown.games = {str(game): with_pauses(game) for game in range(3)}
    diary, games = shown.diary, [*shown.games.values()]
    ends = diary.situations[diary.game_ends - 1]
    starts = [
        *(np.add(game["start"], [2, -1, 3, 1, 0]) for game in games),
        *ends + 0.5 * np.eye(5)[0],
    ]
    runs = [(start, window, 0) for start in starts for window in (1, 8)]
    for ours, (start, window, _) in zip(
        js(COPY, all=games, runs=runs, ticks=40), runs, strict=True
    ):
        theirs = play(Copier(diary, window), start, 40).decisions
        assert np.array(ours)[: len(theirs)] == pytest.approx(theirs, abs=1e-3)
    skipping, stuck = (
        play(Copier(diary, 1, skip_pauses=skips), starts[0], 40) for skips in (True, False)
    )
    assert abs(skipping.decisions - stuck.decisions).max() > 10, "the pauses matter"


def test_the_copier_gets_past_a_long_pause(js):
    start, targets = [50, 50, 300, 300, 0], [100, 50] * 55 + [100, 200] * 20
    game = {"start": start, "targets": targets}
    (ours,) = js(COPY, all=[game], runs=[([52, 47, 303, 298, 0], 4, 0)], ticks=40)
    assert ours[-1] == pytest.approx([103, 198])


def test_a_diary_is_packed_in_slices(js):
    breaks = js(
        """let [now, breaks] = [0, 0];
        performance.now = () => (now += 15); // so that two games fill a slice
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (sent) {
          breaks++;
          postMessage.call(this, sent);
        };
        await npz.diaryFile(all.map((at) => new diary.Game(scene, at)));
        return breaks""",
        all=records(PRACTICE)[:6],
    )
    assert breaks == 3


def test_care_leaves_the_practice_games_alone(js):
    changed = js(
        """return all.filter((record) => {
          const world = new physics.World(scene, record.start);
          const guard = moveGuard.makeMoveGuard(scene, world);
          return new diary.Game(scene, record).decisions.some((wanted) => {
            const target = guard(wanted);
            world.step(target);
            return geometry.distance(target, wanted) > 0.75;
          });
        }).length""",
        all=records(PRACTICE)[:30],
    )
    assert changed == 0


def test_a_dropped_t_lands_clear_of_the_hand_and_the_walls(js):
    rng = np.random.default_rng(0)
    hands = rng.choice([0, 20, 256, 500, 512], (200, 2))
    poses = np.column_stack([hands + rng.uniform(-60, 60, (200, 2)), rng.uniform(0, 6, 200)])
    drop = "return hands.map((hand, at) => geometry.clearPlace(scene, poses[at], hand))"
    for hand, pose in zip(hands, js(drop, hands=hands, poses=poses), strict=True):
        assert in_pymunk([*hand, *pose], [hand] * 2)[-1, 2:] == pytest.approx(pose)


def test_saved_games_have_the_playgrounds_limits(js):
    most, valid = js(
        """const game = (n) => ({ ...saved.blank(), start, targets: Array(2 * n).fill(512) });
        const valid = [longest, longest + 1].map((ticks) => saved.isValid(game(ticks)));
        return [saved.maxRecords, valid]""",
        start=playground.OPENING,
        longest=900,
    )
    assert (most, valid) == (500, [True, False])


def test_the_widgets_games_are_a_diary():
    shown = playground.Playground()
    assert isinstance(shown.diary, Diary) and shown.diary.situations.shape == (0, 5)
    first, second = records(PRACTICE)[:2]
    shown.games = json.loads(json.dumps({"b": second, "a": first}, default=np.ndarray.tolist))
    assert shown.diary.game_ends.tolist() == PRACTICE.game_ends[:2].tolist()
    assert farthest_apart(shown.diary.situations, PRACTICE.situations[: shown.diary.lines]) < 1


def first_games(games):
    ends = PRACTICE.game_ends[:games]
    return Diary(PRACTICE.situations[: ends[-1]], PRACTICE.decisions[: ends[-1]], ends)


def test_a_diary_is_added_to_the_widgets_games_once():
    shown = playground.Playground()
    assert [shown.add_games(first_games(games)) for games in (2, 3, 3)] == [2, 1, 0]
    assert (shown.diary.decisions == first_games(3).decisions).all()
    assert shown.diary.game_ends.tolist() == PRACTICE.game_ends[:3].tolist()
    assert [game["score"] for game in shown.games.values()] == [1, 1, 1]
    many, long = (
        Diary(np.ones((901, 5)), np.ones((901, 2)), ends) for ends in (range(1, 902), [901])
    )
    for diary, why in [(many, "the most is 500"), (long, "at most 900 lines"), ("a.npz", "Diary")]:
        with pytest.raises(ValueError, match=why):
            shown.add_games(diary)
    assert len(shown.games) == 3


@pytest.mark.parametrize("lengths", [[1], [3, 5]])
def test_the_pages_trials_take_a_small_diary(lengths, monkeypatch, capsys):
    monkeypatch.setattr(pusht, "play", partial(play, ticks=3))
    lines = slice(sum(lengths))
    ends = np.cumsum(lengths, dtype=int)
    run_trials(Diary(PRACTICE.situations[lines], PRACTICE.decisions[lines], ends), 30)
    assert f"from a diary of {len(lengths)}:" in capsys.readouterr().out


def test_the_pages_trials_ask_for_a_game_if_there_is_none():
    with pytest.raises(ValueError, match="Keep a game"):
        run_trials(pusht.diary_of([]), 30)
