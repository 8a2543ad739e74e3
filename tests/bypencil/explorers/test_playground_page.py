"""Playing, cutting and copying in Chromium. Most tests use a fake clock, so that none waits."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from bypencil import pusht
from tests.support.browsing import PHONE, swipe, touch
from tests.support.pushing import WANDER, Table, record, sit_down

HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
DRAFT = """(game) => {
  const key = `bypencil-game ${location.pathname} explorer-playground`;
  sessionStorage.setItem(key, JSON.stringify(game));
}"""


@pytest.fixture
def visitor(regular_at, playground_url):
    return regular_at(playground_url)


@pytest.fixture
def by_phone(regular_at, playground_url):
    return regular_at(playground_url, **PHONE)


# In the book


def test_the_table_and_its_buttons_share_the_first_screen(at_a_desk, on_a_phone):
    for reader, height in [(at_a_desk, 720), (on_a_phone, 667)]:
        table = Table(reader.open("play-pusht"))
        assert table.page.viewport_size["height"] == height
        for part in (table.board, table.button("Keep game"), table.button("New game")):
            expect(part).to_be_in_viewport(ratio=0.9, timeout=5000)


# Play


def test_the_clock_runs_only_while_someone_plays(visitor):
    table = sit_down(visitor)
    table.trace([(20, 20), table.situation[:2], (20, 490)], every=1000)  # it only passes over
    assert (table.state, table.tick) == ("waiting", 0)
    table.grab()
    said = table.words.text_content()
    table.trace([(480, 20 + step) for step in range(30)])
    assert table.tick == pytest.approx(30, abs=1) and table.words.text_content() == said

    tick = table.tick
    for hidden in (True, False):
        table.page.evaluate(HIDE, hidden)
        table.wait(1000)
        assert (table.state, table.tick) == ("paused", tick)
    table.trace([(480, 90)], every=8000)
    assert (table.state, table.tick) == ("paused", pytest.approx(tick + 50, abs=1))


def test_time_runs_out(visitor):
    table = sit_down(visitor)
    table.grab()
    table.trace([(480, 20 + 5 * step) for step in range(23)], every=4000)
    assert (table.state, table.tick) == ("late", 900)
    table.let_go()
    table.press("Keep game")
    table.reload()
    expect(table.games).to_contain_text("900 lines")


def test_the_keyboard_can_win(visitor):
    table = sit_down(visitor)
    table.board.focus()
    table.page.keyboard.down("ArrowUp")
    table.wait(700)
    table.page.keyboard.up("ArrowUp")
    table.wait(1500)
    x, y = table.situation[:2]
    assert x == 420 and 20 < y < 100
    table.page.keyboard.press("Shift+ArrowLeft")
    table.wait(1500)
    expect(table.root.get_by_text(f"Hand at 419, {y:.0f}.")).to_be_attached()
    table.win_by_keys()
    assert table.state == "won" and table.page.evaluate("scrollY") == 0
    table.page.keyboard.press("Tab")
    table.page.keyboard.press("Enter")
    expect(table.games).to_contain_text("won")
    expect(table.board).to_be_focused()


@pytest.mark.parametrize("way", ["mouse", "finger", "keys"])
def test_a_losing_game_is_kept_with_no_stray_move(visitor, by_phone, tmp_path, way):
    table = sit_down(by_phone if way == "finger" else visitor)
    page, path = table.page, np.linspace((420, 130), (330, 190), 16)
    if way == "mouse":
        table.drag(path)
    elif way == "finger":
        touch(page, table.pixel(path), lambda: table.wait(100))
    else:
        table.board.focus()
        for key in ["ArrowLeft", "ArrowLeft", "ArrowDown"] * 12:
            page.keyboard.press(key)
            table.wait(100)
    table.wait(1000)
    left, tick = table.situation, table.tick
    score = table.root.locator(".bp-score b").text_content()
    assert 0.1 < float(score) < 1
    if way == "finger":
        table.button("Keep game").tap()
    else:  # the mouse crosses the hand and the T on its way to the button
        table.trace([left[:2], (256, 256), (100, 400), (500, 100)])
        table.press("Keep game")
    expect(table.games).to_contain_text(f"score {score}")
    diary = table.download(tmp_path)
    assert diary.situations[-1] == pytest.approx(left, abs=0.51)
    assert np.ptp(diary.decisions[tick - 5 :], axis=0).tolist() == [0, 0]
    assert abs(np.diff(diary.decisions, axis=0)).max() < 15


def test_letting_go_of_the_small_table(visitor):
    table = Table(visitor.open("push"), fake_clock=True, view="push")
    table.drag([(420, 100), (450, 60)])
    table.trace([(450, 60), (300, 230), (200, 300)], every=1000)
    assert table.situation.tolist() == [450, 60, 318, 196, 0.6]


def test_keys_answer_at_once_after_a_jam(visitor):
    table = sit_down(visitor)
    table.page.evaluate(DRAFT, {"start": [150, 270, 40, 256, 4.712], "targets": [150, 270]})
    table.reload()
    table.board.focus()
    for key in ["ArrowUp"] * 4 + ["ArrowLeft"] * 10:
        table.page.keyboard.press(key)
    table.page.keyboard.down("ArrowLeft")
    table.wait(2500)
    table.page.keyboard.up("ArrowLeft")
    table.wait(1000)
    jammed = table.situation
    table.page.keyboard.press("ArrowRight")
    table.wait(500)
    assert jammed[0] > 30 and table.situation[0] - jammed[0] == pytest.approx(4, abs=1)


def test_a_finger_scrolls_unless_it_starts_on_the_hand(by_phone):
    table = Table(page := by_phone.open("playground"))
    swipe(page, table.pixel((420, 130)), table.pixel((480, 450)))
    hand_y = table.root.locator(".bp-five b").nth(1)
    expect(hand_y).to_have_text("450")
    assert page.evaluate("scrollY") == 0 and table.state == "playing"
    before = table.situation
    swipe(page, table.pixel((60, 480)), table.pixel((60, 200)))
    page.wait_for_function("scrollY > 50")
    assert table.situation == pytest.approx(before, abs=1)


@pytest.mark.parametrize("y", [20, 355, 365, 470])
def test_the_banner_keeps_off_the_hand(by_phone, y):
    table = sit_down(by_phone)
    table.page.evaluate(DRAFT, {"start": [256, y, 100, 200, 0], "targets": [256, y]})
    table.reload()
    banner = table.root.get_by_text("Paused. Drag the hand").bounding_box()
    (_, top), (_, bottom) = table.pixel([(256, y - 15), (256, y + 15)])
    assert bottom < banner["y"] or top > banner["y"] + banner["height"]


def test_the_small_table_is_pushed_by_its_hand_and_scrolls_elsewhere(by_phone):
    table = Table(page := by_phone.open("push"), view="push")
    start = table.situation
    swipe(page, table.pixel(start[:2]), table.pixel((300, 230)))
    expect(table.root.locator(".bp-five b").nth(1)).to_have_text("230")
    assert table.situation[3] > start[3] + 20 and page.evaluate("scrollY") == 0
    table.press("Reset")
    swipe(page, table.pixel((60, 480)), table.pixel((60, 200)))
    page.wait_for_function("scrollY > 50")
    assert (table.situation == start).all() and page.evaluate("localStorage.length") == 0


# Keep


def test_discarding_and_deleting_can_be_undone(visitor, tmp_path):
    table = sit_down(visitor, [record(0, 20), record(1, 30)])
    table.drag(WANDER)
    tick = table.tick
    table.press("New game")
    table.press("Delete game 1")
    assert table.tick == 0 and table.download(tmp_path).game_ends.tolist() == [30]
    table.press("Undo delete")
    table.press("Undo discard")
    table.press("Keep game")
    expect(table.games).to_have_count(3)
    assert table.download(tmp_path).game_ends.tolist() == [20, 50, 50 + tick]


def test_no_slip_loses_a_game(visitor):
    table = sit_down(visitor, [record(0, 20), record(1, 30), record(2, 40)])
    table.button("Delete game 3").click()
    table.button("Delete game 1").dblclick()
    expect(table.games).to_have_text([re.compile("30 lines")])
    table.button("Undo delete").dblclick()
    expect(table.games).to_have_text([re.compile("20 lines"), re.compile("30 lines")])

    ticks = []
    for points in (WANDER, WANDER[:4]):
        table.drag(points)
        ticks.append(table.tick)
        table.press("Undo discard" if ticks[1:] else "Discard")
    assert table.tick == ticks[0] != ticks[1]
    expect(table.button("Undo discard")).to_be_hidden()
    table.press("Undo delete")
    expect(table.games).to_have_count(3)
    table.press("Back to newer game")
    table.choose("Cut")
    table.press("Reset")
    assert (table.state, table.tick) == ("paused", ticks[1])


# Cut


def test_a_slot_replays_its_pair(visitor, tmp_path):
    table = sit_down(visitor, [record(0, 20), record(1, 5), record(2, 30)])
    diary = table.download(tmp_path)
    table.choose("Cut")
    expect(table.root.get_by_text("Safe-list: 0–12, 25–47")).to_be_visible()
    assert table.marks("seam").count() == 2
    for window, slot in [(8, 12), (8, 13), (5, 16), (21, 3)]:
        table.slide("Window length", window)
        table.slide("Slot", slot)
        line, (question, answer) = diary.line(slot, window), diary.pair(slot, window)
        assert table.root.locator(".bp-pairs b").text_content() == f"{diary.pairs(window)} pairs"
        assert f"Slot {slot} holds line {line}," in table.words.text_content()
        assert table.situation == pytest.approx(question, abs=0.5)
        dots = "(all) => all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value])"
        assert table.marks("target").evaluate_all(dots) == pytest.approx(answer, abs=0.01)
    table.wait(2300)
    assert table.situation == pytest.approx(diary.situations[line + window], abs=0.5)
    table.slide("Window length", 31)
    expect(table.words).to_contain_text("there are no pairs")


def test_with_reduced_motion_a_pair_waits_to_be_replayed(visitor):
    table = sit_down(visitor, [record(0)], reduced_motion="reduce")
    table.choose("Cut")
    question = table.situation
    table.wait(1000)
    assert (table.situation == question).all()
    table.press("Replay this pair")
    table.wait(1000)
    assert (table.situation != question).any()


# Copy


def test_the_copier_repeats_a_familiar_game(visitor):
    table = sit_down(visitor, [record(0)])
    table.page.evaluate("Math.random = () => 0.7")
    table.choose("Copy")
    table.slide("Thinking time", 3)
    table.press("Familiar start")
    table.wait(250)
    assert table.situation[:4] == pytest.approx(np.add(record(0)["start"][:4], 1.6), abs=0.5)
    assert table.marks("sealed").count() == 8
    table.wait(400)
    assert table.marks("opened").count() == 4
    expect(table.root.locator(".bp-borrowed")).to_contain_text("your game 1, tick 0")
    table.slide("Thinking time", 0)
    table.press("Familiar start")
    table.wait(31_000)
    assert float(table.root.locator(".bp-score b").text_content()) > 0.9
    expect(table.words).to_contain_text("Now try a fresh start")
    assert not [url for url in visitor.requests if "practice" in url]


def test_practice_games_stand_in_only_while_the_diary_is_empty(visitor):
    table = sit_down(visitor)
    table.choose("Copy")
    expect(table.words).to_contain_text("knows 200 practice games")
    table.choose("Play")
    table.drag(WANDER)
    table.press("Keep game")
    table.choose("Copy")
    expect(table.words).to_contain_text("knows your 1 game,")


def test_the_copier_takes_no_credit_for_the_readers_move(visitor):
    table = sit_down(
        visitor, [{"start": [50, 50, 356, 256, np.pi / 4], "targets": [60, 50] * 9, "score": 0}]
    )
    table.choose("Copy")
    table.page.mouse.move(*table.pixel((350, 265)))
    table.page.mouse.down()
    table.trace([(250, 265)], every=0)
    table.let_go()
    table.wait(200)
    expect(table.words).to_contain_text("You put the T home yourself")


def test_a_long_window_carries_on_blind(visitor):
    table = sit_down(visitor)
    table.choose("Copy")
    expect(table.words).to_contain_text("knows 200 practice games")
    table.slide("Window length", 32)
    table.press("Familiar start")
    table.wait(450)
    borrowed, pose = table.root.locator(".bp-borrowed"), table.situation[2:]
    before = borrowed.text_content()
    table.page.mouse.move(*table.pixel(pose[:2]))
    table.page.mouse.down()
    table.trace([(-60, 256)], every=0)
    table.page.mouse.up()
    expect(table.words).to_contain_text("opens 27 more envelopes")
    corners = pusht.table.to_table(pusht.table.OUTLINE, table.situation[2:])
    assert corners[:, 0].min() == pytest.approx(7, abs=1.5), "it stops at the wall"
    table.wait(2600)
    assert borrowed.text_content() == before
    table.wait(300)
    assert borrowed.text_content() != before


def test_a_finger_drops_the_t_on_the_hand(by_phone):
    table = sit_down(by_phone, [record(0)])
    table.choose("Copy")
    hand, pose = np.split(table.situation, [2])
    swipe(table.page, table.pixel(pose[:2]), table.pixel(hand))
    expect(table.words).to_contain_text("You moved the T")
    assert (
        14 < np.hypot(*(table.situation[2:4] - hand)) < 60 and table.page.evaluate("scrollY") == 0
    )


def test_a_failed_fetch_can_be_tried_again(visitor):
    table = sit_down(visitor)
    table.page.route("**/practice.bin", lambda route: route.abort(), times=1)
    table.choose("Copy")
    expect(table.words).to_contain_text("could not be fetched")
    visitor.errors.clear()
    table.press("Fresh start")
    expect(table.words).to_contain_text("knows 200 practice games")
