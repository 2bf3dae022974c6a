"""The menu, and the pages that follow the chosen game."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from guandan_site.content.menu import every_page
from guandan_site.content.rules import GAMES, RULES_PAGES
from tests.browser.test_accessibility import PAGES
from tests.support.fonts import NARROW_FONT, WIDE_FONT
from tests.support.phone import Phone

TESTS = Path(__file__).parents[1]
RELEASED = json.loads((TESTS / "cases/released_links.json").read_text(encoding="utf-8"))
SPILLS = """nav => [nav, ...nav.querySelectorAll("a, [data-text-size]")]
    .filter(one => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth
        || one.getBoundingClientRect().bottom > 640)
    .map(one => one.innerText)"""


def test_the_menu_fits_a_small_phone_and_every_page_has_a_place(phone, lang):
    assert sorted(["", *(link.path for link in every_page())]) == PAGES
    page = phone.page
    page.set_viewport_size({"width": 360, "height": 640})
    phone.open("table-card/", lang)
    phone.tap(".site-menu summary")
    menu = page.locator(".site-menu nav")
    assert menu.locator("a").count() <= 16
    for place in (menu, page.locator(".site-tabs")):
        expect(place.locator("[aria-current]")).to_have_attribute("href", re.compile("/tonight/$"))
    for _text_size in ("normal", "large"):
        for font in (NARROW_FONT, WIDE_FONT):
            page.add_style_tag(content=f':root {{ --sans: "{font}" }}')
            assert menu.evaluate(SPILLS) == [], font
        phone.tap(".site-menu [data-text-size]")


def test_a_guests_answer_chooses_the_game_for_every_page(phone):
    page = phone.page
    rules = page.locator("#five-rules ~ div ol:visible")
    phone.open("tonight/", "en")
    expect(rules).to_contain_text("draw a ♥3")
    expect(page.locator('[data-entry="p25"]:visible')).to_contain_text("never ask your partner")
    phone.tap(page.get_by_role("button", name="Yes, we play with levels"))
    expect(rules).to_contain_text("sits opposite")
    expect(page.locator('[data-entry="p25"]:visible')).to_have_count(0)

    phone.open("start/", "en")
    expect(page.locator("#tribute")).to_be_visible()
    phone.open("disputes/", "en")
    expect(page.locator(".site-menu [data-rules-link]")).to_have_text("Standard rules")
    phone.tap(".site-tabs [data-rules-link]")
    expect(page.locator("#rs1")).to_be_visible()
    expect(page.locator("[data-game-offer]")).to_be_hidden()

    phone.tap('.site-footer a[href$="zhadan/"]')
    phone.tap('[data-game-offer="zhadan"] button')
    phone.tap(".brand")
    expect(page.locator('[data-door="reference"]')).to_have_attribute(
        "href", phone.host.address(RULES_PAGES["zhadan"], "en")
    )


def test_a_link_names_the_game_and_every_anchor_shows_in_each(phone):
    page = phone.page
    for path in ("start/", "tonight/"):
        phone.open(f"{path}?rules=zhadan")
        expect(page.locator("#content")).to_have_attribute("data-game", "zhadan")
        for anchor in RELEASED[path].split():
            for game in GAMES:
                page.evaluate("location.hash = ''")
                page.locator(f'[data-choose="{game}"]').dispatch_event("click")
                page.evaluate("id => { location.hash = id }", anchor)
                expect(page.locator(f"#{anchor}")).to_be_in_viewport()

    phone.open("tonight/?rules=nanhu#levels")
    expect(page.locator("#levels")).to_be_in_viewport()
    phone.tap('[data-choose="nanhu"]')
    page.reload()
    expect(page.locator("#content")).to_have_attribute("data-game", "nanhu")


def test_without_script_a_guide_shows_nanhu_and_says_so(chromium, host):
    phone = Phone(chromium, host, java_script_enabled=False)
    page = phone.page
    page.goto(host.address("tonight/?rules=standard", "en"))
    assert "this page shows Nanhu Guandan" in page.locator("#content").inner_text()
    assert "draw a ♥3" in page.locator("#five-rules ~ div ol:visible").inner_text()
    page.goto(host.address("tonight/#levels", "en"))
    assert page.locator("#levels").is_visible()
    phone.context.close()
