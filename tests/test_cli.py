import socket

import nbformat
import pytest
from click.testing import CliRunner

from bypencil.commands import serving
from bypencil.commands.cli import main


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def assert_one_line_error(result, words):
    assert result.exit_code == 1
    assert words in result.stderr and result.stderr.count("\n") == 1


def test_help_version_and_usage():
    assert "notebooks" in run("--help").output
    assert run("--version").output.startswith("bypencil, version 0.")
    assert run("new").exit_code == run("serve", "--port", "99999").exit_code == 2


def test_new_adds_to_a_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert run("new", tmp_path).exit_code == 0
    for name in ("_toc.yml", "start", "chapters/walk-lab.ipynb", ".github/workflows/book.yml"):
        assert (tmp_path / name).is_file()
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("command", "taken"), [("new", "start"), ("new", "src"), ("notebooks", "walk-lab.ipynb")]
)
def test_nothing_is_overwritten(tmp_path, command, taken):
    (tmp_path / taken).write_text("mine")
    assert_one_line_error(run(command, tmp_path), f"{taken} already exists")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("options", "cell"), [([], "= ..."), (["--solutions"], "= 24208")])
def test_handouts(tmp_path, options, cell):
    assert run("notebooks", tmp_path / "my class", *options).exit_code == 0
    notebook = nbformat.read(tmp_path / "my class/eight-envelopes.ipynb", 4)
    nbformat.validate(notebook)
    assert cell in next(each.source for each in notebook.cells if 'check("all-pairs' in each.source)
    assert not any(each.get("outputs") or "<!--" in each.source for each in notebook.cells)


@pytest.mark.parametrize("command", ["build", "serve", "refresh"])
def test_wrong_folder(tmp_path, command):
    assert_one_line_error(run(command, tmp_path / "nowhere"), "is not a book")


def test_busy_port(tmp_path):
    run("new", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert_one_line_error(run("serve", tmp_path, "--port", port), f"cannot use port {port}")


def test_the_server_is_loopback_only(tmp_path):
    with serving.server(tmp_path, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
