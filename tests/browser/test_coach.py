"""The hand coach in real Chromium with real Pyodide."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from guandan.api import handle
from tests.support.samples import browser_sample

EVERY_RANK = "BJ LJ 2H 2S AS KH QC JD 10H 10D 9S 8C 7S 7S 7H 7H 7C 7C 7D 7D 6S 5H 4C 3D 3S 3H AD"
# Two straights that use two of the four sevens, against a bomb and what it leaves.
BOMB_OR_STRAIGHTS = "3S 4H 5C 6D 7S 7H 7C 7D 8S 9H 10C JD"


def codes(locator, attribute="data-hand-card"):
    return sorted(locator.evaluate_all(f"all => all.map(one => one.getAttribute('{attribute}'))"))


def test_a_dealt_hand_is_split_and_its_link_deals_it_again(phone, lang):
    phone.open("coach/", lang)
    page = phone.page
    phone.tap("[data-deal]")
    hand = page.locator("[data-hand-card]")
    expect(hand).to_have_count(27)
    dealt = codes(hand)
    assert codes(page.locator('[data-plays="kept"] .card'), "data-card") == dealt

    play = page.locator("[data-coach-play]").last
    phone.tap(play)
    assert codes(page.locator(".hand-chosen")) == codes(play.locator(".card"), "data-card")
    expect(page.locator(".hand")).to_be_in_viewport(ratio=1)
    expect(play).to_be_in_viewport()

    assert "seed=" in page.url
    page.reload()
    expect(hand).to_have_count(27)
    assert codes(hand) == dealt


def test_a_hand_is_keyed_in_and_mistakes_are_explained(phone):
    phone.open("coach/", "en")
    page = phone.page
    hand, error = page.locator("[data-hand-card]"), page.locator("[data-coach-error]")
    phone.tap('[data-key="AS"]')
    phone.tap('[data-suit-key="H"]')
    phone.tap('[data-key="9H"]')
    phone.tap('[data-key="9H"]')
    expect(page.locator(".coach")).to_have_attribute("aria-busy", "false")
    phone.tap('[data-key="9H"]')
    expect(error).to_have_text(handle({"op": "arrange", "cards": "AS 9H 9H 9H"})["error"]["en"])
    assert codes(hand) == ["9H", "9H", "AS"]
    phone.tap('[data-key="clear"]')
    expect(hand).to_have_count(0)
    phone.tap("[data-restore]")
    phone.tap('[data-hand-card="AS"]')
    expect(page.locator("[data-count]")).to_have_text("2 of 27 cards")
    expect(error).to_have_count(0)
    assert "cards=9H+9H&" in page.url

    page.fill("[name=cards]", "3 4 5")
    expect(error).to_have_text(handle({"op": "arrange", "cards": "3 4 5"})["error"]["en"])

    page.fill("[name=cards]", EVERY_RANK)
    expect(hand).to_have_count(27)
    for box in (card.bounding_box() for card in hand.all()):
        assert box["width"] >= 38
        assert box["height"] >= 32

    page.fill("[name=cards]", BOMB_OR_STRAIGHTS)
    phone.tap('[data-tab="splits"]')
    expect(page.locator('[data-plays="fewest"] [data-coach-play]')).to_have_count(3)
    expect(page.locator('[data-plays="kept"] [data-coach-play="bomb.7.4"]')).to_be_visible()

    page.select_option("[name=rules]", "zhadan")
    expect(page.locator("[data-not-coached]")).to_contain_text("does not sort Zhadan")


def test_an_entered_hand_is_kept_and_outlives_a_link(phone):
    phone.open("coach/", "en")
    page = phone.page

    def holds(cards):
        expect(page.locator("[name=cards]")).to_have_value(cards)

    phone.tap('[data-key="AS"]')
    phone.tap('[data-key="KS"]')
    phone.tap('.site-tabs a[href$="learn/"]')
    phone.tap('.site-tabs a[href$="coach/"]')
    phone.tap('[data-key="QS"]')
    holds("AS KS QS")
    page.go_back()
    expect(page.locator(".coach")).to_have_count(0)
    page.go_back()
    holds("AS KS QS")
    phone.tap("a[data-language]")
    expect(page.locator('[data-tab="edit"]')).to_have_text("改牌")
    holds("AS KS QS")

    phone.open("coach/?cards=3D 4D&view=edit")
    phone.tap('[data-key="5S"]')
    page.reload()
    holds("3D 4D 5S")
    for cards in ("AS KS QS", "3D 4D 5S"):
        phone.tap("[data-restore]")
        holds(cards)

    # A 28th card is refused, so the sample hand has not become an entered one.
    phone.tap("[data-deal]")
    phone.tap('[data-tab="edit"]')
    expect(page.locator(".coach")).to_have_attribute("aria-busy", "false")
    phone.tap('[data-key="5S"]')
    expect(page.locator("[data-coach-error]")).to_be_visible()
    phone.tap("[data-restore]")
    holds("3D 4D 5S")


def test_the_saved_sample_opens(phone):
    sample = browser_sample("coach-1.json")
    phone.page.add_init_script(f"sessionStorage['guandan:coach'] = {json.dumps(sample)}")
    phone.open("coach/", "en")
    expect(phone.page.locator(".coach-felt")).to_contain_text("Sample hand 23")
    expect(phone.page.locator("[name=against]")).to_have_value("K K")
    phone.tap("[data-restore]")
    expect(phone.page.locator("[data-coach-play]")).to_have_count(1)
    assert codes(phone.page.locator("[data-hand-card]")) == ["10D", "AH", "AS", "BJ"]


def test_bombs_and_answers_follow_the_game(phone):
    phone.open(f"coach/?cards={quote('9S 9S 9H 9H 9C 9C KS KD 5S')}", "en")
    page = phone.page
    expect(page.locator('[data-plays="kept"]')).to_contain_text("No split has fewer")
    expect(page.locator('[data-plays="fewest"]')).to_have_count(0)
    phone.tap('[data-tab="bombs"]')
    expect(page.locator('[data-plays="bombs"] [data-multiplier]')).to_have_text("Round ×2")

    phone.tap('[data-tab="beat"]')
    phone.tap('[data-key="Q"]')
    phone.tap('[data-key="Q"]')
    answers = page.locator('[data-plays="answers"] [data-coach-play]')
    expect(answers.first).to_have_attribute("data-coach-play", "pair.K.2")
    expect(answers.last).to_have_attribute("data-coach-play", "bomb.9.6")
    assert answers.first.bounding_box()["y"] + 80 < page.locator(".keypad").bounding_box()["y"]
    phone.tap(answers.first)
    expect(page.locator(".hand-chosen").first).to_be_in_viewport()

    page.select_option("[name=rules]", "standard")
    page.select_option("[name=level]", "9")
    expect(answers.nth(1)).to_have_attribute("data-coach-play", "pair.9.2")
    expect(page.locator("[data-multiplier]")).to_have_count(0)

    page.fill("[name=against]", "BJ BJ LJ LJ")
    expect(page.locator("[data-cannot-beat]")).to_be_visible()
    page.fill("[name=against]", "3 4")
    expect(page.locator("[data-no-play]")).to_be_visible()
