"""The score sheet's links to the tribute helper and the seat diagram."""

from playwright.sync_api import expect

from tests.browser.test_match import expect_levels, start_match, win
from tests.browser.test_tribute_page import assert_answer, finish, highest, jokers
from tests.support.sheet import NAMES, expect_rounds, play, start, without_python


def expect_open_seats(page, names):
    expect(page.locator("[data-seat]:enabled > :first-child")).to_have_text(names)


def test_the_tribute_helper_asks_only_what_the_round_left_open(phone):
    page = phone.page
    phone.open("sheet/?rules=standard", "en")
    start_match(phone)
    expect_levels(page, "2 2")
    expect(page.locator("[data-to-tribute]")).to_have_count(0)
    for side, partner, levels, order, places in [
        (0, 2, "5 2", "2", ["second", "owes tribute", "first", "owes tribute"]),
        (1, 3, "5 4", "30", ["second", "third", "owes tribute", "first"]),
        (1, 4, "5 5", "1", ["", "first", "", "owes tribute"]),
    ]:
        win(phone, side, partner, levels)
        phone.tap("[data-to-tribute]")
        expect_open_seats(page, NAMES[side::2])
        finish(phone, order)
        expect(page.locator("[data-seat] small")).to_have_text(places)
        if partner == 4:
            page.reload()
            jokers(phone, 3, 0)
            highest(phone, 3, "5C")
            assert_answer(phone, ["3 1 5C"], 3)
            expect(page.locator("[data-leader]")).to_have_text("<b> leads")
        assert "Ann" not in page.url.partition("#")[0]
        page.go_back()
        expect_levels(page, levels)


def test_the_seat_diagram_names_the_players(phone):
    page = phone.page
    without_python(phone)
    phone.open("sheet/", "en")
    start(phone)
    expect(page.locator("[data-to-seats]")).to_have_count(0)
    play(page, "Ann", "老王", 4)
    phone.tap("[data-to-seats]")
    expect(page.locator(".seats-prompt")).to_have_text("Who sits on the right of Ann?")
    phone.tap(page.locator("[data-right]", has_text="<b>"))
    expect_open_seats(page, ["Ann", "老王"])
    finish(phone, "2")
    page.reload()
    lines = page.locator(".dispute-verdict .dispute-part > p")
    expect(lines).to_contain_text(
        ["=1+1 pays Ann, and <b> pays 老王", "=1+1 shuffles and 老王 cuts", "Ann was last"]
    )
    phone.tap('[data-ask="threes"]')
    finish(phone, "01")
    expect(lines).to_contain_text(["Ann and <b> are partners", "<b> and 老王 change seats"])
    phone.tap('[data-ask="finish"]')
    page.reload()
    expect_open_seats(page, ["Ann", "老王", "<b>", "=1+1"])
    assert "Ann" not in page.url.partition("#")[0]
    page.go_back()
    expect_rounds(page, 1)
