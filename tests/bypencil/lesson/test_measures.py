from types import SimpleNamespace

from bypencil.pusht.measures import give_or_take, summary


def test_a_mean_is_printed_with_its_standard_error():
    assert give_or_take([1, 3]) == "2.00 ± 1.00"
    assert give_or_take([0, 0, 0, 40], places=0, unit="%") == "10% ± 10%"


def test_no_standard_error_is_printed_as_zero():
    assert give_or_take([100] * 30, places=0, unit="%") == "100%"
    assert give_or_take([0.1 + 0.2, 0.3]) == give_or_take([0.3]) == "0.30"
    assert give_or_take([1, 0.996]) == "0.998 ± 0.002"
    assert give_or_take([100] * 249 + [0], places=0, unit="%") == "99.6% ± 0.4%"


def test_a_game_that_nearly_wins_is_not_a_win():
    games = [SimpleNamespace(best_score=score) for score in (1, 0.96, 0.96, 0.96)]
    assert summary(games) == "wins 25% ± 25%, best score 0.97 ± 0.01"
