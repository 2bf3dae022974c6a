"""The contract: its permanent names, its refusals, and that it never raises."""

import doctest
import json
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import guandan
import guandan.arrange
import guandan.plays
from guandan import api, messages
from guandan.api import handle
from tests.support.sheets import junk

SEEDED = settings(derandomize=True, deadline=None, max_examples=300)
PAIR = {"kind": "pair", "rank": "9", "size": 2}


def names(things):
    return " ".join(sorted(name for name in things if not name.startswith("_")))


def test_public_names():
    assert names(guandan.__all__) == (
        "AmbiguousError Card GuandanError Kind NANHU Rank Reading Score Standard Suit "
        "TooLongError TooManyCopiesError UnreadableError ZHADAN parse_cards"
    )
    assert (api.__all__, messages.__all__) == (["handle"], ["say"])
    assert (guandan.plays.__all__, guandan.arrange.__all__) == (["Play", "plays"], ["arrange"])
    assert guandan.plays.Play._fields == ("cards", "reading")
    assert names(dir(guandan.NANHU)) == (
        "beats cite house ladder level multiplier readings rung score scoring_bomb why_illegal "
        "why_legal why_ranked why_undeclared wild with_house"
    )
    card_play = set(names(dir(guandan.NANHU)).split()) - {"score"}
    assert names(dir(guandan.Standard())) == names(card_play)
    assert names(dir(guandan.ZHADAN)) == names({*card_play, "last_cards", "points"})
    assert " ".join(guandan.ZHADAN.ladder) == (
        "five_ten_king_mixed five_ten_king_suited 4 5 6 7 8 joker"
    )
    assert guandan.Reading._fields == ("kind", "rank", "size", "suit")
    assert guandan.Score._fields == ("base", "multiplier", "points", "capped")
    assert " ".join(guandan.NANHU.ladder) == "4 5 straight_flush 6 7 8 9 10 joker"
    assert " ".join(guandan.Kind) == (
        "single pair triple full_house straight tube plate bomb straight_flush joker_bomb "
        "pair_run triple_with_extras five_ten_king"
    )


def test_reply_fields():
    reply = handle({"op": "check", "cards": "4 5 6 7 配", "against": "34567"})
    assert names(reply) == "against assumed beats cards chosen details ok readings why wild"
    assert names(reply["against"]) == "cards chosen details readings"
    assert names(reply["readings"][0]) == "kind rank size"
    assert names(reply["details"][0]) == "beats bomb clause multiplier name order rung wilds"
    assert names(reply["details"][0]["wilds"][0]) == "as index"
    assert names(reply["why"]) == "clause code en interpretation zh"
    assert names(reply["assumed"][0]) == "clause code en field options zh"
    assert names(reply["assumed"][0]["options"][0]) == "cards en reverses zh"
    score = handle({"op": "score", "partner": 2})
    assert names(score) == "base capped multiplier ok points steps sum"
    assert names(score["steps"][0]) == "clause en interpretation zh"
    assert names(handle({"op": "check"})["error"]) == "code en field zh"


@pytest.mark.parametrize(
    ("asked", "fields"),
    [
        (
            {
                "op": "level_up",
                "rules": "standard",
                "levels": ["2", "2"],
                "round_of": 0,
                "winner": 1,
                "partner": 2,
            },
            "failures level levels match_won ok round_of steps wild",
        ),
        (
            {
                "op": "tribute",
                "rules": "standard",
                "order": [0, 1, 2, 3],
                "hands": ["3S", "4S", "6S", "AS"],
            },
            "leader ok payable payers payments resisted returnable steps",
        ),
        (
            {"op": "score", "rules": "zhadan", "points": [70, 60], "ending": "solo"},
            "chips margin ok penalty per_chip steps sum",
        ),
        ({"op": "plays", "cards": "3S 3C"}, "assumed details hand ok plays"),
        ({"op": "arrange", "cards": "3S 3C"}, "details hand ok plays"),
    ],
)
def test_reply_fields_of_the_other_ops(asked, fields):
    assert names(handle(asked)) == fields


def test_sheet_reply_fields():
    sheet = {"players": ["A", "B"], "rounds": [{"adjust": {"A": 1, "B": -1}}]}
    reply = handle({"op": "ledger", **sheet})
    assert names(reply) == "ok payments rounds stones totals"
    assert names(reply["rounds"][0]) == "changes sum"
    assert names(reply["payments"][0]) == "from points to"
    assert names(reply["stones"]["A"]) == "balance black white"
    written = handle({"op": "write_sheet", "sheet": sheet})
    assert names(written) == "ok text"
    read = handle({"op": "read_sheets", "text": written["text"]})
    assert names(read) == "ok sheets"
    assert names(read["sheets"][0]) == "date players rounds rules title"
    assert names(api._OPS) == (
        "advise arrange check ledger level_up plays read_sheets score standings tribute write_sheet"
    )


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"op": []}, "op"),
        ({"op": "deal"}, "op"),
        ({"op": "check", "cards": " "}, "cards"),
        ({"op": "check", "cards": ["9"]}, "cards"),
        ({"op": "check", "cards": "9", "rules": {}}, "rules"),
        ({"op": "check", "cards": "9", "level": "5"}, "level"),
        ({"op": "check", "cards": "9", "agianst": "8"}, None),
        ({"op": "check", "cards": "9", "against": 0}, "against"),
        ({"op": "check", "cards": "9", "against": "3 4"}, "against"),
        ({"op": "check", "cards": "9", "as": PAIR}, "as"),
        ({"op": "check", "cards": "99", "as": {**PAIR, "size": 2.0}}, "as"),
        ({"op": "check", "cards": "9", "as": {"kind": "single", "rank": "9", "size": True}}, "as"),
        ({"op": "check", "cards": "99", "against_as": PAIR}, "against_as"),
        ({"op": "score"}, "partner"),
        ({"op": "score", "partner": 2.0}, "partner"),
        ({"op": "score", "partner": True}, "partner"),
        ({"op": "score", "foul": 1}, "foul"),
        ({"op": "score", "partner": 2, "bombs": "6"}, "bombs"),
        *(
            ({"op": "score", "partner": 2, "bombs": bombs}, "bombs")
            for bombs in ([3], [11], [6.0], ["6"], [[6]], ["joker"] * 2, [6] * 100_000)
        ),
    ],
)
def test_bad_requests(fields, field):
    error = handle(fields)["error"]
    assert (error["code"], error.get("field")) == ("bad_request", field)


@pytest.mark.parametrize(
    ("cards", "against", "code", "field"),
    [
        ("9", "X", "unreadable", "against"),
        (" " * 2001, "9", "too_long", "cards"),
        ("9", "9S 9S 9S", "too_many_copies", "against"),
        ("9S", "9S 9S", "too_many_copies", None),
        ("99999", "9999", "too_many_copies", None),
    ],
)
def test_an_error_blames_the_field_at_fault(cards, against, code, field):
    error = handle({"op": "check", "cards": cards, "against": against})["error"]
    assert (error["code"], error.get("field")) == (code, field)


faces = st.sampled_from(["2", "2", "2H", "2S", "3", "3S", "4", "4S", "5", "6", "A", "LJ", "BJ"])
plays = st.lists(faces, min_size=1, max_size=8).map(" ".join)
declarations = st.fixed_dictionaries({key: st.just(value) | junk for key, value in PAIR.items()})
requests = st.one_of(
    junk,
    st.fixed_dictionaries({"op": st.just("check"), "cards": plays}, optional={"against": plays}),
    st.fixed_dictionaries(
        {"op": st.just("check"), "cards": plays | junk},
        optional={"against": plays | junk, "as": declarations | junk, "against_as": declarations},
    ),
    st.fixed_dictionaries(
        {"op": st.just("score"), "partner": st.integers(1, 5) | junk},
        optional={"bombs": st.lists(st.integers(3, 11) | junk), "foul": junk, "level": junk},
    ),
)


@SEEDED
@given(requests)
def test_handle_never_raises(request_):
    reply = handle(request_)
    assert json.loads(json.dumps(reply, ensure_ascii=False).encode()) == reply
    assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])


def test_each_reason_has_one_entry_with_the_same_blanks_in_both_languages():
    entries = [entry for topic in messages.TOPICS for entry in messages.table(topic).items()]
    assert len(dict(entries)) == len(entries)
    for reason, templates in entries:
        zh, en = ({part[1] for part in Formatter().parse(text)} - {None} for text in templates)
        assert zh == en, reason


def test_the_manual_examples_run():
    manual = Path(__file__).parents[2] / "docs/dev/api.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
