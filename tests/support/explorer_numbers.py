"""The numbers that each view's words must hold, in order, as the Python lesson gives them."""

from functools import cache
from types import SimpleNamespace

import numpy as np

from bypencil.aggregation import Grouping, td_step
from bypencil.pusht import load_diary, play
from bypencil.pusht.table import score, to_table
from bypencil.tiles import Tiling
from bypencil.walk import RandomWalk, best_weights, learn
from bypencil.windows import safe_list, times_read
from tests.support.explorer_examples import slow_thinkers

WALK = RandomWalk()
practice = cache(lambda: load_diary("practice"))
rivals = cache(lambda: list(slow_thinkers().values()))


def staircase(_, group_size, spot):
    line = Grouping(500, group_size)
    worths = line.worths(best_weights(WALK, line))
    at_spot = [spot, line.group(spot), worths[spot - 1], WALK.true_worths()[spot - 1]]
    return [line.groups, WALK.error(worths), *at_spot]


def learning(_, games, group_size, size):
    line = Grouping(500, group_size)
    return [games, line.groups, WALK.error(line.worths(learn(WALK, line, games, size).weights))]


def one_step(twin, left, landed, reward, size, dilute, game_over, full_gradient):
    line, old = Grouping(500, 50), twin.spec["data"]["weights"]
    move = left, reward, None if game_over else landed
    step = td_step(line, old, *move, size, dilute, full_gradient)
    here, there, nudge = line.group(left), line.group(landed), [size, step.how_wrong]
    pieces = {here: nudge}
    if full_gradient and not game_over:
        pieces[there] = [*pieces.get(there, []), dilute, *nudge]
    return [
        *([] if game_over else [reward, dilute, old[there]]),
        *(step.target, step.target, old[here], step.how_wrong),
        *(
            n
            for group, piece in pieces.items()
            for n in (group, old[group], *piece, step.weights[group])
        ),
    ]


def overlap(_, window, game_length, stride):
    fitting = len(safe_list([game_length], window)[::stride])
    reads = times_read([game_length], window, stride)
    unread = [sum(reads == 0)] if 0 in reads else []
    return [fitting, fitting * stride, fitting * stride + window - 1, max(reads), *unread]


def seams(_, window, start):
    ends = [161, 279, 420]
    safe, game = safe_list(ends, window).tolist(), sum(end <= start for end in ends)
    if start in safe:
        return [start, start + window - 1, game + 1, safe.index(start), start]
    return [start, start + window - 1, start + window - ends[game], game + 2]


def two_clocks(_, tick, window):
    looks, envelope = divmod(tick, window)
    return [tick, sum(safe_list([24], window) <= tick), tick, envelope + 1, window, looks + 1]


def game_player(_, game, tick, window):
    line = [0, *practice().game_ends][game - 1] + tick
    answer = [line, line + window - 1] if line in safe_list(practice().game_ends, window) else []
    return [game, tick, line, np.floor(100 * score(practice().situations[line])) / 100, *answer]


def race(_, thinking, window, tick):
    def run(length):
        game = play(lambda _: [[99, 99]] * length, [20, 20, 400, 300, 0], 200, thinking)
        moving = [tick for look in game.looks for tick in look + thinking + np.arange(length)]
        return [sum(game.looks <= moving[23]), moving[23] + 1]

    return [*run(1), *run(window)]


def fork(twin, window, tick):
    if tick < 8:
        return [20, tick, 8]
    passed = [sum(abs(twin._walks(length)[:, -1]) > 5) for length in (1, window)]
    odds = {1: 7, 2: 13, 3: 25, 4: 50, 5: 50, 6: 50, 7: 100, 8: 100}  # percent, by pencil
    return [20, 0, *passed, window, odds[1], odds[window]]


def side_by_side(twin, start, tick):
    shown = [games[twin.starts[start - 1]] for games in rivals()]
    return [np.floor(100 * max(game.scores[: tick + 1])) / 100 for game in shown]


def horizons(_, sees, plans, opens, now):
    window = np.arange(plans) + now - sees + 1
    parts = [window < now, (now <= window) & (window < now + opens), window >= now + opens]
    return [plans, *map(sum, parts), sum(window < 0), sum(window >= 24)]


def two_views(_, slide, turn, along, down):
    hand = to_table([along, down], np.array([slide, 300, np.radians(turn)]))
    return [slide, 300, *hand.round(), along, down]


def corridor(_, moves, dilute):
    if not moves:
        return []
    weights = [2, 6, -4, 0]
    for move in range(moves):
        old, left = weights, move % 4 + 1
        reward, landed = (8, None) if left == 4 else (0, left + 1)
        step = td_step(Grouping(4, 1), old, left, reward, landed, 0.5, dilute)
        weights = step.weights
    working = [0, dilute, old[left]] if landed else []
    return [move // 4 + 1, left, *working, step.target, old[left - 1], weights[left - 1]]


def wiggle(_, weight, wiggle):
    weights = [-1.5, 0.5, 1] + wiggle * np.eye(3)[weight]
    step = td_step(Grouping(3, 1), weights, 1, 10, 3, 0.1, 0.9)
    miss = step.how_wrong**2
    slope = [miss, 153.76, wiggle, (miss - 153.76) / wiggle] if wiggle else []
    return [step.target, weights[0], step.how_wrong, miss, *slope]


def balance(_, height, full_gradient):
    def pull(*move):
        step = td_step(Grouping(2, 1), [-height, height], *move, 1, 1, full_gradient)
        return step.weights[1] - height

    fall, out, back = pull(2, 1, None), pull(2, 0, 1), pull(1, 0, 2)
    return [4, fall, 3, out, *[3, back] * full_gradient, 4 * fall + 3 * out + 3 * back]


def tiles(_, spot, width, layers):
    tiling = Tiling(500, width, layers)
    shared = tiling.worths(tiling.feature(spot))
    return [spot, layers, tiling.tiles, sum(shared > 0), sum(shared == layers)]


def tile_race(_, games, width, layers, size):
    narrow = int(width / layers + 0.5)
    racers = [Grouping(500, width), Grouping(500, narrow), Tiling(500, width, layers)]
    errors = [
        WALK.error(racer.worths(learn(WALK, racer, games, size / among, seed=1).weights))
        for racer, among in zip(racers, [1, 1, layers], strict=True)
    ]
    return [games, *errors, size, layers, size / layers]


def blow_up(_, rounds, dilute, size, both_moves):
    one_weight, ends = SimpleNamespace(feature=lambda spot: [spot]), []
    for full in (False, True):
        weights = [10]
        for move in [(1, 0, 2), (2, 0, None)][: 1 + both_moves] * rounds:
            weights = td_step(one_weight, weights, *move, size, dilute, full).weights
        ends.append(weights[0])
    return [rounds, size, *ends]


FROM_THE_LESSON = {
    numbers.__name__: numbers
    for numbers in (
        *(staircase, learning, one_step),
        *(overlap, seams, two_clocks, game_player),
        *(race, fork, side_by_side, horizons, two_views),
        *(corridor, wiggle, balance, tiles, tile_race, blow_up),
    )
}
