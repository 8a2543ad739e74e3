import json
import re
from itertools import product
from pathlib import Path
from shutil import copytree, ignore_patterns
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bypencil.exercises import find
from tests.support.browsing import FILL_STORAGE, Exercise, served, write_blank
from tests.support.classroom import FORMAT_1
from tests.support.node import run_js
from tests.support.travel import import_result

OLD = json.loads(FORMAT_1)["exercises"]
FIRST = OLD["all-pairs"]["variant"]
STORED = "({ ...localStorage })"


@pytest.fixture(scope="module")
def light_url(npm, site, tmp_path_factory):
    """The parts under test, cut out of their built pages, which take far longer to open.

    One such book is at the origin's root, and another under a path.
    """
    root = tmp_path_factory.mktemp("light")
    parts = {
        "eight-envelopes": "[data-exercise=all-pairs], [data-exercise=write-count]",
        "progress": "[data-progress]",
    }
    for name, wanted in parts.items():
        page = BeautifulSoup((site / f"chapters/{name}.html").read_bytes(), "html.parser")
        kept = page.select(f"link[href*='book.css'], script[src*='/page.mjs'], {wanted}")
        html = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        for book in (root, root / "book"):
            (book / "chapters").mkdir(parents=True, exist_ok=True)
            (book / f"chapters/{name}.html").write_text(html + "".join(map(str, kept)), "utf-8")
    for book in (root, root / "book"):
        copytree(site / "_static", book / "_static", ignore=ignore_patterns("pyodide*"))
    write_blank(root / "book")
    with served(root) as url:
        yield f"{url}book/"


@pytest.fixture
def light(regular_at, light_url):
    return regular_at(light_url)


def record(**changes):
    blank = {"state": "open", "solved": False, "solvedWith": None, "tries": 0, "mistakes": []}
    return blank | {"hints": 0, "variant": "", "answers": {}, "code": None, "earlier": []} | changes


def format_2(records, **more):
    content = {"format": "bypencil-progress", "version": 2, "name": "", "exercises": records}
    return json.dumps(content | more).encode()


def store_format_1(page, records):
    for name, old in records.items():
        entry = [f"bypencil:{name}", json.dumps(old)]
        page.evaluate("(entry) => localStorage.setItem(...entry)", entry)


def earlier(exercise):
    return exercise.root.locator(".bp-earlier")


def import_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    with TemporaryDirectory() as folder:  # Playwright is slow to send a large buffer
        (file := Path(folder, "progress.json")).write_bytes(content)
        chooser.value.set_files(file)
        return import_result(page)


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    return download.value.path().read_bytes()


def exercises(reader):
    page = reader.open("eight-envelopes")
    return Exercise(page, "all-pairs"), Exercise(page, "write-count")


def test_work_survives_a_reload_and_a_second_tab(light):
    (pairs, _), (other_pairs, other_count) = exercises(light), exercises(light)
    pairs.answer(pairs="24002")
    other_count.editor.fill("# never run")
    expect(other_pairs.box("pairs")).to_have_value("24002")
    count = Exercise(pairs.page, "write-count")
    expect(count.editor).to_have_value("# never run")
    pairs.reload()
    assert (pairs.box("pairs").input_value(), pairs.state) == ("24002", "wrong")
    assert count.editor.input_value() == "# never run"


def test_editor_commands_are_saved_too(light):
    _, count = exercises(light)
    count.editor.click()
    for keys in ["ControlOrMeta+End", "x", "Tab", "Enter", "y", "ControlOrMeta+z"]:
        count.page.keyboard.press(keys)
    written = count.editor.input_value()
    count.reload()
    assert count.editor.input_value() == written and "\nx" in written


def test_reset_touches_one_exercise_and_can_be_undone(light):
    pairs, count = exercises(light)
    pairs.answer(pairs="24208")
    count.editor.fill("# mine")
    count.press("Reset")
    count.press("Reset")
    assert "return ..." in count.editor.input_value() and pairs.state == "right"
    count.press("Undo reset")
    pairs.press("Reset")
    pairs.reload()
    assert (pairs.box("pairs").input_value(), pairs.state) == ("", "open")
    assert count.editor.input_value() == "# mine"


@pytest.mark.parametrize("route", ["file", "storage"])
def test_format_1_opens_whole(light, route):
    page, saved = light.open("progress"), json.loads(FORMAT_1)
    if route == "file":
        said = import_file(page, b"\xef\xbb\xbf" + FORMAT_1.replace(b"\n", b"\r\n"))
        assert said == "Imported work on 3 exercises."
    else:
        store_format_1(page, saved["exercises"])
        page.reload()
    expect(page.locator(".bp-total")).to_contain_text("solved 1 of")
    records = json.loads(exported(page))["exercises"]
    assert records.keys() == saved["exercises"].keys()
    for name, old in saved["exercises"].items():
        assert records[name] | {"version": 1} == records[name] | old
    assert records["all-pairs"]["solvedWith"] == {"variant": FIRST, "typed": {"pairs": "24,208"}}

    pairs, count = exercises(light)
    assert (pairs.box("pairs").input_value(), pairs.state) == ("24,208", "right")
    assert count.editor.input_value() == saved["exercises"]["write-count"]["code"]
    assert "numbers no longer dealt" in pairs.root.locator(".bp-earlier").text_content()
    assert "<b>a first try</b>" in count.root.locator(".bp-earlier").text_content()


def test_an_import_keeps_what_it_replaces(light):
    pairs, count = exercises(light)
    pairs.answer(pairs="123")
    count.editor.fill("# written here")
    said = import_file(light.open("progress"), FORMAT_1)
    assert said.count(": the answer that was here") == 2 and find("all-pairs").title in said
    expect(pairs.box("pairs")).to_have_value("24,208")
    expect(pairs.root.locator(".bp-earlier")).to_contain_text("Pairs: 123")
    expect(count.root.locator(".bp-earlier")).to_contain_text("# written here")


def test_damaged_files_change_nothing(light):
    exercises(light)[0].answer(pairs="123")
    page = light.open("progress")
    before = page.evaluate(STORED)
    for content, cause in [
        (FORMAT_1[:200], "damaged"),
        (b"", "damaged"),
        (b"null", "not a progress file"),
        (FORMAT_1.replace(b'"keep me"', b"5"), "from-another-edition is damaged"),
        (FORMAT_1.replace(b'"version": 1', b'"version": 3'), "newer edition"),
        (FORMAT_1.replace(b'"version": 1', b'"version": 2'), "all-pairs is damaged"),
        (format_2({}, name=5), "damaged"),
        (format_2({}, sketches={}), "newer edition"),
        (format_2({"a": record(solvedWith={"code": 5})}), "entry for a is damaged"),
        (format_2({"a": record(tries=-1)}), "entry for a is damaged"),
        (b" " * 20_000_001, "over 20 MB"),
    ]:
        page.locator("[data-progress] [role=status]").evaluate("(el) => el.replaceChildren()")
        assert cause in import_file(page, content)
        assert page.evaluate(STORED) == before


def test_an_unreadable_record_is_kept(light):
    pairs, _ = exercises(light)
    pairs.answer(pairs="1")
    (key,) = [key for key in pairs.page.evaluate(STORED) if key.endswith("all-pairs")]
    pairs.page.evaluate("(key) => localStorage.setItem(key, '[a new half')", key)
    pairs.page.evaluate("localStorage.setItem('bypencil:all-pairs', '{half a record')")
    pairs.answer(pairs="24208")
    pairs.reload()
    assert pairs.state == "right"
    assert "{half a record[a new half" in earlier(pairs).text_content()


@pytest.mark.parametrize(
    "block",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked'); } })",
        "localStorage.mode = localStorage.theme = 'light';"
        "localStorage.full = 'x'.repeat(5 * 2**20 - 'modelightthemelightfull'.length)",
    ],
    ids=["blocked", "full"],
)
def test_blocked_storage(reader, block):
    reader.context.add_init_script(f"if (location.protocol === 'http:') {{ {block} }}")
    pairs, _ = exercises(reader)
    assert "Nothing is being saved" in pairs.root.inner_text()
    assert pairs.answer(pairs="24208") == "right"
    with pairs.page.expect_download() as download:
        pairs.press("Export my work")
    saved = json.loads(download.value.path().read_bytes())
    assert saved["exercises"]["all-pairs"]["answers"] == {FIRST: {"pairs": "24208"}}


def test_reset_clears_only_the_attempt_on_show(light):
    import_file(progress := light.open("progress"), FORMAT_1)
    pairs, count = exercises(light)
    pairs.press("Another one")
    question = pairs.root.locator(".bp-question").inner_text()
    pairs.answer(pairs="777")
    pairs.press("Reset")
    count.press("Reset")
    pairs.reload()
    assert pairs.root.locator(".bp-question").inner_text() == question
    assert (pairs.box("pairs").input_value(), pairs.state) == ("", "open")
    kept = earlier(pairs).text_content()
    assert "24,208" in kept and "numbers no longer dealt" in kept and "777" not in kept
    assert "<b>a first try</b>" in earlier(count).text_content()
    expect(progress.locator(".bp-total")).to_contain_text("solved 1 of")


def test_an_import_neither_hides_an_answer_nor_displaces_a_right_one(light):
    pairs, _ = exercises(light)
    pairs.answer(pairs="24208")
    wrong = record(state="wrong", variant=FIRST, answers={FIRST: {"pairs": "555"}})
    assert "in the file" in import_file(light.open("progress"), format_2({"all-pairs": wrong}))
    expect(earlier(pairs)).to_contain_text("Pairs: 555")
    assert (pairs.box("pairs").input_value(), pairs.state) == ("24208", "right")

    light.new_computer()
    pairs, _ = exercises(light)
    pairs.press("Another one")
    pairs.answer(pairs="777")
    import_file(light.open("progress"), FORMAT_1)
    expect(pairs.box("pairs")).to_have_value("24,208")
    expect(earlier(pairs)).to_contain_text("Pairs: 777")


def test_merging_loses_nothing_and_a_second_import_adds_nothing(scripts):
    def typed(text, variant="a", **more):
        return record(variant=variant, answers={variant: {"x": text}}, **more)

    def solved(attempt, text):
        return {"solved": True, "solvedWith": attempt(text)}

    def pencil(text):
        return {"variant": "a", "typed": {"x": text}}

    def code(text):
        return {"code": text}

    pencils = [
        record(),
        typed("<draft>"),
        typed("<wrong>", state="wrong", tries=2, mistakes=["<slip>"]),
        typed("<other>", "b", state="wrong", earlier=["<old>"]),
        typed("<right>", state="right", **solved(pencil, "<right>")),
        typed("<edited>", **solved(pencil, "<was right>")),
        typed("<moved on>", solved=True) | {"variant": "b"},
    ]
    codes = [
        record(code="<draft>"),
        record(code="<wrong>", state="wrong"),
        record(code="<right>", state="right", **solved(code, "<right>")),
        record(**solved(code, "<was right>")),
    ]
    cases = [*product(pencils, repeat=2), *product(codes, repeat=2)]
    results = run_js(
        {"record": scripts / "saved/record.mjs"},
        """const { merged } = record;
        return cases.map(([a, b]) => [merged(a, b), merged(merged(a, b), b)]);""",
        cases=cases,
    )
    for case, (once, twice) in zip(cases, results, strict=True):
        texts, boxes = str(case), str([once["answers"], once["code"]])
        assert all(text in str(once) for text in re.findall("<.*?>", texts)), case
        assert twice == once, case
        if "<wrong>" in texts and ("<right>" in texts or "<moved on>" in texts):
            assert "<wrong>" not in boxes, case
        if "<right>" in texts:
            assert "<right>" in boxes and once["solved"], case


def test_a_file_to_hand_in(light):
    pairs, _ = exercises(light)
    slip = json.loads(pairs.root.locator("script").text_content())["variants"][0]["mistakes"][0]
    for text in ["", str(slip["values"]["pairs"]), "1", "24 208"]:
        pairs.answer(pairs=text)
    pairs.press("Check")
    pairs.press("Reset")
    page = light.open("progress")
    page.get_by_label("Your name").fill(" Zoë O'Neil/<b> ")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    assert download.value.suggested_filename == "bypencil-progress-Zoë-O-Neil-b.json"
    content = download.value.path().read_bytes()
    saved = json.loads(content)
    work = saved["exercises"]["all-pairs"]
    assert (saved["name"], work["tries"]) == ("Zoë O'Neil/<b>", 3)
    assert work["solvedWith"] == {"variant": FIRST, "typed": {"pairs": "24 208"}}
    assert work["mistakes"] == [slip["name"]]

    light.new_computer()
    import_file(page := light.open("progress"), content)
    assert json.loads(exported(page))["exercises"]["all-pairs"] == work | {"answers": {}}
    assert page.get_by_label("Your name").input_value() == "Zoë O'Neil/<b>"
    page.reload()
    assert "name in it is Ada, and yours was kept" in import_file(page, format_2({}, name="Ada"))


def test_an_author_can_see_all_that_their_file_holds(light):
    solved = record(solved=True, solvedWith={"code": "# it passed"}, mistakes=["no-plus-one"])
    cells = {"chapters/gone/a": {"code": "# my cell", "earlier": ["# my older cell"]}}
    records = {"write-count": solved, "gone": record(code="# lost <b>", earlier=["# older"])}
    import_file(page := light.open("progress"), format_2(records, cells=cells))
    pairs, count = exercises(light)
    assert "This solved it:# it passed" in earlier(count).text_content()
    pairs.answer(pairs="24,208")
    expect(earlier(pairs)).to_be_hidden()
    pairs.press("Reset")
    pairs.reload()
    assert "Pairs: 24,208" in earlier(pairs).text_content()

    page.get_by_text("See what your file would hold").click()
    for text in [
        "# it passed",
        "no plus one",
        "# lost <b>",
        "# older",
        "# my older cell",
        "24,208",
    ]:
        expect(page.locator(".bp-held")).to_contain_text(text)


def test_the_next_student_at_a_computer_starts_afresh(light):
    store_format_1(page := light.open("progress"), OLD)
    page.evaluate("localStorage.setItem('bypencil-2 /other/ name', 'Cy')")
    others = page.evaluate(STORED)
    page.evaluate("sessionStorage.setItem('bypencil-game /book/chapters/a.html b', '{}')")
    import_file(page, format_2({}, cells={"a/b": {"code": "# Ada's", "earlier": []}}))
    pairs, count = exercises(light)
    page.goto(f"{page.url}?set=all-pairs")
    expect(page.locator(".bp-total")).to_contain_text("in this homework")
    name = page.get_by_label("Your name")
    name.fill("Cy")
    name.blur()
    name.fill("Ada King")  # after the work was done, and over another name

    page.evaluate(FILL_STORAGE, 0)
    count.editor.fill("# held by its own tab")
    page.evaluate("localStorage.removeItem('full')")
    page.get_by_role("link", name="Show the whole book").click()
    page.get_by_role("button", name="Start afresh").click()
    expect(page.get_by_role("dialog")).to_contain_text("3 exercises and 1 edited cell")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export first").click()
    kept = json.loads(download.value.path().read_bytes())
    assert (kept["name"], kept["exercises"].keys(), [*kept["cells"]]) == (
        "Ada King",
        OLD.keys(),
        ["a/b"],
    )
    page.get_by_role("button", name="Erase and start afresh").click()
    expect(pairs.box("pairs")).to_have_value("")
    expect(earlier(count)).to_be_hidden()
    expect(count.editor).to_have_value(re.compile(r"return \.\.\."))
    expect(name).to_have_value("")
    page.reload()
    back = page.get_by_role("link", name="Back to your homework")
    expect(back).to_have_attribute("href", "?set=all-pairs")
    nothing = {kind: {} for kind in ("cells", "games", "reviews")}
    assert json.loads(exported(page)) == json.loads(format_2({}, name="", **nothing))
    assert page.evaluate(STORED).items() > others.items()
    assert page.evaluate("sessionStorage.length") == 0


def test_books_on_one_origin_share_format_1_work_and_nothing_after(light):
    under, _ = exercises(light)
    store_format_1(under.page, OLD)
    under.reload()
    assert under.box("pairs").input_value() == "24,208"
    under.answer(pairs="111")
    Exercise(under.page, "write-count").press("Reset")

    light.url = urljoin(light.url, "/")
    top, count = exercises(light)
    assert top.box("pairs").input_value() == "24,208" and "größe" in count.editor.input_value()
    top.answer(pairs="222")
    assert b"111" not in exported(light.open("progress"))
    under.reload()
    assert under.box("pairs").input_value() == "111" and "222" not in earlier(under).text_content()
    assert "größe" not in Exercise(under.page, "write-count").editor.input_value()


def test_work_from_a_tab_of_the_old_edition_still_arrives(light):
    store_format_1(old_tab := light.open("progress"), OLD)
    _, count = exercises(light)
    count.editor.fill("# in the new tab")
    for text in ["# in the", "# in the old tab"]:
        store_format_1(old_tab, {"write-count": OLD["write-count"] | {"code": text}})
    expect(earlier(count).locator(".bp-text")).to_have_text(
        ["<b>a first try</b>", "# in the old tab"]
    )
    assert count.editor.input_value() == "# in the new tab"


def test_full_storage_opens_format_1_and_refuses_an_import_whole(light):
    store_format_1(page := light.open("progress"), OLD)
    import_file(page, format_2({"small": record(code="one")}))
    page.evaluate(FILL_STORAGE, 1000)
    page.reload()
    before = page.evaluate(STORED)
    records = {"small": record(code="two"), "new": record(), "big": record(code="x" * 2000)}
    assert "too full" in import_file(page, format_2(records))
    assert page.evaluate(STORED) == before

    page.evaluate("localStorage.removeItem('full')")
    page.evaluate(FILL_STORAGE, 0)
    pairs, _ = exercises(light)
    assert (pairs.box("pairs").input_value(), pairs.state) == ("24,208", "right")
    assert json.loads(exported(page))["exercises"].keys() == {"small", *OLD}
