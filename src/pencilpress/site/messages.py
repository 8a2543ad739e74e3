"""A build's warnings and notices, each as one line that names the page, cell and remedy."""

import logging
import re

from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

# myst-nb numbers a notebook's lines as 10,000 × cell + line.
IN_A_CELL = re.compile(r"(.*\.ipynb)(?:\.rst)?:(\d+)\d{4}")
CITATIONS = "List your .bib file under bibtex_bibfiles in _config.yml."
MISSING = "Add the file, or mend the link."
REMEDIES = {  # by the subtype that `suppress_warnings` knows a warning by
    "xref_missing": MISSING,
    "not_readable": MISSING,
    "unknown_mime_type": (
        "A page cannot show that kind of output, so display it as HTML or as an image. "
        "For Plotly, use IPython.display.HTML(figure.to_html(full_html=False))."
    ),
}
# An unknown role or directive is named only in the warning's text.
NEEDS_BIBTEX = re.compile(r"""["'](cite|bibliography)\b""")

warnings: list[logging.LogRecord] = []  # those that this build has shown


def _reword(record: logging.LogRecord) -> bool:
    warnings.append(record)
    if found := IN_A_CELL.fullmatch(str(getattr(record, "location", ""))):
        record.location = f"{found[1]}, cell {found[2]}"
    message = str(record.msg)
    remedy = REMEDIES.get(getattr(record, "subtype", ""))
    if not remedy and NEEDS_BIBTEX.search(message):
        remedy = CITATIONS
    if remedy:
        record.msg = f"{message.splitlines()[0]} {remedy}"
    return True


def notice(app: Sphinx, text: str) -> None:
    """Keep `text` with the page that is being read. Every build ends by saying it."""
    app.env.metadata[app.env.docname].setdefault("notices", []).append(text)


def _give_notices(app: Sphinx, _error: Exception | None) -> None:
    for _, notes in sorted(app.env.metadata.items()):
        for text in notes.get("notices", []):
            getLogger(__name__).info(text)


def connect(app: Sphinx) -> None:
    app.connect("build-finished", _give_notices, priority=1000)
    for handler in logging.getLogger("sphinx").handlers:
        if handler.level >= logging.WARNING:
            handler.addFilter(_reword)
