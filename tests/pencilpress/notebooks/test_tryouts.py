"""Each edition of a notebook holds the book's cells and no others, or else is refused."""

import json
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from bypencil.exercises import find
from pencilpress.commands.copies import home
from pencilpress.notebooks import contents, editions, tryouts, your_turn
from pencilpress.notebooks.contents import BookError
from tests.support.books import SECRET, SET_UP, TRYOUTS, fill_in, notebook_of

PAGE = Path("one.ipynb")
ANSWER = f'def mine(spot, size):\n    return "{SECRET}"\n\n\ncheck("write-group", mine)'
OTHER_SPELLINGS = [
    '%%time\ncheck("write-group", len)',
    'mark = check\nmark("write-group", len)',
    "from bypencil.exercises import solution as peek\npeek(name)",
    "import bypencil.exercises as book\nfor name in book.EXERCISES:\n    book.hint(name)",
    "import bypencil.exercises\nbypencil.exercises.hint(name)",
]


@pytest.fixture(params=[editions.for_page, editions.for_students, editions.for_authors])
def edition(request):
    """Gives the texts of an edition's cells."""

    def texts(notebook):
        made = nbformat.reads(request.param(deepcopy(notebook), page=PAGE), 4)
        return [cell.source for cell in made.cells if cell.source]

    return texts


@pytest.fixture
def notebook():
    """As `refresh` leaves it: a title, two cells of code, a question, its cell and progress."""
    written = notebook_of(SET_UP, "size = 50", 'check("write-group")')
    your_turn.write_exercises(written)
    tryouts.record(written)
    return written


@pytest.mark.parametrize("source", [*TRYOUTS, *OTHER_SPELLINGS])
def test_a_tryout_is_left_out_and_named(edition, notebook, source, capsys):
    clean = edition(notebook)
    notebook.cells.insert(3, new_code_cell(source))
    assert edition(notebook) == clean
    editions.for_students(notebook, page=PAGE)
    assert capsys.readouterr().err.startswith("one.ipynb, cell 4: it tries out an answer")


@pytest.mark.parametrize(
    "cell",
    [
        new_code_cell("tried = mine(1, 2)"),
        new_code_cell("def helper(spot):\n    return spot // 50"),
        new_code_cell("# the answer is 6"),
        new_markdown_cell("The answer is 6."),
        new_raw_cell("6"),
    ],
    ids=lambda cell: cell.source,
)
def test_a_new_cell_is_the_authors_unless_an_answer_is_typed(edition, notebook, cell):
    notebook.cells.insert(2, cell)
    assert cell.source in edition(notebook)
    fill_in(notebook, "write-group").source = ANSWER
    with pytest.raises(BookError, match=r'^one.ipynb, cell 6: .*\n.*bypencil blank "one.ipynb"$'):
        edition(notebook)
    notebook.cells[2] = nbformat.from_dict(cell | {"metadata": {"tags": ["publish"]}})
    assert cell.source in edition(notebook) and SECRET not in str(edition(notebook))


@pytest.mark.parametrize(
    "sources",
    [
        ["def check(x): ...", 'check("the sums")', 'check("write-group")'],
        ["def solution(x): ...", "print(solution(0.5))"],
        ["from grader import *", 'solution("one")'],
        ["from grader import check", 'check("next-step")'],
        ["import grader", 'grader.check("next-step")', "grader.q1.hint()"],
        ["hint = str", 'hint("write-group")'],
        ["total = ____ + ", "def twice(x):\n    return ..."],
        ["print('a deliberate mistake'"],
        ['folder = "write-group"'],
    ],
    ids=lambda sources: sources[0],
)
def test_an_authors_own_cells_are_no_sign_of_work(edition, notebook, sources):
    notebook.cells[5:5] = map(new_code_cell, sources)
    texts = edition(notebook)
    assert [text for text in texts if text in sources] == sources


@pytest.mark.filterwarnings("ignore::nbformat.warnings.MissingIDFieldWarning")
@pytest.mark.parametrize("minor", [4, 5])
def test_a_chapter_saved_without_ids_gives_the_same_editions(edition, minor):
    page = contents.chapters(home())[0]
    saved = json.loads(page.read_bytes()) | {"nbformat_minor": minor}
    for cell in saved["cells"]:
        del cell["id"]
    assert edition(your_turn.parse(json.dumps(saved), page.name)) == edition(your_turn.read(page))


def test_a_reworded_question_stops_the_edition_and_names_its_file(edition, notebook):
    notebook.cells[3].source = notebook.cells[3].source.replace("YOUR TURN", "OVER TO YOU")
    with pytest.raises(BookError, match=r"cell 4: .* src/bypencil/exercises/state_aggregation\.py"):
        edition(notebook)


@pytest.mark.parametrize(
    ("index", "added", "said"),
    [
        (2, "mine(1, 2)", "cell 5: it holds an answer"),
        (2, 'print(check("write-group", mine))', "cell 3: an answer is tried out inside"),
        (5, "mine(1, 2)", "cell 5: it holds an answer"),
    ],
)
def test_work_in_one_of_the_books_own_cells_is_not_published(edition, notebook, index, added, said):
    fill_in(notebook, "write-group").source = ANSWER
    notebook.cells[index].source += f"\n{added}"
    with pytest.raises(BookError, match=said):
        edition(notebook)


def test_a_pasted_solution_is_left_out(edition, notebook):
    solved = nbformat.reads(editions.for_students(deepcopy(notebook), solved=True), 4)
    clean = edition(notebook)
    notebook.cells.insert(5, nbformat.from_dict(fill_in(solved, "write-group") | {"id": "pasted"}))
    assert edition(notebook) == clean


def test_prose_can_be_reworded_beside_an_answer(edition, notebook):
    fill_in(notebook, "write-group").source = ANSWER
    notebook.cells[0].source = "# A better title"
    notebook.cells.append(new_code_cell(""))
    assert edition(notebook)[0] == "# A better title"


def test_a_page_that_was_never_refreshed_keeps_its_prose_and_imports(edition):
    assert {"# One\n$x$", SET_UP} <= {*edition(notebook_of(SET_UP, ANSWER))}
    with pytest.raises(BookError, match="cell 4: it holds an answer"):
        edition(notebook_of(SET_UP, "mine = len", 'check("write-group", mine)'))


def test_another_books_check_is_not_ours(edition):
    sources = ["def check(x): ...", "check(3)", "print(solution(0.5)"]
    assert edition(notebook_of(*sources))[1:] == sources


@pytest.mark.parametrize("page", contents.chapters(home()), ids=lambda page: page.stem)
def test_answers_change_nothing_in_a_chapters_editions(edition, page):
    notebook = your_turn.read(page)
    clean = edition(notebook)
    for name in your_turn.fill_ins(notebook):
        fill_in(notebook, name).source = find(name).cell(solved=True)
    assert edition(notebook) == clean
