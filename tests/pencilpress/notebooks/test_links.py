"""Links in every spelling: which files they take along, and how they become plain text."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from pencilpress.commands import file_tree
from pencilpress.notebooks import linked_files, links, markup, site_links
from tests.support import lecturer
from tests.support.books import list_pages


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ('[a](a.csv "title") ![b](<b c.png>)', ["a.csv", "b%20c.png"]),
        ("[![a](a.png)](b(1).csv)", ["b(1).csv", "a.png"]),
        ("[a][x] [x]\n\n[x]: a.csv", ["a.csv", "a.csv"]),
        ("<A HREF='a.csv'>a</a> <video src=b.mp4 poster=c.png>", ["a.csv", "b.mp4", "c.png"]),
        ("| a |\n|---|\n| [a](a.csv) |", ["a.csv"]),
        ("a[^1]\n\n[^1]: [a](a.csv)", ["a.csv"]),
        ("{download}`Take <a b.csv>` {doc}`b`", ["a b.csv", "b"]),
        ("````{note}\n```{image} a.png\n```\n[b](b.csv)\n````", ["a.png", "b.csv"]),
        ("```{csv-table}\n:file: a.csv\n```", ["a.csv"]),
        ("[a](a.csv)\n% [b](b.csv)\n\n```{note}\n% [c](c.csv)\n```", ["a.csv"]),
        ('+++ {"tags": ["remove-cell"]}\n[a](a.csv)\n+++\n[b](b.csv)', ["b.csv"]),
        ("```{only} answers\n[a](a.csv)\n```\n```{only} html\n[b](b.csv)\n```", ["b.csv"]),
        ("`[a](a.csv)` $f[a](b)$ <!-- <img src=c.png> -->\n```\n[d](d.csv)\n```", []),
    ],
)
def test_what_is_a_link(text, addresses):
    assert [link.address for link in markup.links_in([text])[0]] == addresses


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("See [the *lab*](lab.ipynb#a).", "See the *lab*."),
        ("> See [the\n> lab](lab.ipynb).", "> See the lab."),
        ("[lab] and [it][lab]\n\n[lab]: lab.md", "lab and it\n\n[lab]: lab.md"),
        ('<a href="lab.ipynb">lab</a>', "<a>lab</a>"),
        ("{doc}`The lab <lab>`", "The lab"),
    ],
)
def test_a_link_becomes_its_words(text, plain):
    for link in markup.links_in([text])[0]:
        text = markup.unlinked(text, link)
    assert text == plain


def test_a_pages_files_travel_and_what_stays_is_named(tmp_path, capsys):
    lecturer.add_page(tmp_path)
    page = tmp_path / "chapters/week.ipynb"
    notebook = nbformat.read(page, 4)
    notebook.cells[0].source += " [Out](../../out.csv)"
    notebook.cells.append(new_code_cell("open('../data/grades.csv')"))
    nbformat.write(notebook, page)
    others = [Path("chapters", name) for name in ("pusht-lab.ipynb", "state-aggregation.ipynb")]
    file_tree.write_all(
        tmp_path, dict.fromkeys(others, nbformat.writes(nbformat.v4.new_notebook()).encode())
    )
    list_pages(tmp_path, "week", "state-aggregation")

    found = linked_files.collect(tmp_path, [page])
    assert {*found} == {page, tmp_path / others[1], *map(tmp_path.joinpath, lecturer.LINKED)}
    assert "We skip the lab, but" in found[page].cells[3].source
    assert capsys.readouterr().err.splitlines() == [
        "week.ipynb, cell 4: pusht-lab.ipynb is not in the contents, so it is left out",
        "week.ipynb, cell 1: ../../out.csv is not a file in the book, so it is left out",
        "week.ipynb, cell 11: ../data/grades.csv is left out. A link to it from the page would "
        "have it copied, and would publish it: on the site, in handouts and in copies.",
    ]


def test_a_link_to_a_page_that_needs_the_site_is_words_in_a_notebook(tmp_path):
    (tmp_path / "live.md").write_text("# Live\n\n```{progress}\n```")
    (tmp_path / "plain.md").write_text("# Plain\n\n````md\n```{progress}\n```\n````")
    text = "See [*your* work](live.md#top) and [words](plain.md)."
    page, notebook = tmp_path / "one.ipynb", new_notebook(cells=[new_markdown_cell(text)])
    site_links.unlink(notebook, page)
    assert [link.target.name for link in links.local_links(page, notebook)] == ["plain.md"]
    assert "*your* work (on the book's website)" in notebook.cells[0].source
    site_links.restore(notebook)
    assert notebook.cells[0].source == text

    (tmp_path / "_toc.yml").touch()
    for site in ("https://example.org/old/", "https://example.org/book"):
        (tmp_path / "_config.yml").write_text(f"html: {{baseurl: '{site}'}}")
        site_links.unlink(notebook, page)
    assert "website](<https://example.org/book/live.html>)" in notebook.cells[0].source
    site_links.restore(notebook)
    assert notebook.cells[0].source == text
