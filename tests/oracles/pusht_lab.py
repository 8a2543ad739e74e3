from math import dist


def be_the_copier(now, questions):
    (least, slot), (second, _), *_ = sorted((dist(now, at), n) for n, at in enumerate(questions))
    assert least < second, "a tie has two right answers"
    return [slot, least**2]


def padded_count(length, window, before, after):
    lines = [0] * before + [*range(length)] + [length - 1] * after
    return [sum(len(lines[start : start + window]) == window for start in range(len(lines)))]
