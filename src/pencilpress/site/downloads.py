"""Ways from the site to the notebooks: the handout, Download notebook, and Binder's front door."""

import io
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sphinx.application import Sphinx

from pencilpress.commands import file_tree, handouts
from pencilpress.notebooks import contents, front_door, install_cell
from pencilpress.notebooks.contents import exit_on_fault

HANDOUT = "_static/handout.zip"  # a downloaded notebook keeps this address, so it never changes
INSTALL_CELL = "_static/install-cell.txt"  # page/download/button.mjs fills in the address


def add_handout(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    # What it leaves out is on the site, or the build has named it already.
    with exit_on_fault(), redirect_stderr(io.StringIO()):
        files = handouts.handout_files(Path(app.srcdir).resolve(), solved=False)
        front_door.write(Path(app.srcdir))
    named = {name.as_posix(): content for name, content in files.items()}
    Path(app.outdir, HANDOUT).write_bytes(file_tree.zipped(named))
    cell = install_cell.from_handout(handouts.edition())
    Path(app.outdir, INSTALL_CELL).write_text(cell, encoding="utf-8")


def add_buttons(
    app: Sphinx, name: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    """`header_buttons` is the theme's list of what stands at the top of a page."""
    buttons = context.get("header_buttons", [])
    group = next((each for each in buttons if each.get("label") == "download-buttons"), None)
    if not group or app.builder.name != "html":
        return
    handout = _link(context["pathto"](HANDOUT, 1), "All notebooks", "fas fa-file-zipper")
    group["buttons"].insert(1, handout)
    if context["page_source_suffix"] == ".ipynb":
        group["buttons"][0].update(text="Blank notebook", tooltip=None)
        worked = {"type": "javascript", "javascript": "", "label": "worked-notebook"}
        buttons.insert(0, worked | {"text": "Download notebook"})
    elif name == app.config.root_doc and (address := _binder_address(app)):
        buttons.insert(0, _link(address, "Open on Binder", "fas fa-rocket") | {"label": "binder"})


def _link(address: str, text: str, icon: str) -> dict[str, str]:
    return {"type": "link", "url": address, "text": text, "icon": icon}


def _binder_address(app: Sphinx) -> str:
    options = app.config.html_theme_options
    hub = options.get("launch_buttons", {}).get("binderhub_url", "").strip("/")
    if not (hub and contents.chapters(Path(app.srcdir))):
        return ""
    repository = urlsplit(options["repository_url"])
    project = repository.path.strip("/")
    is_github = repository.netloc == "github.com"
    spec = f"gh/{project}" if is_github else f"gl/{project.replace('/', '%2F')}"
    return f"{hub}/v2/{spec}/{options['repository_branch']}?urlpath=lab/tree/{front_door.NAME}"


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", add_buttons, priority=600)  # after the theme's
    app.connect("build-finished", add_handout)
