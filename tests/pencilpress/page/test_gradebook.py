"""A gradebook's file comes back with one column filled in, and no other byte changed."""

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Report, progress, record, zipped

PAIRS = {"all-pairs": record("all-pairs", {"pairs": "24,208"})}
STEP = {"next-step": record("next-step", {"group": "2", "weight": "0.51"})}
ONE, TWO = progress("", PAIRS), progress("", PAIRS | STEP)
FILES = "_assignsubmission_file"
MOODLE = {f"Zoë O'Neil_11{FILES}/a.json": TWO, f"Sam Lee_12{FILES}/a.json": ONE}
CANVAS = {"oneilzoë_11_901_a.json": TWO, "leesam_12_902_a.json": ONE}

# <before|after> is a cell that must change.
WORKSHEET = """\
\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)",Comments
"Participant 11","Zoë O'Neil",Submitted,<|66.67>,100.00,-,"Say ""well done"",
twice"
"Participant 12","Sam Lee",Submitted,<"5.00"|"33.33">,100.00,"Monday, 5 October 2026",=1+1
"Participant 13","Sam Lee","No submission",7.00,100.00,-,
"""
EXPORT = """\
Student,ID,SIS User ID,Section,"Lab 3, part 1 (78)",Current Score (2026)
,,,,Manual Posting,
    Points Possible,,,,30.00,(read only)
"O'Neil, Zoë",11,00123,A,<|20.00>,
"Lee, Sam",12,00124,A,<9|10.00>,90.00
"Lee, Sam",13,00125,A,EX,
"""
SAVED = {
    "Moodle": (MOODLE, WORKSHEET),
    "CRLF, with no last line ending": (MOODLE, WORKSHEET.replace("\n", "\r\n").rstrip()),
    "a title and a footer": (MOODLE, f"Week 3,,,,,,\n\n{WORKSHEET[1:]}Mean,,,6,,,\n\n"),
    "in another order": (
        MOODLE,
        "\ufeffGrade,Full name,Identifier,Maximum Grade\n<|1.00>,Sam Lee,Participant 12,3\n",
    ),
    "decimal commas": (
        MOODLE,
        'Identifier,Full name,Grade,Maximum grade\nParticipant 12,Sam Lee,<|"2,50">,"7,50"\n',
    ),
    "a thousand": (
        MOODLE,
        'Identifier,Full name,Grade,Maximum grade\nParticipant 12,Sam Lee,<|400.00>,"1,200.00"\n',
    ),
    "a thousand, with a decimal comma": (
        CANVAS,
        "Student;ID;Section;Lab (78)\nPoints Possible;;;1.200,00\nLee, Sam;12;A;<|400,00>\n",
    ),
    "anonymous": (
        {f"Participant_11{FILES}/a.json": ONE, f"Team A_12{FILES}/a.json": TWO},
        "Identifier,Status,Grade,Maximum grade\nParticipant 11,,<|1.00>,3\nParticipant 12,,,3\n",
    ),
    "Canvas": (CANVAS, EXPORT),
    "tabs": (CANVAS, EXPORT.replace(", ", "@").replace(",", "\t").replace("@", ", ")),
    "semicolons": (
        CANVAS,
        "Student;ID;Section;Lab (78)\nPoints Possible;;;4,50\nLee, Sam;12;A;<|1,50>\n",
    ),
    "the given name first": (
        CANVAS,
        "Student,ID,Section,Lab (78)\nPoints Possible,,,3\nSam Lee,12.0,A,<|1.00>\n",
    ),
    "names in two columns": (
        CANVAS,
        "LastName,FirstName,ID,Section,Lab (78)\nPoints Possible,,,,3\nLee,Sam,12,A,<|1.00>\n",
    ),
}


def before_and_after(text):
    pieces = [piece.split("|") for piece in text.replace(">", "<").split("<")]
    return ["".join(piece[side] for piece in pieces).encode() for side in (0, -1)]


@pytest.fixture
def report(at_a_desk):
    page = at_a_desk.tab()
    page.goto(f"{at_a_desk.url}chapters/class-report.html?set=all-pairs,next-step,time-limit")
    yield (report := Report(page))
    if page.get_by_role("button", name="Start again").is_visible():
        report.press("Start again")


@pytest.mark.parametrize("case", SAVED)
def test_one_column_is_filled_with_no_further_choice(report, case):
    work, text = SAVED[case]
    before, after = before_and_after(text)
    report.drop({"grades.CSV": before, "submissions.zip": zipped(work)})
    assert report.gradebook() == after


def test_the_teacher_chooses_the_column_and_the_maximum(report):
    text = """\
ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in11;Zoë O'Neil;<|4,00>;100,00;-
Teilnehmer/in12;Sam Lee;<|2,00>;100,00;-
"""
    before, after = before_and_after(text)
    report.drop({"Bewertungen.csv": before})
    report.drop({"class.zip": zipped(MOODLE)})
    expect(report.root.locator(".bp-summary")).to_have_text("Choose the column to fill.")
    expect(report.root.get_by_role("button", name="Download gradebook")).to_be_disabled()
    menu = report.root.get_by_role("combobox", name="Column")
    expect(menu.locator("option:enabled")).to_have_text(["Bewertung"])
    menu.select_option(label="Bewertung")
    expect(report.root.get_by_role("spinbutton")).to_have_value("100")
    report.root.get_by_role("spinbutton").fill("6")
    assert report.gradebook() == after


def test_a_cell_in_any_doubt_is_left_and_listed(report):
    text = """\
Student,ID,Section,Lab (78)
Points Possible,,,3
"Other, Ann",1,A,
"Text, Bo",2,A,2.5
"Half, Cy",3,A,<|2.00>
"Excused, Di",4,A,EX
"Absent, Ed",5,A,
"Apart, Gil",7,A,N/A
"""
    before, after = before_and_after(text)
    work = {"leesam_1_901_a.json": ONE, "textbo_2_text.html": "", "excuseddi_4_904_a.json": ONE}
    work |= {"halfcy_3_902_a.json": ONE, "halfcy_3_903_b.ipynb": "{", "newflo_6_905_a.json": ONE}
    work |= {"apartgil_7_907_a.json": ONE}
    report.drop(
        {"submissions.zip": zipped(work), "late.json": progress("Ed", STEP), "g.csv": before}
    )
    assert report.gradebook() == before
    expect(report.root.locator(".bp-skipped li")).to_have_text(
        [
            "Apart, Gil (7): their cell holds N/A, as Canvas has not given them this assignment.",
            "Ed: their work has no id from the course system.",
            "Excused, Di (4): the gradebook excuses them.",
            "Half, Cy (3): they have a “!” to settle.",
            "leesam (1): that id belongs to Other, Ann (1).",
            "newflo (6): their id is not in the gradebook.",
            "Text, Bo (2): nothing that they handed in can be marked.",
        ]
    )
    expect(report.root.locator(".bp-absent li")).to_have_text(["Absent, Ed (5)"])
    expect(report.root.locator(".bp-absent")).to_contain_text("Teams are not supported")
    assert report.csv()[-1] == ["Text, Bo", "", "", "", "2", ""]

    report.mark("Half, Cy (3)", "next-step").click()
    expect(report.panel).to_contain_text("b.ipynb was not read")
    report.press("Mark right")
    assert report.gradebook() == before
    report.mark("Half, Cy (3)", "time-limit").click()
    report.press("Mark wrong")
    assert report.gradebook() == after
    assert ["Half, Cy", "1", "1", "0", "3", "2"] in report.csv()


def summary(report):
    return report.root.locator(".bp-summary")


def download_button(report):
    return report.root.get_by_role("button", name="Download gradebook")


def test_a_locked_row_is_left_and_moodles_habits_are_told(report):
    before, after = before_and_after(
        "Identifier,Full name,Grade,Maximum grade,Grade can be changed\n"
        "Participant 11,Zoë O'Neil,1.00,3.00,No\n"
        "Participant 12,Sam Lee,<|1.00>,3.00,Yes\n"
        "Participant 13,Al Wu,<|0.00>,3.00,Yes\n"
    )
    work = MOODLE | {f"Al Wu_13{FILES}/a.json": progress("", {})}
    report.drop({"g.csv": before, "class.zip": zipped(work)})
    assert report.gradebook() == after
    expect(report.root.locator(".bp-skipped li")).to_have_text(
        ["Zoë O'Neil (11): Moodle says that their grade cannot be changed."]
    )
    expect(summary(report)).to_contain_text("download a fresh worksheet")
    expect(summary(report)).to_contain_text("ignore a grade of 0")
    expect(report.root.get_by_label("Column").locator("option:enabled")).to_have_text(["Grade"])


def test_in_another_language_the_teacher_says_which_rows_are_open(report):
    before, after = before_and_after(
        "ID;Name;Status;Bewertung;Bestwertung;Änderbar\n"
        "Teilnehmer/in11;Zoë O'Neil;Abgegeben;;3,00;Nein\n"
        "Teilnehmer/in12;Sam Lee;Abgegeben;<|1,00>;3,00;Ja\n"
    )
    report.drop({"g.csv": before, "class.zip": zipped(MOODLE)})
    report.root.get_by_label("Column").select_option("Bewertung, only where “Änderbar” is “Ja”")
    assert report.gradebook() == after


def test_only_canvas_takes_grades_above_the_maximum(report):
    report.drop({"g.csv": before_and_after(WORKSHEET)[0], "class.zip": zipped(MOODLE)})
    report.root.get_by_role("spinbutton").fill("100.5")
    expect(summary(report)).to_contain_text("Moodle skips any grade above its maximum, 100.")
    expect(download_button(report)).to_be_disabled()
    report.press("Start again")
    before, after = before_and_after(SAVED["semicolons"][1].replace("1,50", "3,00"))
    report.drop({"g.csv": before, "submissions.zip": zipped(CANVAS)})
    report.root.get_by_role("spinbutton").fill("9")
    assert report.gradebook() == after


@pytest.mark.parametrize(
    ("maximum", "meant", "grade"),
    [("1,000", "1000", "333.33"), ("1,000", "1", "0,33"), ("1.000", "1000", "333,33")],
)
def test_a_maximum_with_two_readings_is_asked_for(report, maximum, meant, grade):
    before, after = before_and_after(
        f"Identifier;Full name;Grade;Maximum grade\nParticipant 12;Sam Lee;<|{grade}>;{maximum}\n"
    )
    report.drop({"g.csv": before, "class.zip": zipped(MOODLE)})
    expect(summary(report)).to_contain_text("could mean 1 or 1,000")
    expect(download_button(report)).to_be_disabled()
    report.root.get_by_role("spinbutton").fill(meant)
    assert report.gradebook() == after


def test_the_teacher_picks_the_line_of_a_row_with_no_id_or_a_wrong_one(report):
    before, after = before_and_after(EXPORT)
    work = {"submissions.zip": zipped({"leesam_11_902_a.json": ONE}), "mail.json": TWO}
    report.drop(work | {"g.csv": before})
    for row, line in [("mail.json", "O'Neil, Zoë (11)"), ("leesam", "Lee, Sam (12)")]:
        assert report.gradebook() == before
        report.press(row)
        report.panel.get_by_label("Their line in the gradebook").select_option(line)
        report.press("Use this line")
    assert report.gradebook() == after

    report.drop({"fresh.csv": before})
    expect(report.root.locator(".bp-step")).to_contain_text("It replaces the last one")
    assert report.gradebook() == after
    report.drop({"another course.csv": before.replace(b"Lee, Sam", b"Ng, Cy")})
    expect(report.root.locator(".bp-skipped")).to_contain_text("that id belongs to Ng, Cy (12)")


@pytest.mark.parametrize("way", ["link", "ticks", "cut link"])
def test_no_grade_is_written_until_the_set_is_known(reader, way):
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    report = Report(page := reader.open("class-report"))
    elsewhere = {"count-looks": record("count-looks", {}), "chase": record("chase", {})}
    work = CANVAS | {"leesam_12_903_b.json": progress("", elsewhere)}
    before, after = before_and_after(EXPORT)
    report.drop({"g.csv": before, "submissions.zip": zipped(work)})
    expect(summary(report)).to_contain_text("which exercises were set")
    expect(download_button(report)).to_be_disabled()

    def paste(text):
        report.root.get_by_label("The set's link").fill(text)
        page.keyboard.press("Enter")

    ids = "next-step,time-limit,all-pairs"
    if way == "ticks":
        for name in ids.split(","):
            report.root.locator(f"[value={name}]").check()
    elif way == "link":
        paste(f"{reader.url}chapters/progress.html")
        expect(report.root.locator(".bp-set")).to_contain_text("names no set")
        paste(f"Do this ({reader.url}chapters/progress.html?set={ids.replace(',', '%2C')}#top).")
    else:
        paste(f"{reader.url}chapters/progress.html?set={ids},write-co")
        expect(report.root.locator(".bp-set")).to_contain_text("lacks: write-co")
        expect(download_button(report)).to_be_disabled()
        report.press("Use this link")
    assert report.gradebook() == after
    report.press("Copy this report's address")
    expect(report.root.locator(".bp-set")).to_have_text("Copied.")
    address = page.evaluate("navigator.clipboard.readText()")
    assert address == f"{reader.url}chapters/class-report.html?set={ids}"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"name,total\nAda,3\n", "it is neither Moodle's"),
        (b"", "it is neither Moodle's"),
        (b'Identifier,Grade,Scale\nParticipant 1,,"Poor\nGood"\n', "it has no grade in points"),
        (b'ID,Name,Note,Skala\nTeilnehmer 1,Al,,"Gut\nSchlecht"\n', "it has no grade in points"),
        (b"First name,ID number,Quiz,Last\nAl,s17,5,1791234567\n", "it is Moodle's Grades export"),
        (b"Vorname,ID-Nummer,Test,Zuletzt\nAl,,-,1791234567\n", "it is Moodle's Grades export"),
        (EXPORT.encode("cp1252"), "it is not in UTF-8"),
        (b"Student,ID,Section,Current Score\nA,1,B,\n", "it has no assignment's column"),
    ],
)
def test_another_csv_is_refused_with_its_reason(report, content, reason):
    report.drop({"g.csv": content})
    expect(report.root.locator(".bp-notices")).to_contain_text(f"g.csv was left out: {reason}")
    report.drop({"right.csv": EXPORT})
    expect(report.root.locator(".bp-notices")).to_be_empty()
