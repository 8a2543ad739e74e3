import numpy as np

from bypencil.explorers import DiaryWorths
from bypencil.explorers.diary_worths import SIZES, WINDOWS
from bypencil.windows import Diary


def test_its_runs_by_pencil():
    """Games of one line, all on the goal. The true worth is −1, and a crossing window sinks."""
    games = Diary([[0, 0, 256, 256, np.pi / 4]] * 500, np.zeros((500, 2)), range(1, 501))
    data = DiaryWorths(games, games).spec["data"]
    kept, crossed = (runs[SIZES.index(500)][WINDOWS.index(1)] for runs in data["runs"])
    assert kept == {"stairs": [-1], "error": 0}
    assert 8.7 < crossed["error"] < 9  # 500 nudges of 0.02 make −10, bar the one real ending
