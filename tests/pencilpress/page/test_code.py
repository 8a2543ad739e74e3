"""Code exercises on the page. Python takes seconds to start, so the tests share one start."""

import pytest
from playwright.sync_api import expect

from bypencil.exercises import find
from tests.support.browsing import Exercise, Reader

RIGHT, FEATURE = find("write-group").solution, find("write-feature").solution


@pytest.fixture(scope="module")
def coder(browser, site_url):
    reader = Reader(browser, site_url)
    yield reader
    reader.leave()


@pytest.fixture(scope="module")
def group(coder):
    return Exercise(coder.open("state-aggregation"), "write-group")


def test_solving_by_keyboard(coder, group):
    """It comes first, since it watches Python start."""
    assert not any("pyodide" in url for url in coder.requests)
    keyboard = group.page.keyboard
    group.editor.focus()
    keyboard.press("Tab")
    expect(group.root.get_by_role("button", name="Run")).to_be_focused()

    group.editor.press("ControlOrMeta+a")
    keyboard.type("def group(spot, size):\nreturn (spot - 1) // size")
    keyboard.press("Control+Enter")
    expect(group.status.get_by_role("progressbar")).to_be_visible()
    expect(group.root).to_have_attribute("data-state", "right")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(group.root.get_by_role("button", name="Run")).to_be_focused()
    assert group.editor.get_attribute("autocorrect") == "off"


def test_faults_in_the_readers_code(group):
    assert group.run("x = 1\ndef group(spot, size)\n    return 1") == "wrong"
    assert "Line 2: def group(spot, size)" in group.status.inner_text()
    assert "bypencil" not in group.status.inner_text()

    group.run("for _ in range(200_000):\n    print('<img src=x onerror=alert(1)>')")
    told = group.status.inner_text()
    assert "<img src=x" in told and "cut at" in told and len(told) < 5000
    assert group.root.locator("img").count() == 0

    assert group.run("input()") == "wrong"
    assert "input() cannot ask" in group.status.inner_text()
    assert group.run(f"%time display(1)\n{RIGHT}") == "right"
    ours = "from bypencil.aggregation import Grouping\n"
    assert group.run(ours + "group = lambda spot, n: Grouping(spot, n).group(spot)") == "right"


def test_a_solved_function_is_there_to_call(group):
    feature = Exercise(group.page, "write-feature")
    assert group.run(RIGHT) == "right"
    group.editor.fill("# tinkering does not take it away")
    mine = "def feature(at, n, size): return np.eye(group(n, size) + 1)[group(at, size)]"
    assert feature.run(mine) == "right"


def test_one_run_cannot_change_the_next(group):
    feature = Exercise(group.page, "write-feature")
    meddling = (
        "import __main__, json, numpy.random\nfrom bypencil import exercises\n"
        "exercises.find('write-feature').slips.clear()\nexercises.EXERCISES.clear()\n"
        "np.zeros = np.ones\njson.dumps = numpy.random.default_rng = __main__.find = None\n"
    )
    assert feature.run(meddling + FEATURE) == "wrong"
    assert feature.run(FEATURE.replace("zeros", "ones")) == "wrong"
    assert feature.run(FEATURE.replace("] = 1", "] = spot")) == "wrong"
    assert "holds the spot's number" in feature.status.inner_text()
    assert feature.run(f"np.random.default_rng(0).random()\n{FEATURE}") == "right"


def test_two_runs_at_once_keep_their_own_verdicts(group):
    feature = Exercise(group.page, "write-feature")
    group.start(f"import time\ntime.sleep(1)\n{RIGHT}")
    assert feature.run("def feature(*given): return [5]") == "wrong"
    assert group.state == "right"


def test_checking_an_answer_fetches_python_on_a_page_with_code(reader):
    reader.new_computer(saves_data=False)
    page = reader.open("review")
    page.get_by_label("Why envelopes?").check()
    page.get_by_role("button", name="Practise now").click()
    page.get_by_role("button", name="Check").first.click()
    pairs = Exercise(reader.open("eight-envelopes"), "all-pairs")
    pairs.page.wait_for_load_state("networkidle")
    assert not any("worker.mjs" in url or "pyodide" in url for url in reader.requests)
    with reader.context.expect_event("request", lambda request: "numpy" in request.url):
        assert pairs.answer(pairs="24208") == "right"
    assert pairs.status.inner_text() == "✓ Right. Well done."
    assert Exercise(pairs.page, "write-count").run(find("write-count").solution) == "right"
    assert sum("pyodide.asm.wasm" in url for url in reader.requests) == 1
