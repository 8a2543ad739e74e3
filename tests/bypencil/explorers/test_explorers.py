"""Explorers in Chromium. A new one joins the tests that take `view` by itself."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pytest
from playwright.sync_api import expect

from tests.support.browsing import BLANK, FAULTS, PHONE, Reader, served, swipe, write_blank
from tests.support.explorer_gallery import KINDS, Probe, words, write_gallery, write_pages
from tests.support.explorer_numbers import FROM_THE_LESSON, rivals
from tests.support.node import run_js

SWEEPING = Path(__file__).parents[2] / "support/sweeping.mjs"
SET = "(el, settings) => hands.set(el, settings)"
READ, LOOK = "(el) => hands.read(el)", "(el) => hands.look(el)"
READY = "!document.querySelector('[data-explorer]:not([data-mounted])')"
SMALLEST_TYPE = """(el) => Math.min(99, ...[...el.querySelectorAll(".bp-drawing text")]
  .map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""
FRAMES = "async () => { for (let at = 0; at < 6; at++) await new Promise(requestAnimationFrame); }"
AT_TOP = """() => { // a swipe's glide must have died down
  window.calm = scrollY ? 0 : (window.calm ?? 0) + 1;
  scrollTo(0, 0);
  return calm > 8 && !(calm = 0);
}"""
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    examples = write_gallery(folder)
    (folder / "sweeping.mjs").write_bytes(SWEEPING.read_bytes())
    write_blank(folder)
    with served(folder) as url:
        yield url, examples, folder


def go(page, url):
    page.goto(url)
    page.wait_for_function(READY)
    return page


def visit(visitor, name):
    return go(visitor.context.new_page(), f"{visitor.url}chapters/{name}.html")


@pytest.fixture(scope="module")
def pages(browser, gallery):
    """The gallery on a desk and on a small phone, loaded once."""
    visitor, opened = Reader(browser, gallery[0]), {}
    for screen in ({"viewport": {"width": 1280, "height": 800}}, NARROW):
        visitor.new_computer(**screen, reduced_motion="reduce")
        opened[screen["viewport"]["width"]] = page = visit(visitor, "all")
        page.evaluate("async () => { window.hands = await import('/sweeping.mjs'); }")
    yield opened
    visitor.leave()


@pytest.fixture
def shown(pages):
    def afresh(view, width=1280):
        explorer = pages[width].locator(f"#explorer-{view}")
        explorer.evaluate("(el) => { document.activeElement.blur(); hands.press(el, 'Reset'); }")
        return explorer

    return afresh


@pytest.fixture(scope="module")
def visitor(browser, gallery):
    """For pages that store nothing, so that tests can share a browser."""
    visitor = Reader(browser, gallery[0])
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    yield visitor
    visitor.leave()


@pytest.fixture(scope="module")
def tab(visitor):
    return visitor.context.new_page()


@pytest.fixture
def probes(visitor, tab):
    yield go(tab, f"{visitor.url}chapters/probes.html")
    tab.goto(f"{visitor.url}{BLANK}")  # or its game would go on drawing


def press(explorer, name):
    explorer.get_by_role("button", name=name, exact=True).click()


def marks(explorer, name):
    return explorer.locator(f'[data-mark="{name}"]')


def copied(explorer, button):
    press(explorer, button)
    expect(explorer.get_by_text("Copied.")).to_be_visible()
    return explorer.page.evaluate("navigator.clipboard.readText()")


def random_settings(twin, rng):
    def any_value(control):
        if control["kind"] == "slider":
            return rng.uniform(control["min"], control["max"])
        return rng.choice([option for option, _ in control.get("options", [])] or [False, True])

    controls = (each for each in twin.spec["controls"] if each["kind"] != "counter")
    return {control["name"]: any_value(control) for control in controls}


def numbers_in(text):
    plain = re.sub(r",(?=\d)", "", text).replace(" − ", " ").replace("−", "-")
    return re.findall(r"-?\d+(?:\.\d+)?", plain)


# Every explorer


@pytest.mark.parametrize("view", KINDS)
@pytest.mark.parametrize("width", [1280, 320])
def test_every_control_reaches_both_ends(gallery, shown, view, width):
    rng = Random(width)
    trials = [random_settings(gallery[1][view], rng) for _ in range(8)]
    sweep = f"(el, trials) => hands.sweep(el, {FAULTS}, trials)"
    assert shown(view, width).evaluate(sweep, trials) == []


@pytest.mark.parametrize("view", FROM_THE_LESSON)
def test_the_numbers_are_the_lessons(gallery, shown, view):
    twin, rng = gallery[1][view], Random(view)
    trials = [{}, *(random_settings(twin, rng) for _ in range(12))]
    seen = shown(view).evaluate(
        """(el, trials) => trials.map((settings) => {
          hands.set(el, settings);
          return [hands.read(el), hands.words(el)];
        })""",
        trials,
    )
    for settings, (inputs, said) in zip(trials, seen, strict=True):
        state = twin.settings | settings | inputs
        names = [each["name"] for each in twin.spec["controls"] if each["kind"] != "counter"]
        expected = FROM_THE_LESSON[view](twin, **{name: state[name] for name in names})
        # The corridor works its sum from a guess that it has rounded.
        slack = 1.01 if view == "corridor" else 0.51
        for text, value in zip(numbers_in(said), expected, strict=True):
            places = len(text.partition(".")[2])
            places = max(places, 2) if view in {"corridor", "wiggle"} else places or 9
            assert abs(float(text) - value) <= slack * 10**-places, (state, said)


def false_sums(text):
    """The sums in `text` that exact fractions do not bear out, and how many it has."""
    plain = re.sub(r",(?=\d)", "", text).translate(str.maketrans("−×", "-*"))
    sums = re.findall(
        r"((?:[-(]*\d[\d.]*\)* [-+*/] )+[-(]*\d[\d.]*\)*) ([=≈]) (-?\d+(?:\.\d+)?)", plain
    )
    faults = []
    for working, sign, result in sums:
        exact = eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", working))
        places = max(len(result.partition(".")[2]), 2)
        if abs(exact - Fraction(result)) > (Fraction(501, 1000 * 10**places) if sign == "≈" else 0):
            faults.append(f"{working} {sign} {result}")
    return faults, len(sums)


def test_a_false_sum_is_seen():
    said = "(153.76 − 153.76) / 0.000001 = −24.8, 0.01 / 8 = 0.001, 2 / 3 ≈ 0.66 and 1 / 3 ≈ 0.33."
    faults, sums = false_sums(said)
    assert (len(faults), sums) == (3, 4)


def test_every_printed_sum_is_true_by_pencil(gallery, shown):
    with_sums = set()
    for view, twin in gallery[1].items():
        fine = [each["name"] for each in twin.spec["controls"] if each.get("whole") is False]
        rng = Random(view)
        texts = ["0.000001", "-0.00037", "1/3", "0.01", "0.123456789123", "1e-9", "0.07", "-1e-12"]
        trials = [[random_settings(twin, rng), text] for text in (texts * 2 if fine else [""])]
        said = shown(view).evaluate(
            """(el, [trials, fine]) => trials.flatMap(([settings, text]) => {
              hands.set(el, settings);
              const before = hands.words(el);
              for (const name of fine) hands.type(el, name, text);
              return [before, hands.words(el)];
            })""",
            [trials[:3] if view == "learning" else trials, fine],  # it is slow, and has no sums
        )
        faults, sums = false_sums("\n".join(said))
        assert faults == [], view
        with_sums |= {view} if sums else set()
    assert with_sums >= {"balance", "corridor", "one_step", "tile_race", "wiggle"}


@pytest.mark.parametrize("view", KINDS)
def test_a_note_hides_nothing(shown, view):
    covered = """(el) => {
      const slider = el.querySelector("[type=range]:enabled");
      if (!slider) return [];
      hands.type(el, slider.name, "ten");
      const { top, bottom, height } = el.querySelector(".bp-note").getBoundingClientRect();
      return [...el.querySelectorAll(".bp-words, .bp-stage, .bp-tool")].filter((part) => {
        const box = part.getBoundingClientRect();
        return !height || (box.top < bottom && top < box.bottom);
      }).map(({ className }) => className);
    }"""
    assert shown(view, 320).evaluate(covered) == []


@pytest.mark.parametrize("view", KINDS)
def test_filling_a_low_screen_keeps_the_type_and_the_close_button(shown, view):
    explorer = shown(view, 320)
    enlarge = """async (el) => {
      hands.press(el, "Enlarge");
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      el.scrollTop = 0;
      const close = document.activeElement;
      const { x, y, width, height } = close.getBoundingClientRect();
      const isOnTop = document.elementFromPoint(x + width / 2, y + height - 2) === close;
      const seen = [close.textContent, isOnTop, (SMALLEST)(el)];
      close.click();
      return seen;
    }"""
    name, is_on_top, smallest = explorer.evaluate(enlarge.replace("SMALLEST", SMALLEST_TYPE))
    assert (name, is_on_top) == ("Close", True) and smallest > 10.9


def test_a_drag_of_any_slider_can_land_on_the_books_value(shown):
    """Each of these drags only to the values that a pixel gives, as a browser does."""
    missed = """(el) => [...el.querySelectorAll("[type=range]:enabled")].filter((slider) => {
      const [opening, min, max] = [slider.value, +slider.min, +slider.max];
      const pixels = slider.clientWidth - 16;
      const nearest = Math.round((pixels * (opening - min)) / (max - min));
      slider.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "mouse" }));
      slider.value = min + ((max - min) * nearest) / pixels;
      slider.dispatchEvent(new Event("input"));
      slider.dispatchEvent(new PointerEvent("pointerup"));
      const landed = slider.value;
      hands.press(el, "Reset");
      return landed !== opening && slider.name !== "slot"; // a slot only follows from the line
    }).map(({ name }) => name)"""
    assert {view: names for view in KINDS if (names := shown(view, 320).evaluate(missed))} == {}


def test_static_figures_stand_in_without_javascript(browser, gallery):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{gallery[0]}chapters/all.html")
        images = page.locator("[data-explorer] img").evaluate_all(
            "(all) => all.map(({ height, alt }) => height > 100 && Boolean(alt))"
        )
    assert images == [True] * len(KINDS)


# The frame


def test_a_link_carries_the_settings_of_one_instance(probes):
    second = probes.locator("#explorer-probe-2")
    second.get_by_label("Across").fill("77")
    second.get_by_label("Average").check()
    second.get_by_role("radio", name="5").check()
    press(second, "Step")
    go(probes, copied(second, "Copy link"))
    first = probes.locator("#explorer-probe")
    assert words(first) == "probe helper 10 10 draw 1 0"
    assert words(second) == "probe helper 77 10 average 5 1"
    expect(first.get_by_label("Draw one")).to_be_checked()
    probes.wait_for_function(
        "Math.abs(document.querySelector(location.hash).offsetTop - scrollY) < 40"
    )
    press(second, "Step")
    expect(second.get_by_role("button", name="Step")).to_be_disabled()
    press(second, "Reset")
    assert words(second) == "probe helper 20 10 draw 1 0"
    probes.reload()
    expect(second.get_by_role("status")).to_have_text("probe helper 20 10 draw 1 0")


def test_bad_values_in_a_link_are_ignored(scripts):
    bad = ["201", "-1", "1.5", "", "NaN", "0x10", "<img src=x>", "%"]
    queries = [
        f"?explorer=probe&x={text}&way={text}&layers={text}&spec={text}&y=33" for text in bad
    ]
    controls = [trait.described({}) for trait in (Probe.x, Probe.y, Probe.way, Probe.layers)]
    found = run_js(
        {"values": scripts / "explorers/lib/links.mjs"},
        "return queries.map((at) => values.linkedSettings(controls, new URLSearchParams(at)))",
        queries=queries,
        controls=controls,
    )
    assert found == [{"y": 33}] * len(bad)


def test_a_linked_race_waits_and_the_books_own_plays(tab, gallery):
    write_pages(gallery[2], race=[gallery[1]["race"]])
    for query, button in [("", "Pause"), ("?explorer=race&tick=8&thinking=<b>", "Play")]:
        go(tab, f"{gallery[0]}chapters/race.html{query}")
        assert tab.locator(".bp-play").text_content() == button
        assert tab.get_by_label("Ticks to think", exact=True).input_value() == "3"


def test_an_embedded_explorer_stands_alone_and_lets_its_page_scroll(probes):
    frame = copied(probes.locator("#explorer-probe-2"), "Embed")
    probes.set_content(f'{frame}<p style="height: 3000px">')
    inside = probes.frame_locator("iframe")
    expect(inside.get_by_role("status")).to_have_text("probe helper 20 10 draw 1 0")
    expect(inside.get_by_text("Gallery")).to_be_hidden()
    expect(inside.locator(".bp-filling")).to_have_css("overscroll-behavior", "auto")


def test_with_no_clipboard_the_link_is_shown(probes):
    probes.evaluate("delete Navigator.prototype.clipboard")
    press(probes.locator("#explorer-probe"), "Copy link")
    expect(probes.get_by_label("Text to copy")).to_have_value(re.compile("x=10.*#explorer-probe$"))


def test_enlarge_fills_the_window_and_scales_the_type(visitor, gallery):
    write_pages(gallery[2], one=[gallery[1]["staircase"]])
    with visit(visitor, "one") as page:
        page.set_viewport_size({"width": 1920, "height": 1080})
        explorer = page.locator("#explorer-staircase")
        card, tick = explorer.bounding_box(), explorer.locator("text").first
        small = tick.bounding_box()["height"]
        press(explorer, "Enlarge")
        expect(explorer).to_have_css("font-size", "30px")
        assert explorer.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
        assert tick.bounding_box()["height"] > 1.8 * small and explorer.evaluate(FAULTS) == []
        page.keyboard.press("Escape")
        expect(explorer).to_have_css("font-size", "15px")
        assert explorer.bounding_box()["height"] == card["height"]
        expect(explorer.get_by_role("button", name="Enlarge")).to_be_focused()


@pytest.mark.parametrize(
    ("view", "label", "typed", "reading", "said"),
    [
        ("staircase", "Group size", " 250 ", "250", "2 weights"),
        ("staircase", "Group size", "167", "167", "3 weights"),
        ("staircase", "Group size", "900", "500", "takes whole numbers from 1 to 500"),
        ("staircase", "Group size", "ten", "50", "needs a number"),
        ("staircase", "Group size", "", "50", "needs a number"),
        ("learning", "Games played", "1,500", "1,500", "After 1,500 games"),
        ("one_step", "Reward", "−35", "−35", "target = −35"),
        ("one_step", "Size α", "0,125", "0.125", "0.125 × 12.4"),
        ("one_step", "Size α", "1/4", "0.25", "0.25 × 12.4"),
        ("wiggle", "Wiggle", "0.000001", "0.000001", "(153.7599752 − 153.76) / 0.000001 = −24.8"),
        ("guess", "Your guess", "15.1", "15.1", "is 15.1."),
        ("seams", "Slot", "154", "154", "holds line 161"),
    ],
)
def test_typing_a_value(shown, view, label, typed, reading, said):
    explorer = shown(view)
    box = explorer.get_by_role("textbox", name=label)
    box.click()
    box.press("Backspace")
    box.press_sequentially(typed)
    box.press("Enter")
    assert box.input_value() == reading and said in explorer.inner_text()
    assert explorer.get_by_label(label, exact=True).get_attribute("type") == "range"


def test_a_number_typed_during_play_replaces_the_count(shown):
    explorer = shown("two_clocks")
    box = explorer.get_by_role("textbox", name="Moment")
    press(explorer, "Play")
    box.click()
    expect(explorer.get_by_role("button", name="Play")).to_be_visible()
    for typed in ("12", "5"):
        explorer.page.keyboard.type(f"{typed}\n")
        assert words(explorer).startswith(f"Study: line {typed} ")


@pytest.mark.parametrize("view", ["staircase", "learning"])
def test_a_drag_of_group_size_reaches_every_small_size(shown, view):
    slider = shown(view, 320).get_by_role("slider", name="Group size")
    slider.hover()
    box, mouse = slider.bounding_box(), slider.page.mouse
    slider.evaluate(
        "(el) => { window.seen = []; "
        "el.addEventListener('input', () => seen.push(+el.ariaValueText)); }"
    )
    mouse.down()
    mouse.move(box["x"], box["y"] + 20)
    mouse.move(box["x"] + box["width"] / 2, box["y"] + 20, steps=50)
    mouse.up()
    seen = slider.page.evaluate("seen")
    assert {*range(1, 11), 20} <= {*seen} and seen[-1] < 50


def test_a_mouse_drags_in_x_and_y(probes):
    explorer = probes.locator("#explorer-probe")
    box, mouse = explorer.locator("svg").bounding_box(), probes.mouse
    mouse.move(box["x"] + 10, box["y"] + 10)
    mouse.down()
    mouse.move(box["x"] + 400, box["y"] + 120, steps=3)
    mouse.up()
    mouse.move(box["x"] + 50, box["y"] + 50)
    assert words(explorer).startswith("probe helper 200 120 ")


@pytest.fixture(scope="module")
def phone(browser, gallery):
    visitor = Reader(browser, gallery[0])
    visitor.new_computer(**PHONE)
    page = visit(visitor, "probes")
    page.locator("#explorer-game").evaluate("(el) => el.remove()")
    yield page
    visitor.leave()


@pytest.mark.parametrize(
    ("part", "start", "end", "place", "scrolls"),
    [
        ("svg", (150, 180), (156, 40), "10 10", True),
        ("svg", (50, 100), (170, 100), "170 100", False),
        ("svg", (90, 60), (90, 60), "90 60", False),
        ("svg", (10, 10), (10, 150), "10 150", False),
        ("[name=y]", (90, 22), (96, -120), "10 10", True),
        ("[name=y]", (15, 22), (24, -120), "10 10", True),
        ("[name=y]", (15, 22), (200, 30), "10 200", False),
        ("[name=y]", (156, 22), (156, 22), "10 200", False),
    ],
    ids=["scroll", "sideways", "tap", "handle", "off track", "off thumb", "slide", "tap track"],
)
def test_a_finger(phone, part, start, end, place, scrolls):
    explorer = phone.locator("#explorer-probe")
    explorer.get_by_role("button", name="Reset").dispatch_event("click")
    phone.wait_for_function(AT_TOP)
    box = explorer.locator(part).bounding_box()
    swipe(phone, *((box["x"] + x, box["y"] + y) for x, y in (start, end)))
    phone.wait_for_function("scrollY > 50" if scrolls else "scrollY === 0")
    expect(explorer.get_by_role("status")).to_contain_text(f"helper {place} ", timeout=5000)
    assert explorer.get_by_label("Down").input_value() == place.split()[1]


def test_a_game_uses_the_shell(visitor, probes):
    page = probes
    game = page.locator("#explorer-game")
    assert not any("big.txt" in url for url in visitor.requests)
    for button, said in [("Fetch", "fetched late"), ("Faster", "speed 4"), ("Miss", "gave 404")]:
        press(game, button)
        expect(game.get_by_role("status")).to_contain_text(said)
    assert game.get_by_label("Speed").input_value() == "4"
    assert "404" in visitor.errors.pop()

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    frames = game.get_attribute("data-frames")
    page.evaluate(FRAMES)
    assert game.get_attribute("data-frames") == frames
    page.evaluate(hide, False)
    expect(game).not_to_have_attribute("data-frames", frames)


def test_play_and_pause(shown):
    explorer = shown("learning")
    games = explorer.get_by_role("slider", name="Games played")
    explorer.get_by_role("button", name="Play").press("Enter")
    expect(games).not_to_have_value("100")
    explorer.get_by_role("button", name="Pause").press("Enter")
    paused = games.input_value()
    explorer.page.evaluate(FRAMES)
    assert games.input_value() == paused
    games.fill("1990")
    press(explorer, "Play")
    expect(games).to_have_value("2000")
    expect(explorer.get_by_role("button", name="Play")).to_be_visible()


# Particular views


def test_staircase(shown):
    explorer = shown("staircase")
    assert words(explorer).startswith("10 weights, error 0.0519.")
    explorer.get_by_label("Group size").press("ArrowLeft")
    assert words(explorer).startswith("12 weights")
    assert len(marks(explorer, "staircase").get_attribute("points").split()) == 24


def test_one_step(shown):
    explorer = shown("one_step")
    assert "= 12.4\n" in words(explorer) and words(explorer).endswith("= −0.26")
    assert marks(explorer, "moved").count() == 1
    explorer.get_by_label("Full gradient").check()
    assert words(explorer).endswith("weight 2 = 1 − 0.9 × 0.1 × 12.4 = −0.116")
    assert marks(explorer, "moved").count() == 2
    explorer.evaluate(SET, {"left": 337, "reward": -35, "game_over": True})
    assert words(explorer).endswith("= −2.15")


def test_overlap_numbers_every_line_on_a_phone(shown):
    explorer = shown("overlap", 320)
    assert marks(explorer, "window").count() == 5
    explorer.get_by_label("Window length").press("End")
    assert marks(explorer, "window").count() == 0
    explorer.get_by_label("Game length").press("End")
    assert {*map(str, range(24))} <= {*explorer.locator("text").all_text_contents()}


def test_seams_link_slots_to_lines_and_can_be_dragged(shown):
    explorer = shown("seams")
    assert marks(explorer, "crossed").count() == 2 and "crosses the seam" in words(explorer)
    explorer.get_by_role("slider", name="Slot").press("ArrowRight")
    assert words(explorer).endswith("Slot 154 holds line 161.")
    assert marks(explorer, "crossed").count() == 0

    explorer.locator("svg").scroll_into_view_if_needed()
    box, mouse = explorer.locator("svg").bounding_box(), explorer.page.mouse
    mouse.move(box["x"] + 200, box["y"] + 38)
    mouse.down()
    mouse.move(box["x"] + box["width"] + 20, box["y"] + 38, steps=4)
    mouse.up()
    assert "lines 419 to 426 take 7 decisions from game 4" in words(explorer)
    explorer.get_by_role("slider", name="Window length").press("Home")
    assert "safe: line 419 stays in game 3" in words(explorer)


def test_two_clocks(shown):
    explorer = shown("two_clocks")
    assert "envelope 4 of 8. It has read 1 situation." in words(explorer)
    explorer.get_by_role("slider", name="Moment").press("End")
    assert marks(explorer, "read").count() == 17 + 3


def test_a_result_is_hidden_until_the_reader_has_guessed(shown):
    explorer = shown("guess")
    jitters = [game.jitter for game in rivals()[1]]
    mean, error = fmean(jitters), stdev(jitters) / len(jitters) ** 0.5
    assert marks(explorer, "mean").count() == 1 and f"{mean:.1f}" not in explorer.inner_text()
    explorer.get_by_role("textbox").fill("3")
    press(explorer, "Show the result")
    assert words(explorer) == f"You guessed 3.0. We measured {mean:.1f}, give or take {error:.1f}."
    assert marks(explorer, "mean").count() == 2 and explorer.get_by_role("slider").is_disabled()


def test_side_by_side_shows_thinking_and_envelopes(gallery, shown):
    explorer = shown("side_by_side")
    assert marks(explorer, "target").count() == 0 and "thinking…" in explorer.inner_text()
    explorer.evaluate(SET, {"tick": 3})
    assert marks(explorer, "target").count() == 1 + 8
    explorer.evaluate(SET, {"tick": 21})
    assert marks(explorer, "target").count() == 0 + 1
    assert "envelope 8" in explorer.inner_text()
    game, hand = rivals()[1][gallery[1]["side_by_side"].starts[0]], marks(explorer, "hand").last
    drawn = hand.evaluate("(el) => (({ e, f }) => [e, f])(el.transform.baseVal[0].matrix)")
    assert drawn == pytest.approx(game.situations[21, :2], abs=0.51)


def test_a_sealed_plan_always_gets_round_the_fork(shown):
    explorer = shown("fork")
    explorer.evaluate(SET, {"tick": 8, "window": 8})
    pictures = set()
    for _ in range(3):
        assert "and 20 with plans of 8." in words(explorer)
        pictures.add(explorer.evaluate(LOOK))
        press(explorer, "New draws")
    assert len(pictures) == 3


def test_the_forks_opening_deal_ranks_the_plans_as_the_odds_do(shown):
    explorer = shown("fork")
    passed = []
    for window, odds in {1: 7, 2: 13, 3: 25, 4: 50, 8: 100}.items():
        explorer.evaluate(SET, {"tick": 8, "window": window})
        assert words(explorer).endswith(f"come to 7% and {odds}%.")
        passed.append(int(re.search(r"(\d+) with plans", words(explorer))[1]))
    assert passed == sorted(set(passed))


def test_a_larger_error_never_gets_a_shorter_bar(shown):
    explorer = shown("diary_worths")
    bars = []
    for size, window, cross in product([1, 25, 500], [1, 8, 300], [False, True]):
        explorer.evaluate(SET, {"group_size": size, "window": window, "cross_seams": cross})
        error = re.search(r"error is ([\d,]+)", words(explorer))[1].replace(",", "")
        height = explorer.locator('rect[fill="var(--bp-red)"]').get_attribute("height")
        bars.append((int(error), float(height)))
    heights = [height for _, height in sorted(bars)]
    assert heights == sorted(heights) and heights[0] < heights[-1]


def test_diffusion_policys_padding(shown):
    explorer = shown("horizons")
    explorer.get_by_role("slider", name="Look on line").press("Home")
    assert words(explorer).endswith("1 in front, 0 behind.")
    explorer.get_by_role("slider", name="Look on line").press("End")
    assert words(explorer).endswith("0 in front, 7 behind.")
    explorer.evaluate(SET, {"opens": 4})  # as the page says, with the look left at the end
    assert "11 thrown away" in words(explorer)
    assert words(explorer).endswith("0 in front, 3 behind.")


def test_the_hand_is_dragged_in_the_ts_own_view(shown):
    explorer = shown("two_views")
    assert "hand is at [230, 340]. As the T sees it, the hand is at [40, −30]" in words(explorer)
    hand = explorer.locator("[data-handle]").first
    hand.hover()
    box, mouse = hand.bounding_box(), explorer.page.mouse
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + 1.5 * box["height"])  # 30 units down
    mouse.up()
    state = explorer.evaluate(READ)
    assert [state["along"], state["down"]] == pytest.approx([70, -30], abs=1)


def test_the_opening_game_pays_what_the_chapter_says(shown):
    game = shown("two_paths")
    click = "(el, name) => { hands.press(el, name); return hands.words(el); }"
    for path, first, later in [("Meadow", 3, [2, 0, 2, 0]), ("Cave", 0, [0, 0, 12, 12])]:
        for paid in later:
            assert f"paid {first}, and then {paid}." in game.evaluate(click, path)
    assert numbers_in(words(game))[2:] == ["4", "3", "1", "4", "4", "0", "6", "6"]
    game.locator("text", has_text="cave").click()
    assert "Cave, 5 games: 0 + 4.8 = 4.8" in words(game)

    height = game.bounding_box()["height"]
    for _ in range(5):
        assert false_sums(game.evaluate(click, "Ten of each")) == ([], 2)
    expect(game.get_by_role("button", name="Cave")).to_be_disabled()
    assert game.locator('circle[fill*="green"]').count() == 100
    assert game.bounding_box()["height"] == height
