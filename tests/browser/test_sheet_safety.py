"""Each way of losing a score sheet. A bad import is tried in test_sheet.py."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.samples import browser_sample
from tests.support.sheet import (
    FILL_STORAGE,
    KEY,
    SAMPLE,
    download,
    expect_rounds,
    expect_totals,
    open_with,
    play,
    start,
    stored_sheets,
    stored_text,
    without_python,
)

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
EMPTY_STORAGE = """() => {
  for (const key of Object.keys(localStorage)) if (/^filler/.test(key)) delete localStorage[key];
}"""


def second_tab(phone):
    page = phone.context.new_page()
    page.goto(phone.host.address("sheet/", "en"))
    return page


def test_rounds_and_bombs_outlive_a_reload_and_the_tab_without_python(phone):
    without_python(phone)
    phone.open("sheet/", "en")
    phone.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    start(phone)
    phone.page.wait_for_function("window.asked")
    play(phone.page, "Ann", "老王")
    phone.tap('[data-bomb="6"]')
    phone.page.reload()
    phone.tap('[data-bomb="joker"]')
    phone.page.close()
    page = second_tab(phone)
    expect_rounds(page, 1)
    expect(page.locator("[data-played]")).to_have_count(2)
    expect(page.locator("[data-total]")).to_have_text(["…"] * 4)


def test_a_saved_tab_can_still_undo(phone):
    without_python(phone)
    library = json.loads(SAMPLE)
    library["data"]["sheets"][0]["draft"]["pair"] = ["Ann"]
    tab = browser_sample("sheet-tab-1.json")
    phone.page.add_init_script(f"sessionStorage.setItem('guandan:sheet-tab', {json.dumps(tab)})")
    open_with(phone, json.dumps(library))
    phone.tap("[data-undo]")
    assert stored_sheets(phone.page)[0]["draft"] == {"bombs": [7]}


def test_two_tabs_never_undo_or_edit_away_each_others_work(phone):
    one = phone.page
    phone.open("sheet/", "en")
    start(phone)
    play(one, "Ann", "老王", 2)
    two = second_tab(phone)
    play(two, "Ann", "=1+1", 3)
    expect_totals(one, [5, 1, -1, -5])

    two.tap('[data-round="2"]')
    one.tap("[data-undo]")
    expect_rounds(two, 1)
    two.tap('dialog [data-bomb="6"]')
    two.tap("dialog [data-save]")
    expect_totals(one, [4, -4, 4, -4])

    # Undoing the start of the sheet would take the other tab's round with it.
    one.tap("[data-undo]")
    expect(one.locator(".toast")).to_contain_text("Not undone")
    for page in (one, two):
        page.tap('[data-round="1"]')
    one.tap('dialog [data-partner="4"]')
    one.tap("dialog [data-save]")
    expect_totals(two, [2, -2, 2, -2])
    two.tap("[data-delete-round]")
    expect(two.locator(".toast")).to_contain_text("Another tab")
    assert [each["partner"] for each in stored_sheets(two)[0]["rounds"]] == [4]


def test_full_storage_is_reported_and_the_round_is_saved_once_there_is_room(phone):
    without_python(phone)
    page = phone.page
    phone.open("sheet/", "en")
    start(phone)
    page.evaluate(FILL_STORAGE)
    play(page, "Ann", "老王")
    expect(page.locator('[data-unsaved="full"]')).to_be_visible()
    assert len(json.loads(download(phone, "[data-rescue]"))["sheets"][0]["rounds"]) == 1

    two = second_tab(phone)
    two.evaluate(EMPTY_STORAGE)
    two.tap('[data-bomb="6"]')
    expect_rounds(two, 1)
    expect(page.locator('[data-played="6"]')).to_be_visible()
    expect(page.locator("[data-unsaved]")).to_have_count(0)


def test_blocked_storage_is_reported_with_export_on_offer(phone):
    without_python(phone)
    phone.context.add_init_script("""
        const refuse = () => { throw new DOMException("", "SecurityError"); };
        for (const name of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get: refuse });""")
    phone.open("sheet/", "en")
    start(phone)
    play(phone.page, "Ann", "老王")
    expect(phone.page.locator('[data-unsaved="blocked"]')).to_be_visible()
    assert len(json.loads(download(phone, "[data-rescue]"))["sheets"][0]["rounds"]) == 1


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (SAMPLE[:200], "unreadable"),
        (SAMPLE.replace('"void": true', '"winners": 5'), "unreadable"),
        (SAMPLE.replace('"version": 1', '"version": 3'), "newer"),
        (
            SAMPLE.replace('"version": 1', '"version": 2').replace(
                '"stones": true', '"house": {"cap": 2}'
            ),
            "unreadable",
        ),
    ],
    ids=["incomplete", "wrong shape", "newer", "unknown house rule"],
)
def test_foreign_data_is_kept_while_the_referee_keeps_score(phone, text, problem):
    without_python(phone)
    page = phone.page
    open_with(phone, text)
    expect(page.locator(f'[data-kept="{problem}"]')).to_be_visible()
    assert download(phone, "[data-download-kept]").decode() == text
    start(phone)
    play(page, "Ann", "老王")
    page.reload()
    expect_rounds(page, 1)
    assert stored_text(page) == text

    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, SAMPLE])
    page.reload()
    expect_rounds(page, 1)
    assert [len(sheet["rounds"]) for sheet in stored_sheets(page)] == [4, 1]


@pytest.mark.parametrize(
    ("browser", "risk"), [("MicroMessenger/8", "wechat"), ("Safari/604", "safari")]
)
def test_a_browser_that_may_lose_the_sheet_is_named(new_phone, browser, risk):
    phone = new_phone(user_agent=f"{IPHONE} {browser}")
    without_python(phone)
    phone.open("sheet/", "en")
    warning = phone.page.locator(f'[data-risk="{risk}"]')
    expect(warning.locator('a[href$="offline/#install"]')).to_be_visible()
    start(phone)
    expect(warning).to_be_in_viewport()
    expect(phone.page.locator("[data-save]")).to_be_in_viewport(ratio=1)
    phone.tap(warning.locator("summary"))
    phone.tap(warning.locator('a[href$="about/#backup"]'))
    assert len(json.loads(download(phone, '[data-backup="file"]'))["sheets"]) == 1
