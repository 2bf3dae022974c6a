"""A club's own table of names and points."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guandan.api import handle
from tests.engine.test_sheet_files import SAMPLES, SEEDED, read, saved

NAMES = ["Ann", "Bo", "Cy"]
POINTS = [{"Ann": 3, "Bo": -3}, {"Ann": -2, "Bo": 1, "Cy": 1}]


def table(rows):
    return read(rows.replace(" / ", "\n"))


def test_the_samples_open():
    (bare,) = read((SAMPLES / "club-table.en.csv").read_bytes())["sheets"]
    assert [each["adjust"]["Renée"] for each in bare["rounds"]] == [-3, -2, -12]
    (sheet,) = read((SAMPLES / "club-table.zh.csv").read_bytes())["sheets"]
    assert (sheet["rules"], sheet["title"]) == ("nanhu", "南湖周五场")
    assert [each.get("note") for each in sheet["rounds"]] == [None, "李四迟到", None]
    totals = handle({"op": "ledger", "players": sheet["players"], "rounds": sheet["rounds"]})[
        "totals"
    ]
    assert totals == {"张三": 13, "李四": -1, "王五": -9, "赵六": 7, "陈七": -10}


@pytest.mark.parametrize(
    "rows",
    [
        "Ann,Bo,Cy / 3,-3, / -2,1,1",
        "Ann;Bo;Cy / +3,00;(3);— / −2;１;1分",
        "``` / | Ann | Bo | Cy | / |:--|--|--:| / | 3 | -3 | | / | -2 | 1 | 1 | / ```",
        "Friday,Table 1 / Date,2026/12/25 /  / ,Ann,Bo,Cy / 1,3,-3 / 2,-2,1,1 / 3 / Total,1,-2,1",
        "Round,Ann,Bo,Cy,Sum,Note / Total,1,-2,1,0 / 1,3,-3,,0 / 2,-2,1,1,0 / 3,,,,0",
        "Turn,Ann,Bo,Cy / 1,3,-3 / 2,-2,1,1",
        "Turn,Ann,Bo,Cy / 第一局,3,-3 / R2,-2,1,1",
        "#,Ann,Bo,Cy / 1,3,-3 / 小计,3,-3,0 / #,Ann,Bo,Cy / 2,-2,1,1 / 合计：,1,-2,1",
        "Round,Ann,Bo,Cy / 1,3,-3 / 2,-2,1,1 / ,1,-2,1",
        "Round,Ann,Bo,Cy / 1,3,-3 / 2,-2,1,1 / Final,1,-2,1",
        "Ann,Bo,Cy,Remarks / 3,-3 / -2,1,1 / 1,-2,1,Total",
    ],
)
def test_layouts(rows):
    (sheet,) = table(rows)["sheets"]
    assert (sheet["players"], sheet["rounds"]) == (NAMES, [{"adjust": each} for each in POINTS])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", "宋杰,Ann,Kate,Jim"),
        ("gbk", "胡霞艳,孙超霞,梁丽洋,郑刚刚"),
        ("cp1252", "Renée,Bo,Cy,Di"),
    ],
)
def test_a_few_names_are_enough_to_tell_the_encoding(encoding, names):
    for count in (1, 20):
        content = (names + "\r\n3,-3,3,-3" + "\r\n-2,2,2,-2" * count).encode(encoding)
        assert read(content)["sheets"][0]["players"] == names.split(",")


@pytest.mark.parametrize(
    ("rows", "row", "cause"),
    [
        ("Ann,Bo / 3,-3 /  / 2,-1", 4, "adds up to 1"),
        ("Ann,Bo,Cy / 1,3,-3", 2, "adds up to 1"),
        ("Ann,Bo,Sum / 3,-3,0 / 2,1,-3", 3, "adds up to 3"),
        ("Ann,Bo / 1.5,-1.5 / 2,-2", 2, "whole number"),
        ("Ann,Bo / 3E+00,-3 / 2E+00,-2", 2, "whole number"),
        ("Ann,Bo / won,lost / 2,-2", 2, "whole number"),
        ("Ann,Bo / 3,-3,0", 2, "“0” is not part"),
        ("Ann,Ann / 3,-3", 1, "Two players"),
        ("局,Ann,Bo / 1,3,-3 / 合计,4,-4", 3, "add up to 3"),
        ("Ann,Bo / 3,-3 / 2,-2 / 5,-5", 4, "a round or the totals"),
        ("局,Ann,Bo / 1,3,-3 / 2,2,-2 / ,6,-6", 4, "a round or the totals"),
        ("Ann,Bo,Diff / 3,-3,0", 1, "“Diff” has no points"),
        ("Ann,Bo,Signed / 3,-3", 1, "“Signed” has no points"),
        ("Ann,Bo,Winner / 3,-3,Ann", 1, "column “Winner”"),
        ("Ann,Bo,Table / 3,-3,1 / 2,-2,1", None, "column “Table”"),
        ("?,??,?? / 1,3,-3", 1, "CSV UTF-8"),
        ("Guandan score sheet / Ann,Bo / 3,-3", None, "No score sheet header"),
        ("Round,Sum / 1,0", None, "No score sheet header"),
    ],
)
def test_refusals(rows, row, cause):
    error = table(rows)["error"]
    assert error.get("row") == row
    assert cause in error["en"]


@SEEDED
@given(
    st.lists(st.lists(st.integers(-12, 12), min_size=3, max_size=3), max_size=12),
    st.permutations(["Sum", "备注", "Di"]),
    st.sampled_from(",;\t"),
)
def test_totals_are_the_plain_sums_of_the_columns(points, last, delimiter):
    rows = [
        dict(zip([*NAMES, "Di"], [*row, -sum(row)], strict=True)) for row in [[1, 1, 1], *points]
    ]
    totals = {name: sum(row[name] for row in rows) for name in rows[0]}
    labelled = [*enumerate(rows, 1), ("Total", totals)]
    cells = [[label, *(row.get(name, 0) for name in NAMES + last)] for label, row in labelled]
    (sheet,) = read(saved([["Round", *NAMES, *last], *cells], delimiter=delimiter))["sheets"]
    ranked = handle({"op": "standings", "sheets": [sheet]})["rows"]
    assert {row["names"][0]: row["total"] for row in ranked} == totals


@SEEDED
@given(
    st.lists(
        st.lists(
            st.sampled_from([*NAMES, *["0", "1", "-1", "2", "Sum", "局", "Note", "?", "-"], ""])
        )
    )
)
def test_any_table_is_answered(rows):
    reply = read(saved(rows))
    assert handle({"op": "standings", "sheets": reply.get("sheets", [])})["ok"]
    assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])
