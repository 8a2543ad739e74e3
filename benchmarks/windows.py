"""Cutting a diary of ten million lines."""

from collections.abc import Callable

import numpy as np

from benchmarks.measure import report, seconds
from bypencil._support.arguments import Ints
from bypencil.windows import Diary, safe_list

LINES = 10_000_000


def game_ends(lines: int) -> Ints:
    ends = np.random.default_rng(0).integers(49, 200, lines // 49).cumsum()
    return np.append(ends[ends < lines], lines)


def plain_loop(ends: Ints) -> Ints:
    starts: list[int] = []
    for first, end in zip([0, *ends.tolist()], ends.tolist(), strict=False):
        starts.extend(range(first, end - 7))
    return np.array(starts, dtype=np.int64)


def batch_cutter(lines: int) -> Callable[[], object]:
    diary = Diary(np.zeros((lines, 5)), np.zeros((lines, 2)), game_ends(lines))
    batches = iter(np.random.default_rng(0).integers(diary.pairs(8), size=(1000, 256)))
    return lambda: diary.pair(next(batches), 8)


def run() -> None:
    ends = game_ends(LINES)
    plain, fast, floor = seconds(
        lambda: plain_loop(ends), lambda: safe_list(ends, 8), lambda: np.arange(LINES), rounds=9
    )
    report("plain loop / safe_list", plain / fast, f"{plain:.2f} s, {fast:.3f} s", least=25)
    report("safe_list / np.arange", fast / floor, f"{floor:.3f} s", most=3)
    small, large = seconds(batch_cutter(LINES // 10), batch_cutter(LINES), rounds=1000)
    report("batch of 256, ten times the diary", large / small, f"{1e6 * large:.0f} µs", most=1.5)
