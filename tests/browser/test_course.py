"""The course, taken with taps, and the progress that it keeps."""

import json

from playwright.sync_api import expect

from guandan.api import handle
from guandan_site.build.macros.lessons import course
from guandan_site.build.pages import Page
from tests.support.backup import restore_file
from tests.support.phone import PYTHON_TIMEOUT_MS
from tests.support.samples import browser_sample

SAMPLE = browser_sample("progress-1.json")
KEY = "guandan:progress"


def play(phone, cards):
    for code in cards.split():
        phone.tap(phone.page.locator(f'[data-hand-card="{code}"][aria-pressed="false"]').first)
    phone.tap("[data-play]")


def expect_mark(phone, mark, words=""):
    shown = phone.page.locator(f'[data-mark="{mark}"]')
    expect(shown).to_contain_text(words, timeout=PYTHON_TIMEOUT_MS)


def controls_for(step):
    """The selectors that answer a step, in order."""
    if step["type"] == "score":
        return [f'[data-option="{step["offered"].index(handle(step["request"])["points"])}"]']
    if step["type"] != "pick":
        return [f'[data-option="{[option["right"] for option in step["options"]].index(True)}"]']
    cards = [f'[data-hand-card="{code}"][aria-pressed="false"]' for code in step["solution"]]
    return [*cards, "[data-play]"] if cards else ["[data-pass]"]


def stored(phone):
    return phone.page.evaluate("key => localStorage.getItem(key)", KEY)


def complete(phone, lesson):
    page = phone.page
    for index, step in enumerate(lesson["steps"]):
        expect(page.locator(f'[data-step="{lesson["id"]} {index}"]')).to_be_visible()
        for control in controls_for(step):
            page.locator(control).first.dispatch_event("click")
        expect_mark(phone, "right")
        expect(page.locator("[data-mark] :is([data-clause], [data-advice])").first).to_be_visible()
        page.locator("[data-next]").dispatch_event("click")
    expect(page.locator(f'[data-finished="{lesson["id"]}"]')).to_be_visible()


def test_a_released_anchor_opens_under_any_game(phone):
    page = phone.page
    phone.open("learn/?rules=zhadan#order", "en")
    shown = page.locator("[data-lesson-game]")
    expect(shown).to_have_text("Liuyang Zhadan")
    for anchor, game in (("levels", "standard"), ("wild", "standard"), ("teams", "nanhu")):
        page.evaluate("anchor => { location.hash = anchor }", anchor)
        expect(page.locator(f'[data-step="{anchor} 0"]')).to_be_visible()
        expect(shown).to_have_attribute("data-lesson-game", game)
    phone.tap("[data-map]")
    page.reload()
    expect(page.locator(".game-switch")).to_have_attribute("data-rules", "nanhu")


def test_every_lesson_can_be_completed_in_one_page_load(phone):
    page = phone.page
    phone.open("learn/", "zh")
    page.evaluate("window.sameLoad = true")
    done = set()
    for game, lessons in course(Page("zh", "learn/")).items():
        page.locator('.game-switch [name="rules"]').select_option(game)
        # A lesson that two courses share is done in both.
        for lesson in [lesson for lesson in lessons if lesson["id"] not in done]:
            page.locator("[data-continue]").dispatch_event("click")
            expect(page.locator(f'[data-lesson-game="{game}"]')).to_be_visible()
            complete(phone, lesson)
            done.add(lesson["id"])
        expect(page.locator("[data-done]")).to_have_attribute("data-done", str(len(lessons)))
        for onward in (f"play/?rules={game}", "drills/"):
            expect(page.locator(f'[data-finished] a[href$="/{onward}"]')).to_be_visible()
        phone.tap("[data-map]")
    assert page.evaluate("window.sameLoad")


def test_wrong_answers_are_explained_and_hints_fade(phone):
    page = phone.page
    hint = page.locator("[data-help]")
    phone.open("learn/", "en")
    phone.tap("[data-continue]")
    expect(hint).to_have_attribute("data-help", "2")
    play(phone, "4S")
    expect_mark(phone, "wrong", "single 4")
    play(phone, "KS")  # not the card that the hint shows
    expect_mark(phone, "right", "beats the single 8")
    phone.tap("[data-next]")

    expect(hint).to_have_attribute("data-help", "1")
    phone.tap("[data-pass]")
    expect_mark(phone, "wrong", "can beat this one")
    expect(hint.locator("[data-card]")).to_have_attribute("data-card", "2S")
    play(phone, "2S")
    phone.tap("[data-next]")

    expect(hint).to_be_hidden()
    play(phone, "BJ")
    phone.tap("[data-next]")
    play(phone, "KS")
    expect_mark(phone, "wrong")
    phone.tap("[data-pass]")
    phone.tap("[data-next]")
    phone.tap("[data-continue]")

    play(phone, "4S")
    expect_mark(phone, "wrong", "asks for a pair")
    phone.open("learn/#scoring", "en")
    phone.tap('[data-option="0"]')
    expect_mark(phone, "wrong", "third")
    phone.open("learn/#teams", "en")
    phone.tap('[data-option="3"]')
    expect_mark(phone, "wrong", "Clause 1.3")


def test_cards_played_before_python_is_there_are_marked_when_it_comes(phone):
    phone.allow_errors("Failed to load resource")
    phone.host.fail("*wasm*")
    phone.open("learn/#order")
    play(phone, "10H")
    expect(phone.page.locator("[data-retry]")).to_be_visible(timeout=PYTHON_TIMEOUT_MS)
    phone.host.mend()
    phone.tap("[data-retry]")
    expect_mark(phone, "right")


def test_saved_progress_is_resumed_and_merged_with_a_released_file(phone):
    page = phone.page
    phone.open("learn/", "en")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, SAMPLE])
    page.reload()
    expect(page.locator("[data-done]")).to_have_attribute("data-done", "1")
    phone.tap("[data-continue]")
    expect(page.locator('[data-step="runs 2"]')).to_be_visible()
    page.go_back()

    phone.tap('.progress-panel a[href$="about/#backup"]')
    newer = SAMPLE.replace('"version": 1', '"version": 2')
    for text, words in ((SAMPLE[:90], "cut short"), (newer, "newer version")):
        expect(restore_file(phone, text.encode())).to_contain_text(words)
    assert stored(phone) == SAMPLE

    other = json.loads(SAMPLE)
    other["data"]["lessons"] = {
        "order": {"done": False, "step": 1, "at": 1800000000000},
        "runs": {"done": False, "step": 1, "at": 1800000000000},
        "wild": {"done": True, "step": 0, "at": 1},
    }
    restore_file(phone, json.dumps(other).encode())
    page.go_back()
    expect(page.locator("[data-done]")).to_have_attribute("data-done", "2")
    assert json.loads(stored(phone))["data"]["lessons"]["runs"]["step"] == 2


def test_unreadable_progress_is_left_alone(phone):
    phone.open("learn/")
    phone.page.evaluate("key => localStorage.setItem(key, '{')", KEY)
    phone.tap('[data-lesson="teams"]')
    phone.tap('[data-option="2"]')
    phone.tap("[data-map]")
    expect(phone.page.locator('[data-progress-problem="unreadable"]')).to_be_visible()
    assert stored(phone) == "{"
