"""A lecturer takes a copy, removes a part, adds a page, and publishes it and hands it out."""

import shutil
import subprocess
import sys

import nbclient
import nbformat
import pytest
import yaml
from playwright.sync_api import expect

from pencilpress.commands import builder, copies
from pencilpress.notebooks.nbclient_setup import keep_nbclient_awake
from tests.support import lecturer
from tests.support.books import files_in, run_command
from tests.support.browsing import Reader, served

REMOVED = {"eight-envelopes", "pusht-lab", "why-envelopes", "play-pusht", "walk-lab", "both-halves"}


def bypencil(*arguments):
    result = run_command(*arguments)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    bypencil("new", book := tmp_path_factory.mktemp("edition") / "my book")
    toc = yaml.safe_load((book / "_toc.yml").read_bytes())
    toc["parts"] = [toc["parts"][0], toc["parts"][-1]]
    toc["parts"][0]["chapters"][1:] = [{"file": "chapters/week"}]
    (book / "_toc.yml").write_text(yaml.dump(toc))
    (book / "chapters/play-pusht.ipynb").unlink()
    lecturer.add_page(book)
    bypencil("refresh", book, "week")
    return book


def test_its_checks_pass(book, npm, monkeypatch):
    assert not (book / "benchmarks").exists()
    assert {file.parent.name for file in book.glob("tests/**/test_*.py")} == {"book"}
    monkeypatch.setenv("PYTHONPATH", str(book / "src"))
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    cache = copies.home() / ".mypy_cache"
    if cache.is_dir():  # without it, mypy would read every library again
        shutil.copytree(cache, book / cache.name)
    tools = [f"BIN={sys.executable.rpartition('/')[0]}", "READY=never", "TOOLS="]

    def make(*targets, options):
        monkeypatch.setenv("PYTEST_ADDOPTS", options)
        command = ["make", "--no-print-directory", *targets, *tools]
        said = subprocess.check_output(command, cwd=book, text=True)
        assert " passed" in said.splitlines()[-1] and "failed" not in said
        return said

    assert "PASSED chapters/week.ipynb" in make("lint", "test", options="-rp")
    make("quick", options="-k handed_out")  # `test` has just run the rest


def test_its_site(book, browser, npm):
    site = builder.build(book)
    assert REMOVED.isdisjoint(file.stem for file in site.rglob("*"))
    with served(site) as url:
        reader = Reader(browser, url)
        page = reader.open("week")
        article = page.locator("article.bd-article")
        text = article.inner_text()
        assert "We skip the lab, but" in text and "See (2)." in text and "Sutton" in text
        assert not {"\\", "&", "$"} & set(text.partition("Read the runs")[0])
        assert article.locator(".bp-number").all_inner_texts() == ["(1)", "(2)"]
        expect(article.locator("[data-notation=box]")).to_have_css("border-top-style", "solid")
        expect(article.locator(".bp-still")).to_contain_text("window = 8")
        expect(article.locator(".bp-still")).to_contain_text("22 pairs")
        assert "Yours gives Ellipsis" in text
        widths = article.locator("img").evaluate_all("(all) => all.map((at) => at.naturalWidth)")
        assert widths == [40] * 4
        for name in ("the runs", "the rates", "the plan", "the notes", "the chapter"):
            address = article.get_by_role("link", name=name).evaluate("(link) => link.href")
            assert page.request.get(address).ok, name
        progress = reader.open("progress").locator("[data-progress]")
        assert progress.locator('[data-for="write-group"]').count() == 1
        assert progress.locator('[data-for="all-pairs"]').count() == 0
        reader.leave()


def test_its_handout_runs(book, tmp_path):
    bypencil("notebooks", tmp_path, book)
    handed = files_in(tmp_path)
    assert {*lecturer.LINKED} <= {name.as_posix() for name in handed}
    assert {*REMOVED, "grades"}.isdisjoint(name.stem for name in handed)
    notebook = nbformat.read(tmp_path / "chapters/week.ipynb", 4)
    keep_nbclient_awake()
    ran = nbclient.execute(notebook, cwd=str(tmp_path / "chapters"))
    assert "15.0" in str([cell.get("outputs") for cell in ran.cells])
    assert "22 pairs" in str(ran.metadata.widgets)
