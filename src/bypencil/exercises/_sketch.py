"""The reader's own staircase, drawn without matplotlib, which the browser's Python lacks."""

from urllib.parse import quote

import numpy as np

from bypencil._support.arguments import Floats
from bypencil._support.palette import svg_style


def staircase_sketch(truth: Floats, worths: Floats) -> str:
    """A data URL of `worths` against `truth`, from −1 to 1."""

    def line(values: Floats, style: str) -> str:
        xs, ys = np.linspace(34, 350, len(values)), 110 - 90 * values.clip(-1.15, 1.15)
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
        return f'<polyline points="{points}" style="fill:none;stroke-width:2;{style}"/>'

    labels = [(12, 25, "+1"), (20, 115, "0"), (12, 205, "−1"), (34, 230, "spot 1")]
    labels += [(292, 230, f"spot {len(truth)}"), (44, 25, "stairs: your worths")]
    labels += [(44, 43, "ramp: the true worths")]
    drawing = "".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 240" width="420">',
            svg_style(),
            line(truth, "stroke:var(--muted);stroke-width:1.2"),
            line(worths, "stroke:var(--blue)"),
            '<g style="fill:var(--ink);font:13px sans-serif">',
            *(f'<text x="{x}" y="{y}">{words}</text>' for x, y, words in labels),
            "</g></svg>",
        ]
    )
    return f"data:image/svg+xml,{quote(drawing)}"
