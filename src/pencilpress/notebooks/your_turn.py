"""A notebook's YOUR TURN cells: which they are, and whether anyone has typed in them."""

import ast
import hashlib
import re
import shutil
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from bypencil.atomic_files import atomic_write
from bypencil.exercises import MODULES, find, page_of
from bypencil.marking import Pencil
from bypencil.marking.display import panel_style
from bypencil.marking.mending import Mending
from bypencil.marking.text import pasteable
from pencilpress.notebooks import our_calls, syntax
from pencilpress.notebooks.contents import BookError

# What an author writes to place an exercise: the call alone, with no answer in it
PLACEHOLDER = re.compile(r"""check\(\s*["'][\w-]+["'](\s*,\s*(\w+=)?\.\.\.)*\s*\)""")
PROSE_CHECK = re.compile(r"<!--(=|true:) (.*?) -->")
ASK = "ask-"  # starts the id of a question's cell
INSTALL = "install"  # the id of the cell that installs the package
PROGRESS = "progress"  # the id of the closing cell
OFF_PAGE = "off-page"  # the tag of a cell that the build neither runs nor shows
OURS = "bypencil"  # the key of our metadata, in a cell and in a notebook


def read(path: Path) -> NotebookNode:
    return parse(path.read_bytes(), path.name)


def parse(content: str | bytes, page: str) -> NotebookNode:
    """The notebook in `content`. It must be whole, and name only exercises that exist."""
    try:
        notebook: NotebookNode = nbformat.reads(content, as_version=4)
        notebook.nbformat_minor = max(notebook.nbformat_minor, 5)
        _restore_ids(notebook)
        for name in fill_ins(notebook):
            find(name)
    except (ValueError, nbformat.ValidationError) as error:
        raise BookError(f"{page}: {str(error).splitlines()[0]}") from error
    return notebook


def _restore_ids(notebook: NotebookNode) -> None:
    """We know our cells by their ids. Colab saves none, and some editors make up new ones."""
    taken = {cell.setdefault("id", f"cell-at-{index}") for index, cell in enumerate(notebook.cells)}
    for cell in notebook.cells:
        if (own := _own_id(cell)) not in taken:
            cell.id = own
            taken.add(own)


def _own_id(cell: NotebookNode) -> str:
    ours = cell.metadata.get(OURS, {})
    if "exercise" in ours and cell.cell_type == "markdown":
        return f"{ASK}{ours.exercise}"
    if ours and "exercise" not in ours:
        return PROGRESS if OFF_PAGE in cell.metadata.get("tags", []) else INSTALL
    return str(cell.id)


def save(notebook: NotebookNode, page: Path, before: bytes) -> None:
    """Replace the file, unless it no longer holds what was read `before`."""
    file = page.resolve()
    with atomic_write(file, replace=True) as draft:
        nbformat.write(notebook, draft)
        shutil.copymode(file, draft)
        if file.read_bytes() != before:
            raise BookError(f"{page.name} was saved meanwhile. That save is kept: try again.")


def digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:10]


def exercise_in(cell: NotebookNode) -> str | None:
    """The id of the exercise that this cell checks, if any."""
    tree = syntax.parse(cell.source) if cell.cell_type == "code" else None
    for statement in tree.body if tree else ():
        match statement:
            case ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(str(name)), *_])):
                return name
    return None


def is_question(cell: NotebookNode) -> bool:
    return bool(cell.cell_type == "markdown" and cell.get("id", "").startswith(ASK))


def without_questions(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if not is_question(cell)]


def fill_ins(notebook: NotebookNode) -> dict[str, int]:
    """Where each exercise's own cell is. Any other cell that checks it is a try-out."""
    ids = [cell.get("id", "") for cell in notebook.cells]
    calling, claims = our_calls.cells_with(notebook), []
    for index, cell in enumerate(notebook.cells):
        recorded = cell.metadata.get(OURS, {}).get("exercise", ids[index])
        name = exercise_in(cell) if index in calling else None
        if not name and ASK + recorded in ids:  # the call itself may have been typed over
            name = recorded
        if name and cell.cell_type == "code":
            under_question = ids[index - 1] == ASK + name
            strength = (ids[index] == name, recorded == name, under_question, _is_placeholder(cell))
            claims.append((strength, -index, name))
    strongest = {name: -place for _, place, name in sorted(claims)}
    return dict(sorted(strongest.items(), key=lambda item: item[1]))


def write(cell: NotebookNode, name: str, source: str) -> None:
    """Fill an exercise's cell or its question, and note that the text is ours."""
    cell.source = source
    cell.metadata[OURS] = {"exercise": name, "written": digest(source)}


def write_exercises(
    notebook: NotebookNode, solved: bool = False, keep_typed: bool = False
) -> list[NotebookNode]:
    """Write each fill-in cell, and the question above it, from the exercise's definition.

    A cell that calls `progress` closes the notebook.

    Returns the cells that someone had typed in. With `keep_typed`, those stay as they are.
    """
    names = {index: name for name, index in fill_ins(notebook).items()}
    questions = {cell.id: cell for cell in notebook.cells if is_question(cell)}
    cells, typed = [], []

    def update(cell: NotebookNode, name: str, source: str) -> None:
        if is_typed_in(cell, source):
            typed.append(cell)
            if keep_typed:
                return
        write(cell, name, source)

    for index, cell in enumerate(notebook.cells):
        if name := names.get(index):
            question = questions.get(ASK + name)
            if not question and keep_typed and is_typed_in(cell) and OURS not in cell.metadata:
                typed.append(cell)  # never ours, so it gets no question
            else:
                question = question or nbformat.v4.new_markdown_cell(id=ASK + name)
                update(question, name, _question(name))
                update(cell, name, find(name).cell(solved))
                cells.append(question)
        elif is_question(cell):
            is_stranded = cell.id.removeprefix(ASK) not in names.values()
            if not (is_stranded and keep_typed and is_typed_in(cell)):
                continue
            typed.append(cell)
        cells.append(cell)
    notebook.cells = cells
    _write_progress(notebook, [*names.values()])
    return typed


def _write_progress(notebook: NotebookNode, names: list[str]) -> None:
    """Unless the notebook sets just the exercises of one module, the call lists those it sets."""
    cell = next((cell for cell in notebook.cells if cell.id == PROGRESS), None)
    if cell and is_typed_in(cell):
        return
    notebook.cells = [each for each in notebook.cells if each is not cell]
    if names:
        listed = "".join(f'\n    "{name}",' for name in names) + "\n"
        is_a_page = {*names} == {*page_of(names[0])}
        cell = cell or nbformat.v4.new_code_cell(id=PROGRESS, metadata={"tags": [OFF_PAGE]})
        cell.source = (
            f"from bypencil.exercises import progress\n\nprogress({'' if is_a_page else listed})"
        )
        cell.metadata[OURS] = {"written": digest(cell.source)}
        notebook.cells.append(cell)


def _question(name: str) -> str:
    """Where the style is stripped, as on Colab, the heading still sets it apart."""
    exercise = find(name)
    boxes = exercise.boxes if isinstance(exercise, Pencil) else []
    asked = [exercise.question, *(choice for box in boxes for choice in box.lettered)]
    task = "Mend the function" if isinstance(exercise, Mending) else "Replace each `...`"
    paragraphs = [
        f'<div style="{panel_style("open")}">',
        f"#### ✏️ YOUR TURN · {exercise.title}",
        *map(pasteable, asked),
        f'{task} and run the cell. Stuck? Run `hint("{name}")`.',
        "</div>",
    ]
    return "\n\n".join(paragraphs)


def reworded(notebook: NotebookNode) -> dict[int, str]:
    """By index, each question that was edited in the notebook, with what to do about it."""
    advice, names = {}, {ASK + name: name for name in fill_ins(notebook)}
    for index, cell in enumerate(notebook.cells):
        name = names.get(cell.id)
        if name and OURS in cell.metadata and is_typed_in(cell, _question(name)):
            file = f"src/{MODULES[name].replace('.', '/')}.py"
            advice[index] = (
                f"this question was reworded here, but readers get the one in {file}. "
                "Put your words there, delete this cell, and run `bypencil refresh`."
            )
    return advice


def _is_placeholder(cell: NotebookNode) -> bool:
    return bool(PLACEHOLDER.fullmatch(cell.source.strip()))


def is_as_written(cell: NotebookNode) -> bool:
    """Whether we wrote this cell, and nobody has changed it since."""
    return bool(cell.metadata.get(OURS, {}).get("written") == digest(cell.source))


def is_typed_in(cell: NotebookNode, blank: str = "") -> bool:
    """`blank` is what we would write in the cell today."""
    is_blank = cell.source.strip() in {"", blank}
    return not (is_blank or is_as_written(cell) or _is_placeholder(cell))
