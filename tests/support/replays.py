"""The replay on a built Why envelopes?"""

import json

import numpy as np
from bs4 import BeautifulSoup


def _jitter(game):
    targets = np.cumsum(game["decisions"], axis=1)
    return np.hypot(*np.diff(targets, n=2)).mean()


def check(site):
    """On each start on show, the target point must scribble on the left, as the paragraph says."""
    page = BeautifulSoup((site / "chapters/why-envelopes.html").read_bytes(), "html.parser")
    (script,) = page.select('[data-explorer="side_by_side"] script')
    left, right = (side["games"] for side in json.loads(script.text)["spec"]["data"]["sides"])
    assert len(left) == 3
    assert all(_jitter(one) > 1.4 * _jitter(eight) for one, eight in zip(left, right, strict=True))
