"""Exercises for the second half of In the wild: chunks, as robot libraries write them."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np

from bypencil._support.arguments import Floats
from bypencil._support.printing import num, row
from bypencil.marking import Box, Case, Choice, Mistake, Pencil, Slip, Variant, why
from bypencil.marking.mending import Mending
from bypencil.marking.outcomes import same

IN_TICKS = ("ticks-as-seconds", "That counts time steps. Divide by the time steps in a second.")
SECONDS = "seconds, secs, s"


def _read_settings(fps: int, chunk: int, opened: int) -> Variant:
    last, blind = (chunk - 1) / fps, opened / fps
    # A variant is dropped if two of its mistakes give one number, so leave this one out there.
    blind_in_ticks = [] if opened == chunk / fps else [Mistake(*IN_TICKS, {"blind": opened})]
    return Variant(
        f"A data set has `fps={fps}`. An ACT policy trains on it with `chunk_size={chunk}` and "
        f"`n_action_steps={opened}`. What is the last of the data set's `delta_timestamps` for "
        "the action? If planning takes no time, how many seconds pass from one chunk to the next?",
        {"last": last, "blind": blind},
        [
            Mistake(
                "timestamps-from-one",
                "The first action is at 0 seconds, so the last is one time step short of that.",
                {"last": chunk / fps},
            ),
            Mistake(*IN_TICKS, {"last": chunk - 1}),
            Mistake(*IN_TICKS, {"last": chunk}),
            *blind_in_ticks,
            Mistake(
                "opened-the-whole-chunk",
                "That is how long the whole chunk would last. Only some of it is carried out.",
                {"blind": chunk / fps},
            ),
        ],
        [
            f"The last action is {chunk - 1} time steps ahead: {chunk - 1} / {fps} = {num(last)} "
            "seconds.",
            f"It carries out {opened} actions, which takes {opened} / {fps} = {num(blind)} "
            "seconds.",
        ],
    )


READ_SETTINGS = Pencil(
    "read-settings",
    "Read the settings",
    [
        Box("last", "Last timestamp", "number", unit=SECONDS),
        Box("blind", "Seconds between chunks", "number", unit=SECONDS),
    ],
    [
        "A time step lasts 1 / fps seconds.",
        "The window starts on the observation's own frame, at 0.",
    ],
    _read_settings,
    {"fps": 50, "chunk": 100, "opened": 25},
    lambda rng: {
        "fps": rng.choice([10, 20, 25, 50]),
        "chunk": rng.choice([32, 40, 60, 100]),
        "opened": rng.choice([5, 8, 10, 20]),
    },
)


def _choose_chunk(fps: int, latency: int) -> Variant:
    exact = latency * fps / 1000
    late = -(-latency * fps // 1000)
    return Variant(
        f"A robot runs at {fps} time steps a second, and its policy takes {latency} milliseconds "
        "to plan. It plans while it moves, and takes a new observation on the step when it starts "
        "to use a new chunk. How many actions of each chunk are already out of date by then? What "
        "is the shortest chunk that never leaves it waiting?",
        {"late": late, "chunk": 2 * late},
        [
            Mistake(
                "rounded-latency-down",
                "You rounded down. A chunk that comes part-way through a step has missed that "
                "step.",
                {"late": late - 1, "chunk": 2 * late - 2},
            ),
            Mistake(
                "forgot-stale-actions",
                "That many actions would cover the next wait, but the first ones in the chunk "
                "were for time steps that have gone.",
                {"chunk": late},
            ),
        ],
        [
            f"Planning takes {latency} × {fps} / 1000 = {num(exact)} time steps, so the first "
            f"{late} actions come too late.",
            f"As many again must fill the next wait: {late} + {late} = {2 * late}.",
        ],
    )


CHOOSE_CHUNK = Pencil(
    "choose-chunk",
    "Choose a chunk",
    [
        Box("late", "Out of date", unit="actions, ticks, steps"),
        Box("chunk", "Shortest chunk", unit="actions, ticks, steps"),
    ],
    [
        "Turn the latency into time steps, and round up. A second has 1,000 milliseconds.",
        "Sketch two chunks on a timeline. The first chunk must last until the second arrives.",
    ],
    _choose_chunk,
    {"fps": 30, "latency": 140},
    lambda rng: {"fps": rng.choice([10, 25, 30, 50]), "latency": rng.choice([110, 130, 170, 250])},
)


def _ensemble(plans: list[list[int]]) -> Variant:
    votes = [plan[2 - made] for made, plan in enumerate(plans)]
    return Variant(
        f"An action is one number here. The chunks planned at time steps 0, 1 and 2 are "
        f"{row(plans[0])}, {row(plans[1])} and {row(plans[2])}. With equal weights, what action "
        "does the ensemble take at time step 2?",
        {"action": sum(votes) / 3},
        [
            *(
                Mistake(
                    "same-envelope-of-each",
                    "You took the same position in each chunk, but those are meant for three "
                    "different time steps.",
                    {"action": sum(column) / 3},
                    0.05,
                )
                for column in zip(*plans, strict=True)
            ),
            Mistake(
                "averaged-one-chunk",
                "You averaged along the newest chunk. Take one vote from each chunk.",
                {"action": sum(plans[2]) / 3},
                0.05,
            ),
            Mistake(
                "averaged-all-nine",
                "You averaged all nine numbers. Only one in each chunk is meant for time step 2.",
                {"action": sum(map(sum, plans)) / 9},
                0.05,
            ),
        ],
        [
            "Time step 2 is the last action of the oldest chunk, the middle one of the next, and "
            "the first of the newest.",
            f"({' + '.join(map(str, votes))}) / 3 = {num(sum(votes) / 3)}.",
        ],
    )


def _deal_plans(rng: Random) -> dict[str, Any]:
    while True:
        plans = [sorted(rng.sample(range(1, 25), 3)) for _ in range(3)]
        if sum(plan[2 - made] for made, plan in enumerate(plans)) % 3 == 0:
            return {"plans": plans}


ENSEMBLE = Pencil(
    "ensemble-by-hand",
    "One time step of an ensemble",
    [Box("action", "Action", "number")],
    [
        "Write each chunk under the time steps that it is for. Then read down the column for time "
        "step 2."
    ],
    _ensemble,
    {"plans": [[2, 5, 9], [3, 7, 16], [14, 21, 22]]},
    _deal_plans,
)

READ_THE_TEST = why(
    "why-ensemble-hurt",
    "What did the test show?",
    "A copier plans at every time step, so it has eight votes. When it averages them all, it plays "
    "badly. When it follows only the newest vote, it plays well, and when it follows only the "
    "oldest, it plays badly. What do these three results show?",
    [
        Choice(
            "Old votes can do harm even when nothing is averaged.",
            "The last two players never average, and differ only in the age of the vote that "
            "they follow. That does not tell us why old votes hurt, or whether averaging does "
            "some harm of its own.",
        ),
        Choice(
            "Averaging the votes at a fork is the only thing that does harm.",
            "The player that follows the oldest vote never averages, at a fork or anywhere else, "
            "and it still plays badly.",
            "blamed-only-forks",
        ),
        Choice(
            "Averaging does no harm, so long as the votes are new.",
            "None of the three players averages only new votes, so these results cannot say. It "
            "would take a fourth player to find out.",
            "cleared-averaging",
        ),
        Choice(
            "Planning at every time step is what does the harm.",
            "All three players plan at every time step, and one of them plays well.",
            "blamed-the-looks",
        ),
    ],
    ["The last two players differ in one thing only. What is it?"],
)


def _recordings(rng: Random) -> Iterator[Case]:
    """An action's hundreds say which episode it is from, so a crossing is easy to see."""
    shapes = [([2, 2], 2), ([3, 2], 2), ([2, 1], 1), ([4], 3), ([3, 1, 4], 3), ([1, 3], 2)]
    for _ in range(14):
        lengths = [rng.randint(2, 12) for _ in range(rng.randint(2, 4))]
        shapes.append((lengths, rng.randint(2, max(lengths))))
    for lengths, chunk_size in shapes:
        actions = [
            100 * episode + step
            for episode, length in enumerate(lengths, 1)
            for step in range(length)
        ]
        yield {
            "observations": [10 + frame for frame in range(len(actions))],
            "actions": actions,
            "episode_ends": [*accumulate(lengths)],
            "chunk_size": chunk_size,
        }


MEND_DATASET = Mending(
    "mend-dataset",
    "The right number of pairs, and the wrong pairs",
    "`observations` and `actions` are lists, with an entry for each frame. Each of the "
    "`episode_ends` is the first frame after an episode. This data set has the right length, yet "
    "a robot that learns from it lurches away just as it is about to finish. Find the bug, and "
    "mend it.",
    '''def all_pairs(observations, actions, episode_ends, chunk_size):
    """Every (observation, chunk) that lies within one episode."""

    class Chunks:  # class Chunks(torch.utils.data.Dataset):
        def __init__(self):
            self.starts = []
            first = 0
            for end in episode_ends:
                self.starts += range(first, end - chunk_size + 1)
                first = end

        def __len__(self):
            return len(self.starts)

        def __getitem__(self, index):
            frame = self.starts[index]
            chunk = actions[frame : frame + chunk_size]
            return observations[frame], chunk

    data = Chunks()
    return [data[index] for index in range(len(data))]''',
    _recordings,
    [
        Slip(
            "observation-by-index",
            "The chunks are right now, but each observation is still picked by the index. It "
            "must come from the frame on which its chunk starts.",
            "observations[frame]",
            "observations[index]",
        ),
        Slip(
            "chunk-by-index",
            "The observations are right now, but each chunk is still cut at the index. It must "
            "start on the same frame as its observation.",
            "actions[frame : frame + chunk_size]",
            "actions[index : index + chunk_size]",
        ),
    ],
    [
        "In these inputs, an action's first digit is its episode. Does any chunk mix two?",
        "`self.starts` is the safe-list. Is an index the same thing as a frame?",
    ],
    bug={"frame = self.starts[index]": "frame = index"},
)


def _table(rng: Random, rows: int, columns: int) -> Floats:
    return np.array([rng.sample(range(-9, 20), rows) for _ in range(columns)], dtype=float).T


def _padded(rng: Random) -> Iterator[Case]:
    for length, columns in [(2, 1), (2, 2), (3, 1), (3, 2), (8, 2), (16, 6)] * 3:
        real = rng.randint(1, length)
        actions = _table(rng, length, columns)
        actions[real:] = actions[real - 1]
        predicted = _table(rng, length, columns)
        yield {"predicted": predicted, "actions": actions, "is_pad": np.arange(length) >= real}


def _zeroes_the_padding(case: Case, got: Any) -> bool:
    """Versions of LeRobot's ACT give the padding a miss of 0, and average over every row."""
    misses = np.abs(case["predicted"] - case["actions"])
    return same(got, float((misses * ~case["is_pad"][:, None]).mean()))


_FLIPPED = (
    "mask-flipped",
    "Your mask is the wrong way round, so only the padding counts. `is_pad` is true for the rows "
    "to leave out.",
)

MEND_MASK = Mending(
    "mend-chunk-loss",
    "It learns moves that nobody made",
    "`predicted` and `actions` have a row for each time step of one chunk. `is_pad` is LeRobot's "
    "`action_is_pad`, with a flag for each row. Find the bug, and mend it.",
    '''def chunk_loss(predicted, actions, is_pad):
    """The mean miss, over what the player really did."""
    # F.l1_loss(predicted, actions, reduction="none")
    misses = np.abs(predicted - actions)
    return misses[~is_pad].mean()''',
    _padded,
    [
        Slip(
            "summed-the-misses",
            "The padding now teaches nothing, but that is the total miss. Take the mean.",
            ".mean()",
            ".sum()",
        ),
        Slip(*_FLIPPED, "~is_pad", "is_pad"),
        Slip(*_FLIPPED, "misses[~is_pad]", "(misses * is_pad[:, None])"),
    ],
    [
        "Which argument is never used?",
        "`~` turns each flag over, and `rows[flags]` keeps the rows whose flag is true.",
    ],
    also_right=_zeroes_the_padding,
    bug={"misses[~is_pad]": "misses"},
)


def _episodes(rng: Random) -> Iterator[Case]:
    small = [(2, 2), (3, 2), (3, 3), (4, 2), (7, 3), (10, 5), (23, 5)]
    large = [(200, 2), (300, 3), (400, 5)]  # on which a wrong draw cannot be right by luck
    for games, one_in in (small + large) * 3:
        episode = np.repeat(range(games), [rng.randint(2, 4) for _ in range(games)])
        yield {"episode": episode, "one_in": one_in, "seed": rng.randrange(100)}


def _split_fault(case: Case, got: Any) -> str:
    episode = case["episode"].tolist()
    if not isinstance(got, list) or len(got) != len(episode) or any(it not in (0, 1) for it in got):
        return f"Return True or False for each of the {len(episode)} windows."
    hidden = {game for game, is_hidden in zip(episode, got, strict=True) if is_hidden}
    for game, is_hidden in zip(episode, got, strict=True):
        if game in hidden and not is_hidden:
            return f"Episode {game} has windows both in the test and in training."
    # One part may be counted in episodes or in windows, to the nearest episode either way.
    lengths, one_in = Counter(episode), case["one_in"]
    by_episodes = abs(len(hidden) - len(lengths) / one_in) < 1
    by_windows = abs(sum(got) - len(episode) / one_in) < max(lengths.values())
    if by_episodes or by_windows:
        return ""
    return f"The test gets {len(hidden)} of {len(lengths)} episodes, not one part in {one_in}."


MEND_SPLIT = Mending(
    "mend-split",
    "A fine test score, and a poor robot",
    "`episode[i]` is the episode that window i was cut from. The test should get one part in "
    "`one_in`, as nearly as it can, and should be as new to the policy as episodes that it plays "
    "itself. Find the bug, and mend it.",
    '''def held_out(episode, one_in, seed):
    """For each window, whether it is kept back for the test."""
    ids = episode
    rng = np.random.default_rng(seed)
    names = np.unique(ids)
    # names[torch.randperm(len(names))]
    shuffled = rng.permutation(names)
    return np.isin(ids, shuffled[: len(shuffled) // one_in])''',
    _episodes,
    [
        Slip(
            "hid-the-larger-part",
            "Whole episodes stay together now, but you marked the ones to train on.",
            "return np.isin",
            "return ~np.isin",
        )
    ],
    [
        "Neighbouring windows share all but one of their actions. Can this part them?",
        "What is being shuffled, and what should be? Any fair choice of episodes is accepted.",
    ],
    fault=_split_fault,
    bug={"ids = episode": "ids = np.arange(len(episode))"},
)


def _splits(rng: Random) -> Iterator[Case]:
    for rows, columns in [(2, 1), (2, 2), (3, 1), (5, 2), (12, 5)] * 3:
        yield {"train": _table(rng, rows, columns), "test": _table(rng, 2 + rows // 4, columns)}


_OWN_SCALE = (
    "test-on-its-own-scale",
    "You centred the test on its own mean. The policy learned in the training set's units, so "
    "every later observation must be put in those.",
)

MEND_STATISTICS = Mending(
    "mend-statistics",
    "A quieter leak",
    "`train` and `test` hold the observations of different episodes, a row for each. A robot at "
    "work could not do what this code does. Find the bug, and mend it.",
    '''def normalized(train, test):
    """Both tables, with each column centred and scaled."""
    seen = train
    mean = seen.mean(axis=0)  # seen.mean(dim=0)
    std = seen.std(axis=0)  # seen.std(dim=0, correction=0)
    return (train - mean) / std, (test - mean) / std''',
    _splits,
    [
        Slip(*_OWN_SCALE, "(test - mean)", "(test - test.mean(axis=0))"),
        Slip(*_OWN_SCALE, "(test - mean) / std", "(test - test.mean(0)) / test.std(0)"),
    ],
    [
        "Change one number in `test`. Should anything that the policy trains on change?",
        "The mean and the standard deviation are learned from data, just as weights are.",
    ],
    bug={"seen = train": "seen = np.concatenate([train, test])"},
)
