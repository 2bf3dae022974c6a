"""The course's data, and that the build's proof refuses a faulty step."""

import pytest

from guandan import games
from guandan_site.build import lesson_proofs as proofs
from guandan_site.build.macros.lessons import course
from guandan_site.build.pages import Page
from guandan_site.content.lessons import Choice, Pick, Score, Seat, courses
from guandan_site.sources.paths import GLOSSARY

SAY = {"zh": "问", "en": "Ask"}
EXPLAINED = {"say": SAY, "why": SAY, "by": "1.2"}


# By lesson, as released: the types of its steps, which stored progress counts.
RELEASED = {
    "order": "pick pick pick pick",
    "combinations": "pick pick pick pick pick",
    "runs": "pick pick pick pick pick",
    "wild": "pick pick pick pick",
    "bombs": "pick pick pick pick pick",
    "teams": "seat seat seat seat choice",
    "trick": "seat pick seat seat choice",
    "announcing": "choice choice choice choice",
    "scoring": "score score score score seat",
    "manners": "choice choice choice choice seat",
    "levels": "choice pick pick choice choice",
    "zhadan": "pick pick pick pick choice",
    "doudizhu": "pick pick pick pick pick",
    "poker": "pick pick pick pick pick",
}


def test_every_game_has_a_course_and_released_lessons_keep_their_steps():
    assert tuple(courses()) == games.NAMES
    taught = [lesson for parts in courses().values() for part in parts for lesson in part]
    files = {file.stem for file in (GLOSSARY / "lessons").iterdir()}
    assert {lesson.id for lesson in taught} == files >= RELEASED.keys()
    for lesson in taught:
        if lesson.id in RELEASED:
            assert " ".join(step.type for step in lesson.steps) == RELEASED[lesson.id]


@pytest.mark.parametrize(
    ("game", "letter", "clauses"),
    [
        ("standard", "S", [1, 2, 9, 10, 11, 13, 14, 15, 16, 17, 18]),
        ("zhadan", "Z", [1, 2, 8, 9, 10, 11, 12, 13, 16]),
    ],
)
def test_a_course_teaches_its_own_game_alone(game, letter, clauses):
    lessons = course(Page("en", "learn/"))[game]
    answers = [a for one in lessons for s in one["steps"] for a in s.get("options", [s])]
    cited = {
        reason["clause"]
        for answer in answers
        for reason in answer["reasons"]
        if "advice" not in reason
    }
    assert {f"{letter}{number}" for number in clauses} <= cited
    assert all(clause.startswith(letter) for clause in cited)
    assert "Nanhu" not in str(lessons)


def test_a_round_is_played_to_mark_a_step():
    ask = {"hands": ["8S 3C", "8S 4C", "5D", "6D"], "leader": 1, "moves": ["8S"]}
    fields = EXPLAINED | {"type": "seat", "table": [""] * 4, "read": "partners.0", "by": "Z1"}
    marked = proofs.mark_options("zhadan", Seat(ask=ask, **fields))
    assert [seat.right for seat in marked] == [0, 1, 0, 0]
    with pytest.raises(ValueError, match="cards_not_held"):
        proofs.mark_options("zhadan", Seat(ask=ask | {"moves": ["8S", "AS"]}, **fields))


def test_every_question_has_one_right_answer_and_explains_them_all(lang):
    lessons = [lesson for each in course(Page(lang, "learn/")).values() for lesson in each]
    steps = [step for lesson in lessons for step in lesson["steps"]]
    questions = [step["options"] for step in steps if "options" in step]
    assert questions
    for options in questions:
        assert sum(option["right"] for option in options) == 1
        for option in options:
            assert option["reasons"]
            assert all(
                said[lang] and (said.get("advice") or said["clause"]) for said in option["reasons"]
            )


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"hand": "3S 4D", "against": "5C"}, "no solution"),
        ({"hand": "JS QH KC AD 2S", "kind": "straight"}, "no solution"),
        ({"hand": "9S", "against": "5C"}, "no wrong answer"),
        ({"hand": "3S 3H 3C 2H", "against": "BJ", "passes": True}, "not the only answer"),
        ({"hand": "3S 4D"}, "either a kind"),
        ({"hand": "9S 9S 4D", "against": "9S"}, "decks"),
    ],
)
def test_a_faulty_pick_is_refused(fields, fault):
    with pytest.raises(ValueError, match=fault):
        proofs.solve_pick("nanhu", Pick(type="pick", say=SAY, **fields))


def test_the_hint_is_the_cheapest_answer_at_the_steps_level():
    step = Pick(type="pick", say=SAY, hand="BJ 2S 7C", against="AS")
    assert proofs.solve_pick("nanhu", step) == ["2S"]
    assert proofs.solve_pick("standard", step.model_copy(update={"level": "7"})) == ["7C"]


def test_a_score_must_be_among_those_offered():
    with pytest.raises(ValueError, match="a right answer"):
        proofs.solve_score(Score(type="score", say=SAY, partner=2, bombs=[6, 7], offered=[6, 18]))


def test_the_engine_marks_a_seat():
    ask = {"seats": "pairing", "args": [1, 2]}
    step = Seat(type="seat", table=[""] * 4, ask=ask, read="swap.1", **EXPLAINED)
    assert [seat.right for seat in proofs.mark_options("nanhu", step)] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("fields", "marks", "fault"),
    [
        (EXPLAINED, [True, True], "a wrong one"),
        (EXPLAINED, [False, False], "a right answer"),
        ({"say": SAY}, [True, False], "explanation"),
        (EXPLAINED | {"by": "9.9"}, [True, False], "no such clause"),
    ],
)
def test_a_faulty_choice_is_refused(fields, marks, fault):
    options = [{"text": SAY, "right": right} for right in marks]
    with pytest.raises(ValueError, match=fault):
        proofs.mark_options("nanhu", Choice(type="choice", options=options, **fields))
