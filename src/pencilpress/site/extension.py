"""What the extension does at each step of a build."""

import os
import sys
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from bypencil.plots.picture import FOR_PAGE
from bypencil.pusht import diaries
from pencilpress.notebooks import nbclient_setup, repository
from pencilpress.site import (
    assets,
    cells,
    directives,
    downloads,
    executor,
    extra_files,
    incremental,
    leaks,
    look,
    messages,
    report,
    sources,
    staging,
    vendor,
    widgets,
)
from pencilpress.site.look import formulas
from pencilpress.site.single_page import SinglePageBuilder

COLAB = "https://colab.research.google.com"
BUILDERS = {"html", "singlehtml", "linkcheck"}  # pdfhtml prints what singlehtml writes


def refuse_lone_page(app: Sphinx, _config: Config) -> None:
    if not Path(app.srcdir, "_toc.yml").is_file():
        sys.exit("\nA page cannot be built alone. Run `jupyter-book build` on the book's folder.")


def refuse_other_builders(app: Sphinx) -> None:
    if app.builder.name not in BUILDERS:
        sys.exit(
            f"\nThe {app.builder.name} builder would lose formulas, figures or exercises. "
            "Use --builder pdfhtml for a PDF, or --builder html for a site."
        )


def configure(app: Sphinx, config: Config) -> None:
    config.html_favicon = config.html_favicon or str(assets.PAGE / "pencil.svg")
    options = config.html_theme_options
    book = Path(app.confdir)
    url = options["repository_url"] = repository.public_url(options.get("repository_url"), book)
    options["repository_branch"] = repository.branch_name(options.get("repository_branch"), book)
    options["navbar_persistent"] = []  # or a second search box gets a bar of its own
    options["use_issues_button"] = bool(url)  # for readers to report an erratum
    if not url:
        options["launch_buttons"] = {}
    elif url.startswith("https://github.com/") and (buttons := options.get("launch_buttons")):
        buttons["colab_url"] = buttons.get("colab_url") or COLAB  # it opens only GitHub's files

    # The notebooks' kernels inherit these, and start in another folder.
    os.environ[FOR_PAGE] = "1"
    os.environ[diaries.SETTING] = str(diaries.resolved(diaries.chosen_diary()))


def add_assets(app: Sphinx) -> None:
    if app.builder.format != "html":
        return
    static = Path(app.outdir) / "_static"
    addresses = vendor.install(static)
    folder = assets.install(static, addresses)
    app.add_css_file(f"{folder}/book.css", priority=900)
    app.add_js_file(f"{folder}/print.mjs", loading_method="defer")
    app.add_js_file(f"{folder}/page.mjs", type="module")


def adjust_scripts(
    _app: Sphinx, _name: str, _template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    """Drop the scripts that pages do not use, and put the storage guard ahead of the theme's."""
    has_tex = bool(tree and formulas.formulas_in(tree))  # the build sets all that it can

    def is_used(script: Any) -> bool:
        # Thebe's is added twice and throws.
        # Widget state would repeat the explorers' data.
        attributes = script.attributes
        name = f"{script.filename or attributes.get('body', '')[:20]}".lower()
        return (
            "thebe" not in name
            and (has_tex or "mathjax" not in name)
            and "widget-state" not in attributes.get("type", "")
        )

    context["script_files"][:] = filter(is_used, context["script_files"])
    guard = directives.TEMPLATES.get_template("storage.html").render()
    context["metatags"] = context.get("metatags", "") + guard


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("config-inited", refuse_lone_page, priority=0)
    app.connect("config-inited", staging.begin, priority=1)
    app.connect("builder-inited", refuse_other_builders, priority=0)
    app.connect("config-inited", configure)
    app.connect("builder-inited", sources.tag_pages)
    app.connect("builder-inited", add_assets)
    messages.connect(app)
    incremental.connect(app)
    extra_files.connect(app)
    nbclient_setup.keep_nbclient_awake()
    runner = executor.Runner()
    app.connect("config-inited", runner.configure)
    app.connect("source-read", runner.give)
    app.connect("doctree-read", sources.drop_excluded, priority=300)
    app.connect("doctree-read", sources.unquote_images, priority=400)  # before Sphinx collects them
    app.connect("doctree-read", widgets.show_stills)
    app.connect("doctree-read", formulas.refuse_raw_tex)
    app.connect("html-page-context", adjust_scripts, priority=900)
    leaks.connect(app)
    downloads.connect(app)
    cells.connect(app)
    report.connect(app)
    look.connect(app)
    app.add_builder(SinglePageBuilder, override=True)
    app.add_directive("your-turn", directives.YourTurn)
    app.add_directive("explorer", directives.ShowExplorer)
    return {"parallel_read_safe": False}
