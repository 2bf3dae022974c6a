"""Standings over many sheets: the op, names that look alike, and the command."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guandan.api import handle
from guandan_site import cli
from tests.engine.recording import NAMES, one_round
from tests.engine.test_events import events, plain_count
from tests.engine.test_sheet_files import SAMPLES, SEEDED
from tests.support.sheets import junk

CLUB = [*NAMES, "Bo", "Cy", "Di"]


def standings(*sheets, **fields):
    return handle({"op": "standings", "sheets": list(sheets), **fields})


def seated(*players):
    return {"players": list(players), "rounds": []}


def won(*players, **fields):
    round_ = {"winners": list(players[:2]), "losers": list(players[2:]), "partner": 2}
    return {"players": list(players), "rounds": [round_], **fields}


def assert_ranked(rows, expected, merit):
    """`expected` has each entrant's figures, in order of appearance."""
    order = sorted(expected, key=lambda names: merit(expected[names]), reverse=True)
    assert [tuple(row["names"]) for row in rows] == order
    for names, row in zip(order, rows, strict=True):
        place = 1 + sum(merit(other) > merit(row) for other in expected.values())
        assert row == {"names": list(names), "place": place, **expected[names]}


@pytest.mark.parametrize("rules", ["nanhu", "zhadan"])
@pytest.mark.parametrize("seed", range(15))
def test_players_agree_with_a_plain_sum_of_the_ledgers(rules, seed):
    dice, sheets, expected = random.Random(seed), [], {}
    for _ in range(dice.randint(1, 6)):
        text = json.dumps([one_round(dice, rules) for _ in range(dice.randrange(8))])
        players = dict(zip(NAMES, dice.sample(CLUB, len(NAMES)), strict=True))
        for number, name in enumerate(NAMES):
            text = text.replace(json.dumps(name), f"<{number}>")
        for number, name in enumerate(players.values()):
            text = text.replace(f"<{number}>", json.dumps(name))
        house = {"cap": dice.choice([3, 12, 99])} if rules == "nanhu" else None
        sheet = {
            "rules": rules,
            "house": house,
            "players": [*players.values()],
            "rounds": json.loads(text),
        }
        sheets.append(sheet)
        for name, total in handle({"op": "ledger", **sheet})["totals"].items():
            wins = sum(name in each.get("winners", ()) for each in sheet["rounds"])
            losses = sum(name in each.get("losers", ()) for each in sheet["rounds"])
            expected.setdefault((name,), Counter()).update(
                total=total, rounds=wins + losses, wins=wins
            )
    assert_ranked(standings(*sheets)["rows"], expected, lambda row: row["total"])


@SEEDED
@given(st.lists(st.tuples(st.permutations(CLUB[:5]), events()), max_size=6))
def test_pairs_agree_with_a_plain_count(matches):
    expected = {}
    for players, event in matches:
        rungs, is_over = plain_count(**event)
        for side in (0, 1):
            figures = expected.setdefault(tuple(sorted(players[side:4:2])), Counter())
            lead = rungs[side] - rungs[1 - side]
            if is_over:
                points = 1 + (lead > 0) - (lead < 0)
                figures.update(total=points, level_difference=lead, matches=1, wins=int(lead > 0))
    sheets = [{"rules": "standard", "players": players[:4], **event} for players, event in matches]
    assert_ranked(
        standings(*sheets)["rows"],
        {pair: figures for pair, figures in expected.items() if figures},
        lambda row: (row["total"], row["level_difference"]),
    )


def test_joined_names_are_one_person_under_the_first():
    sheets = [won(name, "Bo", "Cy", "Di") for name in ("小王", "王明", "明")]
    reply = standings(*sheets, join=[["王明", "小王"], ["明", "小王"], ["Absent", "Away"]])
    assert reply["rows"][0] == {"names": ["王明"], "place": 1, "total": 9, "rounds": 3, "wins": 3}
    assert (len(reply["rows"]), reply["alike"]) == (4, [])
    matches = [{**seated(*names), "rules": "standard", "ended": True} for names in ("abcd", "cbZd")]
    rows = standings(*matches, join=[["a", "Z"]])["rows"]
    assert [(row["names"], row["matches"]) for row in rows] == [(["a", "c"], 2), (["b", "d"], 2)]


ALIKE = """Ann/ANN, Ann/Ａｎｎ, 张三/张 三, Li Na/lina, Li Na/Na Li, Renée/Renee, Bo/Bo😀, 王/小王,
    小王/老王, 明/阿明, 王/王老师, 小王/王小明, 小明/王小明, 阿明/王小明, 王明/王小明,
    王小明/王晓明, Ann/Ann Lee, A/Ann, Ann L./Ann Lee, A. Lee/Ann Lee, AL/Ann Lee, Jon/John,
    Jhon/John, Sara/Sora"""
UNLIKE = """Ann/Bo, Bob/Rob, 张三/张四, 张三/李三, 王小明/李小明, 小王/小李, Ann Lee/Ann Wu,
    Ann L/Ann K, Player 1/Player 2, Player1/Player12, Ann 2/Ann 21, 007/008, 😀/😎"""


@pytest.mark.parametrize(
    ("pairs", "expected"), [(ALIKE, True), (UNLIKE, False)], ids=["alike", "unlike"]
)
def test_which_names_may_be_one_person(pairs, expected):
    for pair in (each.strip().split("/") for each in pairs.split(",")):
        for names in (pair, pair[::-1]):
            assert standings(*map(seated, names))["alike"] == [names] * expected, names
        assert standings(*map(seated, pair), seated(*pair))["alike"] == []


def test_a_joined_person_is_like_nobody_who_sat_with_any_of_their_names():
    sheets = seated("Ann"), seated("Ann Lee"), seated("Annie", "Ann Lee")
    assert standings(*sheets, join=[["Ann", "Annie"]])["alike"] == []


@pytest.mark.parametrize(
    ("second", "fields", "cause"),
    [
        (won(*"abca"), {}, "Sheet 2: Two players"),
        ({**won(*"abcd"), "players": [*"abce"]}, {}, "Sheet 2: Round 1: “d”"),
        ({**seated("a"), "rules": "zhadan"}, {}, "Sheet 2: This sheet is for another game"),
        (seated("a"), {"rules": "zhadan"}, "Sheet 1: This sheet is for another game"),
        ("sheet", {}, "Sheet 2: A sheet must be"),
        (seated(*"bc"), {"join": [["a", "b"], ["a", "c"]]}, "Sheet 2: “b” and “c” are both on"),
        *((seated("b"), {"join": bad}, "“join” must") for bad in ("a", ["a"], [[1]], [[" ", "a"]])),
        (seated("b"), {"sheets": None}, "“sheets” must be a list"),
    ],
)
def test_an_error_says_where_and_why(second, fields, cause):
    error = standings(seated("a"), second, **fields)["error"]
    assert error["code"] == "bad_request"
    assert error["en"].startswith(cause)


@SEEDED
@given(junk, st.text(), st.text())
def test_junk_is_answered(value, one, other):
    for reply in (standings(value), standings(join=value), standings(seated(one), seated(other))):
        assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Saves each list of sheets as a file of its name, and gives what the command prints."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, sheets in files.items():
            file = {"format": "guandan-sheets", "version": 1, "sheets": sheets}
            (tmp_path / name).write_text(json.dumps(file))
        status = cli.main(["standings", *files, *map(str, arguments), "--lang", "en"])
        out, err = capsys.readouterr()
        assert (status, bool(out)) == ((1, False) if err else (0, True))
        return (out or err).splitlines()

    return run


def test_the_command_offers_to_join_names_and_joins_them(command):
    files = {"a": [won("Ann", "Bo", "Cy", "Di")], "b": [won("ann", "Cy", "Bo", "Di")]}
    assert command(**files)[-1] == "“Ann” and “ann” may be one person. If so, use --join"
    assert command("--join", "Ann", "ann", **files) == [
        "Sheets: 2",
        " 1.    +6  Ann (won 2 of 2)",
        " 2.     0  Bo (won 1 of 2)",
        " 2.     0  Cy (won 1 of 2)",
        " 4.    -6  Di (won 0 of 2)",
    ]
    assert json.loads(command("--json", **files)[0]) == standings(*files["a"], *files["b"])
    assert "“Anne” is not one" in command("--join", "Ann", "Anne", **files)[0]


def test_the_command_counts_a_sheet_once(command):
    assert command(*SAMPLES.glob("event-2.*")) == [
        "Sheets: 1",
        " 1.     2  Ann + Cy (level difference +1; won 1 of 1)",
        " 2.     0  Di + 老王 (level difference -1; won 0 of 1)",
    ]
    assert command("./a", a=[won(*"abcd")], b=[won(*"abcd")])[0] == "Sheets: 2"
    (error,) = command(
        a=[won(*"abcd", id="x")], b=[seated("a"), won(*"abcd", id="x", house={"cap": 3})]
    )
    assert error.startswith("b: Sheet 2: “a” has the same sheet with different contents")


def test_the_command_names_the_file_at_fault(command):
    assert command("none", a=[seated("a")]) == ["There is no file “none”."]
    assert command(a=[seated("a")], b=[won(*"abca")])[0].startswith("b: Two players")
    (error,) = command(a=[seated("a")] * 2, b=[{**seated("a"), "rules": "zhadan"}])
    assert error.startswith("b: This sheet is for another game")
