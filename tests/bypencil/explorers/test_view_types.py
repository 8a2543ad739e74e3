"""A view's types are written by hand, so they are held against its Python class."""

import re

import pytest

from bypencil.explorers.lib.base import FOLDER
from bypencil.explorers.lib.controls import Control
from tests.support.explorer_gallery import KINDS


@pytest.mark.parametrize("view", KINDS)
def test_a_views_settings_are_those_of_its_class(view):
    files = [FOLDER / f"{view}.mjs", *FOLDER.glob(f"{view}/types.mjs")]
    source = "".join(file.read_text("utf-8") for file in files)
    declared = re.search(r"@typedef \{([^@]*)\}[\s*]+Settings\b", source)
    assert declared, "give the view a Settings type: see docs/explorers.md"
    traits = KINDS[view].class_traits()
    controls = {name for name, trait in traits.items() if isinstance(trait, Control)}
    assert set(re.findall(r"(\w+):", declared[1])) == controls
