"""Backup, in About and settings."""

import json
import re
import textwrap
from pathlib import Path

from playwright.sync_api import expect

from tests.support.backup import restore_file, restore_text
from tests.support.samples import browser_sample
from tests.support.sheet import (
    FILL_STORAGE,
    SAMPLE,
    SAMPLE_TOTALS,
    download,
    expect_totals,
    many_sheets,
    seed,
    stored_sheets,
    without_python,
)

ROOT = Path(__file__).parents[2]
BACKUP = browser_sample("backup-1.json")
PROGRESS = "guandan:progress"
COMPACT = {"ensure_ascii": False, "separators": (",", ":")}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Rows of the table of stored formats: the name, "(per tab)" or nothing, and the first sample.
ROWS = re.findall(
    r"^\| `guandan:([\w-]+)`( \(per tab\))?.*\| (?:`(\S+\.json)`)?[^|]*\|$",
    (ROOT / "docs/dev/site.md").read_text(encoding="utf-8"),
    re.MULTILINE,
)
LASTING = {
    name: browser_sample(sample)
    for name, per_tab, sample in ROWS
    if not per_tab and not name.startswith("sheets")
}


def put(page, entries):
    script = "all => Object.entries(all).map(([k, text]) => localStorage['guandan:' + k] = text)"
    page.evaluate(script, entries)


def data(page, name):
    return json.loads(page.evaluate("name => localStorage['guandan:' + name]", name))["data"]


def played(sheets):
    return [
        (sheet["id"], sheet["players"], [each | {"id": ""} for each in sheet["rounds"]])
        for sheet in sheets
    ]


def test_every_stored_format_is_in_the_table():
    """The next test then fails for one that a backup leaves out."""
    source = "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "docs/assets/js").rglob("*.js")
    )
    formats = re.findall(r'name: "([\w-]+)",\s+version: \d+,(\s+perTab: true)?', source)
    assert len(formats) > len(LASTING)
    assert {(name, bool(per_tab)) for name, per_tab in formats} <= {
        (name, bool(per_tab)) for name, per_tab, _ in ROWS
    }


def test_everything_crosses_to_another_phone_through_a_chat(new_phone):
    one, two = new_phone(permissions=CLIPBOARD), new_phone()
    one.open("about/", "en")
    expect(one.page.locator('[data-backup="file"]')).to_be_disabled()
    put(one.page, LASTING)
    seed(one.page, SAMPLE)
    one.page.reload()
    file = download(one, '[data-backup="file"]')
    assert set(json.loads(file.decode("ascii"))["entries"]) == set(LASTING)
    one.tap('[data-backup="text"]')
    expect(one.page.locator("[data-copied]")).to_be_visible()
    text = one.page.evaluate("navigator.clipboard.readText()")
    assert len(text) < len(file)

    two.open("about/", "en")
    for bad, words in (
        (text[:-40], "cut short"),
        (text[40:], "cut short"),
        (text[:99] + text[103:], "missing or was changed"),
        (file[:-40].decode(), "cut short"),
        (BACKUP.replace('"version":1', '"version":2', 1), "newer version"),
        (BACKUP.replace("2026-12-25", "25/12/2026"), "date"),
    ):
        expect(restore_text(two, bad)).to_contain_text(words)
    assert two.page.evaluate("localStorage.length") == 0

    chat = "老王 12:30\n备份 {看看}: " + "\r\n> ".join(textwrap.wrap(text, 11)) + " OK?"
    expect(restore_text(two, chat)).to_contain_text("Favorites")
    assert {name: data(two.page, name) for name in LASTING} == {
        name: json.loads(text)["data"] for name, text in LASTING.items()
    }
    assert played(stored_sheets(two.page)) == played(json.loads(SAMPLE)["data"]["sheets"])
    expect(two.page.locator("html")).to_have_attribute("data-large-text", "")

    pretty = json.dumps(json.loads(file), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        report = restore_file(two, pretty.encode(encoding))
        expect(report.locator('[data-kind="progress"]')).to_contain_text("Already here")
    expect(restore_file(two, pretty.encode("gb18030"))).to_contain_text("UTF-8")
    assert len(stored_sheets(two.page)) == 1


def test_a_restore_merges_and_asks_before_it_replaces_damaged_data(phone):
    without_python(phone)
    page = phone.page
    phone.open("about/", "en")
    newer = '{"version": 9}'
    own = {"favourites": ["p1"], "house": {"nanhu": {"cap": 6}}}
    put(page, {name: json.dumps({"version": 1, "data": own[name]}) for name in own})
    put(page, {"progress": "{", "sheets": "[", "practice": newer})

    for answer in ("leave", "replace"):
        report = restore_file(phone, BACKUP.encode(), wait=False)
        for kind, text in (("progress", b"{"), ("sheets", b"[")):
            assert download(phone, f'[data-damaged="{kind}"] [data-download-kept]') == text
            phone.tap(f'[data-damaged="{kind}"] [data-{answer}]')
        expect(report).to_contain_text("keeps its own")
        assert (page.evaluate("key => localStorage[key]", PROGRESS) == "{") == (answer == "leave")

    theirs = {name: each["data"] for name, each in json.loads(BACKUP)["entries"].items()}
    assert data(page, "progress") == theirs["progress"]
    assert data(page, "favourites") == ["p1", *theirs["favourites"]]
    assert data(page, "house") == theirs["house"] | own["house"]
    assert page.evaluate("localStorage['guandan:practice']") == newer
    assert played(stored_sheets(page)) == played(json.loads(BACKUP)["sheets"])


def test_an_exported_sheet_is_restored_too(phone):
    phone.open("about/", "en")
    expect(restore_text(phone, "hello")).to_contain_text("not a backup")
    restore_file(phone, (ROOT / "tests/engine/samples/sheet-1.zh.csv").read_bytes())
    restore_file(phone, BACKUP.encode())
    assert len(stored_sheets(phone.page)) == 2
    phone.open("sheet/?rules=nanhu", "en")
    expect_totals(phone.page, SAMPLE_TOTALS)


def test_a_full_phone_is_backed_up_and_fits_back_in_its_own_room(phone):
    page = phone.page
    sheets = many_sheets(60)
    for index, each in enumerate(sheets[0]["rounds"]):
        each["id"] = f"{index:012}"  # As long as the page's own.
    phone.open("story/", "en")
    seed(page, json.dumps({"version": 2, "data": {"sheets": sheets}}, **COMPACT))
    page.evaluate(FILL_STORAGE)
    phone.open("about/", "en")
    file = download(phone, '[data-backup="file"]')
    expect(restore_file(phone, file).locator(".good")).to_be_visible()
    page.evaluate("localStorage.removeItem('guandan:sheets')")
    page.reload()
    expect(restore_file(phone, file).locator(".good")).to_contain_text("60")
    assert played(stored_sheets(page)) == played(sheets)


def test_the_text_is_restored_in_webkit(webkit):
    webkit.open("about/", "en")
    script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    field = webkit.wait_for("[data-restore-text]")
    webkit.driver.execute_script(script, field, browser_sample("backup-1.txt"))
    webkit.tap("[data-restore]")
    webkit.wait_for("[data-restored].good")
    webkit.open("sheet/?rules=nanhu", "en")
    webkit.wait_for('[data-rounds="4"]')
