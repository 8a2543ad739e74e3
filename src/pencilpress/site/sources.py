"""A page's source as Sphinx is given it."""

from html import escape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from docutils import nodes
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.nodes import process_only_nodes

from pencilpress.notebooks import contents, editions, links, site_links, your_turn
from pencilpress.notebooks.links import LocalLink

log = logging.getLogger(__name__)


def prepared(app: Sphinx, name: str, text: str) -> str:
    page = Path(app.env.doc2path(name))
    if page.suffix not in links.PARSED:
        return text
    notebook = links.as_notebook(page, text)
    site_links.restore(notebook)
    pages = contents.pages(Path(app.srcdir))
    for link in links.unlink_removed(page, notebook, pages):
        log.info(f"{link.place}: {link.target.name} is not in the contents, so it is not linked")
    for link in [*links.local_links(page, notebook)]:
        if link.syntax.address.startswith("attachment:"):
            _inline_pasted(link)
        elif link.syntax.kind == "html":
            _check_html_link(app, link, pages)
        elif module := editions.module_linked(link):
            _link_listing(name, link, module, pages)
    if page.suffix == ".md":
        return your_turn.PROSE_CHECK.sub("", notebook.cells[0].source)
    return editions.for_page(notebook, page)


def _inline_pasted(link: LocalLink) -> None:
    pasted: NotebookNode = link.cell.get("attachments", {}).get(str(link.target), {})
    if not pasted:
        log.warning(f"{link.place}: the pasted image {link.target} is gone. Paste it again.")
        link.unlink()
    for kind, content in [*pasted.items()][:1]:
        address = f"data:{kind};base64,{''.join(content.split())}"
        if link.syntax.kind == "html":
            link.rewrite(link.syntax.source.replace(link.syntax.address, address))
        else:
            link.rewrite(f'<img src="{address}" alt="{escape(link.syntax.words)}">')


def _check_html_link(app: Sphinx, link: LocalLink, pages: list[Path]) -> None:
    """Sphinx passes HTML through, without a look at the files that it names. See extra_files.py."""
    target, book = link.target, Path(app.srcdir)
    if target in pages:
        address = link.syntax.address.replace(target.suffix, ".html", 1)
        link.rewrite(link.syntax.source.replace(link.syntax.address, address))
    elif target.is_file() and target.is_relative_to(book):
        if app.builder.name == "singlehtml":  # its one page is in the top folder
            address = quote(target.relative_to(book).as_posix())
            link.rewrite(link.syntax.source.replace(link.syntax.address, address))
    elif target.suffix != ".html":  # such a page may be one that the build makes
        log.warning(
            f"{link.place}: {link.syntax.address} is not a file in the book. "
            "Put it there, or mend the link."
        )


def _link_listing(name: str, link: LocalLink, module: Path, pages: list[Path]) -> None:
    """In a notebook the link opens the file. On a page it opens the listing in the reference."""
    if "reference" not in (page.stem for page in pages):
        link.unlink()
        return
    listing = "../" * name.count("/") + quote(f"_modules/{module.with_suffix('.html').as_posix()}")
    _, mark, anchor = link.syntax.address.partition("#")
    link.rewrite(f'<a href="{listing}{mark}{anchor}">{link.syntax.words}</a>')


@contents.exit_on_fault()
def tag_pages(app: Sphinx) -> None:
    """So that `{only} has_walk_lab` shows its text while walk-lab is in the contents."""
    for page in contents.pages(Path(app.srcdir)):
        app.tags.add(f"has_{page.stem.replace('-', '_')}")


def drop_excluded(app: Sphinx, tree: nodes.document) -> None:
    """Sphinx would publish the files that an `only` directive links to, though it shows no link."""
    process_only_nodes(tree, app.tags)


def unquote_images(_app: Sphinx, tree: nodes.document) -> None:
    """MyST would look for a file with %20 in its name."""
    for image in tree.findall(nodes.image):
        if not urlsplit(image["uri"]).scheme:
            image["uri"] = unquote(image["uri"])
