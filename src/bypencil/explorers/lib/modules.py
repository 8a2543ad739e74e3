"""A view as the single string that anywidget takes."""

import re
from base64 import b64encode
from pathlib import Path

RELATIVE_IMPORT = re.compile(r"""(\b(?:from|import)\s*\(?\s*)(["'])(\.\.?/[^"'\n]+)\2""")


def self_contained(file: Path, importers: tuple[Path, ...] = ()) -> str:
    """The module in `file`, with each file that it imports turned into a `data:` URL.

    They stay real modules, each with its own names. Equal URLs are one module, as on the page.
    """
    if file in importers:
        raise ValueError(f"{importers[-1].name} and {file.name} must not import each other")

    def as_url(found: re.Match[str]) -> str:
        imported = (file.parent / found[3]).resolve()
        if not imported.is_file():  # only a comment or a string that looks like an import
            return found[0]
        source = self_contained(imported, (*importers, file))
        return f'{found[1]}"data:text/javascript;base64,{b64encode(source.encode()).decode()}"'

    return RELATIVE_IMPORT.sub(as_url, file.read_text(encoding="utf-8"))
