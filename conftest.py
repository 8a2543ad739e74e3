"""Rules for the whole test run, the notebooks included."""

import os

import pytest
from hypothesis import settings

os.environ["BYPENCIL_DIARY"] = "practice"  # the stored outputs come from it
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads spin, and the workers need the cores
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SLOW_FILES = {"test_wheel", "test_code", "test_building"}  # started first, so no worker idles


def pytest_addoption(parser):
    parser.addoption("--site", help="test this built site, such as _build/html, and skip its build")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep each file on one worker, because a notebook's cells must run in order."""
    items.sort(key=lambda item: item.path.stem not in SLOW_FILES)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Under CI a skip is a failure. Only outside data may be absent: forks do not have it."""
    report = yield
    if report.skipped and os.environ.get("CI") and "outside data" not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr}"
    return report
