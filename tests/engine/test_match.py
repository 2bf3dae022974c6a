"""Standard Guandan's levels: single rounds, whole matches, and their files."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guandan.api import handle
from guandan.sheet_files.reader import read_file
from guandan_site import cli
from tests.support.sheets import junk

SEEDED = settings(derandomize=True, deadline=None, max_examples=150)
SAMPLES = Path(__file__).parent / "samples"
LINES = (
    (Path(__file__).parents[1] / "cases/standard.jsonl").read_text(encoding="utf-8").splitlines()
)
CASES = [case for case in map(json.loads, LINES) if case["request"]["op"] == "level_up"]
SHEET = json.loads((SAMPLES / "match-1.json").read_text(encoding="utf-8"))["sheets"][0]
CSV = (SAMPLES / "match-1.en.csv").read_text(encoding="utf-8-sig")
LADDER = [*"23456789", "10", *"JQKA"]
ROUND = {"op": "level_up", "levels": ["A", "5"], "round_of": 0, "winner": 0, "partner": 2}
MATCH = {"op": "ledger", "rules": "standard", "players": SHEET["players"], "rounds": []}


def won(winner, partner):
    return {"winner": winner, "partner": partner}


TO_ACE = [won(0, 2)] * 4
sides = st.integers(0, 1)
matches = st.lists(
    st.builds(won, sides, st.integers(2, 4))
    | st.sampled_from([{"void": True}, {"winner": 0, "foul": True}, {"winner": 1, "foul": True}])
    | st.builds(won, sides, st.just(4)),
    min_size=15,
    max_size=60,
)


def ledger(rounds, three_failures=None):
    return handle({**MATCH, "rounds": rounds, "three_failures": three_failures})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_cases(case):
    reply = handle(case["request"])
    assert {key: reply[key] for key in case["expect"]} == case["expect"]


def test_reply_fields():
    standing = {"ok", "levels", "round_of", "match_won", "level", "wild", "failures"}
    assert handle(ROUND).keys() == {*standing, "steps"}
    assert ledger([]).keys() == {*standing, "rounds", "result", "steps"}
    line = ledger(TO_ACE)["rounds"][0]
    assert line.keys() == {"level", "levels", "counted", "steps"}
    assert line["steps"][0].keys() == {"clause", "interpretation", "zh", "en"}


@pytest.mark.parametrize(
    ("rounds", "levels", "failures", "clauses"),
    [
        ([won(0, 4)], ["A", "2"], [1, 0], ["S11", "S12"]),
        ([won(1, 4)], ["A", "3"], [1, 0], ["S10", "S12"]),
        ([{"winner": 1, "foul": True}], ["A", "5"], [1, 0], [None, "S10", "S12"]),
        ([{"void": True}], ["A", "2"], [0, 0], [None]),
        ([won(1, 4), won(1, 4), won(0, 2)], ["A", "4"], [1, 0], ["S11"]),
        ([won(0, 4)] * 3, ["2", "2"], [0, 0], ["S11", "S12"]),
        ([won(1, 4), won(0, 2)] * 2 + [won(1, 4)], ["2", "5"], [0, 0], ["S10", "S12"]),
    ],
)
def test_what_counts_as_a_failure(rounds, levels, failures, clauses):
    reply = ledger(TO_ACE + rounds, three_failures=True)
    assert (reply["levels"], reply["failures"], reply["match_won"]) == (levels, failures, False)
    assert [step["clause"] for step in reply["rounds"][-1]["steps"]] == clauses
    assert ledger(TO_ACE + rounds)["levels"][0] == "A"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_forfeit_names_both_clauses_that_it_may_fall_under(language):
    step = ledger([{"winner": 1, "foul": True}])["rounds"][0]["steps"][0]
    assert "S23" in step[language]
    assert "S24" in step[language]


@pytest.mark.parametrize("level", [7, "k"])
def test_a_level_in_the_wrong_form_is_shown_the_right_one(level):
    error = handle({"op": "check", "rules": "standard", "level": level, "cards": "3"})["error"]
    assert all('"7"' in error[language] and '"K"' in error[language] for language in ("zh", "en"))


@SEEDED
@given(matches, st.booleans())
def test_a_match_agrees_with_a_plain_count_and_with_level_up(rounds, house_rule):
    rungs, failed, owner, over = [0, 0], [0, 0], None, False
    reply = ledger(rounds, house_rule)
    single = {"levels": ["2", "2"], "round_of": None, "failures": [0, 0] if house_rule else None}
    for round_, line in zip(rounds, reply["rounds"], strict=True):
        assert (line["counted"], line["level"]) == (not over, LADDER[rungs[owner or 0]])
        if not over and "void" not in round_:
            winner, partner = round_["winner"], round_.get("partner", 2)
            trying = owner is not None and rungs[owner] == 12
            over = trying and winner == owner and partner < 4
            rungs[winner] = min(12, rungs[winner] + 5 - partner)
            if house_rule and trying and not over:
                failed[owner] = (failed[owner] + 1) % 3
                rungs[owner] *= bool(failed[owner])
            owner = winner
            answer = handle({"op": "level_up", **single, **won(winner, partner)})
            assert (answer["levels"], answer["match_won"]) == (line["levels"], over)
            single = {key: answer[key] for key in single}
        assert line["levels"] == [LADDER[rung] for rung in rungs]
    assert (reply["match_won"], reply["round_of"]) == (over, owner)
    assert reply["failures"] == (failed if house_rule else None)


@SEEDED
@given(matches, st.booleans(), st.sampled_from(["zh", "en"]))
def test_csv_keeps_every_round_even_after_the_end(rounds, house_rule, lang):
    sheet = {**SHEET, "rounds": rounds, "three_failures": house_rule}
    assert read_file(handle({"op": "write_sheet", "sheet": sheet, "lang": lang})["text"]) == [sheet]


@pytest.mark.parametrize("name", ["match-1.json", "match-1.zh.csv", "match-1.en.csv"])
def test_saved_samples_open(name, capsys):
    assert read_file((SAMPLES / name).read_bytes()) == [SHEET]
    assert cli.main(["ledger", str(SAMPLES / name), "--lang", "en"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        " A  Ann + =1+1",
        " 5  老王 + 007",
        "Ann + =1+1 won the match at level A",
        "Rounds after the end, not counted: 1",
    ]


def test_a_spreadsheets_copy_opens():
    padded = "\n".join(f";{line.replace(',', ';')};;" for line in CSV.splitlines())
    assert read_file(padded.encode("gbk")) == [SHEET]


@pytest.mark.parametrize(
    ("old", "new", "row", "words"),
    [
        ("Side 1,Ann,'=1+1", "Side 1,Ann", 6, "two names"),
        ("at A,yes", "at A,maybe", 8, "“yes” or “no”"),
        (CSV.splitlines()[-1], "", 9, "incomplete"),
        ("\n1,played,Ann,'=1+1", "\n1,played,Ann,老王", 13, "same team"),
        ("\n1,played,Ann,'=1+1,2", "\n1,played,Ann,'=1+1,3", 13, "results give 4"),
        ("\n1,played", "\n1,adjustment", 13, "must be one of"),
    ],
)
def test_a_bad_csv_names_the_row(old, new, row, words):
    error = handle({"op": "read_sheets", "text": CSV.replace(old, new)})["error"]
    assert error["row"] == row
    assert words in error["en"]


@pytest.mark.parametrize(
    ("base", "field", "value"),
    [
        *((ROUND, "levels", bad) for bad in (None, ["A"], ["A", "BJ"], [2, 2], [[], []])),
        *((ROUND, "round_of", bad) for bad in (None, 2, True)),
        *((ROUND, "failures", bad) for bad in ([3, 0], [0, 1], [True, 0], 0)),
        (ROUND, "winner", 1.0),
        (ROUND, "partner", 1),
        (ROUND, "rules", "nanhu"),
        (ROUND, "level", "5"),
        (MATCH, "players", ["A", "B", "C"]),
        (MATCH, "three_failures", "yes"),
        (MATCH, "rounds", [{"adjust": {}}]),
    ],
)
def test_bad_requests_name_the_field(base, field, value):
    error = handle({**base, field: value})["error"]
    assert (error["code"], error["field"]) == ("bad_request", field)


@SEEDED
@given(st.sampled_from([*ROUND, "failures", "level", "foul", "void", "note"]), junk)
def test_junk_is_answered(field, value):
    for reply in (handle({**ROUND, field: value}), ledger([{**won(0, 2), field: value}])):
        assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])
