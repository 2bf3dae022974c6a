"""Nothing on the score sheet is lost to a slip of the thumb, or has to be typed twice."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.sheet import (
    SAMPLE,
    expect_rounds,
    open_with,
    round_taps,
    start,
    stored_sheets,
    without_python,
)

FOUR = ["Ann", "Bo", "Cy", "Di"]


def tap_all(phone, *selectors):
    for selector in selectors:
        phone.tap(selector)


def typed_names(page):
    fields = page.locator("[data-name-field]")
    return fields.evaluate_all("all => all.map(field => field.value).filter(Boolean)")


def test_a_double_tap_counts_once_and_what_is_removed_is_named_and_comes_back(phone):
    without_python(phone)
    page = phone.page
    toast = page.locator(".toast")
    phone.open("sheet/", "en")
    start(phone, FOUR)
    # With no pause between them, taps on different buttons all count.
    for selector in round_taps("Cy", "Di"):
        box = page.locator(selector).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_rounds(page, 1)
    phone.double_tap("[data-other]")
    phone.double_tap("[data-void]")
    expect_rounds(page, 2)
    assert stored_sheets(page)[0]["draft"] == {}

    tap_all(phone, "[data-other]", '[data-adjust="Ann"] button >> nth=1')
    phone.double_tap('[data-adjust="Ann"] button >> nth=1')
    page.locator('[data-adjust="Bo"] input').fill("-3")
    page.locator('[name="note"]').fill("Late")
    phone.double_tap("[data-submit]")
    expect(page.locator("[data-save]")).to_have_text("Save round 3")
    for selector in round_taps("Ann", "Bo"):
        phone.double_tap(selector)
    expect(page.locator("[data-round] .tally-number")).to_have_text(["3", "±", "2", "1"])

    phone.double_tap("[data-undo]")
    expect(toast).to_have_text("Undone: Round 3: Ann and Bo")
    expect_rounds(page, 3)
    phone.tap("[data-undo]")
    expect(toast).to_have_text("Undone: Referee's adjustment: Late")
    phone.tap('[data-player="Cy"]')
    page.reload()
    phone.double_tap("[data-redo]")
    expect_rounds(page, 3)
    phone.tap("[data-redo]")
    expect(toast).to_have_text("Redone: Round 3: Ann and Bo")
    expect(page.locator("[data-redo]")).to_be_disabled()

    before = stored_sheets(page)
    phone.tap('[data-round="1"]')
    phone.double_tap("[data-delete-round]")
    expect(toast).to_contain_text("Deleted: Round 1: Cy and Di")
    expect(toast).to_be_in_viewport(ratio=1)
    phone.double_tap("[data-toast-action]")
    expect(page.locator("dialog")).to_have_count(0)
    assert stored_sheets(page) == before
    tap_all(phone, '[data-bomb="6"]', "[data-played]", "[data-toast-action]")
    expect(page.locator('[data-played="6"]')).to_be_visible()
    tap_all(phone, "[data-other]", "[data-void]")
    expect(page.locator("[data-redo]")).to_be_disabled()


def test_a_new_evening_is_seated_from_known_names(phone):
    without_python(phone)
    page = phone.page
    saved = json.loads(SAMPLE)
    old = saved["data"]["sheets"][0] | {"date": "2020-01-08", "players": FOUR, "rounds": []}
    older = old | {"id": "older", "date": "2020-01-01", "players": ["Eve", "Fay", "Joanna", "Di"]}
    tonight = (datetime.now() - timedelta(hours=6)).date().isoformat()
    deleted = old | {"id": "gone", "date": tonight, "title": "第 1 桌", "deleted": True}
    saved["data"] = {"sheets": [old, older, deleted], "recent": old["id"]}
    open_with(phone, json.dumps(saved))
    phone.open("sheet/?void=1", "en")
    expect(page.locator('[data-held="void"]')).to_be_visible()
    expect_rounds(page, 0)
    tap_all(phone, "[data-new-evening]", "[data-submit]")
    expect(page.locator("[data-player]")).to_contain_text(FOUR)
    expect(page.locator("[data-old-sheet]")).to_have_count(0)
    expect_rounds(page, 0)
    phone.tap("[data-add-held]")
    expect_rounds(page, 1)

    chips = page.locator("[data-name-chip]")
    tap_all(phone, "[data-sheets]", "[data-new-sheet]")
    expect(chips).to_have_text([*FOUR, "Eve", "Fay", "Joanna"])
    tap_all(phone, *(f'[data-name-chip="{name}"]' for name in ["Bo", "Fay", "Bo", "Eve"]))
    page.locator("[data-name-field]").nth(2).fill("an")
    expect(chips).to_have_text(["Ann", "Joanna"])
    phone.tap('[data-name-chip="Joanna"]')
    page.locator("[data-name-field]").nth(3).fill("Gus")
    phone.tap('[data-game="zhadan"]')
    page.locator('[name="amount_solo"]').fill("7")
    phone.tap('[data-game="standard"]')
    assert typed_names(page) == ["Eve", "Joanna", "Fay", "Gus"]
    phone.open("sheet/", "zh")
    tap_all(phone, "[data-sheets]", "[data-new-sheet]")
    expect(page.locator('[data-game="standard"]')).to_have_attribute("aria-pressed", "true")
    tap_all(phone, '[data-game="zhadan"]', "[data-submit]")
    tap_all(phone, "[data-players]", '[data-name-chip="Cy"]', "[data-submit]")
    first, second = stored_sheets(page)[-2:]
    assert (first["title"], second["title"]) == ("Table 2", "第 3 桌")
    assert second["players"] == ["Eve", "Fay", "Joanna", "Gus", "Cy"]
    assert second["amounts"]["solo"] == 7

    phone.open("check/?rules=standard", "en")
    phone.tap('.site-tabs a[href*="sheet/"]')
    expect(page.locator("[data-other-game]")).to_contain_text("第 3 桌")
    phone.tap("[data-continue]")
    expect(page.locator('[data-sheet-game="zhadan"]')).to_be_visible()


def test_sheets_of_one_name_and_day_are_told_apart(phone):
    without_python(phone)
    saved = json.loads(SAMPLE)
    sheet = saved["data"]["sheets"][0] | {"title": "Table 1", "players": FOUR, "rounds": []}
    other = sheet | {"id": "other", "players": ["Ann", "Eve", "Cy", "Di"]}
    saved["data"] = {"sheets": [sheet, other], "recent": "other"}
    open_with(phone, json.dumps(saved))
    expect(phone.page.locator("[data-sheets]")).to_contain_text("Table 1 (Eve)")
