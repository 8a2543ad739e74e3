"""What the class report takes in, and how a teacher mends and prints it."""

import io
import struct
import zipfile
from unicodedata import normalize

import nbformat
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from bypencil.exercises import EXERCISES, find
from bypencil.marking import Pencil
from tests.support.books import notebook_of
from tests.support.browsing import PHONE
from tests.support.classroom import Report, all_solved, progress, record, zipped

PAIRS = {"all-pairs": record("all-pairs", {"pairs": "24,208"})}
STEP = {"next-step": record("next-step", {"group": "2", "weight": "0.51"})}


@pytest.fixture
def report(reader):
    return Report(reader.open("class-report"))


def test_a_teacher_mends_the_rows(report):
    slip = {"time-limit": record("time-limit", {"weight": "0"}, mistakes=["dropped-dilute"])}
    report.drop(
        {
            "1.json": progress("Sam", PAIRS | slip),
            "2.json": progress("sam", STEP | slip),
            "3.json": progress("Sammy", PAIRS),
            "4.json": progress("Test", {}),
        }
    )
    assert report.solved().keys() == {"Sam", "sam", "Sammy", "Test"}
    assert "Sam, sam share a name" in report.notices().replace("sam, Sam", "Sam, sam")
    expect(report.root.get_by_label("Group by")).to_have_value("A row for each file: 4 students")
    report.group_by("The name typed in each file: 3 students")
    before = {"Sam": {"all-pairs", "next-step"}, "Sammy": {"all-pairs"}, "Test": set()}
    assert report.solved() == before
    expect(report.root.locator(".bp-mistakes")).to_contain_text("1 student. You dropped dilute")

    report.press("Sam")
    report.panel.get_by_role("button", name="Make its own row").last.click()
    expect(report.root.locator(".bp-mistakes")).to_contain_text("2 students. You dropped dilute")
    report.press("Sammy")
    report.panel.get_by_label("The same student as").select_option(label="sam")
    apart = report.csv()
    report.press("Merge")
    report.press("sam")
    report.press("Part the merged rows")
    assert report.csv() == apart
    report.press("Undo")
    report.press("Sam")
    report.panel.get_by_label("Name", exact=True).fill("+Sam <b>")
    report.page.keyboard.press("Enter")
    report.press("Test")
    report.press("Remove this row")
    assert report.solved() == {"'+Sam <b>": {"all-pairs"}, "sam": {"all-pairs", "next-step"}}
    for _ in range(4):
        report.press("Undo")
    assert report.solved() == before


def test_each_column_stands_under_its_own_page_and_a_small_set_fits_a_phone(reader):
    reader.new_computer(**PHONE)
    page = reader.tab()
    page.goto(
        f"{reader.url}chapters/class-report.html?set=next-step,all-pairs,short-game,write-group"
    )
    report = Report(page)
    report.drop({"ada.json": progress("Ada", STEP)})
    assert report.solved() == {"Ada": {"next-step"}}
    grid = report.root.locator(".bp-marks")
    spans = grid.locator(".bp-pages th").evaluate_all(
        "(all) => all.map((at) => [at.title, at.colSpan])"
    )
    assert spans == [["State aggregation", 1], ["The eight envelopes", 2], ["State aggregation", 1]]
    assert grid.evaluate("(el) => el.scrollWidth <= el.clientWidth")


def test_the_marks_come_first_under_upright_headings(reader):
    page = reader.tab()
    page.goto(f"{reader.url}chapters/class-report.html?set=next-step,all-pairs,short-game")
    report = Report(page)
    for name in ("Ada", "Bo", "Cy"):
        report.drop({f"{name}.json": progress(name, STEP)})
    report.drop({"g.csv": "Student,ID,Section,Lab (78)\nAda,1,A,\n"})
    expect(report.root.locator(".bp-gradebook")).to_be_visible()
    assert report.mark("Cy", "next-step").bounding_box()["y"] < page.viewport_size["height"]
    heading = report.root.locator(".bp-marks").get_by_text("The next step")
    expect(heading).to_have_css("writing-mode", "horizontal-tb")
    page.set_viewport_size({"width": 320, "height": 600})
    expect(heading).to_have_css("writing-mode", "vertical-rl")


def test_a_damaged_file_keeps_its_doubt_and_its_ruling_under_every_rule(reader):
    page = reader.tab()
    page.goto(f"{reader.url}chapters/class-report.html?set=next-step,all-pairs,short-game")
    report = Report(page)
    files = {
        "ada/a.json": progress("ada", STEP),
        "ada/b.ipynb": "{",
        "bo/a.json": progress("bo", {}),
    }
    report.drop({"class.zip": zipped(files)})
    report.mark("ada", "all-pairs").click()
    report.press("Mark right")
    for rule in ("A folder for each student", "A row for each file", "The name typed in each file"):
        report.group_by(rule)
        assert report.csv()[1:] == [["ada", "1", "1", "", "", "2"], ["bo", "0", "0", "0", "", "0"]]


def claiming(size, content):
    """A zip of one file, whose headers give this as its unpacked size."""
    data = bytearray(zipped({"ada/a.json": content}))
    struct.pack_into("<I", data, 22, size)
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, size)
    return bytes(data)


def test_what_cannot_be_read_is_named_and_stops_nothing(report):
    ada = progress("Ada", PAIRS)
    with zipfile.ZipFile(unflagged := io.BytesIO(), "w") as archive:
        archive.writestr("Zo@@\\a.json", progress("", PAIRS))
        archive.writestr("Cy\\cut.ipynb", '{"cells": [')
        archive.writestr("Cy\\a.json", progress("", STEP))
    locked = bytearray(zipped({"a.json": ada}))
    locked[6] = locked[locked.rindex(b"PK\x01\x02") + 8] = 1
    files = {
        "ada.json": ada,
        "cut.json": ada[:50],
        "other.ipynb": nbformat.writes(notebook_of("print(1)")),
        "huge.json": " " * 20_000_001,
        "windows.ZIP": unflagged.getvalue().replace(b"Zo@@", "Zoë".encode()),
        "cut.zip": zipped({"a.json": ada})[:-30],
        "locked.zip": bytes(locked),
        "large.zip": claiming(2_000_000_001, ada),
        "liar.zip": claiming(10, " " * 30_000_000),
        "hidden.zip": zipped({".DS_Store": "", ".git/HEAD": ""}),
        "di.zip": zipped(
            {"a.json": progress("", STEP)} | {f".venv/{number}": "" for number in range(20_001)}
        ),
        "many.zip": zipped({f"{number}": "" for number in range(20_001)}),
    }
    report.drop(files)
    assert report.solved() == {
        "Ada": {"all-pairs"},
        "di.zip/a.json": {"next-step"},
        "windows.ZIP/Cy/a.json": {"next-step"},
        "windows.ZIP/Zoë/a.json": {"all-pairs"},
    }
    for line in [
        "cut.json was left out: it is damaged",
        "other.ipynb was left out: it is a notebook with none",
        "huge.json was left out: it is over 20 MB",
        "cut.zip was left out: it is a damaged zip",
        "locked.zip was left out: it is locked",
        "large.zip was left out: unpacked, it goes past the limit of 2 GB",
        "Cy/cut.ipynb was left out: it is a damaged notebook",
        "liar.zip/ada/a.json was left out: it is damaged inside",
        "hidden.zip was left out: it holds no files, or only hidden ones",
        "many.zip was left out: it goes past the limit of 20,000 files",
    ]:
        assert line in report.notices()


def test_a_lost_student_comes_first_and_no_notice_is_cut_off(report):
    stem = "HW_3_{}_attempt_2026-10-05-09-01-02".format
    files = {f"{stem(f'u{number}')}.txt": "A receipt" for number in range(61)}
    files |= {
        f"{stem(f'u{number}')}_a.json": progress(str(number), {"gone": STEP["next-step"]})
        for number in range(60)
    }
    report.drop({"gradebook.zip": zipped(files)})
    assert len(report.solved()) == 61
    first, *others = report.notices().splitlines()
    assert first.startswith("u60 has nothing that can be marked")
    assert len(others) == 60 and all("lacks: gone" in notice for notice in others)
    report.drop({"gradebook.zip": zipped(files)})
    expect(report.root.locator(".bp-notices")).to_contain_text("it is here already")


def test_a_folder_is_printed_whole(report):
    pencils = {name: work for name, work in all_solved().items() if isinstance(find(name), Pencil)}
    pencils["time-limit"]["mistakes"] = ["dropped-dilute"]
    names = [
        f"Student{number:02} Wolfeschlegelsteinhausen-Featherstonehaugh" for number in range(40)
    ]
    report.write({f"class/{name}/p.json": progress("", pencils) for name in names})
    report.root.locator("[webkitdirectory]").set_input_files(f"{report.folder.name}/class")
    assert report.solved() == {name: {*pencils} for name in names}
    assert sorted(report.columns) == sorted(EXERCISES)

    paper = "".join(page.extract_text() for page in PdfReader(io.BytesIO(report.page.pdf())).pages)
    paper = "".join(normalize("NFKC", paper).split())
    assert paper.count("✓") == 40 * len(pencils) + 1  # and one in the key
    pages = report.root.locator(".bp-marks .bp-pages th").all_text_contents()
    assert "Teachagain:" in paper and "…" not in paper.replace("…waiting", "")
    for words in [*names, *pages, *(each.title.replace("`", "") for each in EXERCISES.values())]:
        assert "".join(words.split()) in paper
