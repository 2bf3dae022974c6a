"""Finding a strategy lesson, and counting cards."""

import json

from playwright.sync_api import expect

from guandan.api import handle
from guandan_site.content.lessons import courses
from tests.support.phone import PYTHON_TIMEOUT_MS
from tests.support.samples import browser_sample
from tests.support.screens import each_size

FINDS = {"learn/#puzzles": ("残局", "puzzle"), "?drill=track": ("记牌", "card counting")}


def test_search_finds_the_lessons_and_a_saying_is_heard(phone, lang):
    page = phone.page
    phone.open("rules/", lang)
    phone.tap("[data-open-search]")
    for path, words in FINDS.items():
        for word in words:
            page.locator(".search-dialog input").fill(word)
            expect(page.locator(f'.search-dialog a[href$="{path}"]')).to_be_visible()
            page.locator(".search-dialog input").fill("")
            expect(page.locator(".search-result")).to_have_count(0)
    for word in ("strategy", "策略", "技巧"):
        page.locator(".search-dialog input").fill(word)
        found = page.locator('.search-dialog a[href*="learn/#"]:not([href$="#puzzles"])')
        expect(found).to_have_count(len(courses()["nanhu"].strategy))
    phone.tap('.search-dialog a[href$="learn/#leading"]')
    phone.tap('[data-option="0"]')
    expect(page.locator('[data-mark="wrong"] [data-advice]')).to_be_visible()
    expect(page.locator("[data-mark] [data-clause]")).to_have_count(0)
    for right in (2, 1):
        phone.tap(f'[data-option="{right}"]')
        phone.tap("[data-next]")
    expect(page.locator(".learn-saying")).to_contain_text("duìzi xiānxíng")
    with page.expect_response("**/zh/h-pairs-first.mp3") as sound:
        phone.tap(".learn-saying")
    assert sound.value.ok


def test_a_round_is_watched_paused_and_counted(phone):
    page, table = phone.page, phone.page.locator("[data-shown]")
    request = {"op": "_drill", "drill": "track", "rules": "standard", "level": "7", "seed": 3}
    marked = handle(request | {"answer": "0 0 0 0"})
    phone.open("drills/?drill=track&rules=standard&level=7&seed=3", "en")
    expect(table).to_contain_text("Level cards (7)", timeout=PYTHON_TIMEOUT_MS)
    for _ in each_size(page, ["short"]):
        keys, felt = page.locator(".track-keys").bounding_box(), table.bounding_box()
        assert keys["y"] >= felt["y"] + felt["height"]
    phone.tap('[data-watch="watch"]')
    expect(table).not_to_have_attribute("data-shown", "1")
    phone.tap('[data-watch="pause"]')
    shown = table.get_attribute("data-shown")
    phone.tap("[data-language] >> visible=true")
    expect(page.locator('[data-watch="resume"]')).to_have_text("继续")
    expect(table).to_have_attribute("data-shown", shown)

    for move in marked["moves"][int(shown) :]:
        page.locator("[data-step]").dispatch_event("click")
        latest = page.locator(f'[data-latest][data-seat="{move["seat"]}"] [data-card]')
        assert latest.evaluate_all("all => all.map(card => card.dataset.card)") == move["cards"]
    phone.tap("[data-step]")
    played = sum(len(move["cards"]) for move in marked["moves"] if move["seat"] == 0)
    expect(page.locator("[data-hand-card]")).to_have_count(27 - played)
    for found in marked["ranks"]:
        expect(page.locator("[data-check]")).to_be_disabled()
        page.locator(f'[data-rank="{found["rank"]}"]').select_option(str(found["out"]))
    kept = json.loads(page.evaluate("sessionStorage['guandan:counting']"))
    assert kept == json.loads(browser_sample("counting-1.json"))
    page.reload()
    phone.wait_for_python()
    phone.tap("[data-check]")
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "right")
    expect(page.locator("[data-result] [data-card]")).to_have_count(2 + 2 + 8 + 8)
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    phone.tap("[data-next]")
    expect(page.locator('[data-question="4"]')).to_have_attribute("data-shown", "0")
