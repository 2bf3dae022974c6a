"""Drives the score sheet in a browser."""

import json
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from tests.support.samples import browser_sample

KEY = "guandan:sheets"
KEYS = [KEY, f"{KEY}-recent", f"{KEY}-spare"]
NAMES = ["Ann", "老王", "=1+1", "<b>"]
SAMPLE = browser_sample("sheets-1.json")
SAMPLE_TOTALS = [15, 12, -12, -35, 17]
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def start(phone, names=NAMES):
    for index, name in enumerate(names):
        phone.page.locator('[name="player"]').nth(index).fill(name)
    phone.tap("[data-submit]")
    expect(phone.page.locator("[data-rounds]")).to_have_attribute("data-rounds", "0")


def round_taps(first, second, partner=2, bombs=()):
    return [
        *(f'[data-bomb="{bomb}"]' for bomb in bombs),
        *(f'[data-player="{name}"]' for name in (first, second)),
        f'[data-partner="{partner}"]',
        "[data-save]",
    ]


def play(page, *round_):
    for selector in round_taps(*round_):
        page.locator(selector).first.tap()


def expect_totals(page, totals):
    shown = [f"{total:+}".replace("-", "\N{MINUS SIGN}") if total else "0" for total in totals]
    expect(page.locator("[data-total]")).to_have_text(shown)


def expect_rounds(page, count):
    expect(page.locator("[data-rounds]")).to_have_attribute("data-rounds", str(count))


def many_sheets(count, rounds=30):
    """Nanhu sheets of today, "s0" and "Table 0" onwards."""
    played = {"winners": NAMES[:2], "losers": NAMES[2:], "partner": 2, "bombs": []}
    sheet = {"rules": "nanhu", "date": str(date.today()), "players": NAMES, "house": {}}
    sheet |= {"draft": {}, "rounds": [played | {"id": f"r{n}"} for n in range(rounds)]}
    return [sheet | {"id": f"s{n}", "title": f"Table {n}"} for n in range(count)]


def seed(page, sheets):
    """Store `sheets`, a list or an entry's text, in place of any that the browser holds."""
    library = {"version": 2, "data": {"sheets": sheets, "recent": None}}
    text = sheets if isinstance(sheets, str) else json.dumps(library, ensure_ascii=False)
    script = """([keys, text]) => {
      for (const key of keys) localStorage.removeItem(key);
      localStorage.setItem(keys[0], text);
    }"""
    page.evaluate(script, [KEYS, text])


def open_with(phone, sheets, lang="en"):
    """Open the page on a phone that already holds `sheets`."""
    phone.open("story/", lang)
    seed(phone.page, sheets)
    phone.open("sheet/", lang)


def stored_text(page, key=KEY):
    return page.evaluate("key => localStorage.getItem(key)", key)


def stored_sheets(page):
    """Every stored sheet, in the current version's form. Of two copies, the later entry's."""
    sheets = {}
    for text in filter(None, page.evaluate("keys => keys.map((key) => localStorage[key])", KEYS)):
        for sheet in json.loads(text)["data"]["sheets"]:
            house = {"three_failures": True} if sheet.pop("three_failures", False) else {}
            sheets[sheet["id"]] = {"house": house} | sheet
    return list(sheets.values())


def download(phone, selector):
    with phone.page.expect_download() as started:
        phone.tap(selector)
    return Path(started.value.path()).read_bytes()


def exported(phone, kind):
    """The sheet on show as a file from the Share dialog."""
    phone.tap("[data-share]")
    content = download(phone, f'[data-export="{kind}"]')
    phone.tap("[data-close]")
    return content


def shared_link(phone):
    phone.tap("[data-share]")
    link = phone.page.locator("[data-share-link]").get_attribute("data-share-link")
    phone.tap("[data-close]")
    return link


def paste(phone, text):
    phone.tap("[data-import]")
    phone.page.locator('[name="text"]').fill(text)
    phone.tap("dialog [data-submit]")


def import_file(phone, content):
    phone.tap("[data-import]")
    file = {"name": "sheet", "mimeType": "application/octet-stream", "buffer": content}
    phone.page.locator('[name="file"]').set_input_files(file)
    phone.tap("dialog [data-submit]")


def without_python(phone):
    """Python never finishes loading."""
    phone.context.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
