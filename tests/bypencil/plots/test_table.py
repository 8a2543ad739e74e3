"""The key above the Push-T table, measured as matplotlib draws it."""

import pytest

from bypencil import plots


@pytest.mark.parametrize(
    ("targets", "names"),
    [([], []), ([20, 8], ["decision"]), ([[385, 290], [400, 320]], ["decisions"])],
)
def test_the_key_names_what_is_drawn_and_covers_none_of_it(targets, names):
    figure = plots.table([380, 300, 320, 292, 0.4], targets).figure
    figure.draw_without_rendering()
    (axes,) = figure.axes
    (key,) = figure.legends
    assert [text.get_text() for text in key.get_texts()] == ["hand", "goal", "T", *names]
    assert not key.get_window_extent().overlaps(axes.bbox)
    assert figure.bbox.count_contains(key.get_window_extent().corners()) == 4
