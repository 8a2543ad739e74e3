"""The pages that read the chosen diary, built from the human one, which loopback serves."""

import hashlib
from pathlib import Path

import nbformat
import pooch

from bypencil.pusht import diaries
from pencilpress.commands import builder, copies, file_tree
from pencilpress.notebooks import your_turn
from tests.book import in_kernel, notebook_checks
from tests.support.books import list_pages
from tests.support.browsing import served


def test_the_prose_and_the_solutions_hold(human_zip, npm, tmp_path, monkeypatch):
    book, cache = tmp_path / "book", tmp_path / "cache/bypencil"
    rules = Path("chapters/ruff.toml")
    file_tree.write_all(
        book, copies.project_files() | {rules: (copies.home() / rules).read_bytes()}
    )
    pages = [page for page in in_kernel.house_pages(book) if b"chosen_diary" in page.read_bytes()]
    list_pages(book, *(page.stem for page in pages))
    for page in pages:
        notebook = your_turn.read(page)
        notebook.cells.append(notebook_checks.last_cell(page))
        nbformat.write(notebook, page)

    cache.mkdir(parents=True)
    for fetched in filter(Path.is_dir, Path(pooch.os_cache("bypencil")).glob("*")):
        (cache / fetched.name).symlink_to(fetched)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
    monkeypatch.setenv("BYPENCIL_DIARY", "human")
    with served(human_zip.parent) as url:
        module = book / "src/bypencil/pusht/diaries.py"
        source = module.read_text(encoding="utf-8")
        assert diaries.HUMAN_URL in source
        source = source.replace(diaries.HUMAN_URL, url + human_zip.name)
        checksum = hashlib.sha256(human_zip.read_bytes()).hexdigest()
        module.write_text(source.replace(diaries.HUMAN_SHA256, checksum), encoding="utf-8")
        site = builder.build(book)

    assert (cache / "pusht.zip").is_file()  # where the workflow's cache looks
    lab = (site / "chapters/pusht-lab.html").read_text(encoding="utf-8")
    assert "This is the human diary" in lab and 'data-explorer="game_player"' in lab
    assert "206 games\n25,650 lines\n24,208 pairs" in lab
