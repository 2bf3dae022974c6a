"""Strategy is marked as advice, and the build refuses advice whose cards do not bear it out."""

import pytest

from guandan import NANHU
from guandan_site.build.macros.lessons import course
from guandan_site.build.pages import Page
from guandan_site.build.strategy_proofs import cards_of, prove_decision, solve_count
from guandan_site.content.heard import situations
from guandan_site.content.lessons import Count, Decision, courses

SAY = {"zh": "问", "en": "Ask"}
ANSWERING = {"against": "9S", "played_by": "previous"}


def test_both_guandan_courses_give_advice_and_every_saying():
    (sayings,) = (situation.calls for situation in situations() if situation.id == "sayings")
    taught = course(Page("en", "learn/"))
    for game in ("nanhu", "standard"):
        steps = [s for one in taught[game] if one["part"] == "strategy" for s in one["steps"]]
        reasons = [r for s in steps for option in s.get("options", []) for r in option["reasons"]]
        assert all(reason["advice"] and "clause" not in reason for reason in reasons)
        quoted = [step["saying"]["clip"] for step in steps if step.get("saying")]
        assert sorted(quoted) == sorted(call.clip for call in sayings)


def test_the_bomb_that_is_said_to_multiply_a_loss_does():
    (lesson,) = (one for one in courses()["nanhu"].strategy if one.id == "bomb-timing")
    for option in lesson.steps[-1].options:
        bomb = NANHU.readings(cards_of(NANHU, option.cards))[0]
        assert (NANHU.multiplier(bomb) == 1) == option.right


@pytest.mark.parametrize(
    ("right", "wrong", "fields", "fault"),
    [
        ({"cards": "AS"}, {"cards": "4S"}, {}, "not in the hand"),
        ({"cards": "4S KS"}, {"cards": "4S"}, {}, "not a play"),
        ({"cards": "pass"}, {"cards": "4S"}, {}, "may not pass"),
        ({"cards": "KS"}, {"cards": "4S"}, ANSWERING, "4S does not beat 9S"),
        ({"cards": "KS"}, {"cards": "pass"}, {"against": "9S"}, "needs its player"),
        ({"cards": "KS"}, {"cards": "4S", "right": True}, {}, "one right answer"),
        ({"cards": "KS"}, {"cards": "4S"}, {"fewest": True}, "fewest plays"),
        ({"cards": "4S"}, {"cards": "KS", "beaten_by": "QS"}, {}, "QS does not beat KS"),
        ({"cards": "4S"}, {"cards": "KS", "beaten_by": "AS"}, {"left": {"next": 2}}, "nobody"),
        ({"cards": "4S"}, {"cards": "4S", "beaten_by": "KS"}, {}, "two decks"),
    ],
)
def test_a_faulty_decision_is_refused(right, wrong, fields, fault):
    options = [right | {"right": True, "why": SAY}, wrong | {"why": SAY}]
    step = Decision(type="move", say=SAY, hand="KS KS 4S", options=options, **fields)
    with pytest.raises(ValueError, match=fault):
        prove_decision(NANHU, step)


def test_a_count_must_offer_the_fewest_plays():
    fields = {"type": "count", "say": SAY, "nudge": SAY, "why": SAY, "hand": "3S 4D 5C 2H 7S KS"}
    assert len(solve_count(NANHU, Count(offered=[2, 6], **fields))) == 2
    with pytest.raises(ValueError, match="offer 2"):
        solve_count(NANHU, Count(offered=[3, 6], **fields))
