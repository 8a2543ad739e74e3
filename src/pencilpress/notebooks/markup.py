"""The links that a reader sees in a page's Markdown and HTML, and ways to rewrite them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

# The directives whose argument is a file, each with its kind of Link
TAKE_A_FILE = {
    "figure": "image",
    "image": "image",
    "bibliography": "quote",
    "include": "quote",
    "literalinclude": "quote",
}
REMOVED = {"remove-cell", "remove_cell"}  # tags
HOLD_NO_MARKDOWN = {"code", "code-block", "code-cell", "eval-rst", "math", "sourcecode"}
ADDRESSES = {"href", "src", "poster", "data"}


@dataclass(frozen=True)
class Link:
    kind: str  # "link", "image", "html", "role", or "quote" if the page may show only a part
    address: str
    source: str = ""  # as written: the whole link, or an element's opening tag
    words: str = ""


def _with_source(rule: Callable[[StateInline, bool], bool]) -> Any:
    """markdown-it keeps no positions inside a paragraph, so each link notes its own text."""

    def wrapped(state: StateInline, silent: bool) -> bool:
        start, before = state.pos, len(state.tokens)
        if (is_found := rule(state, silent)) and not silent:
            opening = state.src.index("[", start)
            closing = state.md.helpers.parseLinkLabel(state, opening)
            token = next(token for token in state.tokens[before:] if token.type != "text")
            token.meta.update(
                source=state.src[start : state.pos], words=state.src[opening + 1 : closing]
            )
        return is_found

    return wrapped


PARSER = MarkdownIt().enable("table")
for plugin in (colon_fence_plugin, deflist_plugin, dollarmath_plugin, myst_role_plugin):
    PARSER.use(plugin)
PARSER.use(myst_block_plugin)  # for % comments and +++ breaks
PARSER.use(footnote_plugin, move_to_end=False)
PARSER.inline.ruler.at("link", _with_source(rules_inline.link))
PARSER.inline.ruler.at("image", _with_source(rules_inline.image))
BLOCKS = MarkdownIt().use(colon_fence_plugin).disable("inline")  # several times as fast


class _Elements(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[Link] = []
        self.feed(html)

    def handle_starttag(self, _tag: str, attributes: list[tuple[str, str | None]]) -> None:
        tag = self.get_starttag_text() or ""
        self.links += [
            Link("html", value, tag) for name, value in attributes if value and name in ADDRESSES
        ]


@lru_cache(4096)
def parsed(text: str) -> tuple[list[Token], bool]:
    """A cell's tokens, which callers share, and whether it defines a link or a footnote."""
    defined: dict[str, Any] = {}
    tokens = PARSER.parse(text, defined)
    return tokens, bool(defined.get("references") or defined.get("footnotes", {}).get("refs"))


def directives_in(page: Path) -> set[str]:
    """The names of a Markdown file's outermost directives."""
    openings = (token.info.strip() for token in BLOCKS.parse(page.read_text("utf-8-sig")))
    return {text[1:].partition("}")[0] for text in openings if text.startswith("{")}


def links_in(texts: Sequence[str]) -> list[list[Link]]:
    """The links in each of a page's cells. One may be defined in another cell."""
    shared: dict[str, Any] = {}
    for text in texts:
        if parsed(text)[1]:
            PARSER.parse(text, shared)
    if not shared:
        return [_links_alone(text) for text in texts]
    return [[*_links(PARSER.parse(text, shared), shared)] for text in texts]


@lru_cache(4096)
def _links_alone(text: str) -> list[Link]:
    return [*_links(parsed(text)[0], {})]


def _shown(tokens: Sequence[Token]) -> Iterator[Token]:
    """In a Markdown notebook, +++ begins a cell of prose, and gives its tags as JSON."""
    is_removed = False
    for token in tokens:
        if token.type == "myst_block_break":
            is_removed = any(f'"{tag}"' in token.content for tag in REMOVED)
        elif token.info.startswith("{code-cell}"):
            is_removed = False
        if not is_removed:
            yield token


def _links(tokens: Sequence[Token], shared: dict[str, Any]) -> Iterator[Link]:
    for token in _shown(tokens):
        if token.type == "inline":
            yield from _links(token.children or [], shared)
        elif "source" in token.meta:
            kind, address = ("image", "src") if token.type == "image" else ("link", "href")
            yield Link(kind, str(token.attrs[address]), token.meta["source"], token.meta["words"])
        elif token.type in {"html_block", "html_inline"}:
            yield from _Elements(token.content).links
        elif token.type == "myst_role" and token.meta["name"] in {"doc", "download"}:
            words, _, address = token.content.removesuffix(">").rpartition("<")
            source = f"{{{token.meta['name']}}}`{token.content}`"
            yield Link("role", address, source, words.strip() or address)
        elif token.type in {"fence", "colon_fence"} and token.info.lstrip().startswith("{"):
            name, _, argument = token.info.strip().removeprefix("{").partition("}")
            if name == "only" and argument.strip() != "html":
                continue
            if name in TAKE_A_FILE and argument:
                yield Link(TAKE_A_FILE[name], argument.strip())
            for line in token.content.splitlines():
                if line.startswith(":file:"):
                    yield Link("quote", line.removeprefix(":file:").strip())
            if name not in HOLD_NO_MARKDOWN:
                yield from _links(PARSER.parse(token.content, shared), shared)


def replaced(text: str, link: Link, new: str) -> str:
    """`text` with `new` in the place of `link`."""
    # The parser has dropped the indent or the > that starts each further line.
    pattern = r"\s*\n[ \t>]*".join(re.escape(line.strip()) for line in link.source.splitlines())
    if link.source == f"[{link.words}]":  # and not part of a longer link, or its definition
        pattern = rf"(?<!\]){pattern}(?![:(\[])"
    return re.sub(pattern, lambda _: new.replace("\n", " "), text)


def unlinked(text: str, link: Link) -> str:
    """`text` with `link` as plain words."""
    return replaced(text, link, "<a>" if link.kind == "html" else link.words)
