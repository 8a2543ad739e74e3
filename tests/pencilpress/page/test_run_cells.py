"""The book's own cells, as a built page has them."""

import pytest

from tests.support.browsing import NOTEBOOKS
from tests.support.page_cells import PageCells
from tests.support.page_python import PagePython


@pytest.fixture(scope="module")
def pages(site):
    return {name: PageCells(site, name) for name in NOTEBOOKS}


@pytest.fixture(scope="module")
def ran(npm, pages, tmp_path_factory):
    """The slow cells are left to tests/rehearsals/test_predictions.py."""
    quick = [
        (page, index)
        for page in pages.values()
        for index in page.runnable
        if not page.is_slow(index)
    ]
    results = PagePython(tmp_path_factory.mktemp("static")).do(
        [page.job(index) for page, index in quick]
    )
    return [(*place, result) for place, result in zip(quick, results, strict=True)]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_cell_gives_the_notebooks_output_and_waits_for_no_slow_one(pages, ran, name):
    assert pages[name].runnable and pages[name].elsewhere == []
    results = [(index, result) for page, index, result in ran if page is pages[name]]
    assert results
    for index, result in results:
        pages[name].compare(index, result)
