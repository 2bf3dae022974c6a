"""A pack's download is cut: every tool offers to try again, and blames nothing of the user's."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_play import KEY, MY_TURN, store, stored
from tests.support.samples import browser_sample
from tests.support.sheet import SAMPLE, SAMPLE_TOTALS, expect_totals, open_with

ROUND = browser_sample("practice-1.json")


@pytest.fixture
def phone(phone):
    phone.allow_errors("Failed to load resource")
    return phone


FAIL_ONCE = """() => {
  const { onmessage } = self;
  self.onmessage = ({ data: { id } }) => {
    self.onmessage = onmessage;
    const error = { code: "internal", zh: "MemoryError", en: "MemoryError" };
    postMessage({ type: "reply", id, json: JSON.stringify({ ok: false, error }) });
  };
}"""


def cut(phone, pack):
    phone.host.fail(f"assets/python/{pack}.*", None)


def mend_and_retry(phone, within="#content"):
    button = phone.page.locator(f"{within} [data-retry]")
    expect(button).to_be_in_viewport()
    phone.host.mend()
    phone.tap(button)


@pytest.mark.parametrize(
    ("path", "pack", "answer"),
    [
        ("coach/?seed=1", "hands", "[data-plays]"),
        ("tribute/?order=02", "tribute", "[data-jokers]"),
        ("drills/?drill=name&seed=7", "drills", '[data-question="7"]'),
    ],
)
def test_try_again_brings_the_answer(phone, path, pack, answer):
    cut(phone, pack)
    phone.open(path, "en")
    phone.tap("[data-retry]")
    expect(phone.page.locator("[data-lost]")).to_contain_text("could not be downloaded")
    mend_and_retry(phone)
    expect(phone.page.locator(answer).first).to_be_visible()
    expect(phone.page.locator("[data-retry]")).to_have_count(0)


def test_a_lost_pack_does_not_follow_to_the_next_tool(phone):
    cut(phone, "hands")
    phone.open("coach/?seed=1")
    expect(phone.page.locator("[data-retry]")).to_be_visible()
    phone.page.locator('.site-menu a[href$="sheet/"]').dispatch_event("click")
    expect(phone.page.locator("[data-import]")).to_be_visible()
    expect(phone.page.locator("[data-retry]")).to_have_count(0)


def test_a_saved_round_outlives_a_lost_pack_and_a_fault(phone):
    page = phone.page
    phone.open("story/")
    store(phone, ROUND, KEY)
    cut(phone, "play")
    phone.open("play/")
    expect(page.locator("[data-retry]")).to_be_visible()
    page.workers[0].evaluate(FAIL_ONCE)
    mend_and_retry(phone)
    expect(page.locator("[data-question]")).to_have_attribute("data-question", "fault")
    assert stored(page) == json.loads(ROUND)["data"]
    phone.tap("[data-retry]")
    expect(page.locator(MY_TURN)).to_be_visible()
    moves = json.loads(ROUND)["data"]["round"]["moves"]
    assert stored(page)["round"]["moves"][: len(moves)] == moves


def test_sheet_files_go_ahead_once_after_try_again(phone):
    page = phone.page
    cut(phone, "sheets")
    open_with(phone, SAMPLE)
    expect_totals(page, SAMPLE_TOTALS)
    downloads = []
    page.on("download", lambda download: downloads.append(download.url))
    phone.tap("[data-share]")
    for _ in range(2):
        phone.tap('[data-export="csv"]')
        expect(page.locator("dialog [data-retry]")).to_be_visible()
    with page.expect_download() as started:
        mend_and_retry(phone, "dialog")
    text = started.value.path().read_text("utf-8-sig")

    cut(phone, "sheets")
    page.evaluate("localStorage.clear()")
    phone.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    phone.tap("[data-import]")
    page.fill("dialog textarea", text)
    phone.tap("dialog [data-submit]")
    mend_and_retry(phone, "dialog")
    expect(page.locator("[data-rounds]")).to_have_attribute("data-rounds", "4")
    assert len(downloads) == 1
