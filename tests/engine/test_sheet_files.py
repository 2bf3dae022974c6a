"""Score sheet files: saved samples, copies that a spreadsheet has had, and bad files."""

import csv
import io
import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guandan.api import handle
from guandan_site import cli
from tests.support.sheets import junk, sheets

SEEDED = settings(derandomize=True, deadline=None, max_examples=60)
SAMPLES = Path(__file__).parent / "samples"
JSON, ZH, EN = (
    (SAMPLES / name).read_text(encoding="utf-8-sig")
    for name in ("sheets-1.json", "sheet-1.zh.csv", "sheet-1.en.csv")
)
SHEET = json.loads(JSON)["sheets"][0]
TOTALS = {"张三": 10, "Renée": 1, "=1+1": -17, "007": -4, "李四😀": 10, "Idle": 0}
FULL_WIDTH = str.maketrans("0123456789-", "０１２３４５６７８９－")


def read(content):
    if isinstance(content, str):
        return handle({"op": "read_sheets", "text": content})
    return handle({"op": "read_sheets", "bytes": b64encode(content).decode()})


def rows_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def edited(old, new):
    assert old in EN
    return EN.replace(old, new, 1)


def with_column(text, heading, cell):
    """As if someone had added a column on the right, and filled it down."""
    rows = rows_of(text)
    top = rows.index([]) + 1
    return saved([*rows[:top], [*rows[top], heading], *([*row, cell] for row in rows[top + 1 :])])


def without_site_data(text):
    return saved(row for row in rows_of(text) if "data:" not in "".join(row))


@pytest.mark.parametrize("name", ["sheets-1.json", "sheet-1.zh.csv", "sheet-1.en.csv"])
def test_the_command_reads_each_saved_sample(name, capsys):
    assert read((SAMPLES / name).read_bytes())["sheets"] == [SHEET]
    assert cli.main(["ledger", str(SAMPLES / name), "--json"]) == 0
    reply = json.loads(capsys.readouterr().out)
    assert reply["totals"] == TOTALS
    assert reply == handle({"op": "ledger", "players": SHEET["players"], "rounds": SHEET["rounds"]})


def test_the_command_prints_each_sheet_and_names_a_missing_file(tmp_path, capsys):
    file = tmp_path / "two.json"
    assert cli.main(["ledger", str(file), "--lang", "zh"]) == 1
    assert "找不到文件" in capsys.readouterr().err
    file.write_text(json.dumps({**json.loads(JSON), "sheets": [SHEET, {**SHEET, "title": "\x1b"}]}))
    assert cli.main(["ledger", str(file), "--lang", "en"]) == 0
    out = capsys.readouterr().out
    assert out.count(" 6.   -17  =1+1\n") == out.count("007 pays Renée 1\n") == 2
    assert "\x1b" not in out


@SEEDED
@given(sheets(), st.sampled_from(["zh", "en"]), st.sampled_from(",;\t"))
def test_write_then_read_is_the_identity(sheet, lang, delimiter):
    text = handle({"op": "write_sheet", "sheet": sheet, "format": "csv", "lang": lang})["text"]
    assert read(text)["sheets"] == [sheet]
    rows = rows_of(text)
    assert read(saved(rows, delimiter=delimiter).encode("utf-16"))["sheets"] == [sheet]
    file = {"format": "guandan-sheets", "version": 1, "sheets": [sheet]}
    assert read(json.dumps(file, ensure_ascii=False))["sheets"] == [sheet]
    for cell in (cell for row in rows for cell in row):
        assert not cell.lstrip().startswith(tuple("=+-@")) or cell[1:].isdecimal()


@pytest.mark.parametrize("name", ["007", "1-2", "TRUE", "May 5", "1e3", "12%", "一月", "US$5"])
def test_a_name_that_a_spreadsheet_would_convert_is_guarded(name):
    text = handle({"op": "write_sheet", "sheet": {"players": [name], "rounds": []}})["text"]
    assert rows_of(text)[7][-1] == f"'{name}"


RESAVED = {
    **{name: ZH.encode(name) for name in ("utf-8", "gb18030", "utf-16", "utf-16-le", "utf-16-be")},
    "GBK loses the emoji": ZH.replace("😀", "??").encode("gbk"),
    "title and blank rows": "冬季赛,,\n,,\n" + ZH.replace("\n", ",,,\n,,,\n"),
    "sep line": "sep=;\n" + saved(rows_of(ZH), delimiter=";", quoting=csv.QUOTE_ALL),
    "blank first column": saved(["", *row] for row in rows_of(ZH)),
    "full width": ZH.replace(
        ",2,6炸 7炸,,12,12,-12", ",2,6炸 7炸,,12,12,-12".translate(FULL_WIDTH)
    ),
    "number formats": edited("12,12,-12,-12", "+12,12.00,(12),−12"),
    "cleared points": edited("12,12,-12,-12", ",,,"),
    "typed by hand": edited(
        "played,张三,Renée,'=1+1,'007,2,6-bomb 7-bomb", ",张三,renée,=1+1,007,二游,6+7"
    ),
    **{
        f"a column {heading} of {cell}": with_column(text, heading, cell)
        for text in (ZH, EN)
        for heading, cell in (("Sum", "0"), ("合计：", "0"), ("Total (check)", ""), ("备注", ""))
    },
    "numbered blank rows": EN + "7\n8,,\n",
    "CSV in a chat": f"```csv\n{EN}```\n",
    "chat": f"Ann 21:04\n```json\n{JSON}```\nthanks!",
    **{
        date: edited("2026-02-01", date)
        for date in ("2026/2/1", "2026年2月1日", "2/1/2026", "01.02.26", "1-Feb-26", "46054")
    },
}


@pytest.mark.parametrize("change", RESAVED)
def test_a_resaved_copy_is_the_same_sheet(change):
    assert read(RESAVED[change]) == {"ok": True, "sheets": [SHEET]}


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Renée,Ann,Bob,Tom"),
        ("cp1252", "José,Zoë,Müller,O’Neil"),
        ("big5", "張三,李四,陳偉,老王"),
        ("gbk", "张三,李四,陈伟,老王"),
    ],
)
def test_names_survive_without_the_banner_or_the_site_data(encoding, names):
    header = "Round,Result,Winner 1,Winner 2,Loser 1,Loser 2,Partner's place,Bombs,Note"
    text = f"{header},{names}\r\n1,played,{names},2,,\r\n"
    assert read(text.encode(encoding))["sheets"][0]["players"] == names.split(",")


def test_western_excel_loses_no_name():
    assert read(EN.encode("cp1252", "replace"))["sheets"][0]["players"] == SHEET["players"]


@pytest.mark.parametrize(
    ("old", "new", "row", "cause"),
    [
        ("12,12,-12,-12", "6,6,-6,-6", 10, "has 6 points, but the result gives 12"),
        ("12,12,-12,-12", "12,12,-12,-12,1", 10, "the result gives 0"),
        ("12,12,-12,-12", "12.5,12,-12,-12", 10, "whole number"),
        *(
            ("6-bomb 7-bomb", cell, 10, "list of bombs")
            for cell in ("67", "6.7", "6月7日", "7-Jun")
        ),
        ("played,张三", "played,王五", 10, "“王五” is not a player"),
        ("played,张三", "played,", 10, "exactly two winners"),
        ("played", "won", 10, "played, foul, void, adjustment"),
        ("played", "adjustment", 10, "only points and a note"),
        ("-2,,2", "-2,,3", 14, "adds up to 1"),
        ("late", '"late', 14, "quotation mark"),
        ("少一张牌,,,,,,", "少一张牌,,,,,,,5", 13, "“5” is not part"),
        (EN[EN.index("6,played") :], "", 9, "may be incomplete"),
        ("Bombs,", "", 8, "has no column “Bombs”"),
        ("Idle", "张三", 8, "Two players"),
        ("2026-02-01", "3/4/2026", 5, "more than one date"),
        ("2026-02-01", "2026-02-30", 5, "not a date"),
        ("data:ey", "data:", 6, "Delete the row"),
        ("nanhu", "bridge", 3, "“bridge”"),
        ("version,1", "version,3", 2, "format version 3"),
    ],
)
def test_a_bad_row_is_named(old, new, row, cause):
    error = read(edited(old, new))["error"]
    assert (error["row"], error["zh"].startswith(f"第 {row} 行：")) == (row, True)
    assert cause in error["en"]


@pytest.mark.parametrize("heading", ["Remarks", "备注", "Note"])
@pytest.mark.parametrize("name", ["sheet-1.en", "zhadan-1.zh", "event-2.en"])
def test_added_remarks_join_the_note(name, heading):
    text = (SAMPLES / f"{name}.csv").read_text(encoding="utf-8-sig")
    (before,), (after,) = read(text)["sheets"], read(with_column(text, heading, "ok"))["sheets"]
    notes = [f"{each['note']}; ok" if "note" in each else "ok" for each in before["rounds"]]
    assert [each["note"] for each in after["rounds"]] == notes
    assert after["players"] == before["players"]


@pytest.mark.parametrize("cell", ["0", "1", "by the window"])
@pytest.mark.parametrize("text", [EN, without_site_data(EN)], ids=["whole", "no site data"])
def test_an_unclear_column_is_refused_by_name(text, cell):
    assert "column “Table” is a player" in read(with_column(text, "Table", cell))["error"]["en"]


def test_players_are_told_from_added_columns():
    def players(text):
        return read(text)["sheets"][0]["players"]

    assert "“Signed”" in read(with_column(EN, "Signed", ""))["error"]["en"]
    assert players(without_site_data(EN)) == SHEET["players"]
    assert players(edited("Idle", "Ida")) == [*SHEET["players"][:-1], "Ida"]
    rows = [row for row in rows_of(with_column(EN, "Eve", "")) if row[:1] != ["Total"]]
    late = ["", "adjustment", *[""] * 12, -1, 1]
    assert players(saved([*rows, late])) == [*SHEET["players"], "Eve"]
    sheet = {"players": ["Sum", "Remarks", "合计"], "rounds": []}
    text = handle({"op": "write_sheet", "sheet": sheet})["text"]
    assert players(without_site_data(text)) == players(text.replace("'", "")) == sheet["players"]


@pytest.mark.parametrize("encoding", ["cp1252", "cp950"])
@pytest.mark.parametrize("name", ["sheet-1", "match-1", "zhadan-1"])
def test_a_chinese_export_saved_as_question_marks_is_told_so(name, encoding):
    text = (SAMPLES / f"{name}.zh.csv").read_text(encoding="utf-8-sig")
    for kept in (text, text.partition("\n")[2]):
        assert "CSV UTF-8" in read(kept.encode(encoding, "replace"))["error"]["en"]


def test_an_export_of_full_storage_is_read():
    """A browser holds about 5.2 million characters, and each Chinese one is three bytes."""
    sheet = {**SHEET, "rounds": [{"void": True, "note": "掼" * 2000}] * 100}
    text = json.dumps({**json.loads(JSON), "sheets": [sheet] * 27}, ensure_ascii=False)
    assert len(text.encode()) > 16_000_000
    assert read(text.encode())["sheets"] == [sheet] * 27


BAD_FILES = {
    "is empty": b"\xef\xbb\xbf\r\n",
    "workbook": b"PK\x03\x04\x14\x00",
    "at most 5 MB": b"x" * 5_000_001,
    "at most 50 MB": " " * 50_000_001,
    "not text": b"\x89PNG\xff\xff\xff",
    "No score sheet header": "name,score\nAnn,3",
    "format version 3": JSON.replace('"version": 1', '"version": 3'),
    "incomplete": JSON[:200],
    "one at a time": JSON + JSON,
    "“partner” twice": JSON.replace('"partner": 4', '"partner": 4, "partner": 2'),
    "invalid number": JSON.replace('"a1"', "NaN"),
    "not a Guandan": '{"a":' + "[" * 100_000,
    "Sheet 2: Round 1: ": json.dumps(
        {**json.loads(JSON), "sheets": [SHEET, {**SHEET, "players": []}]}
    ),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_has_its_own_message(cause):
    assert cause in read(BAD_FILES[cause])["error"]["en"]


@SEEDED
@given(st.sampled_from([JSON, ZH]), st.integers(0, 800), st.integers(0, 9), st.binary(max_size=4))
def test_a_damaged_file_never_raises(text, at, length, noise):
    content = text.encode()
    reply = read(content[:at] + noise + content[at + length :])
    assert reply["ok"] or (reply["error"]["zh"] and reply["error"]["en"])


@SEEDED
@given(st.sampled_from(list(SHEET)), junk)
def test_whatever_is_written_can_be_read(key, value):
    reply = handle({"op": "write_sheet", "sheet": {**SHEET, key: value}})
    assert read(reply["text"])["ok"] if reply["ok"] else reply["error"]["zh"]


def test_an_export_taken_for_another_encoding_is_refused_not_garbled(monkeypatch):
    text = handle({"op": "write_sheet", "sheet": {"players": ["老王"], "rounds": []}, "lang": "en"})
    request = {"op": "read_sheets", "bytes": b64encode(text["text"][1:].encode("gbk")).decode()}
    assert handle(request)["sheets"][0]["players"] == ["老王"]
    monkeypatch.setattr("guandan.sheet_files.reader.decode", lambda raw: raw.decode("latin-1"))
    assert handle(request)["error"]["code"] == "unreadable"
