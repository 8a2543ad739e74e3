"""Reading and writing only the pages that have changed, with the result of a clean build.

Sphinx goes by dates, misses changes that come from outside a page, and leaves old files behind. So
a page is read again when the contents of any input change, and the last site's pages are reused
only when nothing but prose has changed. All other files are written afresh.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.sphinx_ext import OUTPUT_FOLDER
from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.search import js_index

from pencilpress.notebooks import contents
from pencilpress.site import file_log, messages, output_cache, staging

# No other page depends on what these hold.
PROSE = (
    *(nodes.paragraph, nodes.emphasis, nodes.strong, nodes.literal, nodes.math, nodes.reference),
    *(nodes.bullet_list, nodes.enumerated_list, nodes.list_item, nodes.block_quote, nodes.meta),
)
INDEX = "searchindex.js"
# Sphinx writes these only along with the pages that they belong to.
WITH_THE_PAGES = [
    *(".buildinfo", INDEX, "_images", "_modules", "_sources"),
    *("_static/class-report.json", "_static/review.json", "_static/worksheet.json"),
]


def note_inputs(app: Sphinx, tree: nodes.document) -> None:
    env = app.env
    inputs = {
        **file_log.fingerprints(Path(app.srcdir, name) for name in env.dependencies[env.docname]),
        **file_log.fingerprints(env.temp_data.get("linked files", [])),
        **env.temp_data.get("run inputs", {}),
    }
    if getattr(env, "nb_metadata", {}).get(env.docname, {}).get("exec_data"):
        inputs.update(file_log.NEVER_CURRENT)  # myst-nb ran it, and nobody saw what it read
    notes = env.metadata[env.docname]
    notes["outline"] = file_log.digest([*_outline(tree), sorted(inputs.items())])
    notes["inputs"] = {**inputs, **file_log.fingerprints([env.doc2path(env.docname)])}


def _outline(tree: nodes.document) -> Iterator[tuple[Any, ...]]:
    """The page without its prose."""
    for node in tree.findall(nodes.Element):
        if node["ids"] or not isinstance(node, PROSE):
            attributes = [item for item in node.attlist() if item[0] != "cell_index"]
            words = node.astext() if isinstance(node, nodes.TextElement) else ""
            yield node.tagname, attributes, words


def _book_digest(app: Sphinx) -> str:
    """What every page depends on."""
    book, config = Path(app.confdir), app.config
    folders = [book / name for name in (*config.html_static_path, *config.templates_path)]
    bibliographies = getattr(config, "bibtex_bibfiles", [])
    files = [book / name for name in ("_config.yml", "_toc.yml", *bibliographies)]
    for folder in (Path(__file__).parents[1], *folders):
        files += output_cache.files_under(folder)
    state = [file_log.fingerprints(files), config.html_theme_options, shutil.which("npm")]
    return file_log.digest([output_cache.environment(), *state])


def _outlines(env: BuildEnvironment) -> dict[str, str | None]:
    return {name: env.metadata[name].get("outline") for name in env.all_docs}


class Rebuild:
    """A stamp says that Sphinx's saved environment is that of the site in _build/html."""

    def check_stamp(self, app: Sphinx, _config: Config) -> None:
        self._stamp, self._digest = Path(app.doctreedir, "site-stamp"), _book_digest(app)
        self._is_stamped = self._stamp.exists() and self._stamp.read_text() == self._digest
        self._stamp.unlink(missing_ok=True)
        if not self._is_stamped:  # an extension may keep stale data there
            Path(app.doctreedir, ENV_PICKLE_FILENAME).unlink(missing_ok=True)

    def begin(self, app: Sphinx) -> None:
        self._is_site = app.builder.name == "html" and Path(app.outdir).name == staging.DRAFT
        self._is_warm = self._is_site and self._is_stamped
        self._outlines = _outlines(app.env)
        self._reused: list[Path] = []
        if self._is_warm:
            self._copy_last_pages(Path(app.outdir))

    def _copy_last_pages(self, draft: Path) -> None:
        for name in [*WITH_THE_PAGES, *(f"{page}.html" for page in self._outlines)]:
            if (last := draft.with_name(staging.SITE) / name).exists():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (shutil.copytree if last.is_dir() else shutil.copy2)(last, draft / name)
                self._reused.append(draft / name)

    def _is_current(self, app: Sphinx, name: str) -> bool:
        inputs = app.env.metadata[name].get("inputs", file_log.NEVER_CURRENT)
        return self._is_warm and file_log.is_current(inputs)

    def to_read(self, app: Sphinx, *_: Any) -> list[str]:
        return [name for name in app.env.found_docs if not self._is_current(app, name)]

    def read_in_order(self, app: Sphinx, env: BuildEnvironment, queue: list[str]) -> None:
        """A page runs as it is read, and may need a file that an earlier one writes."""
        listed = [env.path2doc(str(page)) for page in contents.pages(Path(app.srcdir))]
        names = dict.fromkeys([*listed, *sorted(env.found_docs)])
        self._order = [name for name in names if name in env.found_docs]
        self._queue = queue
        queue.sort(key=self._order.index)
        for name in queue:  # {nb-download} may name a page that is yet to be run
            ran = Path(app.outdir).with_name(OUTPUT_FOLDER) / f"{name}.ipynb"
            ran.parent.mkdir(parents=True, exist_ok=True)
            ran.touch()

    def look_ahead(self, app: Sphinx, _tree: nodes.document) -> None:
        """Add to Sphinx's queue any later page whose inputs this one has just changed."""
        here, queue = app.env.docname, self._queue
        later = self._order[self._order.index(here) + 1 :]
        outdated = [name for name in later if name in queue or not self._is_current(app, name)]
        queue[queue.index(here) + 1 :] = outdated

    def to_write(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        if _outlines(env) == self._outlines:
            return [app.config.root_doc]  # with no page to write, Sphinx would copy no file either
        while self._reused:
            path = self._reused.pop()
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        return [*env.found_docs]

    def mend_search_index(self, app: Sphinx, error: Exception | None) -> None:
        """In updating it, Sphinx keeps deleted words and loses other pages' index entries."""
        file = Path(app.outdir, INDEX)
        if error or file not in self._reused:
            return
        last = Path(app.outdir).with_name(staging.SITE) / INDEX
        index, before = (js_index.loads(each.read_text(encoding="utf-8")) for each in (file, last))
        index["indexentries"] = before["indexentries"]
        for kind in ("terms", "titleterms"):
            index[kind] = {word: pages for word, pages in index[kind].items() if pages != []}
        file.write_text(js_index.dumps(index), encoding="utf-8")

    def end(self, app: Sphinx, error: Exception | None) -> None:
        # A page with a warning must be read again, or the next build would pass without it.
        if self._is_site and not (error or messages.warnings):
            self._stamp.write_text(self._digest)


def connect(app: Sphinx) -> None:
    rebuild = Rebuild()
    app.connect("config-inited", rebuild.check_stamp, priority=900)
    app.connect("builder-inited", rebuild.begin)
    app.connect("env-get-outdated", rebuild.to_read)
    app.connect("env-before-read-docs", rebuild.read_in_order)
    app.connect("doctree-read", rebuild.look_ahead)
    app.connect("doctree-read", note_inputs, priority=900)
    app.connect("env-updated", rebuild.to_write)
    app.connect("build-finished", rebuild.mend_search_index)
    app.connect("build-finished", rebuild.end, priority=1000)  # once the site is in place
