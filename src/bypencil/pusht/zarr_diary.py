"""Reading a diary's three arrays out of a zarr store, as a folder or a zip."""

import os
import zipfile
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import zarr
from numpy.typing import ArrayLike, NDArray
from zarr.abc.store import Store

from bypencil._support.limits import room_for
from bypencil.windows import MOST_HELD

ARRAYS = ("data/state", "data/action", "meta/episode_ends")
MARKERS = (".zarray", "zarr.json")
NO_CHUNK = 2**64 - 1  # in a shard's index

Folder = Path | zipfile.Path


def read(path: Path, allow_missing_chunks: bool) -> list[ArrayLike]:
    """The arrays in a zip, or in a folder that is above the store or inside it."""

    def arrays(store: Store, base: Folder, root: str) -> list[ArrayLike]:
        found: list[ArrayLike] = []
        for name in ARRAYS:
            array = zarr.open_array(store, path=root + name, mode="r")
            room_for(array.size, f"the numbers in {name}", MOST_HELD)
            values = _values(array, name, base / (root + name))
            found.append(values)
            if not allow_missing_chunks and _lacks_chunks(array, values):
                raise ValueError(
                    f"the array {name} is truncated or sparse: a chunk was lost, or was left out "
                    "for being all zeros. If you know that nothing was lost, load it anyway with\n"
                    f"load_diary({str(path)!r}, allow_missing_chunks=True)"
                )
        return found

    if not path.is_dir():
        with zipfile.ZipFile(path) as archive:
            root = _root(archive.namelist())  # first, since zarr cannot close an unused store
            with zarr.storage.ZipStore(path, mode="r") as store:
                return arrays(store, zipfile.Path(archive), root)
    folder = _out_of_store(Path(os.path.normpath(path)))
    files = [
        file.relative_to(folder).as_posix()
        for depth in range(2, 6)
        for marker in MARKERS
        for file in folder.glob("*/" * depth + marker)
    ]
    return arrays(zarr.storage.LocalStore(folder, read_only=True), folder, _root(files))


def _out_of_store(folder: Path) -> Path:
    """The store whose data/ or meta/ holds `folder`, or else `folder` itself."""

    def is_store(top: Path) -> bool:
        return any((top / name / marker).exists() for name in ARRAYS for marker in MARKERS)

    tops = (up.parent for up in (folder, *folder.parents) if up.name in {"data", "meta"})
    return next(filter(is_store, (folder, *tops)), folder)


def _root(files: list[str]) -> str:
    """The prefix under which `files` hold all of a diary's arrays."""
    arrays = {str(path.parent) for path in map(PurePosixPath, files) if path.name in MARKERS}
    roots = {
        array.removesuffix(name)
        for array in arrays
        for name in ARRAYS
        if f"/{array}".endswith(f"/{name}")
    }
    if len(roots) > 1:
        raise ValueError(f"it holds several diaries; choose one of {', '.join(sorted(roots))}")
    root = roots.pop() if roots else ""
    for name in ARRAYS:
        if root + name not in arrays:
            raise ValueError(f"it is no diary, since the array {name} is missing")
    return root


def _values(array: "zarr.Array[Any]", name: str, folder: Folder) -> NDArray[Any]:
    settings = array.metadata.to_dict()
    codecs = str([settings.get(key) for key in ("compressor", "filters", "codecs")]).lower()
    if "pickle" in codecs:
        raise ValueError(f"the array {name} is pickled, and opening it could run any code")
    if "blosc" in codecs:  # Blosc reads on past the end of a short chunk
        grid = -(-np.array(array.shape, dtype=np.int64) // (array.shards or array.chunks))
        files = (folder / array.metadata.encode_chunk_key(chunk) for chunk in np.ndindex(*grid))
        if any(_is_cut_short(array, file.read_bytes()) for file in files if file.exists()):
            raise ValueError(f"the array {name} is truncated: a chunk is cut short")
    return np.asarray(array[...])


def _is_cut_short(array: "zarr.Array[Any]", stored: bytes) -> bool:
    if not array.shards:  # bytes 12 to 16 of a Blosc chunk give its own length
        return len(stored) < max(int.from_bytes(stored[12:16], "little"), 16)
    metadata: Any = array.metadata
    if metadata.codecs[0].index_location.value == "end":
        return False  # the index is what was cut, and zarr checks that
    chunks = int(np.prod(np.floor_divide(array.shards, array.chunks)))
    places = np.frombuffer(stored, "<u8", 2 * chunks).reshape(-1, 2).tolist()
    return any(start != NO_CHUNK and start + length > len(stored) for start, length in places)


def _lacks_chunks(array: "zarr.Array[Any]", values: NDArray[Any]) -> bool:
    """zarr reads an absent chunk as the fill value. So change that value, and see what changes."""
    other_fill: Any = replace(array.metadata, fill_value=0 if array.fill_value == 1 else 1)
    again = zarr.Array(zarr.AsyncArray(other_fill, array.store_path))[...]
    return bool(np.asarray(again).tobytes() != values.tobytes())
