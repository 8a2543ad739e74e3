"""A homework set on paper, and the choice of variants that it shares with Review."""

import io
import json
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from bypencil.exercises import EXERCISES, find
from bypencil.marking import Pencil
from tests.support.classroom import Report
from tests.support.node import run_js

SET = "?set=all-pairs,write-group,pick-a-move,count-readers"


@pytest.fixture
def printed(reader):
    """Presses a button for a version, and gives the text of each sheet."""
    page = reader.tab()
    page.goto(f"{reader.url}chapters/class-report.html{SET}")
    report = Report(page)
    expect(page.locator("[data-worksheet]")).to_have_attribute("data-script", "ready")
    page.evaluate("window.print = () => {}; null")

    def printed(button, version):
        page.get_by_role("combobox", name="Version").select_option(version)
        report.press(button)
        sheets = PdfReader(io.BytesIO(page.pdf())).pages
        return [" ".join(sheet.extract_text().split()) for sheet in sheets]

    return printed


def test_every_sheet_has_its_version_and_the_key_labels_its_answers(printed):
    sheets = printed("Print the worksheet", "A")
    assert len(sheets) > 1 and all("Worksheet, version A" in sheet for sheet in sheets)
    assert all("Name:" in sheet for sheet in sheets)
    whole = " ".join(sheets)
    assert find("all-pairs").question in whole and "def group(spot" in whole
    assert "B. Path 2" in whole
    assert not any(text in whole for text in ("24,208", "24208", "// group_size", "Class report"))

    second = [*find("all-pairs").variants.values()][1].question
    assert second in " ".join(printed("Print the worksheet", "B"))
    sheets = printed("Print its key", "B")
    assert all("Key, version B" in sheet for sheet in sheets)
    key = " ".join(sheets)
    assert second in key and "Pairs: 18020" in key and "// group_size" in key
    assert "Path 1 promises: 2.5 Path 2 promises: 1 Path to take: A. Path 1" in key


def test_versions_differ_in_their_answers(printed):
    keys = [" ".join(printed("Print its key", version)) for version in "ABCD"]
    assert len({re.search(r"Windows that read it: (\d+)", key)[1] for key in keys}) == 4


def test_a_students_link_opens_on_the_homework_and_offers_no_key(at_a_desk):
    page = at_a_desk.tab()
    page.goto(f"{at_a_desk.url}chapters/progress.html{SET}")
    expect(page.locator(".bp-total")).to_contain_text("in this homework")
    text = page.locator("article.bd-article").inner_text()
    assert text.index("Who reads this line?") < text.lower().index("import")
    assert "key" not in text


def test_no_answer_comes_again_before_every_other_has_come(scripts):
    def rounded(answer):
        return json.loads(json.dumps(answer), parse_float=lambda text: round(float(text), 6))

    pencils = [each.variants for each in EXERCISES.values() if isinstance(each, Pencil)]
    body = """return pencils.map((variants) => {
      const met = [];
      while (met.length < 24) met.push(fresh.freshVariant(variants, met).key);
      return met;
    });"""
    given = [[{"key": key, "answer": one.answer} for key, one in each.items()] for each in pencils]
    dealt = run_js({"fresh": scripts / "exercises/fresh-variant.mjs"}, body, pencils=given)
    for variants, keys in zip(pencils, dealt, strict=True):
        answers = {key: str(rounded(variant.answer)) for key, variant in variants.items()}
        different = len(set(answers.values()))
        for start in range(len(keys) - different):
            assert len({answers[key] for key in keys[start : start + different]}) == different
        assert keys[0] == next(iter(variants))
