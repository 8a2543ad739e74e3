"""The book's colours, each as (light, dark). Figures, explorers and pages all read them here."""

COLOURS = {
    "paper": ("#fffffe", "#14181e"),
    "wash": ("#f2f4f7", "#222832"),
    "faint": ("#cfd5dd", "#48515e"),
    "muted": ("#5b6573", "#a3adba"),
    "ink": ("#1f2630", "#e4e8ee"),
    "blue": ("#1763b8", "#7ab7ff"),
    "orange": ("#b04a00", "#ffa95e"),
    "green": ("#14724c", "#5fd3a1"),
    "red": ("#bd2444", "#ff8fa3"),
    "purple": ("#7440b5", "#c7a6ff"),
}


def variables(dark: bool, prefix: str = "") -> str:
    """The colours as CSS custom properties."""
    return "".join(f"--{prefix}{name}:{pair[dark]};" for name, pair in COLOURS.items())


def svg_style() -> str:
    """A style element that lets an SVG image follow the page into dark mode."""
    return (
        f"<style>:root{{{variables(False)}background:var(--paper)}}"
        f"@media screen and (prefers-color-scheme:dark){{:root{{{variables(True)}}}}}</style>"
    )
