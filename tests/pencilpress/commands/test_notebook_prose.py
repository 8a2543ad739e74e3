"""What `refresh` and the editions write for JupyterLab, and what the page gets instead."""

import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from bypencil.exercises import find, page_of
from pencilpress.notebooks import editions, prose, your_turn
from tests.support.books import notebook_of

WRITTEN = """## The step, by `hand`

See [the step](#the-step-by-hand), [this](#unknown) and [`learn`](../src/learning.py#learn).

<details><summary>Reveal</summary>

```html
</details>
```

</details>

More."""


def sources(text):
    return [cell.source for cell in nbformat.reads(text, 4).cells]


def test_links_and_reveals_are_respelt_once_and_spelt_back():
    notebook = notebook_of()
    notebook.cells.append(cell := new_markdown_cell(WRITTEN))
    for _ in range(2):
        prose.for_jupyterlab(notebook)
        assert cell.source == WRITTEN.replace("#the-step-by", "#The-step,-by").replace(
            "</details>\n\nMore", "</details><p>&nbsp;</p>\n\nMore"
        )
    assert sources(editions.for_page(notebook, Path("one.ipynb")))[-1] == WRITTEN


def test_a_questions_numbers_paste_into_code():
    written = sources(
        editions.for_students(notebook_of('check("all-pairs")', 'check("read-worth")'))
    )
    assert "has 25650 lines" in written[2]
    assert eval(re.search(r"\[.*\]", written[4])[0])[:4] == [-1.5, 0.5, 1, -0.5]


def test_progress_closes_a_notebook_and_lists_its_exercises_if_they_are_not_a_pages():
    notebook = notebook_of(*(f'check("{name}")' for name in page_of("best-step")))
    your_turn.write_exercises(notebook)
    assert notebook.cells[-1].source.endswith("import progress\n\nprogress()")
    notebook.cells[3:-1] = []
    notebook.cells.append(new_code_cell("later = 1"))
    written = sources(editions.for_students(notebook))
    assert written[-2] == "later = 1" and written[-1].endswith('progress(\n    "news-travels",\n)')
    assert "progress" not in editions.for_students(notebook_of("no_exercise = 1"))


def test_off_page_cells_are_not_built():
    notebook = notebook_of('check("write-group")')
    notebook.cells.append(new_code_cell("group(1, 2)", metadata={"tags": ["off-page"]}))
    your_turn.write_exercises(notebook)
    assert "group(1, 2)" in editions.for_students(nbformat.reads(nbformat.writes(notebook), 4))
    built = sources(editions.for_page(notebook, Path("one.ipynb")))
    assert [*filter(None, built[1:])] == [
        find("write-group").starter,
        "```{your-turn} write-group\n```",
    ]
