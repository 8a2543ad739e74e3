"""Writing out a set of files: into a folder, without overwriting anything, or as a zip."""

import io
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bypencil.atomic_files import atomic_write

Files = dict[Path, bytes]


def write_all(folder: Path, files: Files) -> None:
    """Write every file, or none if anything is in the way or goes wrong."""
    # A run that was killed leaves whole files behind. They do not block the next one.
    missing = {name: data for name, data in files.items() if not _holds(folder / name, data)}
    for name in missing or files:
        blocking = [up for up in (folder / name).parents if up.is_file()]
        if blocking or os.path.lexists(folder / name):
            taken = blocking[0] if blocking else folder / name
            raise FileExistsError(f"{taken} already exists, so nothing was written")

    paths = {path for name in missing for path in (folder / name, *(folder / name).parents)}
    new = sorted((path for path in paths if not path.exists()), reverse=True)
    try:
        for name, content in missing.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(folder / name) as draft:
                draft.write_bytes(content)
                if content.startswith(b"#!"):
                    draft.chmod(0o755)
    except BaseException:
        for path in new:
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Its entries have no dates, so the same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
