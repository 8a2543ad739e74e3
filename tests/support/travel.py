"""Downloading a page's notebook, and importing notebooks, as a reader does."""

import nbformat
from playwright.sync_api import expect

SAVED = """async (changes) => {
  const script = document.querySelector('script[src*="/page.mjs"]');
  const store = await import(new URL("saved/store.mjs", script.src));
  for (const [id, change] of Object.entries(changes)) store.save(id, change);
  return store.loadProgress().work;
}"""


def download(page, control=None):
    with page.expect_download() as fetched:
        (control or page.get_by_role("button", name="Download notebook")).click()
    return nbformat.read(fetched.value.path(), as_version=4)


def import_notebooks(page, *notebooks):
    """What Your progress says of these notebooks, or texts."""
    texts = [each if isinstance(each, str) else nbformat.writes(each) for each in notebooks]
    files = [
        {"name": f"{index}.ipynb", "mimeType": "", "buffer": text.encode()}
        for index, text in enumerate(texts)
    ]
    expect(page.get_by_role("button", name="Import")).to_be_visible()
    page.locator('[data-progress] [type="file"]').set_input_files(files)
    return import_result(page)


def import_result(page):
    """What Your progress says, once it has finished importing."""
    status = page.locator('[data-progress] > [role="status"]')
    expect(status).not_to_be_empty()
    expect(status).not_to_contain_text("Reading")
    return status.inner_text()


def saved(page, changes=None):
    """The browser's saved work, after these changes to exercises' records."""
    return page.evaluate(SAVED, changes or {})
