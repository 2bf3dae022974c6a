"""A match at an event: starting levels, awards, the result, and their files."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guandan.api import handle
from guandan_site import cli
from tests.engine.test_match import LADDER, MATCH, SAMPLES, SEEDED, TO_ACE, won
from tests.engine.test_notation import part_of
from tests.engine.test_sheet_files import read
from tests.support.sheets import junk

CASES = (Path(__file__).parents[1] / "cases/events.jsonl").read_text("utf-8").splitlines()
SHEET = json.loads((SAMPLES / "event-2.json").read_text("utf-8"))["sheets"][0]
CSV = (SAMPLES / "event-2.en.csv").read_text("utf-8-sig")


def ledger(*rounds, **fields):
    return handle({**MATCH, "rounds": list(rounds), **fields})


def award(*levels):
    return {"adjust_levels": list(levels)}


def english(steps):
    return " ".join(step["en"] for step in steps)


@st.composite
def events(draw):
    target = draw(st.sampled_from(["3", "5", "10", "A"]))
    level, change = st.sampled_from(LADDER[: LADDER.index(target) + 1]), st.integers(-3, 3)
    played = st.builds(won, st.integers(0, 1), st.integers(2, 4))
    other = st.builds(award, change, change) | st.just({"void": True})
    return {
        "house": {
            "target": target,
            "one_two": draw(st.sampled_from([3, 4])),
            "pass_in": draw(st.sampled_from(["own_round", "any_round"])),
            "three_failures": draw(st.booleans()),
        },
        "start_levels": [draw(level), draw(level)],
        "ended": draw(st.booleans()),
        "rounds": draw(st.lists(played | other, max_size=20)),
    }


def plain_count(house, start_levels, ended, rounds):
    """Each side's rung, where passing the target is a further one, and whether it is over."""
    top, rungs = LADDER.index(house["target"]), list(map(LADDER.index, start_levels))
    owner, failed = rungs.index(max(rungs)) if any(rungs) else None, [0, 0]
    for round_ in rounds:
        for side, change in enumerate(round_.get("adjust_levels", ())):
            rungs[side] = min(top, max(0, rungs[side] + change))
            failed[side] *= rungs[side] == top
        if "winner" not in round_:
            continue
        owner = rungs.index(max(rungs)) if owner is None else owner
        winner, partner, trying = round_["winner"], round_["partner"], rungs[owner] == top
        may_pass = winner == owner or house["pass_in"] == "any_round"
        if rungs[winner] == top and partner < 4 and may_pass:
            rungs[winner] += 1
            return rungs, True
        rungs[winner] = min(top, rungs[winner] + {2: house["one_two"], 3: 2, 4: 1}[partner])
        if trying and house["three_failures"]:
            failed[owner] = (failed[owner] + 1) % 3
            rungs[owner] *= bool(failed[owner])
        owner = winner
    return rungs, ended


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["why"])
def test_case(case):
    assert part_of(handle(case["request"]), case["expect"]) == case["expect"]


@SEEDED
@given(events())
def test_a_result_agrees_with_a_plain_count_and_survives_a_csv(event):
    (ours, theirs), is_over = plain_count(**event)
    winner = None if ours == theirs else int(theirs > ours)
    points = {0: [2, 0], 1: [0, 2], None: [1, 1]}[winner]
    result = {"winner": winner, "match_points": points, "level_difference": abs(ours - theirs)}
    reply = handle({**MATCH, **event})
    assert reply["result"] == (result if is_over else None)
    assert bool(reply["steps"]) == is_over
    assert all(line["steps"] for line in reply["rounds"])
    text = handle({"op": "write_sheet", "sheet": {**MATCH, **event}})["text"]
    (sheet,) = read(text)["sheets"]
    assert handle({**sheet, "title": None, "date": None}) == reply


@pytest.mark.parametrize(
    ("start", "round_of", "level"),
    [(["2", "2"], None, "2"), (["5", "5"], 0, "5"), (["5", "K"], 1, "K")],
)
def test_the_first_round_is_at_the_higher_level(start, round_of, level):
    reply = ledger(start_levels=start)
    assert (reply["round_of"], reply["level"]) == (round_of, level)


def test_an_award_before_the_first_round_favors_neither_seat():
    for levels in ((0, 2), (2, 0)):
        reply = ledger(award(*levels))
        assert (reply["round_of"], reply["level"]) == (None, "4")


def test_an_award_is_explained():
    reply = ledger(award(-1, 5), house={"target": "5"})
    assert english(reply["rounds"][0]["steps"]) == (
        "The referee moves Team 1 down 1 level: 2 → 2. An award cannot take a team below 2 or "
        "above 5. The referee moves Team 2 up 5 levels: 2 → 5. An award cannot take a team below "
        "2 or above 5."
    )
    assert reply["rounds"][0]["steps"][2]["zh"] == "裁判判乙方升 5 级：2 → 5。"
    assert reply["result"] is None
    lowered = ledger(*TO_ACE, won(0, 4), award(-1, 0), three_failures=True)
    assert lowered["failures"] == [0, 0]
    assert "failures are cleared" in english(lowered["rounds"][-1]["steps"])
    late = ledger(*TO_ACE, won(0, 2), award(0, 2))
    assert (late["levels"], late["rounds"][-1]["counted"]) == (["A", "2"], False)


def test_a_result_is_explained():
    passed = ledger(won(1, 2), start_levels=["4", "8"], house={"target": "8"})["steps"]
    assert english(passed).startswith("Team 2 won the match at level 8. A win at level 8 counts")
    assert passed[1]["zh"] == "过 8 算比 8 再高一级，对方是 4，级差 5。"
    assert "Team 1 at level 5 and the other team at 2" in english(
        ledger(won(0, 2), ended=True)["steps"]
    )
    assert "a tie" in english(ledger(ended=True)["steps"])


@pytest.mark.parametrize(
    ("rounds", "start"),
    [
        ([won(0, 2), award(0, 1), won(0, 5)], "Round 2: "),
        ([won(0, 2), award(0, 1), award(1)], "The adjustment after round 1: "),
        ([award(1.0, 0)], "The adjustment before round 1: "),
    ],
)
def test_an_award_takes_no_number_in_a_message(rounds, start):
    error = ledger(*rounds)["error"]
    assert error["round"] == len(rounds)
    assert error["en"].startswith(start)


@pytest.mark.parametrize(
    "fields",
    [
        *({"start_levels": bad} for bad in (["2"], [2, 2], "22", ["2", "LJ"])),
        {"start_levels": ["2", "9"], "house": {"target": "8"}},
        {"ended": 1},
        {"rounds": [{**award(0, 1), "winner": 0}]},
    ],
)
def test_bad_requests_name_the_field(fields):
    error = ledger(**fields)["error"]
    assert (error["code"], error["field"]) == ("bad_request", next(iter(fields)))


@SEEDED
@given(junk)
def test_junk_is_answered(value):
    for reply in (ledger({"adjust_levels": value}), ledger(start_levels=value)):
        assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])


@pytest.mark.parametrize("name", ["event-2.json", "event-2.zh.csv", "event-2.en.csv"])
def test_saved_samples_open(name, capsys):
    assert read((SAMPLES / name).read_bytes())["sheets"] == [SHEET]
    assert cli.main(["ledger", str(SAMPLES / name), "--lang", "en"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Final · 2026-12-25 · Rounds: 3 · Adjustments: 1",
        " 8  Ann + Cy",
        " 7  老王 + Di",
        "Starting levels: 5 and 3",
        "The referee moves Team 2 up 2 levels: 3 → 5. (late)",
        "The match has ended. Ann + Cy won with the higher level",
        "Match points: 2 to 0. Level difference: 1",
    ]


@pytest.mark.parametrize(
    ("fields", "version"),
    [
        ({"start_levels": ["2", "2"], "ended": False}, "1"),
        ({"start_levels": ["2", "3"]}, "2"),
        ({"ended": True}, "2"),
        ({"rounds": [award(0, 1)]}, "2"),
    ],
)
def test_a_csv_is_version_2_only_if_it_must_be(fields, version):
    text = handle({"op": "write_sheet", "sheet": {**MATCH, **fields}})["text"]
    assert text.splitlines()[1][-1] == version


def test_an_award_has_no_label_in_a_csv():
    text = handle({"op": "write_sheet", "sheet": SHEET, "lang": "en"})["text"]
    assert [line.partition(",")[0] for line in text.splitlines()[-4:]] == ["1", "2", "", "3"]


@pytest.mark.parametrize(
    ("old", "new", "row", "words"),
    [
        ("levels,5,3", "levels,5", 9, "both teams' levels"),
        ("ended,yes", "ended,soon", 10, "“yes” or “no”"),
        ("Awards recorded,1", "Awards recorded,2", 12, "incomplete"),
        (",award,,,,0,2", ",award,Ann,,,0,2", 18, "its own row"),
        (",award,,,,0,2", ",award,,,,,", 18, "its own row"),
        (",award,,,,0,2", ",award,,,,0,1", 18, "results give 4"),
        ("Ann,Cy,2,,", "Ann,Cy,2,1,", 16, "its own row"),
    ],
)
def test_a_bad_csv_names_the_row(old, new, row, words):
    error = read(CSV.replace(old, new))["error"]
    assert error["row"] == row
    assert words in error["en"]
