"""The referee settles disputes, reads the seat diagram and prints the card, all without Python."""

import re

from playwright.sync_api import expect

from guandan_site.content.disputes import disputes
from guandan_site.content.rules import GAMES
from tests.support import sheet
from tests.support.paper import sheets_printed
from tests.support.qr import scan

STEP = ".dispute-step:visible"


def choose(phone, name):
    phone.tap(f'.disputes a[href="#{name}"]:visible')


def test_the_deepest_verdict_is_four_taps_from_home(phone):
    phone.open("", "en")
    phone.tap('[data-door="referee"]')
    for name in ("wrong-play", "wrong-play-in-time", "play-illegal-lead"):
        choose(phone, name)
    parts = phone.page.locator(f"{STEP} .dispute-part")
    expect(parts).to_contain_text(["no second try", "Give the lead to the next player"])
    assert phone.taps == 4
    expect(parts).to_contain_text(["In the rules", "Our interpretation"], use_inner_text=True)
    expect(phone.page.locator(f"{STEP} .dispute-date")).to_contain_text("2026-07-04")


def test_a_verdict_has_a_link_a_clause_both_languages_and_a_way_back(phone):
    page = phone.page
    phone.open("disputes/", "en")
    expect(page.locator("[data-live]")).to_be_visible()
    for tile in page.locator('[data-game="nanhu"] [data-group="common"] a').all():
        expect(tile).to_be_in_viewport(ratio=1)
    choose(phone, "both-threes")
    choose(phone, "both-threes-later")
    assert page.url.endswith("/en/disputes/#both-threes-later")
    chinese = page.locator(STEP).get_by_text("沿用上一局的组队")
    expect(chinese).to_be_hidden()
    phone.tap(f"{STEP} [data-both]")
    expect(chinese).to_be_visible()
    phone.tap(page.locator(f"{STEP} a[data-clause]").first)
    expect(page.locator("dialog #r1-2")).to_be_visible()
    phone.tap("dialog [data-close]")

    phone.tap(f'{STEP} a[href*="seats/"]')
    expect(page.locator('[data-ask="threes"]')).to_have_attribute("aria-pressed", "true")
    page.go_back()
    expect(page.locator(STEP)).to_have_id("both-threes-later")
    page.go_back()
    expect(page.locator(STEP)).to_have_id("both-threes")
    phone.tap(f"{STEP} [data-back]")
    expect(page.locator(".dispute-index")).to_be_visible()


def test_a_foul_goes_to_the_sheet_with_one_tap(phone):
    phone.open("sheet/", "en")
    sheet.start(phone)
    phone.open("disputes/#cards-thrown", "en")
    choose(phone, "cards-in-pile")
    expect(phone.page.locator(STEP)).to_contain_text("pays less by cheating")
    phone.tap(f'{STEP} a[href*="sheet/"]')
    expect(phone.page.locator("[data-foul]")).to_have_attribute("aria-pressed", "true")


def test_a_void_round_goes_to_the_sheet_with_one_tap_and_once(phone):
    phone.open("sheet/", "en")
    sheet.start(phone)
    phone.open("disputes/", "en")
    step = phone.page.locator('section:has(a[href*="void=1"])').last.get_attribute("id")
    phone.open(f"disputes/#{step}", "en")
    phone.tap(f'{STEP} a[href*="void=1"]')
    sheet.expect_rounds(phone.page, 1)
    phone.page.reload()
    sheet.expect_rounds(phone.page, 1)
    assert sheet.stored_sheets(phone.page)[0]["rounds"][0]["void"] is True


def test_every_route_is_on_the_page(phone, lang):
    phone.open("disputes/", lang)
    links = phone.page.locator("[data-group] .dispute-tile, .dispute-choice").evaluate_all(
        "links => links.map(a => [a.closest('section')?.id ?? '', a.hash.slice(1)])"
    )
    assert {tuple(link) for link in links} == {
        ("", *(name if game == "nanhu" else f"{game}-{name}" for name in route))[-2:]
        for game in GAMES
        for route in disputes(game).routes()
    }


def test_the_game_comes_from_the_switch_or_the_link_and_is_always_named(phone):
    page = phone.page
    step, switch = page.locator(STEP), page.locator('select[name="rules"]')
    phone.open("disputes/", "en")
    switch.select_option("standard")
    page.reload()
    expect(switch).to_have_value("standard")
    choose(phone, "standard-count")
    choose(phone, "standard-count-once")
    expect(step).to_contain_text("Standard Guandan")
    expect(step).to_contain_text("announced only once")
    phone.tap(f"{STEP} a[data-clause]")
    expect(page.locator("dialog #rs18")).to_be_visible()

    phone.open("disputes/?#count-once", "en")
    expect(step).to_contain_text("Nanhu Guandan")
    expect(step).to_contain_text("their next play does not count")
    phone.open("disputes/?rules=standard#wrong-play", "en")
    expect(step.locator(".primary")).to_have_attribute("href", re.compile(r"\?rules=standard$"))

    phone.open("disputes/?rules=zhadan", "en")
    page.locator("[data-filter]").fill("cheat")
    tiles = page.locator(".dispute-tile:visible").first
    expect(tiles).to_have_attribute("href", "#zhadan-not-covered")
    switch.select_option("nanhu")
    expect(tiles).to_have_attribute("href", "#signal")
    assert page.url.endswith("?rules=nanhu&q=cheat")


def test_out_of_turn_puts_the_text_first_even_without_scripts(new_phone):
    phone = new_phone(java_script_enabled=False)
    page = phone.context.new_page()
    page.goto(phone.host.address("disputes/", "en"))
    page.locator('.dispute-tile[href="#out-of-turn"]').tap()
    parts = page.locator(f"{STEP} .dispute-part")
    expect(parts).to_contain_text(["the academy decides", "differs from 6.4"], use_inner_text=True)
    expect(page.locator(".dispute-index")).to_be_hidden()
    page.close()
    phone.page.close()


def test_back_climbs_from_a_linked_verdict_and_retraces_taps(phone):
    page, back = phone.page, f"{STEP} [data-back]"
    phone.open("disputes/#count-missed-play", "en")
    entries = page.evaluate("history.length")
    phone.tap(back)
    expect(page.locator(STEP)).to_have_id("count-missed")
    phone.tap(back)
    expect(page.locator(".dispute-index")).to_be_visible()
    assert page.evaluate("history.length") == entries

    choose(phone, "take-back")
    choose(phone, "count-wrong")
    expect(page.locator(STEP)).to_have_id("count-wrong")
    page.reload()
    expect(page.locator("[data-live]")).to_be_visible()
    page.locator(back).evaluate("link => { link.click(); link.click(); }")
    expect(page.locator(STEP)).to_have_id("take-back")
    phone.tap(back)
    expect(page.locator(".dispute-index")).to_be_visible()


def test_the_seat_diagram_answers_each_question(phone):
    phone.open("seats/?ask=finish&taps=9", "en")
    lines = phone.page.locator(".dispute-part p")

    def tap(ask, *seats):
        phone.tap(f'[data-ask="{ask}"]')
        for seat in seats:
            phone.tap(f'[data-seat="{seat}"]')

    tap("cut", 1)
    phone.tap('[data-cut="Q"]')
    expect(lines).to_contain_text(["South draws first"])
    phone.tap("[data-undo]")
    phone.tap('[data-cut="2H"]')
    expect(lines).to_contain_text(["cut again"])
    tap("threes", 0, 3)
    expect(lines).to_contain_text(["South and West", "West and North change seats", "South leads"])
    tap("finish", 0, 1, 3)
    expect(lines).to_contain_text(
        ["East pays North, and West pays South", "East shuffles and South cuts", "North was last"]
    )
    tap("finish", 1, 3)
    phone.page.reload()
    expect(lines.last).to_contain_text("So North, on the right")
    expect(phone.page.locator(".dispute-mark").last).to_contain_text("national practice")


def test_the_card_prints_on_one_sheet_with_a_code_for_this_site(phone, lang):
    page = phone.page
    phone.open("disputes-card/", lang)
    picture = page.locator("[data-qr] svg").screenshot()
    for game in ("nanhu", "standard", "zhadan"):
        phone.tap(f'[data-choose="{game}"]')
        expect(page.locator(".dispute-card-rows:visible")).to_have_attribute("data-games", game)
        sheets = sheets_printed(page)
        assert set(sheets.values()) == {1}, (game, sheets)
    expect(page.locator("[data-address]")).to_contain_text("?rules=zhadan")

    assert scan(page, picture)["data"] == phone.host.address("", lang)
