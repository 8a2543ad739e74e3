"""Captions, colours and boxes, read off the plain Markdown that notebooks are written in."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape

from docutils import nodes
from sphinx.application import Sphinx

from bypencil.palette import WORDS

FIGURE = re.compile(r'class="bp-(?:explorer|figure)\b.*?\balt="([^"]*)"', re.DOTALL)
QUANTITY = re.compile(rf"\b({'|'.join(sorted(WORDS, key=len, reverse=True))})(s?)\b", re.IGNORECASE)
OPERAND = r"[(\[]*[−+]?\d[\d.,]*%?[)\]]*"
SUM = re.compile(rf"{OPERAND}(\s+(//|[−+×/=±])\s+{OPERAND})+[.,:;?]?")
COMMIT = '<p class="bp-boxes"><label>Your prediction <input autocomplete="off"></label></p>'


def decorate(_app: Sphinx, tree: nodes.document, _name: str) -> None:
    for quote in tree.findall(nodes.block_quote):
        is_goals = quote.astext().startswith("By the end")
        quote["classes"].append("bp-goals" if is_goals else "bp-rule")
        if not is_goals and "=" in quote.astext():
            _wrap(quote, QUANTITY, _colour)
    for defined in [*tree.findall(nodes.strong)]:
        if QUANTITY.fullmatch(defined.astext()):
            _wrap(defined, QUANTITY, _colour)
    for paragraph in [*tree.findall(nodes.paragraph)]:
        _wrap(paragraph, SUM, lambda _: "bp-sum")
        if paragraph.astext().startswith("Predict."):
            _group_prediction(paragraph)
    figures: dict[nodes.Element, str] = {}
    for figure, words in _figures(tree):
        figures.setdefault(figure, words)  # a cell with several pictures is one figure
    for number, (figure, words) in enumerate(figures.items(), 1):
        caption = _caption(figure, f"Figure {number}.", words)
        for image in figure.findall(nodes.image):
            image.setdefault("alt", caption.astext().strip())  # or it would be the file's name


def _group_prediction(question: nodes.paragraph) -> None:
    """Box a question with all that follows it, as far as the end of its fold."""
    parent = question.parent
    start = parent.index(question)
    rest = [node.astext() for node in parent[start:]]
    opens = next((at for at, text in enumerate(rest) if text.startswith("<details")), 0)
    # An explorer above the fold may hold a fold of its own.
    closes = next((at for at in range(opens, len(rest)) if "</details>" in rest[at]), 0)
    if not 0 < opens <= closes:
        return
    raw = partial(nodes.raw, "", format="html")
    parent.insert(start + closes + 1, raw("</div>"))
    if not any('data-explorer="guess"' in text for text in rest[:opens]):
        parent.insert(start + opens, raw(COMMIT))
    parent.insert(start, raw('<div class="bp-prediction">'))


def _colour(found: re.Match[str]) -> str:
    return f"bp-{WORDS[found[1].lower()]}"


def _wrap(
    node: nodes.Element, pattern: re.Pattern[str], style: Callable[[re.Match[str]], str]
) -> None:
    for text in [*node.findall(nodes.Text)]:
        if isinstance(text.parent, nodes.literal | nodes.math | nodes.math_block | nodes.inline):
            continue
        pieces: list[nodes.Node] = []
        done = 0
        for found in pattern.finditer(text):
            styled = nodes.inline("", found[0], classes=[style(found)])
            pieces += [nodes.Text(text[done : found.start()]), styled]
            done = found.end()
        text.parent.replace(text, [*pieces, nodes.Text(text[done:])])


def _figures(tree: nodes.document) -> Iterator[tuple[nodes.Element, str]]:
    """Each block that holds a plot or an explorer, and the words that describe its picture."""
    for node in tree.findall(nodes.Element):
        if isinstance(node, nodes.raw) and (found := FIGURE.search(node.astext())):
            yield _cell_of(node), unescape(found[1])
        elif isinstance(node, nodes.image) and _cell_of(node) is not node:
            yield _cell_of(node), node.get("alt", "A plot from this page's code.")


def _cell_of(node: nodes.Element) -> nodes.Element:
    while node.parent.get("nb_element"):  # a cell, or its output
        node = node.parent
    return node


def _caption(figure: nodes.Element, label: str, words: str) -> nodes.paragraph:
    """Number the paragraph that starts with a bold "Figure.", or else make one from `words`."""
    siblings = figure.parent
    place = siblings.index(figure) + 1
    while place < len(siblings) and siblings[place].get("closes_cell"):
        place += 1
    caption = siblings[place] if place < len(siblings) else None
    if not (isinstance(caption, nodes.paragraph) and caption.astext().startswith("Figure.")):
        caption = nodes.paragraph("", "", nodes.strong(), nodes.Text(f" {words}"))
        siblings.insert(place, caption)
    next(caption.findall(nodes.strong))[:] = [nodes.Text(label)]
    caption["classes"].append("bp-caption")
    return caption
