"""The directives that put an exercise, an explorer or the progress overview on a page."""

from pathlib import Path
from typing import Any

from docutils import nodes
from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from bypencil import explorers
from bypencil.exercises import find
from bypencil.marking.coding import Coding
from bypencil.marking.pencil import Pencil
from bypencil.site import notebooks


def with_code(text: str) -> Markup:
    """Escaped text, with `backticks` turned into code."""
    parts = enumerate(text.split("`"))
    return Markup("").join(
        Markup("<code>%s</code>") % s if at % 2 else escape(s) for at, s in parts
    )


TEMPLATES = Environment(loader=PackageLoader("bypencil.site"), autoescape=True, trim_blocks=True)
TEMPLATES.filters["with_code"] = with_code


def page_data(exercise: Pencil | Coding) -> dict[str, Any]:
    """What pencil.mjs needs to deal and mark an exercise without Python."""
    if isinstance(exercise, Coding):
        return {}
    return {
        "boxes": [vars(box) for box in exercise.boxes],
        "variants": [
            {"key": key, **vars(variant), "mistakes": [vars(known) for known in variant.mistakes]}
            for key, variant in exercise.variants.items()
        ],
    }


def _raw(html: str) -> list[nodes.Node]:
    return [nodes.raw("", html, format="html")]


class YourTurn(SphinxDirective):
    """An exercise, by id."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        exercise = find(self.arguments[0])
        template = TEMPLATES.get_template("exercise.html")
        return _raw(template.render(exercise=exercise, data=page_data(exercise)))


class ShowExplorer(SphinxDirective):
    """An explorer that needs no arguments, by class name, for pages that are not notebooks."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return _raw(getattr(explorers, self.arguments[0])().html())


class Progress(SphinxDirective):
    """The exercises of the notebooks named, in that order, with export and import."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        chapters = []
        for line in self.content:
            name, path = self.env.relfn2path(line.strip())
            cells = notebooks.read(Path(path)).cells
            titles = (cell.source for cell in cells if cell.cell_type == "markdown")
            chapters.append(
                {
                    "title": next(titles).partition("\n")[0].lstrip("# "),
                    "href": relative_uri(self.env.docname, name.replace(".ipynb", ".html")),
                    "exercises": [find(at) for at in map(notebooks.exercise_in, cells) if at],
                }
            )
        return _raw(TEMPLATES.get_template("progress.html").render(chapters=chapters))
