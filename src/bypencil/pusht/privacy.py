"""Whether this Python has held only public Push-T games, so that its explorers may be published.

It listens to Python's audit events, so no explorer has to say where its data came from.
"""

import hashlib
import os
import re
import sys
from functools import cache
from typing import Any

import numpy as np

from bypencil.pusht.diaries import PRACTICE_FILE, load_diary
from bypencil.windows import Diary

SETTING = "BYPENCIL_PUBLISH_GAMES"
ARRAYS = re.compile(r"\.(npz|zarr)\b", re.IGNORECASE)  # a file, or the store that it is in
HUMAN_ROWS_SHA256 = "064d7342c7d1a587ab8cabcc220b486e9371d8225604f6cfe5c1bcd0b74cb160"


class Watcher:
    """Notes each diary that this Python makes, and examines them when asked."""

    def __init__(self) -> None:
        self._diaries: list[Diary] = []
        self._has_unpickled_games = False
        self.has_opened_arrays = False

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "bypencil.Diary" and arguments[0].decisions.shape[1] == 2:  # as in Push-T
            self._diaries.append(arguments[0])
        elif event == "pickle.find_class" and arguments[1] in {"Diary", "Game"}:
            self._has_unpickled_games = True  # a pickle does not say where it came from
        elif event == "open" and ARRAYS.search(path := str(arguments[0])):
            self.has_opened_arrays |= path != str(PRACTICE_FILE)

    def has_held_private(self) -> bool:
        held = [_rows(diary) for diary in self._diaries]
        public = _practice_rows().union(*filter(_is_human, held))
        return self._has_unpickled_games or not all(map(public.issuperset, held))


def _rows(diary: Diary) -> list[bytes]:
    rows = np.hstack([diary.situations, diary.decisions], dtype=np.float64)
    return [row.tobytes() for row in rows]


@cache
def _practice_rows() -> set[bytes]:
    return set(_rows(load_diary("practice")))


def _is_human(rows: list[bytes]) -> bool:
    return hashlib.sha256(b"".join(rows)).hexdigest() == HUMAN_ROWS_SHA256


_watcher = Watcher()


@cache  # an audit hook cannot be removed, so it is added once
def watch() -> None:
    """Start listening. A site's build does so before a page's first cell."""
    sys.addaudithook(_watcher.on_event)


def is_waived() -> bool:
    """Whether the author has chosen to publish private games."""
    return os.environ.get(SETTING, "").strip().lower() in {"yes", "true", "1"}


def could_leak(carries_games: bool | None) -> bool:
    """Whether an explorer that says this of itself could give private games away.

    One that says nothing might carry plain arrays, of which no `Diary` was made.
    """
    if carries_games is False:
        return False
    return _watcher.has_held_private() or (carries_games is None and _watcher.has_opened_arrays)
