"""A page with an example of every explorer, made without building the book."""

from pathlib import Path
from unittest.mock import patch

from bypencil import explorers
from bypencil.explorers.lib import base
from pencilpress.site import assets, vendor
from tests.support.browsing import write_blank
from tests.support.explorer_examples import example

KINDS = {kind.view: kind for kind in (getattr(explorers, name) for name in explorers.__all__)}
PROBE_FILES = Path(__file__).with_name("probe")


class Probe(base.Explorer):
    """It uses every part of the frame. Its view is in tests/probe."""

    view, title = "probe", "Probe"
    x = base.slider("Across", 10, 0, 200)
    y = base.slider("Down", 10, 0, 200)
    way = base.choice("Way", "draw", {"draw": "Draw one", "average": "Average"})
    layers = base.choice("Layers", 1, [1, 2, 5, 10])
    steps = base.counter(0, 0, 2)

    def picture(self):
        return explorers.Overlap().picture()


class Game(base.Explorer):
    """It uses the shell alone."""

    view, title = "game", "Game"
    on_demand = {"big.txt": lambda: b"fetched late"}  # noqa: RUF012
    speed = base.slider("Speed", 1, 1, 5)
    picture = Probe.picture


def install_views(folder):
    """Write the site's scripts, with the probes' among them, and return the explorers' folder."""
    with patch.multiple(explorers, create=True, __all__=[*explorers.__all__, "Game"], Game=Game):
        views = folder / assets.install(folder, dict.fromkeys(vendor.SCRIPTS, "")) / "explorers"
    for file in PROBE_FILES.glob("*.mjs"):
        (views / file.name).write_bytes(file.read_bytes())
    return views


def write_pages(folder, **pages):
    """Write a bare page for each list of explorers. The scripts must be there already."""
    views = next(folder.glob("*/explorers"))
    (folder / "chapters").mkdir(exist_ok=True)
    for name, shown in pages.items():
        (folder / f"chapters/{name}.html").write_text(
            '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
            '<meta name="viewport" content="width=device-width">'
            f'<link rel="stylesheet" href="../{views.parent.name}/book.css">'
            f'<script type="module" src="../{views.parent.name}/page.mjs"></script>'
            "<style>* { animation: none !important }</style>"  # drawing them is slow
            '<body style="margin: 16px 16px 200vh; font-family: system-ui"><main><h1>Gallery</h1>'
            + "".join(f"<div>{each.html()}</div>" for each in shown),
            encoding="utf-8",
        )


def words(explorer):
    return explorer.locator(".bp-words").text_content()


def write_playground(folder):
    """Write the two explorers that can be pushed, each on a page of its own. Returns `folder`."""
    install_views(folder)
    write_blank(folder)
    write_pages(folder, playground=[explorers.Playground()], push=[explorers.Push()])
    return folder


def write_gallery(folder):
    """Write the pages `all` and `probes`, and return the examples on the first, by view."""
    views = install_views(folder)
    examples = {view: example(kind) for view, kind in KINDS.items()}
    with patch.object(base, "FOLDER", views):
        probes = [Probe(), Probe(x=20), Game()]
    write_pages(folder, all=examples.values(), probes=probes)
    return examples
