"""The practice table's hand: all in sight with the trick, and picked and grouped as players do."""

import json
from pathlib import Path

from playwright.sync_api import expect

from guandan.api import handle
from tests.support.phone import PYTHON_TIMEOUT_MS
from tests.support.samples import browser_sample
from tests.support.screens import each_size

FIND_FAULTS = (Path(__file__).parents[1] / "support/table_layout.js").read_text(encoding="utf-8")
MY_TURN = "[data-learners-turn]"
PICKED = "[data-hand-card][aria-pressed=true]"
# No seed deals the worst cases, so they are written into the reply that the page is drawing.
KEEP_REPLY = """{
  const { parse } = JSON;
  JSON.parse = (text) => {
    const value = parse(text);
    if (value?.counts && !value.refused && !value.groups) window.reply = value;
    return value;
  };
}"""
REDRAW = """changes => {
  Object.assign(reply, changes);
  document.querySelector("[data-mute]").click();
}"""
NOTE_LEADS = """() => {
  window.leads = new Set();
  new MutationObserver(() => {
    if (document.querySelector(".playing-prompt").textContent.includes("Your lead")) {
      leads.add(document.querySelector(".playing-play") ? "over a trick" : "on a clear table");
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def of_rank(rank, count):
    return [rank + suit for suit in "SSHHCCDD"[:count]]


RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "4", "3", "2"]
TEN_KINGS = [*of_rank("K", 8), "5H", "5H"]
WORST_HANDS = {
    "widest": [["BJ"], ["LJ"], ["5H"], ["5S"], *[of_rank(rank, 2) for rank in RANKS]],
    "ten of a rank": [["BJ"], ["LJ"], TEN_KINGS, *[of_rank(rank, 1) for rank in RANKS[2:]]],
    "tall and wide": [of_rank(rank, 6 if rank in "A98" else 1) for rank in RANKS] + [["LJ"]],
    "hard to share out": [of_rank(rank, 7) for rank in ("A", "10", "9", "8")],
}


def take_the_turn(phone):
    """Put away whatever is told first."""
    page = phone.page
    waiting = page.locator(f"{MY_TURN}, [data-answer].primary")
    while waiting.get_attribute("data-answer", timeout=PYTHON_TIMEOUT_MS):
        phone.tap("[data-answer].primary")


def codes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(card => card.dataset.handCard)")


def groups(page):
    return page.eval_on_selector_all(
        "[data-group]", "all => all.map(({dataset}) => `${dataset.group} ${dataset.handCard}`)"
    )


def middle(card):
    box = card.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_the_worst_hands_and_a_ten_card_play_are_in_sight_together(new_phone):
    phone = new_phone(reduced_motion="reduce")
    page = phone.page
    page.add_init_script(KEEP_REPLY)
    phone.open("play/?seed=4", "en")
    page.wait_for_selector("[data-answer=start]", timeout=PYTHON_TIMEOUT_MS)
    page.evaluate("reply.opening.events = [{type: 'count', seat: 3, count: 10}]")
    take_the_turn(phone)
    expect(page.locator("[data-line]")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
    name = {"zh": "", "en": "10-card bomb of kings"}
    plays = [of_rank("3", 4), of_rank("4", 5), of_rank("10", 8), TEN_KINGS]
    standard = handle({"op": "_table", "rules": "standard", "level": "5", "seed": 4, "moves": []})
    trick = [{"seat": seat, "cards": cards, "name": name} for seat, cards in enumerate(plays)]
    page.evaluate(REDRAW, {"trick": trick, "to_beat": 3, "wild": "5H", "signs": standard["signs"]})

    dealt = page.evaluate("reply.hand")
    faults = []
    for screen, text in each_size(page, text_sizes=[100, 200]):
        for case, hand in WORST_HANDS.items():
            page.evaluate(REDRAW, {"hand": hand})
            assert len(codes(page, "[data-hand-card]")) == sum(map(len, hand))
            found = page.evaluate(FIND_FAULTS, text == 100)
            faults += [f"{screen} {text}% {case}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)

    page.evaluate(REDRAW, {"hand": dealt})
    phone.tap("[data-do=arrange]")
    expect(page.locator("[data-do=by_rank]")).to_be_visible()
    phone.tap("[data-pass]")
    expect(page.locator("[data-note=refused]")).to_be_visible()
    for screen, _ in each_size(page, text_sizes=[100]):
        assert not page.evaluate(FIND_FAULTS, True), screen

    page.add_style_tag(content=".playing-buttons { translate: 0 200px } body { height: 900px }")
    found = {fault.partition(":")[0] for fault in page.evaluate(FIND_FAULTS, True)}
    assert {"scrolls", "covered", "playing-hand meets playing-buttons"} <= found


def test_picking_and_grouping(phone):
    page = phone.page
    sample = browser_sample("practice-hand-1.json")
    page.add_init_script(f"sessionStorage['guandan:practice-hand'] ??= {json.dumps(sample)}")
    settings = json.dumps(browser_sample("practice-settings-1.json"))
    page.add_init_script(f"localStorage['guandan:practice-settings'] = {settings}")
    phone.open("play/?seed=4", "en")
    take_the_turn(phone)
    straight = ["8S", "7D", "6H", "5C", "4D"]
    assert groups(page) == [*(f"1 {code}" for code in straight), "2 3H", "2 3H"]

    for picked in (straight, ["6H"], []):
        phone.tap(page.get_by_role("button", name="6 of hearts, group 1"))
        assert codes(page, PICKED) == picked
    phone.tap(page.locator("[data-group='2']").first)
    phone.tap("[data-do=ungroup]")
    assert len(groups(page)) == 5

    for card, picked in (("[data-held='6H']", straight), ("[data-held='3H']", [*straight, "3H"])):
        phone.double_tap(card)
        assert codes(page, PICKED) == picked
    page.keyboard.press("Escape")

    jacks = page.locator("[data-hand-card^=J]")
    places = [middle(card) for card in jacks.all()]
    for place in places:
        page.touchscreen.tap(**place)
    expect(page.locator(PICKED)).to_have_count(5)
    # One quick stroke puts four back, and the page stays still even where it could scroll.
    page.add_style_tag(content="body { padding-bottom: 900px }")
    touch = page.context.new_cdp_session(page)
    stroke = [places[0], places[3], {"x": places[3]["x"], "y": places[3]["y"] - 20}]
    for kind, point in zip(("touchStart", "touchMove", "touchMove"), stroke, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(PICKED)).to_have_count(1)
    assert page.evaluate("scrollY") == 0

    jacks.first.focus()
    for key in ("Escape", "Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert codes(page, PICKED) == codes(page, "[data-hand-card^=J]")[:2]
    phone.tap("[data-do=group]")
    assert len(groups(page)) == 7

    # Of two copies, the one that was picked is the one that goes.
    for card in (page.locator("[data-held='3H']"), page.locator("[data-held='3S']")):
        phone.tap(card)
    phone.tap("[data-do=group]")
    before = groups(page)
    phone.tap(page.locator("[data-group='3']").first)
    phone.double_tap("[data-play]")
    expect(page.locator("[data-hand-card]")).to_have_count(25)
    assert codes(page, "[data-held='3H+']") == ["3H"]
    assert groups(page) == before[:7]
    page.reload()
    take_the_turn(phone)
    assert groups(page) == before[:7]

    phone.double_tap("[data-pass]")
    expect(page.locator("[data-seat='0'] .playing-passed")).to_be_visible()
    phone.double_tap("[data-undo]")
    expect(page.locator("[data-note=undone]")).to_be_visible()
    expect(page.locator("[data-hand-card]")).to_have_count(25)
    phone.tap("[data-undo]")
    expect(page.locator("[data-hand-card]")).to_have_count(27)
    assert groups(page) == before

    arranged = handle({"op": "_table", "seed": 4, "moves": [], "action": {"arrange": True}})
    phone.tap("[data-do=arrange]")
    expect(page.locator("[data-do=by_rank]")).to_be_visible()
    assert codes(page, "[data-group]") == [
        code for group in arranged["groups"] if len(group) > 1 for code in group
    ]
    phone.tap(".toast button")
    assert groups(page) == before
    phone.tap("[data-do=arrange]")
    phone.tap("[data-do=by_rank]")
    assert codes(page, "[data-hand-card]") == [code for rank in arranged["hand"] for code in rank]

    for card in jacks.all():
        phone.tap(card)
    phone.tap("[data-play]")
    expect(page.locator("[data-hand-card]")).to_have_count(22)
    page.evaluate(NOTE_LEADS)
    take_the_turn(phone)
    expect(page.locator(".playing-prompt")).to_contain_text("Your lead")
    assert page.evaluate("[...leads]") == ["on a clear table"]
