"""The practice table, played with taps."""

import json

import pytest
from playwright.sync_api import expect

from guandan.api import handle
from tests.support.samples import browser_sample

KEY = "guandan:practice"
MY_TURN = "[data-learners-turn]"
WAITING_CARD = ":is([data-question=draw], [data-waits])"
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
    return handle({"op": "_table", **round_, "strength": "beginner", "action": action or None})


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))["data"]


def store(phone, text, key=KEY):
    phone.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def saving(round_):
    return json.dumps({"version": 1, "data": {"round": round_, "kept": []}})


def saved_round(page, rules="nanhu"):
    return {name: value for name, value in stored(page)["rounds"][rules].items() if name != "over"}


def read_on(phone):
    """Puts away each card until the learner's turn or the result. Returns what was explained."""
    page, explained = phone.page, set()
    while True:
        page.wait_for_selector(f"{MY_TURN}, [data-result], {WAITING_CARD}", timeout=60_000)
        if not page.locator(WAITING_CARD).count():
            return explained
        explained |= {
            each.get_attribute("data-explains") for each in page.locator("[data-explains]").all()
        }
        phone.tap(f"{WAITING_CARD} [data-answer]")


def follow_hint(phone):
    page = phone.page
    before = page.get_attribute(".playing", "data-moves")
    phone.tap("[data-hint]")
    note = page.wait_for_selector("[data-note^=hint]")
    assert len(note.inner_text()) > len(note.query_selector("b").inner_text()) + 5
    assert page.evaluate(BOTTOM) <= page.viewport_size["height"]
    playing = note.get_attribute("data-note") == "hint_play"
    phone.tap("[data-play]" if playing else "[data-pass]")
    page.wait_for_selector(f'.playing:not([data-moves="{before}"])')
    read_on(phone)


def near_the_end(round_):
    """The round played by the hints up to the learner's last decision, and its result."""
    reply = table(round_)
    while "result" not in reply:
        assert "refused" not in reply
        round_ = round_ | {"moves": reply["moves"]}
        if reply["turn"]:
            reply = table(round_, computer=True)
        else:
            last, hint = round_, table(round_, hint=True)["hint"]
            move = {name: value for name, value in hint.items() if name != "name"}
            reply = table(round_ | {"moves": [*round_["moves"], move]})
    return last, reply["result"]


def save_elsewhere(phone, text):
    store(phone, text)
    phone.page.evaluate("key => dispatchEvent(new StorageEvent('storage', { key }))", KEY)


def skip_to(phone, round_):
    """As if another tab had played this far."""
    saved = stored(phone.page)
    saved["rounds"][round_["rules"]] = round_
    save_elsewhere(phone, json.dumps({"version": 2, "data": saved}))
    phone.tap("[data-answer=resume_here]")
    read_on(phone)


def finish(phone, rules):
    follow_hint(phone)
    page, result = phone.page, table(saved_round(phone.page, rules))["result"]
    expect(page.locator("[data-sum]")).to_have_text(result["sum"]["en"])
    expect(page.locator("[data-points]")).to_have_text([each["en"] for each in result["figures"]])
    expect(page.locator("[data-result] [data-place]")).to_contain_text(
        list(map(str, result["places"]))
    )
    expect(page.locator("[data-result] [data-step]")).to_contain_text(
        [step["en"] for step in result["steps"]]
    )
    return result


def played(page, kind="rounds"):
    return int(page.inner_text(f"[data-record={kind}]").split("/")[1])


def pick(phone, code):
    """Taps the corner that shows, since a card lies partly under its neighbours."""
    card = phone.page.locator(f'[data-hand-card="{code}"][aria-pressed=false]').first
    card.tap(position={"x": 8, "y": 8})


@pytest.fixture
def before_a_tribute():
    """A match's first round, nearly over; and a seed at which the learner then gives a card."""
    for seed in range(20):
        first, result = near_the_end({"rules": "standard", "seed": seed, "moves": []})
        second = {**result["next"], "seed": seed + 100, "moves": []}
        reply = table(second)
        while reply["step"] and reply["turn"]:
            reply = table(second | {"moves": reply["moves"]}, computer=True)
        if reply["step"] and reply["step"]["type"] != "resist":
            return first, second, reply
    raise LookupError


def test_a_match_with_its_tribute_and_a_zhadan_round_offline(new_phone, host, before_a_tribute):
    first, second, due = before_a_tribute
    phone = new_phone(service_workers="allow")
    phone.allow_errors(r"when fetching the script|sw\.js|\.mp3")
    page = phone.page
    page.add_init_script(HURRY)
    page.add_init_script(f"Math.random = () => {(second['seed'] + 0.5) / 1e6}")
    phone.open("rules/")
    page.wait_for_selector("html[data-offline=saved]", state="attached", timeout=120_000)
    host.stop()

    phone.open(f"play/?rules=standard&seed={first['seed']}", "en")
    phone.tap("[data-answer=start]")
    assert "explain_level" in read_on(phone)
    skip_to(phone, first)
    finish(phone, "standard")
    phone.tap("[data-undo]")
    read_on(phone)
    finish(phone, "standard")
    assert played(page) == 1

    phone.tap("[data-again]")
    expect(page.locator("[data-question=draw]")).to_contain_text(due["opening"]["title"]["en"])
    phone.tap("[data-answer=start]")
    explained = read_on(phone)
    assert "explain_level" not in explained
    assert {step["code"] for step in due["explain"]} & explained
    at_tribute = second | {"moves": due["moves"]}
    allowed = due["step"]["allowed"]
    wrong = next(code for cards in due["hand"] for code in cards if code not in allowed)
    pick(phone, wrong)
    phone.tap("[data-play]")
    refused = table(at_tribute, play=[wrong])["refused"]
    expect(page.locator("[data-note=refused]")).to_contain_text(refused["en"])
    page.reload()
    assert not read_on(phone)
    for undo in (True, False):
        assert saved_round(page, "standard") == at_tribute
        pick(phone, allowed[0])
        phone.tap("[data-play]")
        page.wait_for_selector(f'.playing:not([data-moves="{len(due["moves"])}"])')
        if undo:
            phone.tap("[data-undo]")
        read_on(phone)
    paid = saved_round(page, "standard")
    given = {"seat": 0, "cards": allowed[:1], "type": due["step"]["type"]}
    assert paid["moves"][len(due["moves"])] == given
    phone.tap("[data-log]")
    expect(page.locator("[data-logged]")).to_have_count(len(paid["moves"]))
    expect(page.locator(f'[data-trick="0"] [data-card="{allowed[0]}"]').first).to_be_visible()
    page.go_back()
    skip_to(phone, near_the_end(paid)[0])
    finish(phone, "standard")
    assert played(page) == 2
    phone.tap("[data-review]")
    expect(page.locator("[data-open-seat]")).to_have_count(4)
    phone.tap("dialog [data-close]")

    phone.tap(".playing [data-game]")
    phone.tap("dialog [data-game=zhadan]")
    phone.tap("[data-deal]")
    phone.tap("[data-answer=start]")
    assert "explain_show" in read_on(phone)
    skip_to(phone, near_the_end(saved_round(page, "zhadan"))[0])
    finish(phone, "zhadan")
    assert played(page) == 1
    expect(page.locator("[data-review]")).to_have_count(0)

    phone.tap(".playing [data-game]")
    phone.tap("dialog [data-game=standard]")
    phone.tap("dialog [data-resume]")
    expect(page.locator("[data-again]")).to_have_text("Next round")


def test_a_match_keeps_its_house_rules_and_ends(phone):
    page = phone.page
    page.add_init_script(HURRY)
    house = {"three_failures": True}
    at_ace = {"rules": "standard", "house": house, "earlier": [[0, 2]] * 4, "moves": []}
    endings = (near_the_end(at_ace | {"seed": seed}) for seed in range(40))
    last = next(round_ for round_, result in endings if result["match_won"])
    phone.open("story/")
    store(phone, json.dumps({"version": 2, "data": {"rounds": {"standard": last}, "kept": []}}))
    now = {"target": "K"}
    store(phone, json.dumps({"version": 1, "data": {"standard": now}}), "guandan:house")
    phone.open("play/?rules=standard", "en")
    read_on(phone)
    finish(phone, "standard")
    expect(page.locator("[data-result] h2")).to_have_text("You win the match!")
    expect(page.locator("[data-record=matches]")).to_have_text("1 / 1")
    assert saved_round(page, "standard")["house"] == house

    phone.tap(".playing [data-game]")
    phone.tap("[data-length=one_round]")
    page.select_option("dialog [name=level]", "Q")
    phone.tap("[data-deal]")
    expect(page.locator("[data-sign=level]")).to_contain_text("Q")
    assert saved_round(page, "standard")["house"] == now


def test_each_game_of_the_sample_carries_on(phone):
    page, sample = phone.page, browser_sample("practice-2.json")
    rounds = json.loads(sample)["data"]["rounds"]
    phone.open("story/")
    store(phone, sample)
    phone.open("play/")
    for rules, round_ in rounds.items():
        phone.tap(".playing [data-game]")
        phone.tap(f"dialog [data-game={rules}]")
        phone.tap("dialog [data-resume]")
        read_on(phone)
        expect(page.locator(MY_TURN)).to_have_attribute("data-moves", str(len(round_["moves"])))
    assert stored(page)["rounds"] == rounds


def test_a_released_round_carries_on_and_a_released_link_asks_first(phone):
    page = phone.page
    page.add_init_script(HURRY)
    sample = browser_sample("practice-1.json")
    round_ = json.loads(sample)["data"]["round"]
    phone.open("story/")
    store(phone, sample)
    store(phone, browser_sample("practice-settings-1.json"), f"{KEY}-settings")
    chosen = {"version": 1, "data": {"rules": "zhadan", "level": "2"}}
    store(phone, json.dumps(chosen), "guandan:game")

    phone.open("play/?seed=99", "en")
    expect(page.locator("[data-question=replace]")).to_be_visible()
    phone.tap("[data-answer=resume]")
    expect(page.locator(MY_TURN)).to_have_attribute("data-moves", str(len(round_["moves"])))
    assert stored(page)["round"] == round_
    expect(page.locator("[data-mute]")).to_have_attribute("aria-pressed", "true")
    assert "seed" not in page.url
    follow_hint(phone)
    phone.tap("[data-undo]")
    expect(page.locator("[data-note=undone]")).to_be_visible()
    assert saved_round(page) == round_
    phone.tap("[data-settings]")
    for setting in ("voice_zh", "pace_fast", "strength_regular"):
        expect(page.locator(f"[data-setting={setting}]")).to_have_attribute("aria-pressed", "true")

    phone.open("play/?seed=<b>x")
    expect(page.locator("[data-question=bad_seed]")).to_be_visible()
    assert saved_round(page) == round_

    phone.open("play/?seed=99", "en")
    phone.tap("[data-answer=deal_seed]")
    opening = table({"seed": 99, "moves": []})["opening"]
    expect(page.locator("[data-question=draw]")).to_contain_text(opening["text"]["en"])
    assert saved_round(page) == {"rules": "nanhu", "seed": 99, "moves": []}


def test_the_computers_play_at_the_chosen_strength(phone):
    page, round_ = phone.page, {"rules": "nanhu", "seed": 0, "moves": []}
    page.add_init_script(HURRY)
    phone.open("story/")
    store(phone, browser_sample("practice-settings-2.json"), f"{KEY}-settings")
    phone.open("play/?seed=0", "en")
    read_on(phone)
    for strength in ("expert", "beginner"):
        phone.tap("[data-settings]")
        chosen = page.locator("[data-setting^=strength][aria-pressed=true]")
        expect(chosen).to_have_text("Expert")
        phone.tap(f"[data-setting=strength_{strength}]")
        page.go_back()
        follow_hint(phone)
        moves = saved_round(page)["moves"]
        for number in range(len(round_["moves"]), len(moves)):
            if moves[number]["seat"]:
                request = {**round_, "moves": moves[:number], "action": {"computer": True}}
                reply = handle({"op": "_table", **request, "strength": strength})
                assert reply["moves"][-1] == moves[number]
        round_["moves"] = moves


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
    read_on(phone)

    for code in cards:
        pick(phone, code)
    phone.tap("[data-play]")
    expect(page.locator("[data-declare]")).to_have_text([each["name"]["en"] for each in choices])
    phone.tap(page.locator("[data-declare]").last)
    expect(page.locator('[data-seat="0"] [data-kind]')).to_be_visible()
    assert saved_round(page)["moves"][0]["reading"]["kind"] == choices[-1]["kind"]

    phone.tap(".brand")
    expect(page.locator(".playing")).to_have_count(0)
    left = stored(page), page.evaluate("[clips, tableRequests]")
    page.clock.run_for(10_000)
    assert (stored(page), page.evaluate("[clips, tableRequests]")) == left


@pytest.mark.parametrize(
    ("set_up", "step"),
    [({"rules": "zhadan"}, "show"), ({"rules": "standard", "earlier": [[1, 2, 3]]}, "resist")],
)
def test_the_learner_shows_a_card_or_resists_by_picking(phone, set_up, step):
    rounds = (set_up | {"seed": seed, "moves": []} for seed in range(200))
    round_ = next(
        r for r in rounds if (table(r)["step"] or {}).get("type") == step and not table(r)["turn"]
    )
    cards = table(round_, hint=True)["hint"]["cards"]
    page, rules = phone.page, set_up["rules"]
    page.add_init_script(HURRY)
    phone.open(f"play/?rules={rules}", "en")
    page.wait_for_selector("[data-answer=start]")
    saved = stored(page)
    saved["rounds"][rules] = round_
    store(phone, json.dumps({"version": 2, "data": saved}))
    page.reload()
    read_on(phone)
    for code in cards:
        pick(phone, code)
    phone.tap("[data-play]")
    page.wait_for_selector('.playing:not([data-moves="0"])')
    assert saved_round(page, rules)["moves"][0] == {"seat": 0, "cards": cards, "type": step}
