"""What nbval leaves unchecked."""

import ast
import json
import re
from copy import deepcopy

import nbformat
import prose
import pytest
from nbclient import NotebookClient

from bypencil.commands.copies import home
from bypencil.exercises import EXERCISES
from bypencil.marking.coding import Coding
from bypencil.site import contents, notebooks

CHAPTERS = {path.stem: notebooks.read(path) for path in contents.chapters(home())}


def cells(notebook, kind):
    return [cell for cell in notebooks.without_questions(notebook) if cell.cell_type == kind]


def exercises(notebook):
    return [name for name in map(notebooks.exercise_in, notebook.cells) if name]


def shows_something(source):
    return "print(" in source or isinstance(ast.parse(source).body[-1], ast.Expr)


def names_set(source):
    names = set()
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
            continue
        for part in ast.walk(node):
            if isinstance(part, ast.alias):
                names.add(part.name)
            elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                names.add(part.id)
    return names


def run_solved_and_check_prose(name):
    notebook = deepcopy(CHAPTERS[name])
    text = "\n\n".join(cell.source for cell in cells(notebook, "markdown"))
    own = [cell.source for cell in cells(notebook, "code") if not notebooks.exercise_in(cell)]
    notebooks.write_exercises(notebook, solved=True)
    report = "{text: np.asarray(eval(text, globals())).tolist() for text in %r}"
    probe = f"import json\n{prose.PRELUDE}print(json.dumps({report % prose.expressions(text)}))"
    notebook.cells.append(nbformat.v4.new_code_cell(probe))
    NotebookClient(notebook, coalesce_streams=True).execute()

    for cell in filter(notebooks.exercise_in, notebook.cells):
        assert cell.outputs[0].data["text/plain"].startswith("✓"), cell.source
    values = json.loads(notebook.cells[-1].outputs[0].text)
    assert prose.faults(text, "\n".join(own), values) == []


@pytest.mark.parametrize("name", CHAPTERS)
def test_solutions_pass_and_prose_agrees_with_code(name):
    run_solved_and_check_prose(name)


def test_the_lab_is_true_of_the_human_diary_too(human_zip, monkeypatch):
    monkeypatch.setenv("BYPENCIL_DIARY", str(human_zip))
    run_solved_and_check_prose("pusht-lab")


def test_the_differences_page(human):
    code = prose.PRELUDE + (
        "from bypencil.aggregation import Grouping\n"
        "from bypencil.walk import RandomWalk, best_weights, resting_weights\n"
        "from bypencil.windows import game_lengths\n"
        "walk, line = RandomWalk(500), Grouping(500, 50)\n"
        "best = line.worths(best_weights(walk, line))\n"
        "td, full = [line.worths(resting_weights(walk, line, 1, at)) for at in (False, True)]\n"
        "lost_per_game = 7\n"
    )
    names = {"human": human}
    exec(code, names)
    text = (home() / "chapters/differences.md").read_text(encoding="utf-8")
    values = {expression: eval(expression, names) for expression in prose.expressions(text)}
    assert prose.faults(text, code, values) == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("It is 2 × 6.2 = 12.4<!--= x -->, or [12.4]<!--= x -->.", 0),
        ("It is 12.5<!--= x -->.", 1),
        ("It is −12.4<!--= x -->.", 1),
        ("It is 2 × 6.2 = 12.", 1),
        ("It is 13.", 1),
        ("It is small.<!--true: x < 2 -->", 1),
    ],
)
def test_the_prose_check_can_fail(text, count):
    assert len(prose.faults(text, "x = 2 * 6.2", {"x": 12.4, "x < 2": False})) == count


@pytest.mark.parametrize("name", CHAPTERS)
def test_outputs_are_stored_and_compared(name):
    code = cells(CHAPTERS[name], "code")
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        assert cell.outputs or not shows_something(cell.source), cell.source
        if re.search("nbval", f"{cell.source} {cell.metadata}", re.IGNORECASE):
            assert "play(" in cell.source, "only the physics may go uncompared"


@pytest.mark.parametrize("name", CHAPTERS)
def test_exercise_cells_are_blank_and_current(name):
    rewritten = deepcopy(CHAPTERS[name])
    notebooks.write_exercises(rewritten)
    texts = [[cell.source for cell in each.cells] for each in (rewritten, CHAPTERS[name])]
    assert texts[0] == texts[1], "run `make refresh`"


@pytest.mark.parametrize("name", CHAPTERS)
def test_answers_do_not_overwrite_the_chapters_own_names(name):
    ours, theirs = set(), set()
    for cell in cells(CHAPTERS[name], "code"):
        (theirs if notebooks.exercise_in(cell) else ours).update(names_set(cell.source))
    assert not ours & theirs


@pytest.mark.parametrize("name", CHAPTERS)
def test_no_raw_directives(name):
    for cell in cells(CHAPTERS[name], "markdown"):
        assert not re.search(r"```\{|:::|\{\w+\}`", cell.source)


def test_every_exercise_is_placed_once():
    placed = {name: exercises(notebook) for name, notebook in CHAPTERS.items()}
    assert sorted(name for names in placed.values() for name in names) == sorted(EXERCISES)
    for chapter in ("state-aggregation", "eight-envelopes"):
        assert len(placed[chapter]) >= 8
        assert sum(isinstance(EXERCISES[name], Coding) for name in placed[chapter]) >= 3


def test_stored_outputs_use_the_practice_diary():
    assert "This is the practice diary" in nbformat.writes(CHAPTERS["pusht-lab"])


def test_the_teachers_example_exercise_works():
    page = (home() / "chapters/teachers.md").read_text(encoding="utf-8")
    names = {}
    exec("from bypencil.marking.coding import Coding, Slip", names)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    example = names["WRITE_LOOKS"]
    assert example.mark(lambda ticks, window: len(range(0, ticks, window)))
    assert example.mark(lambda ticks, window: ticks // window).mistake == "rounded-down"
