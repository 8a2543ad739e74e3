"""What every explorer shares: one view, mounted by JupyterLab and by the built page alike."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from bypencil._support.palette import variables
from bypencil.plots.picture import Picture, for_page

FOLDER = Path(__file__).parents[1]
IMPORT = re.compile(r'^import \{[^}]*\} from "\./(?:lib/)?([\w-]+)\.mjs";$', re.MULTILINE)


def stylesheet() -> str:
    """The palette and the explorers' styles, for the site's themes and JupyterLab's."""
    dark = 'html[data-theme="dark"],body[data-jp-theme-light="false"]'
    return (
        f":root{{{variables(False, 'bp-')}}}@media screen{{{dark}{{{variables(True, 'bp-')}}}}}\n"
        + (FOLDER / "lib/explorer.css").read_text(encoding="utf-8")
    )


def bundled(view: str, seen: set[str]) -> str:
    """A view with its imports written in, because anywidget takes a single module."""
    if view in seen:
        return ""
    seen.add(view)
    source = next(FOLDER.rglob(f"{view}.mjs")).read_text(encoding="utf-8")
    return IMPORT.sub(lambda found: bundled(found[1], seen), source)


def slider(label: str, value: int, low: int, high: int) -> "traitlets.Int[int, int]":
    """A whole-number trait that the view shows as a slider."""
    return traitlets.Int(value, min=low, max=high).tag(sync=True, label=label, step=1)


def fine_slider(
    label: str, value: float, low: float, high: float, step: float
) -> "traitlets.Float[float, int | float]":
    """A trait that the view shows as a slider with steps smaller than 1."""
    return traitlets.Float(value, min=low, max=high).tag(sync=True, label=label, step=step)


def checkbox(label: str) -> "traitlets.Bool[bool, bool | int]":
    """A trait that the view shows as a checkbox."""
    return traitlets.Bool(False).tag(sync=True, label=label)


def _control(name: str, trait: "traitlets.TraitType[Any, Any]") -> dict[str, Any]:
    """What frame.mjs needs to build this trait's input. A checkbox has no step."""
    control = {"name": name, "label": trait.metadata["label"], "step": trait.metadata.get("step")}
    if isinstance(trait, traitlets.Int | traitlets.Float):
        control |= {"min": trait.min, "max": trait.max}
    return control


class Explorer(anywidget.AnyWidget):
    """A live figure. Each trait made by `slider` or `checkbox` becomes a control.

    A subclass names its `view`, the .mjs file beside it, and gives `words` and `picture`.
    """

    view: ClassVar[str]
    title: ClassVar[str]
    _css = stylesheet()
    spec = traitlets.Dict().tag(sync=True)

    def __init_subclass__(cls) -> None:
        if "view" in vars(cls):  # anywidget makes subclasses of its own
            cls._esm = bundled(cls.view, set())
        super().__init_subclass__()

    def __init__(self, data: dict[str, Any] | None = None, **settings: Any) -> None:
        controls = {
            name: _control(name, trait)
            for owner in reversed(type(self).__mro__)
            for name, trait in vars(owner).items()
            if isinstance(trait, traitlets.TraitType) and "label" in trait.metadata
        }
        if unknown := set(settings) - set(controls):
            raise ValueError(f"settings must be among {', '.join(controls)}, not {unknown.pop()}")
        spec = {"view": self.view, "title": self.title, "controls": [*controls.values()]}
        super().__init__(spec=spec | {"data": data or {}}, **settings)

    @property
    def settings(self) -> dict[str, Any]:
        """Where each control stands."""
        return {each["name"]: getattr(self, each["name"]) for each in self.spec["controls"]}

    def words(self) -> str:
        """The result, in the same words as the view states it."""
        raise NotImplementedError

    def picture(self) -> Picture:
        """The static figure that stands in where scripts do not run."""
        raise NotImplementedError

    def html(self) -> str:
        """The element that the page's loader mounts."""
        state = json.dumps({"spec": self.spec, **self.settings}, separators=(",", ":"))
        state = state.replace("<", "\\u003c")
        return (
            f'<div class="bp-explorer" data-explorer="{self.view}">'
            f'<script type="application/json">{state}</script>'
            f"{self.picture().html()}<p>{escape(self.words())}</p></div>"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if for_page():
            return {"text/html": self.html()}
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"image/png": self.picture().png(), "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value}" for name, value in self.settings.items())
        return f"{type(self).__name__}({settings})"
