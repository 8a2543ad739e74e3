"""A newcomer's first minute, in a JupyterLab that is started as Binder starts it."""

import os
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pencilpress.commands import file_tree
from tests.support.books import list_pages, project_files
from tests.support.lab import jupyterlab


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    book, own = tmp_path_factory.mktemp("binder"), tmp_path_factory.mktemp("jupyter")
    file_tree.write_all(book, project_files())
    list_pages(book, "index", "eight-envelopes", "state-aggregation")  # with no refresh after it
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with jupyterlab([book / "start", "jupyter-lab"], book, own, os.environ | {"PATH": path}) as at:
        yield at("lab")


def test_a_newcomer_is_led_to_the_top_of_the_first_notebook(browser, server):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.goto(server)
        notebook = page.locator(".jp-Notebook:visible")
        listed = notebook.locator(".jp-RenderedMarkdown li")
        expect(listed).to_have_text(["The eight envelopes", "State aggregation"])
        expect(notebook).to_contain_text("Binder keeps nothing")
        expect(page.get_by_text("conftest.py")).to_be_hidden()

        listed.get_by_role("link", name="State aggregation").click()
        expect(notebook.get_by_text("# Set-up: run this cell first")).to_be_visible()
        expect(notebook.get_by_text("This is a still picture").first).to_be_visible()
        assert "12" not in notebook.locator(".jp-OutputArea img").first.get_attribute("alt")
        expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
        notebook.locator("strong", has_text="run each cell as you come to it").click()
        for _ in range(5):
            page.keyboard.press("Shift+Enter")
        expect(notebook.get_by_role("button", name="Cave")).to_be_in_viewport()
