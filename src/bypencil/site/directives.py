"""The directives that put an exercise, an explorer or the progress overview on a page."""

import sys
from typing import Any

from docutils import nodes
from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bypencil import explorers
from bypencil.exercises import find
from bypencil.marking.coding import Coding
from bypencil.marking.pencil import Pencil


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
        try:
            exercise = find(self.arguments[0])
        except ValueError as error:
            sys.exit(f"\n{self.env.docname}: {error}")  # one line, with no traceback
        self.env.metadata[self.env.docname].setdefault("exercises", []).append(exercise.id)
        template = TEMPLATES.get_template("exercise.html")
        return _raw(template.render(exercise=exercise, data=page_data(exercise)))


class ShowExplorer(SphinxDirective):
    """An explorer that needs no arguments, by class name, for pages that are not notebooks."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return _raw(getattr(explorers, self.arguments[0])().html())


class Progress(SphinxDirective):
    """Every exercise in the book, with export and import. Any content is ignored."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        return [nodes.container(is_progress=True)]


def list_exercises(app: Sphinx, tree: nodes.document, name: str) -> None:
    """Fill in `{progress}`, now that every page has been read."""
    for place in [node for node in tree.findall(nodes.container) if node.get("is_progress")]:
        chapters = [
            {
                "title": app.env.titles[page].astext(),
                "href": app.builder.get_relative_uri(name, page),
                "exercises": [find(exercise) for exercise in placed],
            }
            for page in app.env.collect_relations()  # in the order of the contents
            if (placed := app.env.metadata[page].get("exercises"))
        ]
        place.replace_self(_raw(TEMPLATES.get_template("progress.html").render(chapters=chapters)))
