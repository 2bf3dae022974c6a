"""The practice table, played with taps."""

import json

import pytest
from playwright.sync_api import expect

from guandan.api import handle
from tests.support.samples import browser_sample

KEY = "guandan:practice"
MY_TURN = "[data-learners-turn]"
# The pauses between moves are for people.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms) => wait(then, ms < 4000 ? ms / 40 : ms);
}"""
NOTE_CLIPS = """{
  const { play } = HTMLMediaElement.prototype;
  window.clips = [];
  HTMLMediaElement.prototype.play = function () {
    clips.push(this.src.match(/audio\\/(.*)\\.mp3/)[1]);
    return play.call(this);
  };
}"""
COUNT_REQUESTS = """{
  const { postMessage } = Worker.prototype;
  window.tableRequests = 0;
  Worker.prototype.postMessage = function (message) {
    tableRequests += JSON.stringify(message).includes("computer");
    postMessage.call(this, message);
  };
}"""
BOTTOM = 'scrollY + document.querySelector(".playing-buttons").getBoundingClientRect().bottom'


def table(round_, **action):
    return handle({"op": "_table", **round_, "action": action or None})


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))["data"]


def store(phone, text, key=KEY):
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def saving(round_):
    return json.dumps({"version": 1, "data": {"round": round_, "kept": []}})


def follow_hint(phone):
    page = phone.page
    before = page.get_attribute(".playing", "data-moves")
    page.dispatch_event("[data-hint]", "click")
    note = page.wait_for_selector("[data-note^=hint]")
    assert len(note.inner_text()) > len(note.query_selector("b").inner_text()) + 5
    assert page.evaluate(BOTTOM) <= page.viewport_size["height"]
    playing = note.get_attribute("data-note") == "hint_play"
    page.tap("[data-play]" if playing else "[data-pass]")
    page.wait_for_selector(f'.playing:not([data-moves="{before}"])')
    page.wait_for_selector(f"{MY_TURN}, [data-result]", timeout=60_000)


def test_a_whole_round_offline(new_phone, host):
    phone = new_phone(service_workers="allow")
    phone.allow_errors(r"when fetching the script|sw\.js|\.mp3")
    page = phone.page
    page.add_init_script(HURRY)
    phone.open("rules/")
    page.wait_for_selector("html[data-offline=saved]", state="attached", timeout=120_000)
    host.stop()

    phone.open("play/?seed=4", "en")
    dealt = table({"seed": 4, "moves": []})
    expect(page.locator("[data-question=draw]")).to_contain_text(dealt["draw"]["en"])
    expect(page.locator("[data-hand-card]")).to_have_count(27)
    phone.tap("[data-answer=start]")
    page.wait_for_selector(MY_TURN)
    first_decision = stored(page)["round"]

    for column in (-1, -2):
        phone.tap(page.locator(".hand-column").nth(column).locator("[data-hand-card]").last)
    phone.tap("[data-play]")
    refused = table(first_decision, play=[cards[-1] for cards in dealt["hand"][-2:]])["refused"]
    expect(page.locator("[data-note=refused]")).to_contain_text(refused["en"])
    expect(page.locator("[data-note=refused] [data-clause]")).to_contain_text(refused["clause"])
    assert stored(page)["round"] == first_decision

    follow_hint(phone)
    phone.tap("[data-undo]")
    expect(page.locator("[data-note=undone]")).to_be_visible()
    expect(page.locator("[data-hand-card]")).to_have_count(27)
    assert stored(page)["round"] == first_decision

    follow_hint(phone)
    follow_hint(phone)
    felt = page.locator(".playing-seats").text_content()
    page.reload()
    page.wait_for_selector(MY_TURN, timeout=60_000)
    assert page.locator(".playing-seats").text_content() == felt

    while not page.locator("[data-result]").count():
        follow_hint(phone)
    result = table(stored(page)["round"])["result"]
    expect(page.locator("[data-sum]")).to_have_text(result["sum"]["en"])
    expect(page.locator("[data-points]")).to_have_text(
        [f"{'+' if seat in result['winners'] else '−'}{result['points']}" for seat in range(4)]
    )
    phone.tap("[data-again]")
    expect(page.locator("[data-question=draw]")).to_be_visible()
    assert stored(page)["round"]["moves"] == []


def test_the_saved_sample_resumes_and_a_link_asks_before_replacing_it(phone):
    page = phone.page
    sample = browser_sample("practice-1.json")
    round_ = json.loads(sample)["data"]["round"]
    phone.open("story/")
    store(phone, sample)
    store(phone, browser_sample("practice-settings-1.json"), f"{KEY}-settings")

    phone.open("play/?seed=99")
    expect(page.locator("[data-question=replace]")).to_be_visible()
    assert stored(page)["round"] == round_
    phone.tap("[data-answer=resume]")
    expect(page.locator(MY_TURN)).to_have_attribute("data-moves", str(len(round_["moves"])))
    expect(page.locator("[data-mute]")).to_have_attribute("aria-pressed", "true")
    assert "seed" not in page.url
    phone.tap("[data-settings]")
    for setting in ("voice_zh", "pace_fast"):
        expect(page.locator(f"[data-setting={setting}]")).to_have_attribute("aria-pressed", "true")

    phone.open("play/?seed=<b>x")
    expect(page.locator("[data-question=bad_seed]")).to_be_visible()
    assert stored(page)["round"] == round_

    phone.open("play/?seed=99")
    phone.tap("[data-answer=deal_seed]")
    expect(page.locator("[data-question=draw]")).to_be_visible()
    assert stored(page)["round"] == {"seed": 99, "moves": []}


def test_a_round_that_the_engine_refuses_is_kept(phone):
    broken = {"seed": 4, "moves": [{"seat": 1, "cards": ["BJ", "BJ", "BJ"]}]}
    phone.open("story/")
    store(phone, saving(broken))
    phone.open("play/")
    expect(phone.page.locator("[data-question=broken]")).to_be_visible()
    assert stored(phone.page)["round"] == broken
    phone.tap("[data-answer=new_round]")
    expect(phone.page.locator("[data-question=draw]")).to_be_visible()
    assert stored(phone.page)["kept"] == [broken]


@pytest.fixture
def ambiguous_lead():
    """A deal that the learner leads with two pairs in a row and both wilds."""
    for seed in range(2000):
        round_ = {"seed": seed, "moves": []}
        dealt = table(round_)
        if dealt["turn"] == 0 and sum(cards.count("2H") for cards in dealt["hand"]) == 2:
            pairs = [cards[:2] for cards in dealt["hand"] if len(cards) > 1 and "2H" not in cards]
            cards = [*pairs[-1], *pairs[-2], "2H", "2H"]
            if choices := table(round_, play=cards).get("choose"):
                return seed, cards, choices
    raise LookupError


def test_declaring_aloud_and_silence_after_leaving(phone, ambiguous_lead):
    seed, cards, choices = ambiguous_lead
    page = phone.page
    page.add_init_script(NOTE_CLIPS)
    page.add_init_script(COUNT_REQUESTS)
    page.clock.install()
    phone.open(f"play/?seed={seed}", "en")
    expect(page.locator("[data-question=draw]")).to_be_visible()
    assert page.evaluate("clips") == []
    phone.tap("[data-answer=start]")
    expect(page.locator(".playing-subtitle")).to_contain_text("hóngtáo")
    assert page.evaluate("clips")[-1] in ("zh/p4", "zh/p5", "zh/p6")

    for code in cards:
        phone.tap(page.locator(f'[data-hand-card="{code}"][aria-pressed=false]').first)
    phone.tap("[data-play]")
    expect(page.locator("[data-declare]")).to_have_text([each["name"]["en"] for each in choices])
    phone.tap(page.locator("[data-declare]").last)
    expect(page.locator('[data-seat="0"] [data-kind]')).to_be_visible()
    assert stored(page)["round"]["moves"][0]["reading"]["kind"] == choices[-1]["kind"]

    phone.tap(".brand")
    expect(page.locator(".playing")).to_have_count(0)
    left = stored(page), page.evaluate("[clips, tableRequests]")
    page.clock.run_for(10_000)
    assert (stored(page), page.evaluate("[clips, tableRequests]")) == left
