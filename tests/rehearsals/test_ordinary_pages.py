"""Pages as they are written for plain Jupyter Book: what is published, printed and said."""

import io
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell
from pypdf import PdfReader

from pencilpress.commands import builder, copies, file_tree
from tests.support.books import (
    SECRET,
    bypencil,
    files_in,
    leaks,
    list_pages,
    notebook_of,
    tiny_book,
    unpacked,
)
from tests.support.browsing import Reader, served

UNSEEN_LINKS = """
```{literalinclude} key.py
:lines: 1
```

% [Key](comment.txt) <a href="comment.txt">Key</a>

```{only} answers
[Key](only.txt) <img src="only.txt">
```

[The rows](linked.csv)
"""
REMOVED = '[Key](removed.txt) <a href="removed.txt">Key</a>'
TEXT_NOTEBOOK = f"""---
file_format: mystnb
kernelspec: {{name: python3}}
---
# Text
{UNSEEN_LINKS}
+++ {{"tags": ["remove-cell"]}}
{REMOVED}
+++
```{{code-cell}}
1 + 1
```
"""
WIDE = "|".join(["123456789.123"] * 14)
FOLDED = f"""# Folded
## With a heading, since the theme throws at a margin note without one
::::{{tab-set}}
:::{{tab-item}} First
Aardvark
:::
:::{{tab-item}} Second
|{WIDE}|Badger|
|{"-|" * 15}
|{WIDE}|Camel|
:::
::::

````{{dropdown}} Outer
```{{dropdown}} Inner
Dingo
```
````

```{{toggle}}
Egret
```

```{{admonition}} Tip
:class: dropdown
Ferret
```

```{{margin}}
Gecko
```

```text
{"long " * 60}Heron
```
"""
READS = [
    "import numpy as np\nnp.loadtxt('linked.csv')",
    "rows = np.loadtxt('un' + 'linked.csv')",
    "rows.sum()",
    "open('made.txt', 'w').write('1')\nopen('made.txt').read()",
    "open('unlinked.csv').close()",
]


@pytest.fixture(scope="module")
def book(tmp_path_factory, builds):
    book = tiny_book(tmp_path_factory.mktemp("ordinary") / "book")
    page = notebook_of(*READS)
    page.cells += [
        new_markdown_cell(f"{UNSEEN_LINKS}\n[Text](text.md)"),
        new_markdown_cell(REMOVED, metadata={"tags": ["remove-cell"]}),
        new_code_cell("print('Ib' + 'is')", metadata={"tags": ["hide-output"]}),
        new_code_cell("print('Jack' + 'al')  # Koala", metadata={"tags": ["hide-cell"]}),
    ]
    nbformat.write(page, book / "chapters/one.ipynb")
    texts = dict.fromkeys(
        ["comment.txt", "only.txt", "removed.txt", "unlinked.csv"], f"#{SECRET}\n1"
    )
    texts |= {"key.py": f"# The question\n# {SECRET}", "linked.csv": "1"}
    texts |= {"text.md": TEXT_NOTEBOOK, "folded.md": FOLDED}
    texts["index.md"] = (copies.home() / "chapters/index.md").read_text(encoding="utf-8")
    files = {Path(name): text.encode() for name, text in texts.items()}
    file_tree.write_all(book / "chapters", files)
    list_pages(book, "index", "one", "text", "folded")
    return book


@pytest.fixture(scope="module")
def log(book):
    return bypencil("build", book)


def article(book, name):
    html = (builder.site_of(book) / f"chapters/{name}.html").read_text(encoding="utf-8")
    return BeautifulSoup(html, "html.parser").select_one("article.bd-article")


def test_a_file_is_published_whole_only_by_a_link_in_view(book, log):
    site = dict(unpacked(files_in(builder.site_of(book))))
    assert leaks(site) == [] and "# The question" in article(book, "one").get_text()
    assert {Path("_static/handout.zip/linked.csv"), Path("_static/handout.zip/text.md")} <= {*site}


def test_a_cell_that_needs_an_unlinked_file_has_no_run(book, log):
    cells = article(book, "one").select(".bp-cell")[: len(READS)]
    assert [cell.has_attr("data-cell") for cell in cells] == [True, False, False, True, False]
    assert "needs the file unlinked.csv" in cells[2].get_text()


def test_every_build_ends_with_its_notices_and_how_to_read_it(book, log):
    for said in (log, bypencil("build", book)):
        assert "one.ipynb, cell 3: it reads unlinked.csv" in said and "would publish it" in said
        assert "text.md: a Markdown page's cells get no Edit or Run" in said
        assert "To read it, run: bypencil serve" in said and "file://" not in said
        assert "made.txt" not in said and " linked.csv" not in said


def test_no_page_that_is_gone_is_advertised(book, log):
    welcome = article(book, "index").get_text()
    start = (book / "start-here.ipynb").read_text(encoding="utf-8")
    assert "YOUR TURN" in welcome and "one.ipynb" in start
    for gone in ("State aggregation", "envelopes", "Push-T", "In the wild", "Review", "progress"):
        assert gone not in welcome + start


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("folded", "Aardvark Badger Camel Dingo Egret Ferret Gecko Heron"),
        ("one", "Ibis Jackal Koala"),
    ],
)
def test_nothing_on_a_page_is_lost_in_print(book, log, browser, name, words):
    with served(builder.site_of(book)) as url:
        reader = Reader(browser, url)
        page = reader.open(name)
        open_on_screen = page.locator("article details[open]").count()
        printed = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
        assert page.locator("article details[open]").count() == open_on_screen
        reader.leave()
    assert [word for word in words.split() if word not in printed] == []
