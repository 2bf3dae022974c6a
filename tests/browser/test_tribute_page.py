"""The tribute helper, by taps."""

from urllib.parse import quote

from playwright.sync_api import expect


def finish(phone, order):
    for seat in order:
        phone.tap(f'[data-seat="{seat}"]')


def jokers(phone, seat, count):
    phone.tap(f'[data-jokers="{seat}"] [data-count="{count}"]')


def highest(phone, seat, card):
    phone.tap(f'[data-highest="{seat}"] [data-key="{card}"]')


def assert_answer(phone, payments, leader):
    expect(phone.page.locator("[data-leader]")).to_have_attribute("data-leader", str(leader))
    shown = phone.page.locator(".tribute-payment").evaluate_all(
        """rows => rows.map(row =>
            [row.dataset.from, row.dataset.to, row.querySelector(".card").dataset.card])"""
    )
    assert [" ".join(row) for row in shown] == payments


def test_double_tribute_then_equal_cards_then_resisting(phone, lang):
    phone.open("tribute/?level=5", lang)
    finish(phone, "02")
    jokers(phone, 1, 0)
    expect(phone.page.locator("[data-highest]")).to_have_count(0)
    jokers(phone, 3, 0)
    expect(phone.page.locator('[data-key="5H"]')).to_have_count(0)
    highest(phone, 1, "K")
    highest(phone, 3, "5C")
    assert_answer(phone, ["3 0 5C", "1 2 K"], 3)
    assert phone.taps == 6
    expect(phone.page.locator("[data-tribute]")).to_be_in_viewport(ratio=0.9)
    expect(phone.page.locator("[data-returnable] .card b")).to_have_text([*"2346789", "10"])
    phone.page.reload()
    assert_answer(phone, ["3 0 5C", "1 2 K"], 3)

    phone.tap('[data-highest="3"] [data-change]')
    highest(phone, 3, "K")
    assert_answer(phone, ["1 0 K", "3 2 K"], 1)
    jokers(phone, 1, 1)
    jokers(phone, 3, 1)
    assert_answer(phone, [], 0)
    expect(phone.page.locator("[data-highest]")).to_have_count(0)
    jokers(phone, 3, 2)
    expect(phone.page.locator("[data-tribute]")).to_have_attribute("data-tribute", "error")


def test_a_link_from_the_match_asks_one_payer_by_name(phone):
    names = quote('["Ann", "Bo", "<i>Cy", "Di"]')
    phone.open(f"tribute/?level=A&order=0132&names={names}", "en")
    expect(phone.page.locator("[data-jokers] strong")).to_have_text(["<i>Cy"])
    jokers(phone, 2, 1)
    assert_answer(phone, ["2 0 BJ"], 2)
    phone.tap("[data-reset]")
    phone.tap("[data-toast-action]")
    assert_answer(phone, ["2 0 BJ"], 2)
    phone.tap("[data-reset]")
    finish(phone, "103")
    jokers(phone, 2, 2)
    assert_answer(phone, [], 1)


def test_nobody_is_asked_for_once_the_round_is_over(phone):
    phone.allow_errors("Failed to load resource")
    phone.host.fail("assets/python/*")
    phone.open("tribute/", "en")
    middle = phone.page.locator(".tribute-middle")
    for order, payers in [("02", "13"), ("013", "2"), ("012", "3")]:
        finish(phone, order[:-1])
        expect(middle).to_have_text("Who was next?")
        finish(phone, order[-1])
        expect(middle).to_have_text("Start over")
        for seat in payers:
            expect(phone.page.locator(f'[data-seat="{seat}"]')).to_be_disabled()
        phone.tap("[data-reset]")
