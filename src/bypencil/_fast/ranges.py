"""Many ranges of lines, end to end."""

import numpy as np

from bypencil._support.arguments import Ints

STRETCH = 2**14  # small enough to stay in the processor's cache


def joined(firsts: Ints, counts: Ints) -> Ints:
    """For each game in turn, `counts[game]` lines from `firsts[game]` on."""
    lines = np.repeat(firsts - (np.cumsum(counts) - counts), counts.astype(np.intp))
    # line = slot + hop. Adding the slots a stretch at a time saves a second full-size array.
    slots = np.arange(min(len(lines), STRETCH), dtype=np.int64)
    for first in range(0, len(lines), STRETCH):
        stretch = lines[first : first + STRETCH]
        stretch += slots[: len(stretch)]
        slots += STRETCH
    return lines
