"""Builds of a cut-down book, each about one thing that can go wrong."""

import os
import shutil
import subprocess
from pathlib import Path

import click
import nbformat
import pytest
from browsing import Exercise, Reader, served
from sphinx.errors import ConfigError

from bypencil.commands import building, copies, writing
from bypencil.exercises import find
from bypencil.site import repository, vendor


@pytest.fixture
def book(tmp_path):
    writing.write_all(tmp_path, copies.project_files())
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: chapters/one\n")
    return tmp_path


def build_with(book, *sources):
    cells = [nbformat.v4.new_markdown_cell("# One\n$x$"), *map(nbformat.v4.new_code_cell, sources)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    if sources:
        nbformat.write(notebook, book / "chapters/one.ipynb")
    return (building.build(book) / "chapters/one.html").read_text(encoding="utf-8")


def add_remote(folder, url):
    subprocess.run(["git", "init", "-q", folder], check=True)
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", url], check=True)


def test_a_rebuild_follows_the_helpers_and_the_remote(book):
    page = build_with(book, "from bypencil._support.progress import WIDTH\nprint('width', WIDTH)")
    assert "width 20" in page and "mybinder" not in page
    helper = book / "src/bypencil/_support/progress.py"
    helper.write_text(helper.read_text().replace("WIDTH = 20", "WIDTH = 321"))
    add_remote(book, "https://someone:s3cret@github.com/owner/fork.git")
    page = build_with(book)
    assert "width 321" in page and "s3cret" not in page
    assert "https://mybinder.org/v2/gh/owner/fork/HEAD?urlpath=lab/tree/chapters/one.ipynb" in page


def test_a_crashing_cell_fails_the_build(book):
    with pytest.raises(click.ClickException):
        build_with(book, "1 / 0")


def test_the_lab_builds_with_the_human_diary(book, human_zip, monkeypatch):
    (book / "_toc.yml").write_text(
        "format: jb-book\nroot: chapters/pusht-lab\nchapters:\n"
        "- file: chapters/eight-envelopes\n- file: chapters/differences\n"
    )
    monkeypatch.chdir(human_zip.parent)
    monkeypatch.setenv("BYPENCIL_DIARY", human_zip.name)
    page = (building.build(book) / "chapters/pusht-lab.html").read_text(encoding="utf-8")
    assert "This is the diary in pusht-no-images.zip" in page
    assert "206 games and 25,650 lines" in page and "8: 24,208 pairs" in page


def test_without_npm_the_same_versions_come_from_jsdelivr(book, browser, npm, monkeypatch, capfd):
    packages = {
        f"{name}@{version}": vendor.npm_package(name, version)
        for name, (version, _) in vendor.SCRIPTS.items()
    }
    folders = os.environ["PATH"].split(os.pathsep)
    without = [folder for folder in folders if not shutil.which("npm", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join(without))
    build_with(book, 'check("write-group")')
    assert "from jsDelivr" in capfd.readouterr().out

    asked = set()

    def stand_in(route):
        package, file = route.request.url.split("/npm/")[1].split("/", 1)
        asked.add(package)
        route.fulfill(path=packages[package] / file, headers={"Access-Control-Allow-Origin": "*"})

    with served(building.site_of(book)) as url:
        reader = Reader(browser, url)
        reader.context.route("https://cdn.jsdelivr.net/npm/**", stand_in)
        page = reader.open("one")
        page.wait_for_selector("mjx-container")
        assert Exercise(page, "write-group").run(find("write-group").solution) == "right"
        reader.context.close()
    assert asked == set(packages) and reader.errors == []


@pytest.mark.parametrize(
    ("remote", "url"),
    [
        ("git@github.com:owner/name.git", "https://github.com/owner/name"),
        ("git@github.com:123/name.git", "https://github.com/123/name"),
        ("ssh://git@gitlab.com:22/owner/na.me", "https://gitlab.com/owner/na.me"),
        ("https://token@GitHub.com/owner/name/", "https://github.com/owner/name"),
        ("https://git.example.org/owner/name", ""),
        ("https://notgithub.com/owner/name", ""),
        ("../another/clone", ""),
    ],
)
def test_remotes(tmp_path, remote, url):
    add_remote(tmp_path, remote)
    assert repository.public_url("", tmp_path) == url
    assert repository.public_url("", tmp_path / "book in a subfolder") == ""
    assert repository.public_url("github.com/set/here", tmp_path) == "https://github.com/set/here"


def test_a_bad_repository_setting_is_refused():
    with pytest.raises(ConfigError, match="must look like"):
        repository.public_url("my book", Path())
