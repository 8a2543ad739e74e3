"""What every explorer shares: one view, mounted by JupyterLab and by the built page alike."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar, final

import anywidget
import traitlets
from IPython.display import display

from bypencil.explorers.lib.controls import Control, checkbox, choice, counter, fine_slider, slider
from bypencil.explorers.lib.modules import self_contained
from bypencil.palette import variables
from bypencil.plots.picture import Picture, for_page
from bypencil.pusht import privacy

__all__ = [
    "FOLDER",
    "Explorer",
    "checkbox",
    "choice",
    "counter",
    "fine_slider",
    "slider",
    "stylesheet",
]

FOLDER = Path(__file__).resolve().parents[1]
HELD_BACK = "The diary is private, so this is a still picture. To move it, run the notebook."
FOLDED = "<details><summary>The result</summary>{}</details>"
STILL = "This is a still picture. To bring it to life, run the cells down to here."
RELOAD = "This is a still picture. To bring it to life, save the notebook and reload this tab."
SLIDER_NOTE = "If there is no slider above, run the cells down to here."

if for_page():
    privacy.watch()  # in case this kernel skipped the build's start-up file

# In JupyterLab, a stand-in takes the place of a widget that has failed in the output above it.
# A dead widget has lost its kernel. Otherwise, the tab was loaded before widgets were installed.
_DEAD = ".jp-OutputArea-child:has(>.jupyter-widgets)"  # a live one lies a level deeper
_FAILED = ".jp-OutputArea-child:has(>.jupyter-widgets,.jupyter-widgets-error-widget,.bp-still)"
_STAND_IN_STYLE = (
    f"{_FAILED}:has(+ * .bp-stand-in>style){{display:none}}"  # an untrusted output has no style
    f"{_FAILED}+* .bp-stand-in:has(>style){{display:block!important}}"
    f".bp-if-dead,{_DEAD}+* .bp-unless-dead{{display:none}}"
    f"{_DEAD}+* .bp-if-dead{{display:block}}"
)


def _stand_in(html: str) -> str:
    style = f"<style>{_STAND_IN_STYLE}</style>"
    return f'<div class="bp-stand-in" style="display:none">{html}{style}</div>'


def _note(text: str, name: str) -> str:
    return f'<p class="{name}"><small>{text}</small></p>'


def slider_note() -> None:
    """End a cell that uses `interact` with this, for when the notebook is reopened."""
    note = f"<small>{SLIDER_NOTE}</small>{_stand_in('')}"
    display({"text/html": note, "text/plain": SLIDER_NOTE}, raw=True)


def stylesheet() -> str:
    """The palette and the explorers' styles, for the site's themes and JupyterLab's."""
    dark = 'html[data-theme="dark"],body[data-jp-theme-light="false"]'
    files = [*sorted(FOLDER.glob("*/*.css")), *sorted(FOLDER.glob("*.css"))]
    return (
        f":root{{{variables(False, 'bp-')}}}@media screen{{{dark}{{{variables(True, 'bp-')}}}}}\n"
        + "\n".join(file.read_text(encoding="utf-8") for file in files)
    )


class Explorer(anywidget.AnyWidget):
    """A live figure. Each trait made by `slider`, `checkbox` or `choice` becomes a control.

    A subclass names its `view`, the .mjs file beside it, and gives a `title` and a `picture`.
    It says whether its data `carries_games`, so that a site can keep private ones private.

    Args:
        data: What the view draws from. It must fit in JSON.
        highest: The tops of any sliders that depend on the data, by name.
        settings: Where the controls start.
    """

    view: ClassVar[str]
    title: ClassVar[str]
    carries_games: ClassVar[bool]
    on_demand: ClassVar[Mapping[str, Callable[[], bytes]]] = {}  # files for the view's `load`
    _css = stylesheet()
    _highest: Mapping[str, float] = {}
    spec = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        data: dict[str, Any] | None = None,
        highest: Mapping[str, float] | None = None,
        /,
        **settings: Any,
    ) -> None:
        # Never inherited, as a subclass may bring data of its own. anywidget soon makes one.
        self._carries_games = vars(type(self)).get("carries_games")
        self._highest = highest or {}
        controls = {
            name: trait for name, trait in self._own_traits().items() if isinstance(trait, Control)
        }
        if not isinstance(data, dict | None):
            raise ValueError(f"settings must be given by name, such as {'=, '.join(controls)}=")
        if unknown := set(settings) - set(controls):
            raise ValueError(f"settings must be among {', '.join(controls)}, not {unknown.pop()}")
        for name, top in self._highest.items():
            settings.setdefault(name, min(controls[name].default_value, top))
        opening = {
            name: control.validate(self, settings.get(name, control.default_value))
            for name, control in controls.items()
        }
        shown = [
            control.described(self._highest) | {"value": opening[n]}
            for n, control in controls.items()
        ]
        spec = {"view": self.view, "title": self.title, "controls": shown, "data": data or {}}
        self._esm = self_contained(FOLDER / f"{self.view}.mjs")
        super().__init__(spec=spec, **opening)
        self.on_msg(self._send_file)

    @property
    def settings(self) -> dict[str, Any]:
        """Where each control stands."""
        return {each["name"]: getattr(self, each["name"]) for each in self.spec["controls"]}

    def picture(self) -> Picture:
        """The static figure for these settings. It stands in where scripts do not run."""
        raise NotImplementedError

    def result_picture(self) -> Picture | None:
        """A picture of the result that `picture` keeps back, if it keeps one back."""
        return None

    @final  # every explorer's data enters a page here
    def html(self) -> str:
        """The element that the page's loader mounts, or a still picture if games could leak."""
        result = self.result_picture()
        folded = FOLDED.format(result.html()) if result else ""
        if not privacy.is_waived() and privacy.could_leak(self._carries_games):
            still = self.picture()._repr_mimebundle_()["text/html"]
            return f"{still}<p><small>{HELD_BACK}</small></p>{folded}"
        synced = {name: getattr(self, name) for name in self._own_traits()}
        if not privacy.is_waived():
            synced |= {name: trait.default() for name, trait in self.traits(private=True).items()}
        state = json.dumps(synced, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c")
        return (
            f'<div class="bp-explorer" data-explorer="{self.view}">'
            f'<script type="application/json">{state}</script>{self.picture().html()}</div>{folded}'
        )

    @classmethod
    def _own_traits(cls) -> dict[str, "traitlets.TraitType[Any, Any]"]:
        """The traits that explorers share with their views, in the order written."""
        return {
            name: trait
            for owner in reversed(cls.__mro__)
            if issubclass(owner, Explorer)
            for name, trait in vars(owner).items()
            if isinstance(trait, traitlets.TraitType) and trait.metadata.get("sync")
            if not name.startswith("_")
        }

    def _send_file(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if name := message.get("load"):
            try:
                self.send({"loaded": name}, [self.on_demand[name]()])
            except Exception as error:  # or the view would wait for ever
                self.send({"loaded": name, "error": repr(error)})

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if for_page():
            return {"text/html": self.html()}
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = self.picture()._repr_mimebundle_()
        still["text/html"] += _note(STILL, "bp-still")
        return data | still | {"text/plain": repr(self)}, metadata

    def _ipython_display_(self) -> None:
        data = self._repr_mimebundle_()
        if for_page():
            display(data, raw=True)
        else:
            display(data[0], metadata=data[1], raw=True)
            notes = _note(STILL, "bp-if-dead") + _note(RELOAD, "bp-unless-dead")
            html = data[0]["text/html"].replace(_note(STILL, "bp-still"), notes)
            display({"text/html": _stand_in(html), "text/plain": ""}, raw=True)

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in self.settings.items())
        return f"{type(self).__name__}({settings})"
