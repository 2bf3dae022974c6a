"""A score sheet and the tribute helper under house rules."""

import json

from playwright.sync_api import expect

from tests.browser.test_match import expect_levels, start_match, win
from tests.browser.test_sheet import tap_all
from tests.browser.test_tribute_page import assert_answer, finish, highest, jokers
from tests.support.samples import browser_sample
from tests.support.sheet import (
    NAMES,
    expect_totals,
    exported,
    import_file,
    open_with,
    play,
    start,
    stored_sheets,
    stored_text,
    without_python,
)

DONE = "[data-house-done]"


def choice(key, value):
    return f'[data-option="{key}"] [data-choice="{value}"]'


def set_table(page, **by_game):
    text = json.dumps({"version": 1, "data": by_game})
    page.evaluate("text => localStorage.setItem('guandan:house', text)", text)


def restore_tab(phone, text):
    phone.page.evaluate("text => sessionStorage.setItem('guandan:sheet-tab', text)", text)
    phone.page.reload()


def test_a_sheet_takes_the_tables_rules_and_then_keeps_its_own(phone):
    page = phone.page
    phone.open("sheet/", "en")
    page.locator('[name="player"]').first.fill("Typed first")
    phone.tap("[data-house]")
    page.fill('[name="cap"]', "24")
    page.select_option('[name="factors.6"]', "5")
    phone.tap(DONE)
    expect(page.locator('[name="player"]').first).to_have_value("Typed first")
    start(phone)
    expect(page.locator('[data-bomb="6"]')).to_contain_text("×5")
    expect(page.locator('[data-house="2"]')).to_be_in_viewport(ratio=1)
    play(page, "Ann", "老王", 2, [6])
    expect_totals(page, [15, 15, -15, -15])

    set_table(page, nanhu={"cap": 6})
    page.reload()
    expect_totals(page, [15, 15, -15, -15])
    phone.tap("[data-take-house]")
    expect_totals(page, [6, 6, -6, -6])
    phone.tap("[data-undo]")
    expect_totals(page, [15, 15, -15, -15])

    phone.tap("[data-edit-house]")
    expect(page.locator("dialog")).to_contain_text("every round is scored again")
    page.select_option('[name="factors.6"]', "9")
    expect_totals(page, [24, 24, -24, -24])
    page.locator('[name="cap"]').press_sequentially("0")
    page.fill('[name="cap"]', "30")
    phone.tap(DONE)
    expect_totals(page, [27, 27, -27, -27])
    phone.tap("[data-undo]")
    expect_totals(page, [15, 15, -15, -15])
    assert page.evaluate("JSON.parse(localStorage['guandan:house']).data") == {"nanhu": {"cap": 6}}


def test_house_rules_travel_in_files_that_an_older_release_refuses(phone):
    page = phone.page
    open_with(phone, browser_sample("sheets-2.json"))
    totals = [39, -9, -39, 9]
    expect_totals(page, totals)
    files = [exported(phone, kind) for kind in ("csv", "json")]
    assert json.loads(files[1])["version"] == 2
    restore_tab(phone, browser_sample("sheet-tab-2.json"))
    phone.tap("[data-undo]")
    expect_totals(page, [18, -6, -18, 6])
    usual = json.loads(exported(phone, "json"))
    assert (usual["version"], "house" in usual["sheets"][0]) == (1, False)

    # A file from before the change does not undo it unasked.
    import_file(phone, files[0])
    expect(page.locator("[data-difference]")).to_have_attribute("data-difference", "house")
    phone.tap('[data-keep="theirs"]')
    expect_totals(page, totals)
    import_file(phone, files[1])
    expect(page.locator(".toast")).to_contain_text("Already here")
    assert [sheet["house"] for sheet in stored_sheets(page)] == [{"cap": 24, "factors": {"6": 5}}]


def test_a_stored_match_keeps_three_failures_and_can_still_undo_them(phone):
    page = phone.page
    released = browser_sample("sheets-match-1.json")
    open_with(phone, released)
    phone.open("sheet/?rules=standard", "en")
    expect_levels(page, "2 2")
    expect(page.locator("[data-house-note]")).to_contain_text("three failures")
    assert stored_text(page) == released
    step = {"sheet": "m1", "type": "field", "key": "three_failures", "from": False, "to": True}
    done = [{"label": "match_settings", "steps": [step]}]
    restore_tab(phone, json.dumps({"version": 1, "data": {"shown": "m1", "done": done}}))
    phone.tap("[data-undo]")
    expect_levels(page, "A 2")
    (before,) = json.loads(released)["data"]["sheets"]
    del before["three_failures"]
    assert stored_sheets(page) == [before | {"house": {}}]


def test_a_short_match_hands_its_rules_to_the_tribute_helper(phone):
    page = phone.page
    phone.open("story/")
    house = {"one_two": 4, "target": "8", "return_card": "ten_to_partner"}
    set_table(page, standard=house)
    phone.open("sheet/?rules=standard", "en")
    start_match(phone)
    set_table(page, standard={"tribute": False})
    expect(page.locator("[data-partner] small")).to_have_text(["up 4", "up 2", "up 1"])
    expect(page.locator(".match-ladder").first.locator("span")).to_have_text([*"2345678"])
    win(phone, 0, 2, "6 2")
    expect(page.locator("[data-step] [data-by-house]")).to_have_text("House rule")

    phone.tap("[data-to-tribute]")
    expect(page.locator('[data-house-note="link"]')).to_be_visible()
    expect(page.locator('[name="level"] option')).to_have_count(7)
    finish(phone, "0")
    phone.tap("[data-reset]")
    for order, payer, returnable in [("013", 2, 8), ("012", 3, 15)]:
        finish(phone, order)
        jokers(phone, payer, 0)
        highest(phone, payer, "K")
        assert_answer(phone, [f"{payer} 0 K"], payer)
        expect(page.locator("[data-returnable] .card")).to_have_count(returnable)
        phone.tap("[data-reset]")
    finish(phone, "13")
    phone.tap("[data-house-own]")
    expect(page.locator('[data-tribute="none"]')).to_be_visible()
    assert_answer(phone, [], 1)

    phone.open("tribute/?level=K&order=02&house=target.8,tribute.false", "en")
    phone.wait_for_python()
    expect(page.locator("[data-tribute]")).to_contain_text("up to level 8")
    page.select_option('[name="level"]', "8")
    assert_answer(phone, [], 0)

    phone.open("sheet/", "en")
    win(phone, 0, 3, "8 2")
    win(phone, 0, 3, "8 2")
    expect(page.locator('[data-match="won"]')).to_contain_text("won at level 8")
    phone.tap("[data-again]")
    expect_levels(page, "2 2")
    assert [sheet["house"] for sheet in stored_sheets(page)] == [house, house]


def test_the_tribute_helper_names_no_payer_that_a_house_rule_excuses(phone):
    without_python(phone)
    page = phone.page
    table = page.locator(".tribute-table")
    phone.open("tribute/?level=K&order=02", "en")
    expect(table).to_contain_text("owes")
    tap_all(phone, "[data-house]", choice("tribute", "false"), DONE)
    expect(page.locator("[data-house-note]")).to_contain_text("not paid")
    expect(table).not_to_contain_text("owes")
    page.reload()
    expect(table).to_contain_text("Start over")
    expect(table).not_to_contain_text("owes")
    # A link that asks a question gives everyone the same answer.
    phone.open("tribute/?level=K&order=02", "en")
    expect(table).to_contain_text("owes")
    phone.open("tribute/?level=K&order=02&house=cap.24", "en")
    expect(page.locator('[data-tribute="error"]')).to_contain_text("cap.24")
    expect(table).to_have_count(0)
    phone.tap("[data-proceed]")
    expect(page.locator("[data-house-note]")).to_contain_text("not paid")


def test_the_engine_judges_names_that_were_typed_before_it_loaded(phone):
    page = phone.page
    twins = ["Ann", "A\u200bnn", "Bo", "B\u200bo"]
    phone.allow_errors("Failed to load resource")
    phone.host.fail("assets/python/*")
    phone.open("sheet/", "en")
    start(phone, twins)
    play(page, "Ann", "Bo")
    phone.host.mend()
    page.reload()
    phone.wait_for_python()
    expect(page.locator("[data-sheet-error]")).to_contain_text("Two players are called")
    phone.tap("[data-players]")
    for twin, name in zip(twins[1::2], ["ann", NAMES[1]], strict=True):
        phone.tap(f'[data-member="{twin}"] [data-rename]')
        page.locator("dialog").last.locator('[name="name"]').fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_have_count(1)
    expect_totals(page, [3, -3, 3, -3])
    page.fill('[name="name"]', twins[1])
    phone.tap("[data-submit]")
    expect(page.locator("[data-form-error]")).to_contain_text("Two players are called")
