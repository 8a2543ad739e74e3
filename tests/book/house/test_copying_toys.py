"""The toys of the copying pages, with inputs other than those that the pages show."""

from unittest.mock import MagicMock

import ipywidgets
import numpy as np
import pytest

from bypencil.pusht import Copier, play
from bypencil.windows import Diary
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn


def source(page, cell_id):
    cells = your_turn.read(home() / f"chapters/{page}.ipynb").cells
    return next(cell.source for cell in cells if cell.id == cell_id)


def trained(features, answers, size):
    names = {"np": np}
    exec(source("why-envelopes", "train-weights"), names)
    return names["train_weights"](np.array(features), np.array(answers), size)[-1]


def test_the_slider_draws_the_safe_list_as_it_now_stands(monkeypatch):
    monkeypatch.setattr(ipywidgets, "interact", lambda **_: lambda draw: draw)
    names = {"explorers": MagicMock(), "safe_list": lambda ends, window: [7]}
    exec(source("eight-envelopes", "your-windows"), names)
    assert names["draw_windows"]().words.endswith("[7]")
    names["safe_list"] = lambda ends, window: [0, window]
    assert names["draw_windows"](window=3).words.endswith("[0, 3]")


@pytest.mark.parametrize(("sides", "weight"), [([1], 1), ([-1, 1], 0.05), ([-1, 1, 1, 1], 0.58)])
def test_training_ends_near_the_average_answer(sides, weight):
    answers = np.resize(sides, 100)
    assert trained([1] * 100, answers, 0.1) == pytest.approx(weight, abs=0.005)


def test_recovery_games_help_by_the_experts_answers_and_not_by_their_starts():
    assert trained([1, -1], [-2, 2], 0.5) == -1.5
    assert trained([1, -1], [0, 0], 0.5) == 0


@pytest.mark.parametrize(("window", "gets_away"), [(1, False), (3, False), (4, True)])
def test_only_a_window_longer_than_a_pause_gets_away(window, gets_away):
    start = [50, 50, 300, 300, 0]
    paused = Diary([start] * 4, [[50, 50]] * 3 + [[90, 50]], [4])
    game = play(Copier(paused, window, skip_pauses=False), start, ticks=20)
    assert (game.situations[:, 0].max() > 51) == gets_away


@pytest.mark.parametrize(
    ("window", "printed"),
    [
        (8, ["5 windows", "154 111 134", "slot 154 holds line 161", "to 168", "24208 pairs"]),
        (50, ["0 windows", "112 69 92", "slot 112 holds", "15556 pairs"]),
        (51, ["111 68 91", "game by game"]),
        (64, ["98 55 78", "slot 98 holds", "to 224", "game by game"]),
        (100, ["62 19 42", "slot 62 holds", "game by game"]),
        (130, ["32 0 12\nSome games"]),
        (500, ["0 0 0\nSome games"]),
    ],
)
def test_the_envelopes_recap_is_right_for_any_window(window, printed, capsys):
    exec(source("eight-envelopes", "replay").replace("window = 8", f"window = {window}"), {})
    out = capsys.readouterr().out
    assert all(words in out for words in printed) and ("pairs in all" in out) == (window <= 50)
