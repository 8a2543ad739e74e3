"""The lower bounds in pyproject.toml: all installed at once, then used."""

import nbformat
from packaging.requirements import Requirement

from pencilpress.commands import builder, copies
from tests.support.books import list_pages, tiny_book
from tests.support.environments import Environment

PROJECT = copies.project()
NEEDED = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["site"]]
PAGES = ["eight-envelopes", "play-pusht"]
READ_A_STORE = """
import numpy as np, zarr
from bypencil.pusht import load_diary
store = zarr.open_group("games.zarr", mode="w", zarr_format=2)
store["data/state"], store["data/action"] = np.ones((3, 5)), np.ones((3, 2))
store["meta/episode_ends"] = np.array([1, 3])
print(load_diary("games.zarr").games)
"""


def test_every_dependency_has_a_lower_bound():
    for requirement in map(Requirement, NEEDED):
        assert any(bound.operator == ">=" for bound in requirement.specifier), requirement


def test_the_oldest_versions_refresh_build_and_hand_out(tmp_path, npm):
    book = tiny_book(tmp_path / "book")
    for name in PAGES:
        notebook = nbformat.read(copies.home() / f"chapters/{name}.ipynb", 4)
        nbformat.write(notebook, book / f"chapters/{name}.ipynb")
    for page in copies.home().glob("chapters/*.md"):
        (book / "chapters" / page.name).write_text("# Not in the contents\n")
    list_pages(book, *PAGES)
    oldest = Environment(tmp_path / "env")
    oldest.install("--resolution=lowest-direct", "--upgrade", *NEEDED)
    oldest.install("--no-deps", book)
    assert oldest.versions()["nbformat"] == "5.9.0"

    oldest.run("bypencil", "refresh", book)
    oldest.run("bypencil", "build", book)
    oldest.run("bypencil", "notebooks", "handout", book)
    page = (builder.site_of(book) / "chapters/eight-envelopes.html").read_text(encoding="utf-8")
    assert "data-explorer" in page and (tmp_path / "handout/play-pusht.ipynb").is_file()
    assert oldest.run("python", "-c", READ_A_STORE).strip() == "2"
