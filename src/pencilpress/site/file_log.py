"""Which files a kernel has used, and whether their contents have changed since."""

import hashlib
import os
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, TypedDict

from IPython.core.getipython import get_ipython
from IPython.display import display

OPENS = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
STARTS_A_PROGRAM = {"os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"}
LIBRARIES = {sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")}
UNTRACKED = tuple(os.path.join(folder, "") for folder in (*LIBRARIES, "/dev", "/proc", "/sys"))  # noqa: PTH118

Fingerprints = Mapping[str, str]  # by path
NEVER_CURRENT: Fingerprints = {"": "unknown"}


class Report(TypedDict):
    inputs: Fingerprints  # of each file as it was first read, or else as the run left it
    opened: dict[str, list[str]]  # by a cell's code, the author's files that it read


_read: dict[str, str] = {}
_written: set[str] = set()
_opened: defaultdict[str, set[str]] = defaultdict(set)


def digest(state: object) -> str:
    return hashlib.sha256(repr(state).encode()).hexdigest()


def fingerprint(path: str | Path) -> str:
    """It changes when a file's contents do, or a folder gains or loses an entry."""
    file = Path(path)
    try:
        if file.is_dir():
            return digest(sorted({entry.name for entry in file.iterdir()} - {"__pycache__"}))
        status = file.stat()
        return _contents(file, status.st_mtime_ns, status.st_ctime_ns) if file.is_file() else ""
    except (OSError, ValueError):
        return "missing"


@cache  # many pages depend on the same files
def _contents(file: Path, *_dates: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def fingerprints(paths: Iterable[str | Path]) -> Fingerprints:
    return {str(path): fingerprint(path) for path in paths}


def is_current(recorded: Fingerprints) -> bool:
    return fingerprints(recorded) == recorded


def on_event(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook for a kernel."""
    if event in STARTS_A_PROGRAM:
        _read.update(NEVER_CURRENT)  # it could read anything
    elif event in OPENS and isinstance(arguments[0], str | os.PathLike):
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_CREAT):
            _written.add(os.path.abspath(arguments[0]))  # noqa: PTH100
        elif event != "os.listdir" or not _is_importing():
            _note(arguments[0])


def _is_importing() -> bool:
    """A search for a module or a version lists the notebook's folder, but reads no data."""
    return str(sys._getframe(2).f_globals.get("__name__")).startswith("importlib.")


def _running_code() -> str:
    shell: Any = get_ipython()
    request = shell.get_parent() or {}  # an older kernel starts without one
    return str(request.get("content", {}).get("code", ""))


def _note(name: str | os.PathLike[str]) -> None:
    path = os.path.abspath(name)  # noqa: PTH100
    if path.startswith(UNTRACKED) or path in _written:
        return
    if Path(path).parent.name == "__pycache__":
        path = source_from_cache(path)
    _opened[_running_code()].add(path)
    if path not in _read:
        _read[path] = ""  # taking a fingerprint opens the file, which calls this again
        _read[path] = fingerprint(path)


def report(named: list[str], book: str) -> None:
    """Display a `Report`. Code in C may have used the `named` paths unseen."""

    def is_the_authors(path: str) -> bool:
        return Path(path).is_file() and (path in named or Path(path).is_relative_to(book))

    opened = {code: sorted(filter(is_the_authors, paths)) for code, paths in _opened.items()}
    inputs = {**fingerprints([*named, *_written]), **_read}
    display({"application/json": Report(inputs=inputs, opened=opened)}, raw=True)
