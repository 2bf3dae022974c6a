"""Searching and clearing the list of sheets."""

import json

from playwright.sync_api import expect

from tests.support.sheet import (
    FILL_STORAGE,
    expect_rounds,
    many_sheets,
    play,
    seed,
    stored_sheets,
    without_python,
)

SEARCHES = {
    "table 12": ["Table 12"],
    "ＲＥＮÉＥ": ["Table 7"],
    "2025/3": ["Table 8", "Table 7"],
    "3月9日 老王": ["Table 8"],
    "南湖 2025 ann": ["Table 8", "Table 7"],
    "zhadan": [],
}


def test_a_full_phone_of_the_first_release_is_searched_and_cleared(phone):
    without_python(phone)
    page = phone.page
    sheets = many_sheets(300, rounds=3)
    sheets[7] |= {"date": "2025-03-02", "players": [*sheets[7]["players"], "Renée"]}
    sheets[8] |= {"date": "2025-03-09"}
    released = [{key: sheet[key] for key in sheet if key != "house"} for sheet in sheets]
    library = {"version": 1, "data": {"sheets": released, "recent": "s0"}}
    phone.open("story/", "en")
    seed(page, json.dumps(library, ensure_ascii=False, separators=(",", ":")))
    page.evaluate(FILL_STORAGE)
    phone.open("sheet/", "en")
    play(page, "Ann", "老王")
    expect(page.locator('[data-unsaved="full"]')).to_be_visible()

    phone.tap("[data-make-room]")
    titles = page.locator("dialog .tally-item > bdi")
    expect(titles).to_have_count(20)
    for query, found in SEARCHES.items():
        page.fill("[data-find-sheet]", query)
        expect(titles).to_have_text(found)
    page.fill("[data-find-sheet]", "2025")
    for button in ("tick-all", "delete-selected", "erase", "submit", "close"):
        phone.tap(f"dialog [data-{button}]")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    page.reload()
    expect_rounds(page, 4)
    assert [sheet["id"] for sheet in stored_sheets(page)] == [
        f"s{n}" for n in range(300) if n not in (7, 8)
    ]

    for button in ("sheets", "select", "tick-all"):
        phone.tap(f"[data-{button}]")
    phone.tap(page.locator("[data-tick-sheet]").first)
    phone.tap("[data-delete-selected]")
    expect(page.locator(".sheet-bin")).to_contain_text("297")
    phone.tap("[data-toast-action]")
    expect(page.locator("[data-erase]")).to_have_count(0)
    expect(page.locator("[data-more-sheets]")).to_contain_text("278")
