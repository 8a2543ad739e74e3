"""Copies of the book hold the book, and nothing of whoever worked in its folder."""

import io
import re
import shutil
import subprocess
import zipfile
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
import yaml

from bypencil.atomic_files import atomic_write
from bypencil.pusht.diaries import HUMAN_SHA256
from pencilpress.commands import copies, file_tree, handouts
from pencilpress.notebooks import contents, editions, your_turn
from tests.support.books import SECRET, files_in, leaks, list_pages, notebook_of, tiny_book, work_in

FILES = {Path("a.txt"): b"a", Path("deep/b.txt"): b"b", Path("deep/c.txt"): b"c"}


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    book = tiny_book(tmp_path / "checkout", 'check("write-group")')
    monkeypatch.setattr(copies, "SOURCES", book / "src")
    monkeypatch.setattr(copies, "CARRIED", book / "src/pencilpress/book")
    return book


def test_answers_and_stray_files_stay_behind(checkout):
    clean = copies.project_files()
    work_in(checkout / "chapters/one.ipynb")
    strays = """chapters/grades.csv chapters/exam.md chapters/mine.ipynb docs/notes.md .env
        tests/data/grades.csv src/bypencil/notes.txt tests/.ipynb_checkpoints/a-checkpoint.py
        .github/token my-notebooks/one.ipynb"""
    file_tree.write_all(checkout, {Path(name): SECRET.encode() for name in strays.split()})
    assert copies.project_files().keys() == clean.keys()
    assert not leaks(copies.project_files()) and not leaks(
        handouts.handout_files(checkout, solved=False)
    )


def test_a_new_page_needs_only_its_line_of_contents(checkout):
    page = notebook_of()
    page.cells[0].source += "\n![A cat](my%20cat.png) [Words](words.md#cat) [Out](../../out.md)"
    nbformat.write(page, checkout / "chapters/two.ipynb")
    for name in ("chapters/my cat.png", "chapters/words.md", "../out.md"):
        (checkout / name).write_text("text")
    list_pages(checkout, "one", "two", "words")
    names = {"one.ipynb", "two.ipynb", "my cat.png", "words.md"}
    handout = {
        str(file) for file in handouts.handout_files(checkout, False) if file.suffix != ".whl"
    }
    assert handout == names | {"README.md", "requirements.txt", "start-here.ipynb"}
    assert {file.name for file in copies.project_files() if file.parts[0] == "chapters"} == names


def test_a_handout_holds_nothing_that_its_site_does_not(checkout):
    page = notebook_of()
    page.cells[0].source += "\n{download}`notes.md` [Words](words.md)"
    nbformat.write(page, checkout / "chapters/two.ipynb")
    texts = {
        "notes.md": "[Marks](marks.csv)",
        "words.md": "```{literalinclude} key.py\n:lines: 1\n```",
        "marks.csv": SECRET,
        "key.py": f"# The question\n# {SECRET}",
    }
    file_tree.write_all(
        checkout / "chapters", {Path(n): text.encode() for n, text in texts.items()}
    )
    list_pages(checkout, "one", "two", "words")
    handout = handouts.handout_files(checkout, False)
    assert {Path("notes.md"), Path("words.md")} <= handout.keys() and not leaks(handout)


def test_every_kind_of_source_file_is_carried():
    carried = {name.suffix for name in copies.project_files()}
    files = files_in(copies.SOURCES / "bypencil") | files_in(copies.SOURCES / "pencilpress")
    kinds = {name.suffix for name in files if not name.name.startswith(".")} - {".pyc"}
    assert kinds <= carried, "add it to PACKAGE_FILES in commands/copies.py"


def test_only_the_outputs_that_refresh_stored_are_copied():
    notebook = notebook_of("print(diary)")
    output = nbformat.v4.new_output("stream", text="the practice diary")
    notebook.cells[1].outputs = [output]
    assert output.text not in editions.for_authors(deepcopy(notebook))
    notebook.metadata[your_turn.OURS] = {"outputs": editions.outputs_digest(notebook)}
    assert output.text in editions.for_authors(notebook)
    output.text = SECRET
    assert SECRET not in editions.for_authors(notebook)


def test_a_copy_has_what_its_settings_name(checkout):
    names = ["refs.bib", "art/logo.png", "extra/deep/a.txt", "answers/key.txt", "exam.md"]
    file_tree.write_all(checkout, dict.fromkeys(map(Path, names), b"text"))
    settings = {"bibtex_bibfiles": ["refs.bib"], "logo": "art/logo.png", "title": "answers"}
    settings |= {"exclude_patterns": ["exam.md"], "sphinx": {"html_extra_path": ["extra"]}}
    (checkout / "_config.yml").write_text(yaml.dump(settings))
    assert [name for name in names if Path(name) in copies.project_files()] == names[:3]


def test_a_draft_has_ordinary_access_and_a_killed_one_is_cleared(tmp_path):
    name = "file.txt"
    killed = atomic_write(tmp_path / name)
    killed.__enter__().touch()
    with atomic_write(tmp_path / name) as draft:
        assert draft.parent == tmp_path
        draft.write_text("whole")
    assert [file.name for file in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize("trouble", [KeyboardInterrupt, OSError])
def test_an_interrupted_write_leaves_nothing(tmp_path, monkeypatch, exists, trouble):
    def write_some(path, content):
        path.write_text(content.decode())
        if content == b"c":
            raise trouble

    folder = tmp_path if exists else tmp_path / "new"
    with monkeypatch.context() as patch, pytest.raises(trouble):
        patch.setattr(Path, "write_bytes", write_some)
        file_tree.write_all(folder, FILES)
    assert list(tmp_path.iterdir()) == []
    file_tree.write_all(folder, FILES)
    assert files_in(folder) == FILES


def test_what_a_killed_write_left_does_not_block_the_retry(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"a")
    file_tree.write_all(tmp_path, FILES)
    assert files_in(tmp_path) == FILES
    with pytest.raises(FileExistsError):
        file_tree.write_all(tmp_path, FILES)


def test_the_contents_in_every_form(tmp_path):
    names = ["a.md", "b.ipynb", "c.md", "more/d.ipynb", "more/e.md", "unlisted.md"]
    file_tree.write_all(tmp_path, dict.fromkeys(map(Path, names), b""))
    section = {"file": "b.ipynb", "sections": [{"file": "c"}, {"url": "https://example.org"}]}
    toc = {"root": "a", "parts": [{"chapters": [section, {"glob": "more/*"}]}]}
    (tmp_path / "_toc.yml").write_text(yaml.dump(toc))
    assert contents.pages(tmp_path) == [tmp_path / name for name in names[:-1]]
    for text, message in [("root: gone", "no such page"), ("root: [", "not valid YAML")]:
        (tmp_path / "_toc.yml").write_text(text)
        with pytest.raises(contents.BookError, match=message):
            contents.pages(tmp_path)


@pytest.mark.skipif(not (shutil.which("make") and shutil.which("git")), reason="needs make and git")
def test_make_lab_opens_an_ignored_copy_that_it_makes_once(checkout):
    def run(*command):
        return subprocess.check_output(command, cwd=checkout, text=True)

    assert "bypencil notebooks my-notebooks" in run("make", "--dry-run", "lab")
    file_tree.write_all(checkout / "my-notebooks", handouts.handout_files(checkout, solved=False))
    steps = run("make", "--dry-run", "lab")
    assert "jupyterlab my-notebooks" in steps and "bypencil notebooks" not in steps
    run("git", "init", "--quiet")
    assert "my-notebooks" not in run("git", "status", "--porcelain")


def test_the_workflow_caches_the_diary_that_a_variable_chooses():
    workflow = yaml.safe_load((copies.home() / ".github/workflows/book.yml").read_bytes())
    job = workflow["jobs"]["publish"]
    assert "vars.BYPENCIL_DIARY" in job["env"]["BYPENCIL_DIARY"]
    assert "needs" not in job
    assert [step["run"] for step in job["steps"] if "run" in step] == ["make nbval", "make book"]
    (cache,) = (step["with"] for step in job["steps"] if "actions/cache" in step.get("uses", ""))
    assert cache["key"].endswith(HUMAN_SHA256[:12])


def test_a_copy_has_no_schedule_that_could_switch_off_its_publishing():
    folder = Path(".github/workflows")
    copied = [file for name, file in copies.project_files().items() if name.parent == folder]
    triggers = [yaml.safe_load(file)[True] for file in copied]  # YAML reads `on` as true
    assert triggers and all("push" in each and "schedule" not in each for each in triggers)


def test_start_here_speaks_of_no_page_that_is_gone(checkout):
    def start_here():
        return handouts.handout_files(checkout, solved=False)[Path("start-here.ipynb")].decode()

    assert "progress" not in start_here() and "Review" not in start_here()
    (checkout / "chapters/mine.md").write_text("# Your progress\n```{progress}\n```\n")
    list_pages(checkout, "one", "mine")
    assert "progress" in start_here()


def test_a_handout_requires_only_what_a_notebook_imports(checkout):
    files = handouts.handout_files(checkout, solved=False)
    (wheel,) = (content for name, content in files.items() if name.suffix == ".whl")
    archive = zipfile.ZipFile(io.BytesIO(wheel))
    about = archive.read(next(name for name in archive.namelist() if name.endswith("METADATA")))
    assert re.findall(r"Requires-Dist: ([\w-]+)", about.decode()) == [
        *("anywidget", "ipywidgets", "matplotlib", "numpy", "pooch"),
        *("pymunk", "shapely", "tqdm", "zarr"),
    ]
