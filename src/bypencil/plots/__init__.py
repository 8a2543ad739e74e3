"""The book's matplotlib figures. Each function returns a `Picture`.

A figure takes at most 20 named series, 1,000 walks or 20,000 boxes. More is refused at once.
"""

from bypencil.plots.aggregation import features, groups, nudge, staircases
from bypencil.plots.picture import Picture
from bypencil.plots.pusht import table
from bypencil.plots.walk import walks
from bypencil.plots.windows import clocks, diary_strip, envelopes, overlap, padding, seam

__all__ = [
    "Picture", "clocks", "diary_strip", "envelopes", "features", "groups", "nudge", "overlap",
    "padding", "seam", "staircases", "table", "walks",
]  # fmt: skip
