"""Where diaries come from: the practice games, the human games, or your own files and games."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from bypencil._support.arguments import flag, instance
from bypencil.atomic_files import atomic_write
from bypencil.pusht.playing import Game
from bypencil.windows import MOST_HELD, TOO_BIG, Diary

SETTING = "BYPENCIL_DIARY"
PRACTICE_FILE = Path(__file__).with_name("practice.npz")
HUMAN_URL = "https://diffusion-policy.cs.columbia.edu/data/training/pusht.zip"
HUMAN_SHA256 = "63d52a114a3f010861f0181309d165b7d69133ccae426ece2fc94caed147bdf9"

NAMED = {
    "practice": "the practice diary, played by this book's scripted pusher",
    "human": "the human diary, recorded by Chi et al. for Diffusion Policy",
}

NPZ_ARRAYS = (
    ("situations", "state", "data/state"),
    ("decisions", "action", "data/action"),
    ("game_ends", "episode_ends", "meta/episode_ends"),
)
# How zipfile, NumPy, zarr and its codecs each report a damaged file
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, TypeError)
HDF5 = (
    "it is an HDF5 file, and those have no one layout. Read its arrays with h5py, "
    "and give them to Diary(situations, decisions, game_ends)."
)
ZIP_START, HDF5_START = b"PK", b"\x89HDF\r\n\x1a\n"

Source = str | os.PathLike[str]


def chosen_diary() -> str:
    """What the BYPENCIL_DIARY environment variable asks for, or else "practice"."""
    return os.environ.get(SETTING, "").strip() or "practice"


def resolved(source: Source) -> str | Path:
    """`source` as "practice", "human" or an absolute path."""
    if isinstance(source, str) and source.strip().lower() in NAMED:
        return source.strip().lower()
    return _path("source", source)


def _path(name: str, value: Source) -> Path:
    # Windows' "Copy as path" adds the quotes
    text = os.fspath(value).strip().strip('"') if isinstance(value, str | os.PathLike) else ""
    if not text or "\0" in text:
        raise ValueError(f"{name} must be the path of a diary, not {value!r}")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path's own raises on ~typo)


def describe_diary(source: Source) -> str:
    """Whose games `source` holds, in words. A path is named without its folders."""
    found = resolved(source)
    return f"the diary in {found.name}" if isinstance(found, Path) else NAMED[found]


def load_diary(source: Source = "practice", allow_missing_chunks: bool = False) -> Diary:
    """Load recorded games.

    Args:
        source: "practice" for the scripted games that ship with the package. "human" for the
            206 games of Chi et al., downloaded once (31 MB). Or a path to the official zip, a
            folder at any level of its layout, a .zarr.zip or an .npz. Or a LeRobot data set's
            folder, which needs pyarrow.
        allow_missing_chunks: Read a zarr store's absent chunks as its fill value, usually 0.
            By default they are refused, because a lost chunk looks just the same.
    """
    allow_missing_chunks = flag("allow_missing_chunks", allow_missing_chunks)
    path = resolved(source)
    if not isinstance(path, Path):
        beside = PRACTICE_FILE.with_stem(path)  # a built page puts the human diary there too
        path = beside if path == "practice" or beside.exists() else _download()
    if not path.exists():
        message = f'there is no diary at {path}. Give "practice", "human" or the path of a diary.'
        is_one_word = str(source).strip().isalpha()  # so it is a wrong name, not a missing file
        raise ValueError(message) if is_one_word else FileNotFoundError(message)
    try:
        return Diary(*_read(path, allow_missing_chunks))
    except MemoryError:
        raise ValueError(f"the diary at {path} {TOO_BIG}") from None
    except DAMAGE as error:
        raise ValueError(f"cannot read the diary at {path}: {error}") from error


def save_diary(diary: Diary, path: Source) -> None:
    """Write `diary` as a new .npz that `load_diary` reads. An existing file is refused."""
    instance("diary", diary, Diary)
    file = _path("path", path)
    if file.suffix != ".npz":
        raise ValueError(f"path must end in .npz, not {file.name!r}")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"path must be in a folder that exists, and {file.parent} does not")
    with atomic_write(file) as draft:
        np.savez_compressed(
            draft, situations=diary.situations, decisions=diary.decisions, game_ends=diary.game_ends
        )


def diary_of(games: Game | Iterable[Game]) -> Diary:
    """The diary of one or more games that `play` returned.

    A game's last situation has no decision, so it gets no line. A game of no ticks is left out.
    """
    listed = list(games) if isinstance(games, Iterable) else [games]
    if isinstance(games, str | Mapping) or not all(isinstance(game, Game) for game in listed):
        raise ValueError("games must be a Game, or a list of them, as `play` returns")
    played = [game for game in listed if len(game.decisions)]
    return Diary(
        np.concatenate([np.empty((0, 5)), *(game.situations[:-1] for game in played)]),
        np.concatenate([np.empty((0, 2)), *(game.decisions for game in played)]),
        np.cumsum([len(game.decisions) for game in played]),
    )


def _download() -> Path:
    import pooch  # these two only when needed: a browser does not have them
    import requests

    try:
        cache = pooch.os_cache("bypencil")
        return Path(pooch.retrieve(HUMAN_URL, HUMAN_SHA256, "pusht.zip", cache, progressbar=True))
    except (requests.RequestException, ValueError) as error:
        cause = "its checksum is wrong" if type(error) is ValueError else str(error)
        raise OSError(
            f"could not download the human diary ({cause}). Get {HUMAN_URL} another way, then "
            f"pass its path to load_diary or set {SETTING} to that path. Or use "
            '"practice" in its place, which needs no download.'
        ) from error


def _read(path: Path, allow_missing_chunks: bool) -> list[ArrayLike]:
    if tables := _parquet_files(path):
        from bypencil.pusht import lerobot_diary

        return lerobot_diary.read(tables)
    if not (path.is_dir() or zipfile.is_zipfile(path)):
        raise ValueError(_why_no_zip(path))
    if path.suffix.lower() == ".npz":
        return _read_npz(path)
    from bypencil.pusht import zarr_diary  # slow to import, and the practice diary does without

    return zarr_diary.read(path, allow_missing_chunks)


def _parquet_files(path: Path) -> list[Path]:
    """The frames of a LeRobot data set. Its folder `meta` has other tables."""
    if path.suffix == ".parquet":
        return [path]
    folder = path / "data" if (path / "data").is_dir() else path
    return sorted([*folder.glob("*.parquet"), *folder.glob("*/*.parquet")])


def _why_no_zip(path: Path) -> str:
    """A file's first bytes say what kind it is."""
    with path.open("rb") as file:
        start = file.read(len(HDF5_START))
    if start == HDF5_START:
        return HDF5
    if ZIP_START.startswith(start[: len(ZIP_START)]):
        return "it is truncated"
    return "it is not a zip or .npz file"


def _read_npz(path: Path) -> list[ArrayLike]:
    with np.load(path, allow_pickle=False) as file:
        arrays, stored = [], {part.filename: part.file_size for part in file.zip.infolist()}
        for names in NPZ_ARRAYS:
            found = [name for name in names if f"{name}.npy" in stored]
            if not found:
                raise ValueError(f"the array {names[0]} (or {names[1]}) is missing")
            if stored[f"{found[0]}.npy"] > 8.01 * MOST_HELD:  # bytes, known before unpacking
                raise MemoryError
            arrays.append(file[found[0]])
        return arrays
