"""The review page's exercises, and the line on other pages that says when some are due."""

from dataclasses import replace

from markupsafe import Markup

from bypencil.marking import Pencil
from pencilpress.site.directives import exercise_html
from pencilpress.site.placed import Chapter

DUE = Markup(
    '<p class="bp-due" data-due="{}" hidden><span></span> ready for <a href="{}">review</a>.</p>'
)


def with_pencils(chapters: list[Chapter]) -> list[Chapter]:
    kept = (
        replace(
            each, placed=[placed for placed in each.placed if isinstance(placed.exercise, Pencil)]
        )
        for each in chapters
    )
    return [chapter for chapter in kept if chapter.placed]


def cards(chapters: list[Chapter]) -> list[dict[str, str]]:
    """What Review and a worksheet deal from."""
    return [
        {
            "id": placed.exercise.id,
            "page": chapter.name,
            "chapter": chapter.title,
            "section": placed.section,
            "href": placed.href,
            "html": exercise_html(placed.exercise),
        }
        for chapter in chapters
        for placed in chapter.placed
    ]


def due_line(chapters: list[Chapter], href: str) -> str:
    ids = (placed.exercise.id for chapter in chapters for placed in chapter.placed)
    return DUE.format(" ".join(ids), href)
