from statistics import mean

from bypencil.aggregation import Grouping, td_step


def news_travels(size, payout):
    weights = [0, 0]
    for move in [(1, 0, 2), (2, payout, None)] * 2:
        weights = td_step(Grouping(2, 1), weights, *move, size, 1).weights
    return list(weights)


def best_step(worths, visits):
    return [mean([worths[0]] * visits[0] + [worths[1]] * visits[1])]
