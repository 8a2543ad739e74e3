"""The one rule for how long a page takes. Run this module to print each page's minutes."""

import re

from bypencil.exercises import EXERCISES
from bypencil.marking import Coding
from pencilpress.commands.copies import home
from pencilpress.notebooks import your_turn
from tests.book.house.outline import on_the_page
from tests.book.in_kernel import house_pages

WORDS_A_MINUTE = 75  # Mathigon's rate, for reading that is worked through
PENCIL, CODING, EXPLORER, PREDICTION = 2, 4, 1, 1  # minutes
STOP = "**A good place to stop.**"
PREDICT = "**Predict.**"
UNSEEN = re.compile(r"<!--.*?-->|</?[a-z][^<>]*>|&nbsp;|(?<=\])\([^)\s]*\)", re.DOTALL)
FOLDED = {"remove-input", "hide-input", "hide-cell"}


def words_in(text):
    return sum(any(map(str.isalnum, word)) for word in UNSEEN.sub("", text).split())


def minutes_of(block):
    if block.kind != "code":
        return words_in(block.text) / WORDS_A_MINUTE + PREDICTION * block.starts(PREDICT)
    if name := your_turn.exercise_in(block.cell):
        exercise = EXERCISES[name]
        task = CODING if isinstance(exercise, Coding) else PENCIL
        return words_in(exercise.question) / WORDS_A_MINUTE + task
    code = "" if block.tags & FOLDED else block.text
    listings = [output.get("data", {}).get("text/markdown", "") for output in block.cell.outputs]
    explorers = len(re.findall(r"explorers\.[A-Z]\w*\(", block.text))
    return words_in(" ".join([code, *listings])) / WORDS_A_MINUTE + EXPLORER * explorers


def stretches(notebook):
    """The main line's minutes, from each stopping place to the next."""
    minutes = [0]
    for block in on_the_page(notebook):
        if not block.is_optional:
            minutes[-1] += minutes_of(block)
        if block.starts(STOP):
            minutes.append(0)
    return minutes


def optional_minutes(notebook):
    return sum(minutes_of(block) for block in on_the_page(notebook) if block.is_optional)


def stated(minutes):
    return 5 * round(minutes / 5)


if __name__ == "__main__":
    for page in house_pages(home()):
        notebook = your_turn.read(page)
        parts = stretches(notebook)
        listed = " + ".join(f"{part:.1f}" for part in parts)
        extra = optional_minutes(notebook)
        print(f"{page.stem:22}{sum(parts):6.1f} = {listed}, and {extra:.1f} optional")
