"""A reader's own games, in the lab, on another computer, in two tabs, and with no room left."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from bypencil import pusht
from tests.support.books import run_chapter
from tests.support.browsing import FILL_STORAGE, Reader
from tests.support.pushing import (
    WANDER,
    farthest_apart,
    games_in,
    in_pymunk,
    keep,
    record,
    shorten_games,
    sit_down,
)
from tests.support.travel import import_result


@pytest.fixture
def visitor(browser, playground_url):
    reader = Reader(browser, playground_url)
    yield reader
    reader.leave()


def test_win_reload_download_and_replay_in_pymunk(at_a_desk, tmp_path, monkeypatch, capsys):
    table = sit_down(at_a_desk, name="play-pusht")
    table.win()
    assert table.state == "won" and "You won" in table.words.text_content()
    won_in = table.tick
    table.press("Keep game")
    expect(table.games).to_have_count(1)

    # The second game runs the T into the walls, leaves the table, and is reloaded half way.
    for _ in range(2):
        table.grab()
        for corner in [(-40, -40), (550, 550), (550, -40), (-40, 550)]:
            table.trace(np.linspace(table.situation[2:4], corner, 5), every=200)
        table.let_go()
        tick = table.tick
        table.reload()
        assert (table.state, table.tick) == ("paused", tick)
    table.press("Keep game")
    expect(table.games).to_have_count(2)
    table.reload()
    expect(table.games).to_have_count(2)

    diary = table.download(tmp_path)
    assert diary.game_ends.tolist() == [won_in, won_in + tick]
    assert diary.decisions.min() >= 0 and diary.decisions.max() <= 512
    replays = [in_pymunk(seen[0], done) for seen, done in games_in(diary)]
    assert farthest_apart(np.concatenate([each[:-1] for each in replays]), diary.situations) < 0.01
    assert pusht.score(replays[0][-2:]).tolist() == [pytest.approx(0.9, abs=0.09999), 1]
    assert not [url for url in at_a_desk.requests if "pyodide" in url or "practice" in url]

    monkeypatch.setenv("BYPENCIL_DIARY", str(tmp_path / "my-diary.npz"))
    shorten_games(monkeypatch, 10)
    run_chapter("pusht-lab")
    assert "the diary in my-diary.npz" in capsys.readouterr().out


def test_games_travel_with_the_progress_file(at_a_desk, on_a_phone, tmp_path):
    def send(file):
        page.reload()
        expect(page.get_by_role("button", name="Import from a file")).to_be_visible()
        page.get_by_label("Progress file").set_input_files(file)
        return import_result(page)

    table = sit_down(at_a_desk, name="play-pusht")
    keep(table)
    before, page = table.download(tmp_path), at_a_desk.open("progress")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    download.value.save_as(file := tmp_path / "progress.json")

    table, page = sit_down(on_a_phone, name="play-pusht"), on_a_phone.open("progress")
    assert send(file) == send(file) == "Imported 1 game."
    saved = json.loads(file.read_bytes())
    (game,) = saved["games"].values()
    for games, why in [
        (dict.fromkeys(range(500), game), "501 games, and the most is 500"),
        ({"odd": game | {"targets": [1, 2, 3]}}, "damaged"),
        ({"far": game | {"start": [1e300] * 5}}, "damaged"),
    ]:
        file.write_text(json.dumps(saved | {"games": games}))
        assert why in send(file)
    expect(table.games).to_have_count(1)
    assert (table.download(tmp_path).situations == before.situations).all()


def test_two_tabs_share_one_diary(visitor):
    one, other = sit_down(visitor), sit_down(visitor)
    keep(other)
    expect(one.games).to_have_count(1)
    keep(one, WANDER[:5])
    expect(other.games).to_have_count(2)
    other.press("Delete game 1")
    expect(one.games).to_have_count(1)
    keep(one)
    other.reload()
    expect(other.games).to_have_count(2)


def test_a_full_diary_refuses_and_loses_nothing(visitor):
    table = sit_down(visitor, [record(0, 3)] * 500)
    table.drag(WANDER)
    table.press("Keep game")
    expect(table.words).to_contain_text("holds 500 games")
    table.press("Delete game 500")
    table.press("Keep game")
    expect(table.games).to_have_count(500)
    table.press("Undo delete")
    expect(table.root.get_by_text("Your diary is full")).to_be_visible()
    expect(table.button("Undo delete")).to_be_visible()


def test_with_storage_full_games_wait_for_room(visitor, tmp_path):
    table = sit_down(visitor, [record(0)])
    table.page.evaluate(FILL_STORAGE, 0)
    keep(table)
    expect(table.root.get_by_role("alert")).to_contain_text("not being saved")
    assert table.download(tmp_path).games == 2
    table.press("Delete game 1")
    expect(table.root.get_by_role("alert")).to_be_hidden()
    table.reload()
    expect(table.games).to_have_count(1)
