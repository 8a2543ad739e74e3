"""The Push-T notebooks and explorers, on diaries unlike the book's two."""

import re

import numpy as np
import pytest

from bypencil import explorers, pusht
from bypencil.windows import Diary
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from tests.support.books import run_chapter
from tests.support.browsing import Reader, served
from tests.support.explorer_gallery import install_views, words, write_pages
from tests.support.pushing import shorten_games

PRACTICE = pusht.load_diary("practice")


def cut(lengths):
    """The opening lines of the first few practice games."""
    firsts = [0, *PRACTICE.game_ends]
    lines = np.concatenate(
        [np.arange(length) + firsts[game] for game, length in enumerate(lengths)]
    )
    return Diary(PRACTICE.situations[lines], PRACTICE.decisions[lines], np.cumsum(lengths))


def choose(monkeypatch, diary):
    monkeypatch.setenv("BYPENCIL_DIARY", "own.npz")
    monkeypatch.setattr(pusht, "load_diary", {"own.npz": diary, "practice": PRACTICE}.get)


def repeated(times, shift):
    ends = PRACTICE.game_ends + PRACTICE.lines * np.arange(times)[:, None]
    situations = np.tile(PRACTICE.situations + shift, (times, 1))
    return Diary(situations, np.tile(PRACTICE.decisions, (times, 1)), ends.ravel())


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (
            lambda: cut([33] * 20),
            ["20 games 660 lines 520 pairs", "studies the diary in own.npz"],
        ),
        (lambda: cut([8]), ["1 pairs", "studies the diary in own.npz"]),
        (lambda: cut([5, 1, 3]), ["Its games are too short", "studies the practice diary"]),
        (lambda: repeated(3, [90, 0, 90, 0, 0]), ["goal looks different", "games of the diary in"]),
    ],
    ids=["short", "one game", "tiny", "large, with another goal"],
)
def test_the_lab_runs(make, said, monkeypatch, capsys):
    diary = make()
    choose(monkeypatch, diary)
    shorten_games(monkeypatch, 10)
    names = run_chapter("pusht-lab")
    printed = " ".join(capsys.readouterr().out.split())
    assert all(words in printed for words in said) and "nan" not in printed
    assert names["recorded_diary"].lines < 51_000 and names["studied_diary"] is PRACTICE


@pytest.mark.parametrize("page", ["pusht-lab", "why-envelopes"])
def test_one_line_gives_the_experiments_another_diary(page, monkeypatch, capsys):
    own, names = cut([32, 20]), {}
    choose(monkeypatch, own)
    shorten_games(monkeypatch, 25)
    cells = your_turn.read(home() / f"chapters/{page}.ipynb").cells
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        source = cell.source.replace("practice", "own.npz") if cell.id == "studied" else cell.source
        exec(source, names)
    copiers = [value for value in names.values() if isinstance(value, pusht.Copier)]
    assert copiers and all(copier.diary.games <= 2 for copier in copiers)
    assert "nan" not in capsys.readouterr().out


def test_explorers_show_diaries_both_huge_and_tiny(browser, tmp_path):
    huge, tiny = repeated(10, 0), cut([1])
    ends = huge.game_ends
    shown = [explorers.GamePlayer(huge, game=1234), explorers.GamePlayer(tiny)]
    install_views(tmp_path)
    write_pages(tmp_path, diaries=shown)
    assert (tmp_path / "chapters/diaries.html").stat().st_size < 1_500_000

    with served(tmp_path) as url:
        reader = Reader(browser, url)
        sampled, player = reader.open("diaries").locator("[data-explorer]").all()
        assert words(sampled).startswith(f"Game 1,234, tick 20 is line {ends[1232] + 20:,}.")
        assert re.search(r"This is a sample: \d+ of the diary’s 2,000 games", words(sampled))
        sampled.get_by_role("slider", name="Game").press("ArrowRight")
        assert not words(sampled).startswith("Game 1,234")
        assert words(player).startswith("Game 1, tick 0 is line 0.")
        assert "sample" not in words(player)
        reader.leave()
