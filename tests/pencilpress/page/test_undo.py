"""Undo takes back exactly one of the teacher's steps, whatever it was."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Report, progress, record, zipped

PAIRS = {"all-pairs": record("all-pairs", {"pairs": "24,208"})}
GRADEBOOK = """\
Student,ID,Section,Lab (78),Quiz (79)
Points Possible,,,10,20
"Li, Ada",1,A,,4
"Ng, Bo",2,A,,5
"Wu, Cy",3,A,,6
"""
CLASS = {
    "liada_1_901_a.json": progress("Ada", PAIRS),
    "liada_1_902_b.ipynb": "{",
    "ngbo_2_903_a.json": progress("Bo", {}),
    "ngbo_2_904_b.json": progress("Bob", PAIRS),
}
# All that the teacher can see, and so all that a download is made from
SEEN = """(el) => [
  location.search,
  el.innerText,
  [...el.querySelectorAll("input, select")]
    .filter((field) => field.checkVisibility())
    .map((field) => field.type === "checkbox" ? field.checked : field.value),
]"""


class Teacher:
    """Each method takes one random step, and returns whether the page offered it."""

    def __init__(self, report, seed):
        self.report, self.root, self.rng = report, report.root, Random(seed)

    def any_of(self, found):
        return (number := found.count()) and found.nth(self.rng.randrange(number))

    def drop(self, files):
        self.report.drop(files)
        expect(self.report.status).not_to_contain_text("Reading")
        return True

    def press(self, button):
        if button:
            button.click()
        return bool(button)

    def choose(self, menu):
        option = menu and self.any_of(menu.locator("option:enabled:not(:checked, [value=''])"))
        return option and menu.select_option(index=option.evaluate("(el) => el.index"))

    def add_work(self):
        serial = self.rng.randrange(10**6)
        files = {f"{serial}{name}": text for name, text in CLASS.items()}
        late = {f"{serial}.json": progress("Cy", PAIRS)}
        return self.drop(self.rng.choice([late, {f"{serial}.zip": zipped(files)}]))

    def add_gradebook(self):
        return self.drop({f"{self.rng.randrange(10**6)}.csv": GRADEBOOK})

    def correct_a_row(self):
        if not self.press(self.any_of(self.root.locator(".bp-marks th button"))):
            return False
        panel = self.report.panel
        panel.get_by_label("Name", exact=True).fill(f"Name {self.rng.randrange(99)}")
        for menu in panel.get_by_role("combobox").all():
            self.choose(menu)
        return self.press(self.any_of(panel.locator(":scope > div button")))

    def settle(self):
        if not self.press(self.any_of(self.root.locator("[data-mark=unmarked]"))):
            return False
        return self.press(self.any_of(self.report.panel.get_by_role("button", name="Mark")))

    def group(self):
        return self.choose(self.any_of(self.root.get_by_role("combobox", name="Group by")))

    def column(self):
        return self.choose(self.any_of(self.root.get_by_role("combobox", name="Column")))

    def out_of(self):
        if box := self.any_of(self.root.get_by_role("spinbutton")):
            box.select_text()
            box.press_sequentially(str(self.rng.randrange(100, 999)))
            box.blur()
        return box

    def tick(self):
        return self.press(self.any_of(self.root.locator("[value=all-pairs], [value=next-step]")))

    def start_again(self):
        return self.press(self.any_of(self.root.get_by_role("button", name="Start again")))


STEPS = {"add_work": 3, "add_gradebook": 2, "correct_a_row": 8, "start_again": 1, "undo": 5}
STEPS |= dict.fromkeys(["settle", "group", "column", "out_of", "tick"], 2)


@pytest.fixture
def report(reader):
    page = reader.tab()
    page.goto(f"{reader.url}chapters/class-report.html?set=all-pairs,time-limit")
    return Report(page)


@pytest.mark.parametrize("seed", range(2))
def test_undo_takes_back_one_random_step(report, seed):
    teacher = Teacher(report, seed)
    seen = [report.root.evaluate(SEEN)]

    def undo():
        seen.pop()
        report.root.get_by_role("button", name="Undo").press("Enter")
        assert report.root.evaluate(SEEN) == seen[-1]

    for step in ["add_work", "add_gradebook", *teacher.rng.choices([*STEPS], STEPS.values(), k=35)]:
        if step == "undo":
            if len(seen) > 1:
                undo()
        elif getattr(teacher, step)():
            seen.append(report.root.evaluate(SEEN))
            assert seen[-1] != seen[-2], step
    while len(seen) > 1:
        undo()
    expect(report.root.get_by_role("button", name="Undo")).to_be_hidden()


def test_a_column_is_a_step_of_its_own_and_a_gradebook_hides_no_undo(report):
    report.drop({"submissions.zip": zipped(CLASS)})
    report.press("liada")
    report.press("Remove this row")
    report.drop({"g.csv": GRADEBOOK})
    column = report.root.get_by_role("combobox", name="Column")
    column.select_option("Quiz (79)")
    column.select_option("Lab (78)")
    report.press("Ng, Bo")
    report.panel.get_by_label("Name", exact=True).fill("Someone")
    report.press("Rename")
    report.press("Undo")
    assert report.gradebook().decode() == GRADEBOOK.replace(",,5", ",5.00,5")
    for _ in range(4):
        report.press("Undo")
    assert [*report.solved()] == ["liada", "ngbo"]
