"""The exercise of *Play Push-T*."""

from bypencil.marking import Box, Mistake, Pencil, Variant


def _snatched(window: int, opened: int, thinking: int) -> Variant:
    blind = window - opened
    return Variant(
        f"The copier seals {window} envelopes at each look, and thinks for {thinking} ticks "
        f"before it opens the first. It has just used envelope number {opened}, counting from 1, "
        "when you snatch the T away. How many more envelopes does it open for a T that is gone? "
        "And how many ticks pass before it opens one that knows where the T is?",
        {"envelopes": blind, "ticks": blind + thinking},
        [
            Mistake(
                "thinking-is-free",
                "That many ticks bring it to its next look. It still has to think.",
                {"envelopes": blind, "ticks": blind},
            ),
            Mistake(
                "whole-window",
                "That counts the whole window. Some of its envelopes were used before the snatch.",
                {"envelopes": window, "ticks": window + thinking},
            ),
            Mistake(
                "looks-at-once",
                "That would be so if it noticed. But it does not look until its envelopes run out.",
                {"envelopes": 0, "ticks": thinking},
            ),
        ],
        [
            f"Envelopes still sealed = {window} − {opened} = {blind}, and each takes a tick.",
            f"Then it looks, and thinks: {blind} + {thinking} = {blind + thinking} ticks.",
        ],
    )


SNATCHED = Pencil(
    "snatch-the-t",
    "Snatch the T",
    [Box("envelopes", "Envelopes"), Box("ticks", "Ticks")],
    ["The copier sees nothing between looks.", "It looks when its last envelope has been used."],
    _snatched,
    {"window": 32, "opened": 5, "thinking": 3},
    lambda rng: {
        "window": rng.choice([12, 16, 24, 32]),
        "opened": rng.randint(2, 9),
        "thinking": rng.randint(2, 10),
    },
)
