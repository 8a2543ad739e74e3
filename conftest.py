"""Rules for the whole test run, the notebooks included."""

import gc
import os
from collections import Counter, defaultdict

import pytest

os.environ["BYPENCIL_DIARY"] = "practice"  # the stored outputs come from it
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads spin, and the workers need the cores
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each kernel and build compiles the package
gc.set_threshold(100_000)  # each sweep walks through all that the tests have imported

pytest_plugins = ["tests.book.notebook_checks"]

SLOW_FIXTURES = {"site", "browser", "builds", "npm", "human"}


def pytest_addoption(parser):
    parser.addoption("--site", help="test this built site, such as _build/html, and skip its build")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the slow tests, and order the files so that neither worker idles."""
    needs = defaultdict(Counter)  # for each file, how many of its tests need each fixture
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        if SLOW_FIXTURES.intersection(fixtures) or item.path.suffix == ".ipynb":
            item.add_marker("slow")
        needs[item.path].update([*fixtures, *["slow"] * bool(item.get_closest_marker("slow"))])
        # A file stays on one worker, because a notebook's cells must run in order.
        item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))

    # One worker builds the site, while the other takes the long files that do without it.
    # The quick files come last, and fill whatever gap is left.
    first = max(needs, key=lambda file: needs[file]["site"], default=None)

    def turn(item):
        need = needs[item.path]
        is_long = item.path.suffix == ".ipynb" or need["builds"] > 0
        builds_site = item.path == first and need["site"] > 0
        return not builds_site, not is_long, not need["browser"], not need["slow"]

    items.sort(key=turn)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under CI a skip is a failure. Only outside data may be absent: forks do not have it."""
    report = yield
    if report.skipped and os.environ.get("CI") and "outside data" not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr}"
    return report
