"""A match of standard Guandan on the score sheet, and the sheet's choice of game."""

import re
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_offline import NO_HOST, wait_until_saved
from tests.support.sheet import (
    NAMES,
    SAMPLE,
    SAMPLE_TOTALS,
    expect_rounds,
    expect_totals,
    exported,
    import_file,
    open_with,
    stored_sheets,
)

SAMPLES = Path(__file__).parents[1] / "engine/samples"


def start_match(phone):
    for seat, name in enumerate(NAMES):
        phone.page.fill(f'[name="seat-{seat}"]', name)
    phone.tap("[data-submit]")


def expect_levels(page, levels):
    expect(page.locator("[data-rounds]")).to_have_attribute("aria-busy", "false")
    expect(page.locator("[data-side-level]")).to_have_text(levels.split())


def win(phone, side, partner, levels):
    for selector in (f'[data-side="{side}"]', f'[data-partner="{partner}"]', "[data-save]"):
        expect(phone.page.locator(selector)).to_be_in_viewport(ratio=1)
        phone.tap(selector)
    expect_levels(phone.page, levels)


def remembered(page):
    return page.evaluate("JSON.parse(localStorage.getItem('guandan:game')).data")


def test_a_whole_match_from_2_past_ace_offline(new_phone, host):
    phone = new_phone(service_workers="allow")
    phone.allow_errors(NO_HOST)
    page = phone.page
    phone.open("story/")
    wait_until_saved(page)
    host.stop()
    phone.open("sheet/?rules=standard", "en")
    start_match(phone)
    expect_levels(page, "2 2")
    win(phone, 0, 2, "5 2")
    win(phone, 1, 3, "5 4")
    expect(page.locator('[data-wild="4H"]')).to_be_in_viewport()
    assert remembered(page) == {"rules": "standard", "level": "4"}
    expect(page.locator("[data-to-check]")).to_have_attribute("href", re.compile("ard&level=4$"))
    expect(page.locator("[data-to-tribute]")).to_have_attribute("href", re.compile(r"\?level=4&"))
    phone.double_tap("[data-void]")
    for selector in ("[data-foul]", '[data-side="1"]', "[data-save]"):
        phone.tap(selector)
    expect_levels(page, "8 4")
    win(phone, 0, 2, "J 4")
    win(phone, 0, 4, "Q 4")
    win(phone, 0, 2, "A 4")
    expect(page.locator("[data-step]").last).to_contain_text(
        re.compile("stop there.*S11", re.DOTALL)
    )
    win(phone, 0, 4, "A 4")
    win(phone, 1, 4, "A 5")
    win(phone, 0, 2, "A 5")
    expect(page.locator('[data-match="A"]')).to_contain_text("Ann + =1+1")
    for selector in ('[data-side="0"]', '[data-partner="3"]'):
        phone.tap(selector)
    phone.double_tap("[data-save]")
    expect(page.locator('[data-match="won"]')).to_contain_text("Ann + =1+1 won at level A")
    expect(page.locator("[data-match-points]")).to_have_text(["Match points: 2", "Match points: 0"])

    for selector in ('[data-round="8"]', 'dialog [data-partner="3"]', "dialog [data-save]"):
        phone.tap(selector)
    expect_levels(page, "A 4")
    expect(page.locator('[data-uncounted="3"]')).to_be_visible()
    assert exported(phone, "csv").decode().count("played") == 9
    phone.tap("[data-undo]")
    expect_levels(page, "A 5")
    phone.tap("[data-again]")
    expect_levels(page, "2 2")
    assert remembered(page)["level"] == "2"
    sheets = stored_sheets(page)
    assert [(s["players"], len(s["rounds"])) for s in sheets] == [(NAMES, 11), (NAMES, 0)]


def test_an_imported_match_and_its_house_rule(phone):
    page = phone.page
    phone.open("sheet/")
    import_file(phone, (SAMPLES / "match-1.zh.csv").read_bytes())
    expect(page.locator('[data-uncounted="1"]')).to_be_visible()
    assert remembered(page)["rules"] == "standard"
    for selector in ('[data-round="11"]', 'dialog [data-side="1"]', "dialog [data-save]"):
        phone.tap(selector)
    expect_levels(page, "2 10")
    off = '[data-option="three_failures"] [data-choice="false"]'
    for selector in ("[data-edit-house]", off, "[data-house-done]"):
        phone.tap(selector)
    expect_levels(page, "A 10")
    phone.tap("[data-undo]")
    expect_levels(page, "2 10")
    import_file(phone, exported(phone, "json"))
    expect(page.locator("dialog")).to_have_count(0)
    assert len(stored_sheets(page)) == 1


def test_links_land_only_on_a_sheet_of_their_game(phone):
    page = phone.page

    def follow(query, rules, rounds):
        phone.open(f"sheet/{query}", "en")
        expect(page.locator(f'[data-sheet-game="{rules}"]')).to_be_visible()
        expect_rounds(page, rounds)
        assert remembered(page)["rules"] == rules

    open_with(phone, SAMPLE.replace("2026-12-25", date.today().isoformat()))
    expect_totals(page, SAMPLE_TOTALS)
    before = int(page.locator("[data-rounds]").get_attribute("data-rounds"))
    phone.open("sheet/?rules=standard&void=1", "en")
    start_match(phone)
    phone.tap("[data-add-held]")
    follow("", "standard", 1)
    follow("?rules=bridge&void=1", "standard", 1)
    follow("?void=1", "nanhu", before + 1)
    follow("?rules=standard&foul=S24", "standard", 1)
    expect(page.locator("[data-foul]")).to_have_attribute("aria-pressed", "true")
    phone.tap("[data-sheets]")
    phone.tap(page.locator("[data-open-sheet]:enabled", has_text="Nanhu").first)
    assert remembered(page)["rules"] == "nanhu"
