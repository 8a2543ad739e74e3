"""A notebook as the sequence of things that a reader of its page meets."""

from dataclasses import dataclass

from markdown_it import MarkdownIt
from nbformat import NotebookNode

from pencilpress.notebooks import your_turn

NOT_ON_THE_PAGE = {"remove-cell", "off-page", "student-name"}
OPTIONAL = " (optional)"


@dataclass
class Block:
    """A code cell, or one top-level block of a Markdown cell."""

    cell: NotebookNode
    kind: str  # "code", or the block's HTML tag, which is "" for raw HTML
    text: str
    is_optional: bool = False

    @property
    def tags(self):
        return set(self.cell.metadata.get("tags", []))

    @property
    def level(self):
        """A heading's level, and otherwise None."""
        return int(self.kind[1]) if self.text.startswith("#") and self.kind != "code" else None

    def starts(self, words):
        return self.kind != "code" and self.text.startswith(words)


def blocks_of(cell):
    if cell.cell_type == "code":
        return [Block(cell, "code", cell.source)]
    lines = cell.source.split("\n")
    return [
        Block(
            cell,
            "pre" if token.tag == "code" else token.tag,
            "\n".join(lines[slice(*token.map)]).strip(),
        )
        for token in MarkdownIt().enable("table").parse(cell.source)
        if token.level == 0 and token.map
    ]


def outline(notebook):
    """Every block, including those that only a notebook shows."""
    blocks, optional_level = [], None
    for cell in your_turn.without_questions(notebook):
        for block in blocks_of(cell):
            if block.level and optional_level and block.level <= optional_level:
                optional_level = None
            if block.level and not optional_level and block.text.endswith(OPTIONAL):
                optional_level = block.level
            block.is_optional = optional_level is not None
            blocks.append(block)
    return blocks


def on_the_page(notebook):
    return [block for block in outline(notebook) if not block.tags & NOT_ON_THE_PAGE]
