"""Homework, from a link to the gradebook."""

import csv
import io
import re
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

from bypencil.exercises import find
from pencilpress.commands.copies import home
from pencilpress.notebooks import editions, your_turn
from tests.support.books import fill_in
from tests.support.browsing import Exercise
from tests.support.classroom import Report, zipped

SET = ["next-step", "all-pairs", "write-count"]
FILES = "_assignsubmission_file"
WORKSHEET = """\
\ufeffIdentifier,"Full name",Grade,"Maximum grade","Last modified (grade)"
"Participant 101","Zoë Li",,12.00,-
"Participant 102","Sam Lee",,12.00,-
"Participant 103","Sam Lee",,12.00,-
"Participant 104",=Bo,1.50,12.00,"Monday, 5 October 2026, 9:01 AM"
"Participant 105","Cy Ng",,12.00,-
"""
EXPORT = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework (78),Current Score
    Points Possible,,,,,12.00,(read only)
"Li, Zoë",101,001,zli,A,,
"Lee, Sam",102,002,slee,A,,
"Lee, Sam",103,003,slee2,B,,
Bo,104,004,bo,B,1.50,12.50
"Ng, Cy",105,005,cng,B,,
"""


def lines_of(content):
    heading, *lines = csv.reader(io.StringIO(content.decode("utf-8-sig")), strict=True)
    assert all(len(line) == len(heading) for line in lines)
    return heading, lines


def grade_in(text, maximum):
    assert not text or 0 <= float(text) <= float(maximum)
    return float(text) if text else None


def moodle_import(content):
    """Each participant's grade, by the rules of Moodle's importgradeslib.php."""
    heading, lines = lines_of(content)
    assert {"Identifier", "Grade", "Last modified (grade)"} <= {*heading}
    rows = [dict(zip(heading, line, strict=True)) for line in lines]
    return {
        int(row["Identifier"][len("Participant ") :]): grade_in(row["Grade"], row["Maximum grade"])
        for row in rows
    }


def canvas_import(content):
    """Each user's grade, by the rules of Canvas's gradebook_importer.rb."""
    heading, (points, *lines) = lines_of(content)
    assert heading[:2] == ["Student", "ID"] and "Points Possible" in points[0]
    after = range(heading.index("Section") + 1, len(heading))
    (column,) = (column for column in after if "read only" not in points[column])
    assert re.fullmatch(r".+ \(78\)", heading[column])  # or Canvas would make a new assignment
    return {int(line[1]): grade_in(line[column], points[column]) for line in lines}


def handout(page, **cells):
    blank = editions.for_students(your_turn.read(home() / f"chapters/{page}.ipynb"))
    notebook = nbformat.reads(blank, 4)
    for name, source in cells.items():
        fill_in(notebook, name.replace("_", "-")).source = source
    return nbformat.writes(notebook)


def on_the_site(reader, link):
    """A student follows the link, gets one right and one wrong, and exports."""
    reader.new_computer()
    (page := reader.context.new_page()).goto(link)
    expect(page.locator(".bp-total")).to_have_text(
        "You have solved 0 of 3 exercises in this homework."
    )
    assert [row.get_attribute("data-for") for row in page.locator("[data-for]").all()] == SET
    assert page.locator("[data-progress]").get_by_role("checkbox").count() == 0
    page.locator('[data-for="all-pairs"] a').click()
    assert Exercise(page, "all-pairs").answer(pairs="24 208") == "right"
    page.go_back()
    page.locator('[data-for="next-step"] a').click()
    step = Exercise(page, "next-step")
    assert step.answer(group="9", weight="9") == "wrong"
    step.press("Reset")
    page.locator("#pst-primary-sidebar").get_by_role("link", name="Your progress").click()
    page.get_by_role("link", name="Back to your homework").click()
    expect(page.locator(".bp-total")).to_contain_text("solved 1 of 3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    return download.value.path().read_bytes()


def test_from_a_link_to_the_gradebook(reader):
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page = reader.open("progress")
    for name in reversed(SET):
        page.locator(f'[data-for="{name}"]').get_by_role("checkbox").check()
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".bp-set-bar")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert urlsplit(link).query == "set=next-step,all-pairs,write-count"
    page.get_by_role("button", name="Copy its address").click()
    address = link.replace("progress.html", "class-report.html")
    assert page.evaluate("navigator.clipboard.readText()") == address

    exported = on_the_site(reader, f"{link}.")
    step = handout("state-aggregation", next_step='check("next-step", group=2, weight=0.51)')
    count = find("write-count").cell(solved=True)
    first = handout("eight-envelopes", all_pairs='check("all-pairs", pairs=1)', write_count=count)
    again = handout("eight-envelopes", all_pairs='check("all-pairs", pairs=24208)')
    moodle = {
        f"Zoë Li_101{FILES}/bypencil-progress.json": exported,
        f"Sam Lee_102{FILES}_/state-aggregation.ipynb": step,
        f"Sam Lee_102{FILES}_/eight-envelopes.ipynb": first,
        f"Sam Lee_102{FILES}_/later.zip": zipped({"eight-envelopes.ipynb": again}),
        f"Sam Lee_103{FILES}/state-aggregation.ipynb": step,
        f"Sam Lee_103{FILES}/.ipynb_checkpoints/eight-envelopes-checkpoint.ipynb": again,
        f"Sam Lee_103{FILES}/.DS_Store": "",
        f"__MACOSX/Sam Lee_103{FILES}/._state-aggregation.ipynb": "",
        "=Bo_104_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
    }
    canvas = {
        "lizoë_101_9001_bypencil-progress.json": exported,
        "leesam_LATE_102_9002_state-aggregation.ipynb": step,
        "leesam_LATE_102_9003_eight-envelopes.ipynb": first,
        "leesam_LATE_102_9004_eight-envelopes-1.ipynb": again,
        "leesam_103_9005_state-aggregation.ipynb": step,
        "bo_104_text.html": "<p>Sorry</p>",
    }
    marks = [["", "", "", "104", ""], ["1", "1", "1", "102", "3"], ["1", "0", "0", "103", "1"]]
    marks.append(["0", "1", "0", "101", "1"])

    page.get_by_role("link", name="This set's class report").click()
    report = Report(page)
    for files, names, gradebook, imported in [
        (canvas, ["Bo", "Lee, Sam", "Lee, Sam", "Li, Zoë"], EXPORT, canvas_import),
        (moodle, ["'=Bo", "Sam Lee", "Sam Lee", "Zoë Li"], WORKSHEET, moodle_import),
    ]:
        report.drop({"submissions.zip": zipped(files), "grades.csv": gradebook})
        rows = [[name, *row] for name, row in zip(names, marks, strict=True)]
        assert report.csv() == [["name", *SET, "id", "total"], *rows]
        expect(report.root.locator(".bp-marks .bp-unread")).to_contain_text(
            ["text.html: it is not"]
        )
        grades = imported(report.gradebook())
        assert grades == {101: 4.0, 102: 12.0, 103: 4.0, 104: 1.5, 105: None}
        report.press("Start again")
    report.press("Undo")

    expect(report.mark("Zoë Li (101)", "next-step")).to_have_text("✗")
    report.mark("Sam Lee (102)", "all-pairs").click()
    labels = [
        "Attempt 1 of 2 · eight-envelopes.ipynb, code cell",
        "Attempt 2 of 2 · eight-envelopes.ipynb, code cell",
    ]
    expect(report.panel.locator(".bp-attempt")).to_contain_text(labels)
    assert "with the same work as state-aggregation.ipynb" in report.notices()

    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.dismiss()
    expect(report.status).to_contain_text("Marked 4 students")
