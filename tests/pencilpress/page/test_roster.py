"""Whose each handed-in file is. A path may end in the name typed in its file, after a colon."""

from collections import defaultdict
from random import Random

import pytest

from tests.support.node import run_js

A, B = "state-aggregation.ipynb", "walk-lab.ipynb"
MOODLE = "_assignsubmission_file"
ATTEMPT = "_attempt_2026-10-05-09-01-02"
FOLDERS, TYPED = "A folder for each student", "The name typed in each file"
ADDED, EACH = "The name added to each file's name", "A row for each file"
PRELUDE = """
let serial = 0;
function file(text) {
  const [path, signature = ""] = text.split(":");
  const work = new Map([[path.includes("walk-lab") ? "walk" : "state", {}]]);
  const isRead = /[.](ipynb|json)$/.test(path);
  const content = isRead ? { work, signature, hash: serial++ } : { error: "unread" };
  if (signature === "damaged") return { text, path: path.split("/"), mayHoldWork: true };
  return { text, path: path.split("/"), ...content };
}
const add = (to, texts) => roster.addDrop(to, texts.map(file), ["state-aggregation", "walk-lab"]);
const choose = (from, title) => from.drops.reduce(
  (now, drop) => roster.regroupDrop(now, drop, drop.rules.find((rule) => rule.title === title)),
  from);
const rows = (of) => roster.studentsOf(of).map(
  ({ name, id, files }) => [name, id, files.map(({ text }) => text)]);
"""
GROUP = """
return cases.map(([drops, title]) => {
  const start = drops.reduce(add, roster.EMPTY);
  const { urgent } = notices.noticesFor(start, roster.studentsOf(start));
  const chosen = title && rows(choose(start, title));
  return { rule: roster.ruleOf(start.drops.at(-1)).title, rows: rows(start), chosen, urgent };
});
"""

# The files of one or more drops, the last one's default rule, and the rows: (name, id, files).
DEFAULTS = {
    "Moodle's folders": (
        [
            [
                f"c.zip/Sam Lee_11{MOODLE}/{A}",
                f"c.zip/Sam Lee_11{MOODLE}/again/{A}",
                "c.zip/Sam Lee_11_assignsubmission_onlinetext/onlinetext.html",
                f"c.zip/Sam Lee_12{MOODLE}_/p.json:Somebody Else",
                f"c.zip/Zoë O'Neil_13{MOODLE}/mine.zip/lab_1_2_x.ipynb",
                f"c.zip/Team{MOODLE}/{A}",
            ]
        ],
        "Moodle's names",
        [("Sam Lee", "11", 3), ("Sam Lee", "12", 1), ("Team", "", 1), ("Zoë O'Neil", "13", 1)],
    ),
    "Moodle, flat and blind": (
        [
            [f"Participant_7{MOODLE}_{A}", f"Participant_8{MOODLE}_{A}"],
            [f"Participant_7{MOODLE}_lab_2{MOODLE}.json:Ada", "late.json:Cy"],
        ],
        "Moodle's names",
        [("Cy", "", 1), ("Participant", "7", 2), ("Participant", "8", 1)],
    ),
    "Canvas's zip": (
        [
            [
                f"submissions (1).zip/{name}"
                for name in [
                    f"leesam_21_900_{A}",
                    "leesam_21_901_state-aggregation-1.ipynb",
                    "leesam_22_902_hw_3_4_final.ipynb",
                    "müllerjo_23_text.html",
                    f"team_a_24_903_work.zip/lab_5_6_{A}",
                ]
            ],
            [f"leesam_LATE_21_950_{B}"],
        ],
        "Canvas's names",
        [("leesam", "21", 3), ("leesam", "22", 1), ("müllerjo", "23", 1), ("team_a", "24", 1)],
    ),
    "Canvas, anonymous": (
        [[f"anon_aB3dE_900_{A}", f"LATE_anon_aB3dE_901_{B}", "LATE_anon_12345_link.html"]],
        "Canvas's names",
        [("Anonymous", "12345", 1), ("Anonymous", "aB3dE", 2)],
    ),
    "Blackboard": (
        [
            [
                f"g.zip/HW_3_{user}{ATTEMPT}{rest}"
                for user in ("j_smith", "k_smith")
                for rest in (".txt", f"_{A}")
            ],
            [f"HW_3_j_smith{ATTEMPT}_{B}"],
        ],
        "Blackboard's names",
        [("j_smith", "j_smith", 3), ("k_smith", "k_smith", 2)],
    ),
    "Brightspace": (
        [
            [
                f"b.zip/31-77 - Ann - Marie Li - Oct 5, 2026 901 AM/{A}",
                f"b.zip/31-77 - Ann - Marie Li - Oct 6, 2026 1101 PM - {B}",
                f"b.zip/32-77 - Bo - 5 October 2026 0901 - {B}",
                "b.zip/index.html",
            ]
        ],
        "Brightspace's names",
        [("Ann - Marie Li", "31", 2), ("Bo", "32", 1)],
    ),
    "a homework's number is no id": (
        [["hw_3_70410_a.ipynb", "hw_3_70411_b.ipynb"]],
        EACH,
        [("hw_3_70410_a.ipynb", "", 1), ("hw_3_70411_b.ipynb", "", 1)],
    ),
    "nor is a year": (
        [["submissions/ada_2027_10_15.ipynb", "submissions/bo_2027_11_15.ipynb"]],
        EACH,
        [("ada_2027_10_15.ipynb", "", 1), ("bo_2027_11_15.ipynb", "", 1)],
    ),
    "sections": (
        [["Monday/a.ipynb", "Monday/b.ipynb:Bo", "Tuesday/c.ipynb"]],
        EACH,
        [("Bo", "", 1), ("Monday/a.ipynb", "", 1), ("Tuesday/c.ipynb", "", 1)],
    ),
    "one file in each folder": (
        [["c.zip/c/ada/p.json:Bo", f"c.zip/c/bo.zip/hw/{A}", "c.zip/c/cy/a.pdf", "c.zip/a.txt"]],
        FOLDERS,
        [("ada", "", 1), ("bo", "", 1), ("cy", "", 1)],
    ),
    "the class's folder is nobody's": (
        [["hw/p.json:Cy"], ["hw/p.json:Di"]],
        TYPED,
        [("Cy", "", 1), ("Di", "", 1)],
    ),
    "namesakes, one at a time": (
        [["p.json:Sam Lee"], ["p.json:Sam Lee"]],
        EACH,
        [("Sam Lee", "", 1), ("Sam Lee (2)", "", 1)],
    ),
}

# Two of these are the same, and the rest look like parts of a file's name.
NAMES = [
    *["Sam Lee", "Sam Lee", "Zoë O'Neil", "Late", "Monday", "Copy", "Week Final", "李 明"],
    *["Ann - Marie", "J_2 Smith", "anon", "007", "Submissions", "Participant", "=1+1"],
]
SYSTEMS = {
    "Moodle's folders": "c.zip/{name}_{id}_assignsubmission_file/{file}",
    "Moodle, flat": "{name}_{id}_assignsubmission_file_{file}",
    "Moodle, blind": "c.zip/Participant_{id}_assignsubmission_file_/{file}",
    "Canvas": "submissions.zip/{squashed}_{late}{id}_{upload}_{file}",
    "Canvas, anonymous": "submissions.zip/{late}anon_x{id}_{upload}_{file}",
    "Blackboard": "g.zip/HW_3_u{id}_lee_attempt_2026-10-05-09-01-02_{file}",
    "Brightspace's folders": "b.zip/{id}-77 - {name} - Oct 5, 2026 901 AM/{file}",
    "Brightspace, flat": "{id}-77 - {name} - Oct 5, 2026 901 AM - {file}",
}
# Each has the rule that a teacher would choose, if there is one.
BY_HAND = {
    "c/{name} {id}/{file}": FOLDERS,
    "{name} {id}.zip/handout/{file}": FOLDERS,
    "mail/{name} {id} {file}": ADDED,
    "{upload}.json:{name} {id}": TYPED,
    "{upload}.json:{name}": None,
    "{section}/{upload}.ipynb": None,
    "{section}/{upload} {file}:{name}": None,
    "c.zip/{section}/{name}/{upload} {file}": None,
    "HW_3_{id}_{upload}.ipynb": None,
    "submissions.zip/hw_3_{upload}_{file}": None,
    "{squashed}_2027_{upload}_{file}": None,
    "{section}_{week}_{upload}_{file}": None,
    "2026-10 - Homework - Oct 2026/{upload}.ipynb": None,
    "cs_101_2027_hw.zip/{upload}.ipynb": None,
}


@pytest.fixture(scope="module")
def run(scripts):
    modules = {name: scripts / f"report/{name}.mjs" for name in ("roster", "notices")}
    return lambda body, **given: run_js(modules, PRELUDE + body, **given)


@pytest.fixture(scope="module")
def defaults(run):
    found = run(GROUP, cases=[(drops, None) for drops, _, _ in DEFAULTS.values()])
    return dict(zip(DEFAULTS, found, strict=True))


@pytest.mark.parametrize("case", DEFAULTS)
def test_the_default_rule_and_its_rows(defaults, case):
    found = [(name, id_, len(files)) for name, id_, files in defaults[case]["rows"]]
    assert (defaults[case]["rule"], found) == DEFAULTS[case][1:]


def dealt(layout, rng):
    """A random class: the student of each file."""
    students = {}
    for number, name in enumerate(rng.sample(NAMES, rng.randint(3, 8))):
        fields = {"name": name, "id": 70410 + number, "late": rng.choice(["", "", "LATE_"])}
        fields |= {
            "squashed": "".join(filter(str.isalnum, name)).lower(),
            "week": rng.randint(1, 3),
        }
        fields["section"] = rng.choice(["monday", "tuesday"])
        for file in rng.sample([A, B], rng.randint(1, 2)):
            students[layout.format(**fields, file=file, upload=900 + len(students))] = number
    return students


def whole_rows(students):
    files = defaultdict(list)
    for file, number in students.items():
        files[number].append(file)
    return sorted(files.values())


@pytest.mark.parametrize("layout", [*SYSTEMS.values(), *BY_HAND])
def test_no_default_puts_two_students_in_one_row(run, layout):
    rng = Random(layout)
    classes = [dealt(layout, rng) for _ in range(200)]
    at_once = run(GROUP, cases=[([[*files]], BY_HAND.get(layout)) for files in classes])
    one_by_one = run(GROUP, cases=[([[file] for file in files], None) for files in classes])
    for students, whole, piecemeal in zip(classes, at_once, one_by_one, strict=True):
        for found in (whole, piecemeal):
            rows = [files for _, _, files in found["rows"]]
            assert sorted(file for files in rows for file in files) == sorted(students)
            assert all(len({students[file] for file in files}) == 1 for files in rows), rows
        if layout not in BY_HAND:
            assert sorted(files for _, _, files in whole["rows"]) == whole_rows(students)
        elif rule := BY_HAND[layout]:
            assert sorted(files for _, _, files in whole["chosen"]) == whole_rows(students)
            is_split = len(whole["rows"]) > len(whole["chosen"])
            assert any(f"“{rule}” gives" in notice for notice in whole["urgent"]) == is_split


def test_merging_and_then_parting_restores_every_row(run):
    body = """return classes.map(([files, picks]) => {
      const pick = (of, at) => roster.studentsOf(of).at(picks[at] % roster.studentsOf(of).length);
      const stages = [add(roster.EMPTY, files)];
      stages[0] = roster.relabel(stages[0], pick(stages[0], 0), { name: "Renamed" });
      const [first] = pick(stages[0], 1).files;
      const kept = (of) => roster.studentsOf(of).find(({ files }) => files.includes(first));
      for (const at of [2, 3]) {
        const all = roster.studentsOf(stages.at(-1));
        const others = all.filter((row) => !row.files.includes(first));
        const other = others[picks[at] % others.length];
        stages.push(roster.mergeStudents(stages.at(-1), kept(stages.at(-1)), other));
      }
      for (const _ of [2, 3])
        stages.push(roster.unmergeStudent(stages.at(-1), kept(stages.at(-1))));
      return stages.map(rows);
    });"""
    rng = Random(0)
    layouts = [*SYSTEMS.values(), *BY_HAND] * 10
    classes = [([*dealt(layout, rng)], rng.choices(range(99), k=4)) for layout in layouts]
    for start, once, twice, back, restored in run(body, classes=classes):
        assert len(start) == len(once) + 1 == len(twice) + 2
        assert (back, restored) == (once, start)


def test_a_later_file_follows_a_merge_and_its_parting(run):
    body = """let now = add(roster.EMPTY, first);
    now = add(roster.mergeStudents(now, ...roster.studentsOf(now)), [late]);
    return [now, roster.unmergeStudent(now, roster.studentsOf(now)[0])].map(rows);"""
    ada, bo, late = f"Ada_1{MOODLE}_{A}", f"Bo_2{MOODLE}_{A}", f"Bo_2{MOODLE}_{B}"
    apart = [["Ada", "1", [ada]], ["Bo", "2", [bo, late]]]
    assert run(body, first=[ada, bo], late=late) == [[["Ada", "1", [ada, bo, late]]], apart]


def test_every_correction_outlasts_another_rule(run):
    body = """let now = add(roster.EMPTY, files);
    const row = (name) => roster.studentsOf(now).find((student) => student.name === name);
    now = roster.relabel(now, row("Ada"), { name: "Ada Li", id: "7" });
    now = roster.mergeStudents(now, row("Bo"), row("Bob"));
    now = roster.removeStudent(now, row("Test"));
    const grouped = choose(now, title);
    return [grouped, choose(grouped, "A row for each file"), now].map(rows);"""
    files = ["1.json:Ada", "2.json:ada ", "3.json:Bo", "4.json:Bob", "5.json:Test"]
    grouped, back, before = run(body, files=files, title=TYPED)
    assert grouped == [["Ada Li", "7", files[:2]], ["Bo", "", files[2:4]]]
    assert back == before and len(before) == 3


def test_a_removed_row_comes_back_without_its_old_merge(run):
    body = """let now = add(roster.EMPTY, files);
    now = roster.mergeStudents(now, ...roster.studentsOf(now));
    return rows(add(roster.removeStudent(now, roster.studentsOf(now)[0]), files));"""
    ada, bo = f"Ada_1{MOODLE}_{A}", f"Bo_2{MOODLE}_{A}"
    assert run(body, files=[ada, bo]) == [["Ada", "1", [ada]], ["Bo", "2", [bo]]]


@pytest.mark.parametrize(
    "layout",
    [
        "c/{name}/{file}",
        "c/{name}/{file}/inner.ipynb",
        "c/Monday/{name}/{file}",
        "c.zip/{name}_{id}_assignsubmission_file_{file}",
        "submissions.zip/{name}_{id}_{upload}_work.ipynb",
        "{name} {file}",
    ],
)
def test_a_damaged_file_stays_with_its_owner_under_every_rule(run, layout):
    body = """const start = add(roster.EMPTY, files);
    return start.drops[0].rules.map(({ title }) => rows(choose(start, title)));"""
    good = layout.format(name="ada", id=1, upload=901, file=A) + ":Ada Li"
    damaged = layout.format(name="ada", id=1, upload=902, file=B) + ":damaged"
    other = layout.format(name="bo", id=2, upload=903, file=A) + ":Bo Ng"
    by_rule = run(body, files=[good, damaged, other])
    assert len(by_rule) >= 3
    for rows in by_rule:
        (own,) = (files for _, _, files in rows if good in files)
        assert damaged in own


def test_a_damaged_file_has_its_own_row_while_its_owner_has_several(run):
    files = [f"c/ada/{A}", f"c/ada/{B}", "c/ada/p.json:damaged", f"c/bo/{A}"]
    (found,) = run(GROUP, cases=[([files], FOLDERS)])
    assert ["ada/p.json", "", files[2:3]] in found["rows"]
    assert found["chosen"] == [["ada", "", files[:3]], ["bo", "", files[3:]]]


def test_a_student_with_only_a_damaged_file_keeps_a_row(run):
    files = [f"c/ada/{A}:Ada", f"c/bo/{A}:damaged"]
    for found in run(GROUP, cases=[([files], title) for title in (TYPED, EACH)]):
        assert found["chosen"] == [["Ada", "", files[:1]], ["bo", "", files[1:]]]


@pytest.mark.parametrize(
    ("files", "noticed"),
    [
        ([f"Ada Li_1{MOODLE}/{A}:Bo Ng", f"Bo Ng_2{MOODLE}/{A}"], ["Ada Li (1)"]),
        ([f"Ada Li_1{MOODLE}/{A}:bo", f"Bo Ng_2{MOODLE}/{A}:Bo Ng"], ["Ada Li (1)"]),
        ([f"liada_1_901_{A}:Bo Ng", f"ngbo_2_902_{A}"], ["liada (1)"]),
        ([f"c/ada/{A}:Bo Ng", f"c/bo/{A}"], ["ada"]),
        ([f"c/s1/{A}:Bo Ng", f"c/s2/{A}:Bo Ng"], ["s1", "s2"]),
        ([f"Ada Li_1{MOODLE}/{A}:Cy Wu", f"Bo Ng_2{MOODLE}/{A}"], ["Ada Li (1)"]),
        ([f"Ada Li_1{MOODLE}/{A}:Addie", f"Bo Ng_2{MOODLE}/{A}:Ng, Bo"], []),
        ([f"Sam Lee_1{MOODLE}/{A}:Sam", f"Sam Lee_2{MOODLE}/{A}:Sam Lee"], []),
        ([f"c/s1/{A}:Ada Li", f"c/s2/{A}:Bo Ng"], []),
    ],
)
def test_a_classmates_signature_gets_a_notice(run, files, noticed):
    body = """const now = add(roster.EMPTY, files);
    return notices.noticesFor(now, roster.studentsOf(now), [{ name: "Wu, Cy", id: "3" }]).urgent;"""
    found = [notice.partition(" has work signed ") for notice in run(body, files=files)]
    assert [who for who, signed, _ in found if signed] == noticed
