"""The lists of every exercise in the book: Your progress, Review and the class report."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from bypencil.marking import Coding, Pencil, Variant
from bypencil.marking.slips import CARET, RETURN_IN_LOOP
from pencilpress.site import placed, rich_text
from pencilpress.site.directives import TEMPLATES, exercise_html, marking_data, raw

# Each directive's template gets one address: of another directive's page, or of a file of cards.
LINKS_TO = {"progress": "class-report", "review-due": "review"}
CARDS_IN = {"class-report": "worksheet", "review": "review"}


class Overview(SphinxDirective):
    """A directive that is filled in once every page is read. Its content is ignored."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        self.env.metadata[self.env.docname][f"has {self.name}"] = True
        return [nodes.container(overview=self.name)]


def fill_in(app: Sphinx, tree: nodes.document, name: str) -> None:
    for place in [node for node in tree.findall(nodes.container) if node.get("overview")]:
        place.replace_self(raw(_html(app, name, place["overview"])))


def _html(app: Sphinx, name: str, kind: str) -> str:
    chapters = placed.chapters(app, name, only_pencils=kind in {"review", "review-due"})
    keys = _publish_keys(app, name, chapters) if kind in {"progress", "class-report"} else ""
    if kind in LINKS_TO:
        data = _page_with(app, name, LINKS_TO[kind])
    else:
        data = _publish(app, name, CARDS_IN[kind], [*_cards(chapters)])
    return TEMPLATES.get_template(f"{kind}.html").render(chapters=chapters, data=data, keys=keys)


def _publish_keys(app: Sphinx, name: str, chapters: list[placed.Chapter]) -> str:
    """What marks a notebook, for the class report and for an import alike."""
    notes = app.env.metadata.values()
    slow = sorted(source for page in notes for source in page.get("skippable", []))
    return _publish(app, name, "class-report", {"keys": [*_keys(chapters)], "slowCells": slow})


def _page_with(app: Sphinx, name: str, kind: str) -> str:
    """The address, from the page `name`, of the page that has this directive. There may be none."""
    pages = (page for page, notes in app.env.metadata.items() if f"has {kind}" in notes)
    return next((app.builder.get_relative_uri(name, page) for page in pages), "")


def _publish(app: Sphinx, name: str, kind: str, content: Any) -> str:
    """Write a file for the page `name` to fetch, and return its address from there."""
    (file := Path(app.outdir, f"_static/{kind}.json")).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content, separators=(",", ":")), encoding="utf-8")
    return "../" * name.count("/") + f"_static/{file.name}"


def _cards(chapters: list[placed.Chapter]) -> Iterator[dict[str, str]]:
    """What Review and a worksheet deal from."""
    for chapter in chapters:
        for each in chapter.placed:
            html = exercise_html(each.exercise)
            yield {**_about(chapter, each), "page": chapter.name, "html": html}


def _about(chapter: placed.Chapter, each: placed.Placed) -> dict[str, str]:
    return {
        "id": each.exercise.id,
        "chapter": chapter.title,
        "section": each.section,
        "href": each.href,
    }


def _keys(chapters: list[placed.Chapter]) -> Iterator[dict[str, Any]]:
    """What the report needs to mark each exercise, and to point at its section."""
    for chapter in chapters:
        for each in chapter.placed:
            exercise = each.exercise
            keys = _code_keys(exercise) if isinstance(exercise, Coding) else _pencil_keys(exercise)
            yield {
                **_about(chapter, each),
                "title": exercise.title.replace("`", ""),
                "page": chapter.name.rpartition("/")[2],
                **keys,
            }


def _code_keys(exercise: Coding) -> dict[str, Any]:
    slips = {slip.name: slip.message for slip in exercise.slips}
    return {
        "blank": exercise.cell(),
        "messages": dict([CARET, RETURN_IN_LOOP]) | slips,
        "formulas": rich_text.formulas_of(exercise, []),
    }


def _pencil_keys(exercise: Pencil) -> dict[str, Any]:
    # A file may come from an edition that showed other variants of the same deals.
    variants: dict[str, Variant] = {
        key: exercise.pose(**numbers) for key, numbers in exercise.dealt.items()
    }
    mistakes = (known for variant in variants.values() for known in variant.mistakes)
    # Of a name's messages the shortest is kept, since some variants add a word on rounding.
    messages = {
        known.name: known.message
        for known in sorted(mistakes, key=lambda known: -len(known.message))
    }
    formulas = rich_text.formulas_of(exercise, variants.values())
    numbered = [*exercise.numbers]  # the keys, in the order that `check` counts them
    more = {"messages": messages, "formulas": formulas, "numbered": numbered}
    return marking_data(exercise, variants) | more


def list_exercises(
    app: Sphinx, name: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    """Every page shows, in its sidebar, how much of each page is solved."""
    if app.builder.name == "html" and "body" in context:
        chapters = placed.chapters(app, name)
        context["body"] += TEMPLATES.get_template("contents.html").render(chapters=chapters)


def connect(app: Sphinx) -> None:
    for name in LINKS_TO | CARDS_IN:
        app.add_directive(name, Overview)
    app.connect("doctree-read", placed.note_exercises, priority=600)
    app.connect("doctree-resolved", fill_in)
    app.connect("html-page-context", list_exercises)
