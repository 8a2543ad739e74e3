"""A played game as a moving picture. It needs no matplotlib, so the page's Python can draw it."""

from dataclasses import dataclass
from html import escape
from urllib.parse import quote

import numpy as np

from bypencil._support.arguments import Floats, instance
from bypencil.palette import svg_style
from bypencil.pusht import table
from bypencil.pusht.playing import Game

SECONDS_PER_TICK = 0.05  # twice the real speed
REST = 30  # ticks for which the end is shown, before the game starts again


@dataclass(frozen=True, repr=False)
class Film:
    """What `watch` returns: the data URL of a `picture`, and words for it."""

    picture: str
    picture_words: str

    def __repr__(self) -> str:
        return self.picture_words

    def _repr_html_(self) -> str:
        words = escape(self.picture_words)
        image = f'<img class="dark-light" src="{self.picture}" alt="{words}">'
        folded = f"<details open data-picture><summary>Picture</summary>{image}</details>"
        return f"<pre>{words}</pre>{folded}"


def watch(game: Game) -> Film:
    """Show a `game` that `play` returned. Make this the last line of a cell."""
    instance("game", game, Game)

    situations = game.situations
    hand, block = situations[:, :2], situations[:, 2:].copy()
    block[:, 2] = np.unwrap(block[:, 2])
    targets = np.concatenate([hand[:1], game.decisions])
    outline = " ".join(f"{x:g},{y:g}" for x, y in table.OUTLINE)
    seconds = SECONDS_PER_TICK * (len(situations) + REST)
    drawing = "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {table.SIDE} {table.SIDE}" ',
            f'width="320">{svg_style()}<style>',
            _motion("hand", hand, seconds),
            _motion("block", block, seconds),
            _motion("target", targets, seconds),
            "@media (prefers-reduced-motion){*{animation:none!important}}</style>",
            '<rect width="100%" height="100%" style="fill:var(--wash);stroke:var(--faint);',
            'stroke-width:14"/>',
            f'<polygon points="{outline}" style="fill:var(--green);opacity:.35;',
            f'{_placing(table.GOAL)}"/>',
            f'<polygon id="block" points="{outline}" style="fill:var(--muted);opacity:.85"/>',
            f'<circle id="hand" r="{table.HAND_RADIUS}" style="fill:var(--blue)"/>',
            '<circle id="target" r="5" style="fill:var(--orange)"/></svg>',
        ]
    )
    best = np.floor(100 * game.best_score) / 100  # so that only a win reads 1.00
    words = f"A game of {len(game.decisions)} ticks, best score {best:.2f}."
    return Film(f"data:image/svg+xml,{quote(drawing, safe='(){}:;,')}", words)


def _placing(place: Floats) -> str:
    turn = f"rotate({place[2]:.2f}rad)" if len(place) > 2 else ""
    return f"transform:translate({place[0]:.0f}px,{place[1]:.0f}px){turn}"


def _motion(name: str, places: Floats, seconds: float) -> str:
    """CSS that takes a shape through `places`, and leaves it at the last."""
    share = 100 / (len(places) + REST)
    frames = "".join(
        f"{tick * share:.2f}%{{{_placing(place)}}}" for tick, place in enumerate(places)
    )
    rule = f"{_placing(places[-1])};animation:{name} {seconds:.2f}s linear infinite"
    return f"@keyframes {name}{{{frames}}}#{name}{{{rule}}}"
