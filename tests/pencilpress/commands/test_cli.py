import socket
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import pytest

import bypencil
from pencilpress.commands import builder, file_tree, http_server
from tests.support.books import fill_in, list_pages, run_command, tiny_book
from tests.support.browsing import served


def assert_one_line_error(result, words):
    assert result.exit_code == 1
    assert words in result.stderr and result.stderr.count("\n") == 1


def test_help_version_and_usage():
    assert "notebooks" in run_command("--help").output
    assert run_command("--version").output == f"bypencil, version {version('bypencil')}\n"
    assert bypencil.__version__ == version("bypencil")
    assert run_command("new").exit_code == run_command("serve", "--port", "99999").exit_code == 2


def test_new_adds_to_a_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert run_command("new", tmp_path).exit_code == 0
    for name in ("_toc.yml", "start", "chapters/walk-lab.ipynb", ".github/workflows/book.yml"):
        assert (tmp_path / name).is_file()
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("command", "taken"), [("new", "start"), ("new", "src"), ("notebooks", "walk-lab.ipynb")]
)
def test_nothing_is_overwritten(tmp_path, command, taken):
    (tmp_path / taken).write_text("mine")
    assert_one_line_error(run_command(command, tmp_path), f"{taken} already exists")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("options", "cell"), [([], "pairs=...,"), (["--solutions"], "pairs=24208,")]
)
def test_handouts(tmp_path, options, cell):
    assert run_command("notebooks", tmp_path / "my class", *options).exit_code == 0
    notebook = nbformat.read(tmp_path / "my class/eight-envelopes.ipynb", 4)
    nbformat.validate(notebook)
    assert cell in fill_in(notebook, "all-pairs").source
    assert not any(each.get("outputs") or "<!--" in each.source for each in notebook.cells)


@pytest.mark.parametrize("command", ["build", "serve", "refresh"])
def test_wrong_folder(tmp_path, command):
    assert_one_line_error(run_command(command, tmp_path / "nowhere"), "is not a book")


def test_busy_port(tmp_path):
    tiny_book(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert_one_line_error(
            run_command("serve", tmp_path, "--port", port), f"cannot use port {port}"
        )


def test_the_server_is_loopback_only(tmp_path):
    with http_server.server(tmp_path, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_browser_keeps_only_the_files_that_are_named_by_their_contents(tmp_path):
    files = ["_static/bypencil-0123456789/page.mjs", "_static/theme.css", "index.html"]
    file_tree.write_all(tmp_path, dict.fromkeys(map(Path, files), b""))
    asked = [*files, "_static/theme.css?v=1", "index.html?v=1", f"{files[0]}.gone"]
    with served(tmp_path) as url, closing(HTTPConnection(urlsplit(url).netloc)) as connection:

        def is_kept(address):
            connection.request("GET", f"/{address}")
            (reply := connection.getresponse()).read()
            return "Cache-Control" in reply.headers

        assert [*filter(is_kept, asked)] == [files[0], "_static/theme.css?v=1"]


@pytest.mark.parametrize(
    ("here", "arguments", "pages"),
    [
        (".", "book", []),
        (".", "book/chapters/one.ipynb", ["one.ipynb"]),
        (".", "book one", ["one.ipynb"]),
        (".", "book chapters/one.ipynb", ["one.ipynb"]),
        ("book", "one", ["one.ipynb"]),
        ("book/chapters", "one.ipynb", ["one.ipynb"]),
        ("book/chapters", "", []),
    ],
)
def test_refresh_takes_a_book_or_a_page(tmp_path, monkeypatch, here, arguments, pages):
    (book := tmp_path / "book").joinpath("chapters").mkdir(parents=True)
    for name in ("_config.yml", "chapters/one.ipynb", "chapters/two.ipynb"):
        (book / name).touch()
    list_pages(book, "one", "two")
    asked = []
    monkeypatch.setattr(builder, "run_python", lambda *given: asked.extend(given[3:]))
    monkeypatch.chdir(tmp_path / here)
    assert run_command("refresh", *arguments.split()).exit_code == 0
    assert asked == [str(book), *(str(book / "chapters" / page) for page in pages)]
    assert_one_line_error(run_command("refresh", book, "three"), "which are one, two")
