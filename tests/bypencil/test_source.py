import re

import pytest

from bypencil.aggregation import Grouping, td_step
from bypencil.source import source_of
from bypencil.windows import Diary, safe_list, windows_per_game


class Example:
    def double(self, x: int = 1) -> int:
        """Twice x.

        And a second paragraph.
        """
        # It keeps comments.
        return 2 * x


def bare():
    return "no docstring"


def test_it_shows_every_line_but_the_docstring_and_types():
    shown = source_of(Example.double, bare)
    assert repr(shown) == (
        "def double(self, x=1):\n    # It keeps comments.\n    return 2 * x\n\n\n"
        'def bare():\n    return "no docstring"'
    )
    assert shown._repr_markdown_() == f"```python\n{shown!r}\n```"


def test_the_packages_own_checks_are_left_out():
    assert repr(source_of(Grouping.group)) == (
        "def group(self, spot):\n    return (spot - 1) // self.group_size"
    )
    for function in (Grouping.feature, td_step, safe_list, windows_per_game, Diary.pair):
        assert not re.search("whole|room_for|_checked", repr(source_of(function)))


def test_a_readers_call_is_shown_whatever_its_name():
    def half(x):
        x = whole(x)  # noqa: F821
        return x / 2

    assert "whole(x)" in repr(source_of(half))


@pytest.mark.parametrize("bad", ["td_step", len, Grouping, None, lambda: 0])
def test_only_a_function_has_lines_to_show(bad):
    with pytest.raises(ValueError, match="functions must"):
        source_of(bad)
