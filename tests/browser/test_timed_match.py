"""A standard match at an event: its clock, its rounds, an award and the result."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_match import expect_levels, start_match, win
from tests.support.sheet import expect_rounds, exported, import_file, seed, stored_sheets

START = datetime.fromisoformat("2026-12-25T19:00:00+08:00")


def test_a_timed_match_from_set_up_to_another_match(phone):
    page = phone.page
    time_left, strip = page.locator("[data-time-left]"), page.locator("[data-limit]")

    def at(minutes):
        page.clock.set_fixed_time(START + timedelta(minutes=minutes))

    at(0)
    phone.open("sheet/?rules=standard", "en")
    phone.tap("[data-terms] summary")
    phone.tap('[name="timed"]')
    page.fill('[name="round-limit"]', "2.5")
    page.select_option('[name="start-1"]', "4")
    start_match(phone)
    expect(page.locator("[data-form-error]")).to_contain_text("whole number")
    page.fill('[name="round-limit"]', "2")
    phone.tap("[data-submit]")
    expect_levels(page, "2 4")
    expect(time_left).to_have_text("60:00")

    phone.tap('[data-clock="start"]')
    started = stored_sheets(page)
    at(10)
    expect(time_left).to_have_text("50:00")
    assert stored_sheets(page) == started
    at(20.5)
    page.reload()
    expect(time_left).to_have_text("39:30")
    phone.double_tap('[data-clock="pause"]')
    at(90)
    phone.tap('[data-clock="start"]')
    expect(time_left).to_have_text("39:30")
    phone.tap("[data-set-clock]")
    page.fill('dialog [name="minutes"]', "5")
    phone.tap("dialog [data-submit]")
    expect(time_left).to_have_text("5:30")

    win(phone, 0, 2, "5 4")
    phone.double_tap("[data-void]")
    phone.tap("[data-award]")
    page.select_option('[name="rise-0"]', "-2")
    page.fill('[name="note"]', "late")
    phone.tap("dialog [data-submit]")
    expect_levels(page, "3 4")
    expect(strip).to_contain_text("Played 1 of 2")
    expect(page.locator("[data-save]")).to_have_text("Save round 3")
    at(96)
    page.evaluate("scrollTo(0, 0)")
    expect(strip).to_have_attribute("data-limit", "time")
    win(phone, 1, 4, "3 5")

    phone.double_tap("[data-limit] [data-end]")
    expect(page.locator('[data-match="won"]')).to_contain_text("Level difference: 2")
    expect(page.locator("[data-match-points]")).to_have_text(["Match points: 0", "Match points: 2"])
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap("[data-picture]")
    phone.tap("[data-copy]")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[3:] == [
        "1. 老王 + <b> Level 5 (Match points: 2)",
        "2. Ann + =1+1 Level 3 (Match points: 0)",
        "",
        "Match over",
        "老王 + <b> won with the higher level",
        "Level difference: 2",
    ]
    phone.tap("dialog [data-close]")
    phone.tap(page.locator("[data-round]", has_text="late"))
    page.select_option('[name="rise-0"]', "1")
    page.select_option('[name="rise-1"]', "1")
    phone.tap("dialog [data-submit]")
    expect(page.locator('[data-match="tied"]')).to_be_visible()
    expect(page.locator('[data-match-points="1"]')).to_have_count(2)
    [ended] = stored_sheets(page)
    files = [exported(phone, kind) for kind in ("csv", "json")]

    phone.tap("[data-resume]")
    phone.tap("[data-settings]")
    page.fill('dialog [name="minutes"]', "70")
    phone.tap("dialog [data-submit]")
    expect(time_left).to_have_text("9:30")
    expect(strip).to_have_attribute("data-limit", "rounds")
    phone.tap("[data-limit] [data-end]")
    phone.tap("[data-again]")
    expect_levels(page, "2 2")
    expect(strip).to_contain_text("Played 0 of 2")
    expect(time_left).to_have_text("70:00")

    for file in files:
        seed(page, [])
        page.reload()
        import_file(phone, file)
        expect(page.locator('[data-match="tied"]')).to_be_visible()
        [imported] = stored_sheets(page)
        for field in ("limits", "clock", "start_levels", "ended"):
            assert imported[field] == ended[field]


def test_a_double_tap_on_the_winning_save_starts_no_other_match(phone):
    page = phone.page
    phone.open("sheet/?rules=standard", "en")
    phone.tap("[data-terms] summary")
    page.select_option('[name="start-0"]', "K")
    start_match(phone)
    win(phone, 0, 4, "A 2")
    phone.tap('[data-side="0"]')
    phone.tap('[data-partner="2"]')
    phone.double_tap("[data-save]")
    expect(page.locator('[data-match="won"]')).to_contain_text("Level difference: 13")
    expect_rounds(page, 2)
    assert len(stored_sheets(page)) == 1
