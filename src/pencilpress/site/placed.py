"""Which exercises the book's pages hold, and where."""

from dataclasses import dataclass

from docutils import nodes
from sphinx.application import Sphinx

from bypencil.exercises import find
from bypencil.marking import Coding, Pencil


@dataclass
class Placed:
    """An exercise, with the title and the address of the section that teaches it."""

    exercise: Pencil | Coding
    section: str
    href: str


@dataclass
class Chapter:
    name: str
    title: str
    href: str
    placed: list[Placed]


def note_exercises(app: Sphinx, tree: nodes.document) -> None:
    placed = app.env.metadata[app.env.docname]["exercises"] = []
    for node in tree.findall(nodes.raw):
        if exercise := node.get("exercise"):
            section = node.parent
            while section.parent and not isinstance(section, nodes.section):
                section = section.parent
            anchor = next(iter(section["ids"]), "")
            placed.append((exercise, section[0].astext() if anchor else "", anchor))


def chapters(app: Sphinx, seen_from: str, only_pencils: bool = False) -> list[Chapter]:
    """The pages that have exercises, in order. One that is placed twice counts the first time."""
    found, listed = [], set()
    for page in app.env.collect_relations():
        title, href = app.env.titles[page].astext(), app.builder.get_relative_uri(seen_from, page)
        found.append(chapter := Chapter(page, title, href, []))
        for name, section, anchor in app.env.metadata[page].get("exercises", []):
            is_wanted = not only_pencils or isinstance(find(name), Pencil)
            if is_wanted and name not in listed:
                listed.add(name)
                chapter.placed.append(Placed(find(name), section or title, f"{href}#{anchor}"))
    return [chapter for chapter in found if chapter.placed]
