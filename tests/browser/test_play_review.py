"""The review after a round at the practice table, and a second try from it."""

import json

from playwright.sync_api import expect

from benchmarks.sparring import at_strength, careless, stored_round
from guandan.api import handle
from tests.browser.test_accessibility import AT_REST, AXE, SERIOUS
from tests.browser.test_in_sight import FIND_FAULTS
from tests.browser.test_lost_packs import FAIL_ONCE
from tests.browser.test_play import (
    HURRY,
    MY_TURN,
    near_the_end,
    read_on,
    save_elsewhere,
    saved_round,
    saving,
    skip_to,
    store,
    stored,
)
from tests.support.samples import browser_sample
from tests.support.screens import each_size

OPEN_HANDS = """() => [...document.querySelectorAll("[data-open-seat]")].map((seat) =>
  [...seat.querySelectorAll(".replay-stack [data-card]")].map((pip) => pip.dataset.card))"""
NOTE_PROGRESS = """() => {
  window.shown = new Set();
  const note = () => shown.add(document.querySelector("dialog progress")?.value);
  new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
}"""


def reviewed(round_):
    return handle({"op": "_review", **round_, "weighed": len(round_["moves"])})


def full_review(**set_up):
    """A careless round with three mistakes, the first of which has a lesson, and a good move."""
    for seed in range(200):
        round_ = stored_round(careless, seed, **set_up)
        review = reviewed(round_)
        faults = [each["fault"] and each["fault"]["code"] for each in review["mistakes"]]
        if len(faults) == 3 and faults[0] == "fault_broke_up" and review["good"]:
            return round_, review
    raise LookupError("no such round")


def sit(phone, round_, lang="en"):
    store(
        phone, json.dumps({"version": 2, "data": {"rounds": {round_["rules"]: round_}, "kept": []}})
    )
    phone.open(f"play/?rules={round_['rules']}", lang)
    phone.page.wait_for_selector("[data-review]", timeout=60_000)


def expect_frame(page, review, at):
    expect(page.locator("[data-at]")).to_have_attribute("data-at", str(at))
    hands = [[code for stack in hand for code in stack] for hand in review["frames"][at]["hands"]]
    assert page.evaluate(OPEN_HANDS) == hands


def test_a_match_round_is_reviewed_and_tried_again(phone):
    round_, review = full_review(rules="standard", earlier=[[1, 3]])
    worst, second, _ = review["mistakes"]
    page = phone.page
    page.add_init_script(HURRY)
    phone.open("story/")
    sit(phone, round_)
    record = page.inner_text(".round-record")

    page.evaluate(NOTE_PROGRESS)
    phone.double_tap("[data-review]")
    expect_frame(page, review, worst["at"])
    assert len(page.evaluate("[...shown].filter(Boolean)")) > 1
    expect(page.locator("dialog")).to_contain_text("The computer's opinion")
    expect(page.locator("[data-moment=mistake]")).to_have_count(3)
    expect(page.locator("[data-made]")).to_contain_text(worst["fault"]["en"])
    expect(page.locator("[data-better]")).to_contain_text(worst["reason"]["en"])
    expect(page.locator("[data-marked]")).to_have_count(len(worst["move"]["cards"]))
    phone.double_tap("[data-go=next]")
    expect_frame(page, review, worst["at"] + 2)
    page.keyboard.press("ArrowLeft")
    expect_frame(page, review, worst["at"] + 1)
    page.fill("dialog input", "1")
    expect_frame(page, review, 1)
    expect(page.locator("dialog")).to_contain_text("Before the lead")

    phone.tap("[data-moment=mistake] >> nth=1")
    phone.double_tap("[data-try-again]")
    for _ in range(2):
        read_on(phone)
        expect(page.locator(MY_TURN)).to_have_attribute("data-moves", str(second["at"]))
        page.reload()
    read_on(phone)
    trying = saved_round(page, "standard")
    first_try = trying.pop("first_try")
    skip_to(phone, near_the_end(trying)[0] | {"first_try": first_try})
    phone.tap("[data-hint]")
    note = page.wait_for_selector("[data-note^=hint]").get_attribute("data-note")
    phone.tap("[data-play]" if note == "hint_play" else "[data-pass]")
    read_on(phone)
    expect(page.locator("[data-result]")).to_contain_text("A second try")
    expect(page.locator("[data-again], [data-sum]")).to_have_count(0)
    assert page.inner_text(".round-record") == record

    phone.tap("[data-review]")
    expect_frame(page, review, second["at"])
    assert saved_round(page, "standard") == round_
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-again]")).to_have_text("Next round")

    phone.tap("[data-undo]")
    expect(page.locator("[data-note=second_try]")).to_be_visible()
    assert saved_round(page, "standard")["first_try"]["moves"] == round_["moves"]
    phone.tap("[data-back-to-review]")
    phone.tap("[data-moment=mistake] >> nth=0")
    phone.tap("[data-lesson]")
    expect(page.locator("#content h2").first).to_contain_text("Sort your hand")
    page.go_back()
    phone.tap("[data-review]")
    phone.tap("[data-moment=mistake] >> nth=1")
    phone.tap("dialog [data-close]")
    phone.tap("[data-review]")
    expect_frame(page, review, second["at"])


def test_the_review_fits_every_screen(phone, lang):
    round_, _ = full_review()
    page = phone.page
    phone.open("story/")
    sit(phone, round_, lang)
    phone.tap("[data-review]")
    page.wait_for_selector("[data-better]")
    answer = "[data-made], [data-better], [data-open-seat], [data-try-again], [data-moment]"
    for screen, text in each_size(page):
        asked = {"width": page.viewport_size["width"], "answer": answer if text == 100 else ""}
        assert page.evaluate(FIND_FAULTS, asked) == [], (screen, text)
    page.add_script_tag(path=AXE)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_function(AT_REST)
        assert page.evaluate(SERIOUS, {}) == []


def test_a_clean_round_says_so_after_a_fault_and_a_stored_try_leads_back(phone):
    page, round_ = phone.page, stored_round(at_strength("expert"), 1)
    phone.open("story/")
    sit(phone, round_)
    page.workers[0].evaluate(FAIL_ONCE)
    phone.tap("[data-review]")
    phone.tap("dialog [data-retry]")
    expect(page.locator("[data-no-mistakes]")).to_be_visible()
    expect(page.locator("[data-made=good]")).to_contain_text(
        reviewed(round_)["good"]["reason"]["en"]
    )

    sample = browser_sample("practice-second-try-2.json")
    first_try = json.loads(sample)["data"]["rounds"]["nanhu"]["first_try"]
    store(phone, sample)
    page.reload()
    read_on(phone)
    phone.double_tap("[data-back-to-review]")
    expect(page.locator("[data-at]")).to_have_attribute("data-at", str(first_try["left_at"]))
    expect(page.locator("dialog")).to_have_count(1)
    assert stored(page)["rounds"]["nanhu"]["moves"] == first_try["moves"]

    # A tab that has fallen behind overwrites neither another's second try nor its next round.
    phone.tap("[data-close]")
    save_elsewhere(phone, sample)
    phone.tap("[data-settings]")
    phone.tap("[data-new-round]")
    expect(page.locator("[data-question=replace]")).to_be_visible()
    phone.tap("[data-answer=resume]")
    read_on(phone)
    save_elsewhere(phone, saving(round_))
    expect(page.locator("[data-back-to-review]")).to_be_disabled()
