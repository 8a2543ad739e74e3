"""An instance of any explorer, to try."""

from bypencil import explorers
from bypencil.pusht import Copier, fresh_start, load_diary, play, sample_games


def slow_thinkers():
    diary = load_diary("practice")
    return {
        name: [play(Copier(diary, window), fresh_start(seed), 60, 3) for seed in range(3)]
        for name, window in {"1 envelope": 1, "8 envelopes": 8}.items()
    }


# For each explorer that needs arguments, a function that makes them
ARGUMENTS = {
    explorers.DiaryWorths: lambda: sample_games(load_diary("practice"), 3000).split(),
    explorers.GamePlayer: lambda: [load_diary("practice")],
    explorers.Guess: lambda: ["jitter", {"Thinks for 3 ticks": slow_thinkers()}],
    explorers.OneStep: lambda: [[-1.5, 0.5, 1.0, -0.5, 1.5, -0.5, 1.5, 0.0, -0.5, -1.0]],
    explorers.SideBySide: lambda: [slow_thinkers()],
}


def example(kind):
    arguments = ARGUMENTS[kind]() if kind in ARGUMENTS else []
    return kind(*arguments)
