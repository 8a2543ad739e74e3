from itertools import pairwise
from random import Random

from bypencil.exercises import EXERCISES, find
from bypencil.marking import Pencil
from bypencil.marking.answer_parser import UnreadableError, read
from bypencil.marking.choices import chosen
from pencilpress.site.directives import marking_data
from tests.bypencil.marking import test_tolerance
from tests.bypencil.marking.test_choices import READINGS
from tests.support.browsing import Exercise
from tests.support.node import run_js
from tests.support.typed_answers import TYPED, UNITS


def test_a_mistake_then_hints_then_the_answer(at_a_desk):
    step = Exercise(at_a_desk.open("state-aggregation"), "next-step")
    assert step.state == "open" and "0.51" not in step.root.inner_text()
    assert step.answer(group="2", weight="0.5") == "wrong"
    assert "dropped dilute" in step.status.inner_text()
    for count, button in enumerate(["Hint", "Next hint", "Next hint"], 1):
        step.press(button)
        assert step.root.locator("li:visible").count() == count
    assert "0.51" not in step.root.inner_text()
    step.press("Show solution")
    assert "= 0.51" in step.root.inner_text()
    assert step.answer(weight="0,51") == "right"
    step.box("weight").fill("9")
    assert (step.state, step.status.inner_text()) == ("open", "")
    assert not any("pyodide" in url or "numpy" in url for url in at_a_desk.requests)


def test_an_ambiguous_answer_is_not_counted_wrong_and_another_one_is_kept(at_a_desk):
    pairs = Exercise(at_a_desk.open("eight-envelopes"), "all-pairs")
    assert pairs.answer(pairs="24.208") == "open"
    assert "decimals or thousands" in pairs.status.inner_text()
    assert pairs.answer(pairs="<img src=x onerror=alert(1)>") == "open"
    assert pairs.root.locator("img").count() == 0
    assert pairs.answer(pairs="24 208") == "right"

    second = [*find("all-pairs").variants.values()][1]
    pairs.press("Another one")
    assert second.question in pairs.root.inner_text() and pairs.state == "open"
    assert pairs.answer(pairs="24208") == "wrong"
    assert pairs.answer(pairs=str(second.answer["pairs"])) == "right"
    pairs.reload()
    assert second.question in pairs.root.inner_text() and pairs.state == "right"


def test_a_choice_is_picked_by_keyboard_explained_and_saved(at_a_desk):
    move = Exercise(at_a_desk.open("state-aggregation"), "pick-a-move")
    radios = move.root.get_by_role("group", name="Path to take").get_by_role("radio")
    assert move.answer(one="3", two="2.5") == "open"
    radios.first.press("ArrowDown")
    radios.last.press("Enter")
    assert move.state == "wrong" and "took the smaller" in move.status.inner_text()
    move.reload()
    assert move.state == "wrong" and radios.last.is_checked()
    move.root.get_by_label("A. Path 1").check()
    move.press("Check")
    assert move.state == "right"
    move.press("Reset")
    assert move.root.locator(":checked").count() == 0
    move.press("Undo reset")
    assert move.state == "right" and radios.first.is_checked()


def test_earlier_work_is_told_in_the_questions_own_words(scripts):
    exercise = find("count-weights")
    texts = [
        "For size 60, spots 500:\nweight_count = 8\nlast_group = x = 2",
        "For size 7, spots 9:\nold_box = 2",
        "{not a record",
    ]
    script = "return texts.map((text) => record.inWords(text, boxes, variants));"
    modules = {"record": scripts / "saved/record.mjs"}
    assert run_js(modules, script, texts=texts, **marking_data(exercise, exercise.variants)) == [
        f"{exercise.question}\nWeights: 8\nSpots in the last group: x = 2",
        "A question that is no longer asked, with size 7, spots 9.\nold box: 2",
        "{not a record",
    ]


def test_the_page_reads_answers_as_python_does(scripts):
    def in_python(text, kind):
        try:
            return chosen(text, kind) if isinstance(kind, list) else read(text, kind, False, UNITS)
        except UnreadableError as error:
            return str(error)

    rng = Random(0)
    pieces = [
        *"0015.,, -−+/_e[];",
        "208",
        "000",
        *"()=‒\u200b",
        " pairs",
        " half",
        "x = ",
        "w",
        " in ",
        *"½γ<",
        " 1/2",
        "th",
        " times",
    ]
    jumbles = ["".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(2000)]
    cases = [[text, kind] for text, kind, _ in TYPED]
    cases += [[text, kind] for text in jumbles for kind in ("whole", "number", "row")]
    cases += [[text, choices] for text, choices, _ in READINGS]
    script = """return cases.map(([text, kind]) => {
      try {
        return (Array.isArray(kind) ? choices.chosen : parser.read)(text, kind, false, units);
      } catch (error) { return error.message; }
    });"""
    modules = {
        "parser": scripts / "explorers/lib/answer-parser.mjs",
        "choices": scripts / "exercises/choices.mjs",
    }
    for case, on_page in zip(cases, run_js(modules, script, cases=cases, units=UNITS), strict=True):
        assert in_python(*case) == (on_page if isinstance(on_page, str | list) else float(on_page))


def test_the_page_marks_every_variant_as_python_does(scripts):
    script = """return tries.map(([id, place, typed]) =>
      marking.mark(data[id].boxes, data[id].variants[place], typed));"""
    data, tries, expected = {}, [], []
    for exercise in (each for each in EXERCISES.values() if isinstance(each, Pencil)):
        data[exercise.id] = marking_data(exercise, exercise.variants)
        for place, variant in enumerate(exercise.variants.values()):
            last = exercise.boxes[-1].name
            changes = [known.values for known in variant.mistakes]
            changes += [{**one, **other} for one, other in pairwise(changes)]
            changes += [{}, {last: ""}, {last: "?"}, {last: "7777"}, {last: "8.333"}]
            changes += [{last: f"3 {word}"} for word in ("ms", "seconds", "windows", "each group")]
            if exercise.boxes[-1].kind == "number":
                changes += [{last: round(variant.answer[last] + off, 2)} for off in (0, 0.01)]
            for change in changes:
                typed = {name: str(value) for name, value in {**variant.answer, **change}.items()}
                verdict = exercise.mark(typed, variant)
                tries.append([exercise.id, place, typed])
                expected.append(
                    {key: vars(verdict)[key] for key in ("state", "message", "mistake")}
                )
    modules = {"marking": scripts / "exercises/marker.mjs"}
    assert run_js(modules, script, data=data, tries=tries) == expected


def test_the_page_allows_a_boxs_tolerance(scripts):
    exercise = test_tolerance.exercise(test_tolerance.TWO_PLACES)
    script = "return texts.map((share) => marking.mark(boxes, variants[0], { share }));"
    verdicts = run_js(
        {"marking": scripts / "exercises/marker.mjs"},
        script,
        texts=[typed for typed, *_ in test_tolerance.VERDICTS],
        **marking_data(exercise, exercise.variants),
    )
    expected = [(state, mistake) for _, state, mistake in test_tolerance.VERDICTS]
    assert [(verdict["state"], verdict["mistake"]) for verdict in verdicts] == expected
