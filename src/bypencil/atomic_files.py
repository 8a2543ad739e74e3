"""Writing that happens whole or not at all."""

import errno
import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic_write(path: Path, replace: bool = False) -> Iterator[Path]:
    """Yield a draft path. The file made there becomes `path` if the block succeeds.

    Unless `replace` is true, an existing `path` raises FileExistsError.
    """

    def refuse_existing() -> None:
        if not replace and path.exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))

    refuse_existing()
    for interrupted in path.parent.glob(f".draft-{'?' * 8}-{glob.escape(path.name)}"):
        interrupted.unlink(missing_ok=True)
    # Beside the target, because a move is only one step within one disk. Not in a temporary
    # folder, whose owner-only access would stay with the file on Windows.
    draft = path.with_name(f".draft-{os.urandom(4).hex()}-{path.name}")
    try:
        yield draft
        refuse_existing()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
