"""The recipes in docs/diaries.md, run as they are written."""

import re
import sys
from importlib.util import find_spec
from types import SimpleNamespace

import numpy as np
import pytest

from bypencil.pusht import World, load_diary
from pencilpress.commands.copies import home

GUIDE = (home() / "docs/diaries.md").read_text(encoding="utf-8")


@pytest.fixture
def follow(tmp_path, monkeypatch):
    def run(heading, swap=("", ""), **names):
        recipe = re.search(f"## {heading}\n.*?```python\n(.*?)```", GUIDE, re.S)[1]
        exec(recipe.replace(*swap), names)
        return SimpleNamespace(**names)

    monkeypatch.chdir(tmp_path)
    return run


def test_played_games_are_saved(follow):
    follow("Your own games")
    assert load_diary("mine.npz").games == 3


def test_held_out_games(follow):
    made = follow("Hold out test games")
    assert (made.study.games, made.hidden.games) == (160, 40)


def batches(pairs, batch_size, shuffle):
    """What a DataLoader does with a data set. PyTorch is too big to install for one test."""
    slots = np.random.default_rng(0).permutation(len(pairs)).tolist()
    for first in range(0, len(slots), batch_size):
        items = [pairs[slot] for slot in slots[first : first + batch_size]]
        yield [np.stack(column) for column in zip(*items, strict=True)]


def test_pytorch(follow, monkeypatch):
    if not find_spec("torch"):
        monkeypatch.setitem(sys.modules, "torch.utils.data", SimpleNamespace(DataLoader=batches))
    last, rest = follow("PyTorch"), load_diary().lines % 256
    shapes = [tuple(each.shape) for each in (last.questions, last.answers, last.is_padding)]
    assert shapes == [(rest, 5), (rest, 8, 2), (rest, 8)]
    assert 0 < float(last.loss) < 512**2


@pytest.mark.filterwarnings("ignore:.*WARN")  # of unbounded and unscaled spaces
def test_gymnasium(follow):
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    made = follow("Gymnasium")
    checker.check_env(made.PushT(), skip_render_check=True)
    assert made.diary.games == 3 and made.diary.lines <= 900
    question, answer = made.diary.pair(0, 1)
    assert World(question).step(answer[0]) == pytest.approx(made.diary.situations[1])


def test_gymnasium_with_arrays_that_are_refilled(follow):
    gym = pytest.importorskip("gymnasium")

    class Counter(gym.Env):
        def __init__(self):
            self.seen, self.done = np.zeros((1, 1)), np.zeros(1)
            self.action_space = SimpleNamespace(sample=lambda: np.add(self.seen[0], 10, self.done))

        def reset(self, *, seed=None, options=None):
            self.seen[:] = 0
            return self.seen, {}

        def step(self, action):
            self.seen += 1
            return self.seen, 0, self.seen.item() == 2, False, {}

    diary = follow("Gymnasium", ("(PushT()", "(own"), own=Counter()).diary
    assert diary.situations.ravel().tolist() == [0, 1] * 3
    assert diary.decisions.ravel().tolist() == [10, 11] * 3


@pytest.mark.parametrize(
    ("index", "late", "is_shuffled", "is_clear"),
    [
        ("runs on", 0, True, True),
        ("runs on", 0.03, False, True),
        ("restarts", 0, False, True),
        (None, 0, False, True),
        (None, 0, True, False),
        (None, 0.05, False, False),
    ],
)
def test_lerobot_resumed(follow, tmp_path, index, late, is_shuffled, is_clear):
    pandas = pytest.importorskip("pandas")
    (folder := tmp_path / "my-dataset/data").mkdir(parents=True)
    frame = pandas.DataFrame(
        {"episode_index": episode, "timestamp": tick / 10 + late * (game == 2)}
        | {"observation.state": [game], "action": [tick]}
        for game, episode in enumerate([0, 1, 1])
        for tick in range(9 + game)
    )
    if index:
        frame["index"] = range(30) if index == "runs on" else [*range(19), *range(11)]
    frame = frame.sample(frac=1, random_state=0) if is_shuffled else frame
    frame.to_parquet(folder / "file-000.parquet", index=False)
    if not is_clear:
        with pytest.raises(ValueError, match="share an episode_index"):
            follow("LeRobot")
        return
    with pytest.warns(UserWarning, match=r"episodes \[1\] were cut"):
        diary = follow("LeRobot").diary
    assert diary.game_ends.tolist() == [9, 19, 30]
    assert diary.situations.ravel().tolist() == [0] * 9 + [1] * 10 + [2] * 11
    assert diary.decisions.ravel().tolist() == [*range(9), *range(10), *range(11)]


def test_lerobot_with_its_rows_out_of_order(follow, tmp_path):
    pandas = pytest.importorskip("pandas")
    (folder := tmp_path / "my-dataset/data/chunk-000").mkdir(parents=True)
    rows = [
        {"episode_index": game, "timestamp": tick / 10}
        | {"observation.state": [game, tick], "action": [100 * game + tick]}
        for game in (1, 0)
        for tick in reversed(range(9 + game))
    ]
    pandas.DataFrame(rows).to_parquet(folder / "file-000.parquet")
    made = follow("LeRobot")
    assert made.diary.game_ends.tolist() == [9, 19]
    assert made.answer.ravel().tolist() == [0, 1, 2, 3, 4, 5, 6, 7]


@pytest.fixture
def recording():
    """Two episodes of 30 frames, at 30 a second. Each action is its own row's number."""
    rows = np.arange(60)
    return pytest.importorskip("pandas").DataFrame(
        {
            "episode_index": rows // 30,
            "timestamp": np.float32(rows % 30 / 30),
            "index": rows,
            "frame_index": rows % 30,
            "observation.state": [[row] for row in rows],
            "action": [[row] for row in rows],
        }
    )


def store(frame, folder):
    (folder / "my-dataset/data").mkdir(parents=True)
    frame.to_parquet(folder / "my-dataset/data/file-000.parquet")


@pytest.mark.parametrize("witness", ["timestamp", "index", "frame_index"])
@pytest.mark.parametrize(("lost", "ends"), [(range(6, 14), [6, 22, 52]), ([45], [30, 45, 59])])
def test_lerobot_never_joins_across_missing_frames(
    follow, tmp_path, recording, witness, lost, ends
):
    kept = recording.drop(lost)
    place = kept.groupby("episode_index").cumcount()
    renumbered = {"timestamp": place / 30, "index": range(len(kept)), "frame_index": place}
    del renumbered[witness]  # the one column that still shows the gap
    store(kept.assign(**renumbered), tmp_path)
    with pytest.warns(UserWarning, match="frames are missing"):
        diary = follow("LeRobot").diary
    assert diary.game_ends.tolist() == ends
    _, answers = diary.pair(range(diary.pairs(8)), 8)
    assert (np.diff(answers[..., 0]) == 1).all()


@pytest.mark.parametrize("has_index", [True, False])
@pytest.mark.parametrize(
    ("row", "time"), [(40, 9 / 30), (31, 0), (40, 9.2 / 30), (40, 4 / 30), (40, 5), (40, np.nan)]
)
def test_lerobot_refuses_a_clock_that_cannot_be_trusted(
    follow, tmp_path, recording, has_index, row, time
):
    recording.loc[row, "timestamp"] = np.float32(time)
    store(recording if has_index else recording.drop(columns="index"), tmp_path)
    with pytest.raises(ValueError, match="timestamps of episode 1 cannot be trusted"):
        follow("LeRobot")


@pytest.mark.filterwarnings("error")
def test_lerobot_takes_an_unsteady_clock(follow, tmp_path, recording):
    recording["timestamp"] += np.random.default_rng(0).uniform(0, 0.3 / 30, 60)
    store(recording.assign(image=[b"pixels"] * 60), tmp_path)
    assert follow("LeRobot").diary.game_ends.tolist() == [30, 60]


@pytest.mark.parametrize("level", ["", "data", "data/file-000.parquet"])
def test_lerobot_is_found_at_any_level_and_its_other_tables_are_not(tmp_path, recording, level):
    store(recording, tmp_path)
    (tmp_path / "my-dataset/meta").mkdir()
    recording[["index"]].to_parquet(tmp_path / "my-dataset/meta/tasks.parquet")
    assert load_diary(tmp_path / "my-dataset" / level).game_ends.tolist() == [30, 60]


def test_lerobot_names_what_is_missing(tmp_path, recording, monkeypatch):
    store(recording.drop(columns="action"), tmp_path)
    with pytest.raises(ValueError, match="has no column action"):
        load_diary(tmp_path / "my-dataset")
    (tmp_path / "my-dataset/data/file-000.parquet").write_text("cut off")
    with pytest.raises(ValueError, match="cannot read the diary"):
        load_diary(tmp_path / "my-dataset")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ImportError, match="pip install pyarrow"):
        load_diary(tmp_path / "my-dataset")


def test_lerobot_on_a_real_data_set(follow, reference, tmp_path):
    pytest.importorskip("pandas")
    (tmp_path / "my-dataset").symlink_to(reference / "lerobot")
    diary = follow("LeRobot").diary
    assert (diary.games, diary.lines, diary.pairs(8)) == (5, 2096, 2061)
