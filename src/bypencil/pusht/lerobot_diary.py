"""Reading a LeRobot data set, without LeRobot itself. docs/diaries.md gives the rules."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

NEEDED = ["episode_index", "timestamp", "observation.state", "action"]
COUNTERS = ["index", "frame_index"]
NO_PYARROW = "reading LeRobot data needs pyarrow. Install it with: pip install pyarrow"

Columns = dict[str, NDArray[Any]]


def read(files: list[Path]) -> list[ArrayLike]:
    """Situations, decisions and game ends. An episode is cut wherever its frames skip."""
    columns = _columns(files)
    has_index = "index" in columns and _is_unique(columns["index"])
    order = _recording_order(columns, has_index)
    columns = {name: column[order] for name, column in columns.items()}

    episode = columns["episode_index"]
    opens = np.diff(episode, prepend=np.nan) != 0
    follows = _is_one_tick_later(columns["timestamp"].astype(float), episode, opens, has_index)
    for name in columns.keys() & COUNTERS:
        follows[1:] &= np.diff(columns[name]) == 1
    if len(cut := np.unique(episode[~follows & ~opens])):
        message = f"episodes {cut} were cut where frames are missing or the clock restarts"
        warnings.warn(message, stacklevel=4)
    ends = [*np.flatnonzero(~follows)[1:], len(episode)]
    return [
        np.stack(columns["observation.state"].tolist()),
        np.stack(columns["action"].tolist()),
        ends,
    ]


def _columns(files: list[Path]) -> Columns:
    """Only the columns that we name are read, so images stay on disk."""
    try:
        from pyarrow import parquet
    except ImportError:
        raise ImportError(NO_PYARROW) from None

    data = parquet.ParquetDataset(files)
    if missing := [name for name in NEEDED if name not in data.schema.names]:
        raise ValueError(f"it has no column {missing[0]}")
    names = [name for name in NEEDED + COUNTERS if name in data.schema.names]
    table = data.read(names)
    return {name: table[name].to_numpy() for name in names}


def _is_unique(*columns: NDArray[Any]) -> bool:
    return len(np.unique(np.column_stack(columns), axis=0)) == len(columns[0])


def _recording_order(columns: Columns, has_index: bool) -> NDArray[np.intp]:
    """Sorting by time would interleave the two games of a resumed recording."""
    episode, clock = columns["episode_index"], columns["timestamp"]
    if has_index:
        return np.lexsort([columns["index"], episode])
    return np.lexsort([clock, episode] if _is_unique(episode, clock) else [episode])


def _is_one_tick_later(
    clock: NDArray[Any], episode: NDArray[Any], opens: NDArray[np.bool_], has_index: bool
) -> NDArray[np.bool_]:
    """For each frame, whether it follows the one before. A clock that makes no sense is refused."""
    seconds = np.where(opens, np.nan, np.diff(clock, prepend=np.nan))
    tick = np.median(seconds[seconds > 0]) if (seconds > 0).any() else np.nan
    started = clock[opens][opens.cumsum() - 1]
    on_time: NDArray[np.bool_] = abs(seconds - tick) < tick / 2
    restarts = (seconds < 0) & (clock < started + tick / 2)
    is_gap = (seconds >= 1.5 * tick) & has_index
    is_trusted = np.isfinite(clock) & (opens | on_time | restarts | is_gap)
    if not is_trusted.all():
        bad = is_trusted.argmin()
        raise ValueError(
            f"the timestamps of episode {episode[bad]} cannot be trusted at {clock[bad]:g} s: "
            "a time is repeated or wrong, frames are missing, or games share an episode_index"
        )
    return on_time
