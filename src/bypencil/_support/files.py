"""Writing that happens whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def all_or_nothing(path: Path, replace: bool = False) -> Iterator[Path]:
    """Yield a draft path. The file or folder made there becomes `path` if the block succeeds.

    Unless `replace` is true, an existing `path` raises FileExistsError.
    """

    def refuse_existing() -> None:
        if not replace and path.exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))

    refuse_existing()
    # Beside the target, because a move is only one step within one disk.
    with TemporaryDirectory(prefix=".draft-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        yield draft
        refuse_existing()
        draft.replace(path)
