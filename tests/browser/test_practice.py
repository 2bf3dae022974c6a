"""A learner answers drills, takes the referee's quiz and reviews cards."""

import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

from playwright.sync_api import expect

from guandan.api import handle
from tests.support.backup import restore_file
from tests.support.samples import browser_sample

SAMPLE = browser_sample("progress-practice-1.json")


def drill(name, seed, answer=None, **game):
    return handle({"op": "_drill", "drill": name, "seed": seed, "answer": answer, **game})


def expect_result(phone, result):
    expect(phone.page.locator("[data-result]")).to_have_attribute("data-result", result)


def give_answer(phone, name, seed, *, rightly):
    """Returns the engine's marking of what was tapped."""
    expect(phone.page.locator(f'[data-question="{seed}"]')).to_be_visible(timeout=60_000)
    if name != "beat":
        markings = {o["id"]: drill(name, seed, o["id"]) for o in drill(name, seed)["options"]}
        option = next(id_ for id_, marked in markings.items() if marked["right"] == rightly)
        phone.tap(f'[data-option="{option}"]')
        return markings[option]
    passed = drill(name, seed, "")
    if passed["right"] == rightly:
        phone.tap("[data-pass]")
        return passed
    cards = passed["solution"]["cards"] if rightly else passed["hand"][0][:1]
    for card in cards:
        phone.tap(f'[data-hand-card="{card}"][aria-pressed="false"] >> nth=0')
    phone.tap("[data-play]")
    return drill(name, seed, " ".join(cards))


def test_each_drill_is_answered_rightly_and_wrongly(phone, lang):
    page = phone.page
    phone.open("drills/?drill=name&seed=oops", lang)
    expect(page.locator("[data-drill-error]")).to_have_attribute("data-drill-error", "bad_seed")
    for name in ("wins", "beat", "score", "name"):
        phone.tap(f'[data-drill="{name}"]')
        expect(page).to_have_url(re.compile(rf"drill={name}&seed=\d+$"))
        # Following a link inside the site keeps Python running, and fixes the seed.
        page.evaluate(
            """(href) => {
              const link = Object.assign(document.createElement("a"), { href });
              document.body.append(link); link.click(); link.remove();
            }""",
            f"?drill={name}&seed=1",
        )
        for seed, rightly in ((1, True), (2, True), (3, False)):
            marked = give_answer(phone, name, seed, rightly=rightly)
            expect_result(phone, "right" if rightly else "wrong")
            why = marked.get("solution") or marked["reasons"][0]
            expect(page.locator("[data-result]")).to_contain_text(why[lang])
            expect(page.locator("[data-result]")).to_contain_text(why["clause"])
            streak = str(seed if rightly else 0)
            expect(page.locator("[data-streak]")).to_have_attribute("data-streak", streak)
            if rightly:
                phone.tap("[data-next]")

    phone.tap("[data-language] >> visible=true")
    other = "en" if lang == "zh" else "zh"
    expect(page.locator("[data-result]")).to_contain_text(marked["reasons"][0][other])
    page.reload()
    give_answer(phone, "name", 3, rightly=True)
    expect_result(phone, "right")
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "0")
    expect(page.locator("[data-best]")).to_have_attribute("data-best", "2")


def test_drills_follow_the_game_but_a_link_keeps_its_own(phone):
    page = phone.page
    phone.open("drills/?drill=score", "en")
    for game, name in (
        ({"rules": "zhadan"}, "points"),
        ({"rules": "standard", "level": "9"}, "wins"),
    ):
        for field, value in game.items():
            page.locator(f'.game-switch [name="{field}"]').select_option(value)
        expect(page.locator('[data-drill="score"], [data-drill="quiz"]')).to_have_count(0)
        phone.tap(f'[data-drill="{name}"]')
        seed = int(page.url.rpartition("seed=")[2])
        expect(page.locator(f'[data-question="{seed}"]')).to_be_visible(timeout=60_000)
        assert urlencode(game) in page.url
        first = drill(name, seed, **game)["options"][0]["id"]
        marked = drill(name, seed, first, **game)
        phone.tap(f'[data-option="{marked["correct"]}"]')
        expect(page.locator("[data-result]")).to_contain_text(marked["reasons"][0]["en"])
        expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")

    phone.open("drills/?drill=score&seed=1", "en")
    expect(page.locator(".game-switch")).to_have_attribute("data-rules", "nanhu")
    give_answer(phone, "score", 1, rightly=True)
    expect_result(phone, "right")


def test_a_bad_link_says_what_is_wrong_and_leads_on(phone):
    page = phone.page
    for query, fault in (
        ("drill=poker&seed=1", "bad_drill"),
        ("rules=zhadan&drill=score&seed=1", "bad_drill"),
        ("seed=1000000000", "bad_seed"),
        ("rules=bridge&seed=1", "bad_game"),
        ("level=7&seed=1", "bad_game"),
        ("house=cap.0&seed=1", "bad_house"),
    ):
        phone.open(f"drills/?{query}")
        expect(page.locator("[data-drill-error]")).to_have_attribute("data-drill-error", fault)
        assert not re.search("[a-z]", page.locator("[data-drill-error]").inner_text())
    phone.tap("[data-next]")
    expect(page.locator("[data-question]")).to_be_visible(timeout=60_000)


def on_show(phone, attribute):
    return phone.page.locator(f"[{attribute}]").get_attribute(attribute)


def test_the_quiz_gives_the_verdict_and_asks_a_missed_question_again(phone, host, lang):
    page = phone.page
    phone.open("drills/?drill=quiz&question=signal", lang)
    phone.tap('[data-option="hand-size-after"]')
    expect_result(phone, "wrong")
    expect(page.locator("[data-result] [data-clause]").first).to_contain_text("6.2")
    for _ in range(3):
        phone.tap("[data-next]")
        question = on_show(phone, "data-question")
        assert question != "signal"
        phone.tap(f'[data-option="{question}"]')
        expect_result(phone, "right")
    phone.tap("[data-next]")
    assert on_show(phone, "data-question") == "signal"

    phone.open("drills/?drill=quiz", lang)
    expect(page.locator("[data-repeat]")).to_be_visible()
    phone.tap('[data-option="signal"]')
    expect(page.locator("[data-known]")).to_have_attribute("data-known", "4")
    phone.tap("[data-dispute]")
    expect(page.locator("#signal")).to_be_visible()
    assert not [path for path in host.requests if ".wasm" in str(path)]


def test_a_missed_card_comes_back_after_a_reload(phone, host, lang):
    page = phone.page
    phone.open("review/", lang)
    known = on_show(phone, "data-review")
    learned = "en" if lang == "zh" else "zh"
    with page.expect_request(f"**/{learned}/{known}.mp3"):
        phone.tap("[data-say]:not([data-slow])")
    phone.tap(f'[data-option="{known}"]')
    expect_result(phone, "right")
    phone.tap("[data-next]")
    missed = on_show(phone, "data-review")
    phone.tap(f'[data-option]:not([data-option="{missed}"]) >> nth=0')
    expect_result(phone, "wrong")
    phone.tap("[data-next]")
    assert on_show(phone, "data-review") not in (known, missed)

    page.reload()
    assert on_show(phone, "data-review") == missed
    expect(page.locator("[data-repeat]")).to_be_visible()
    expect(page.locator("[data-known]")).to_have_attribute("data-known", "1")
    assert not [path for path in host.requests if ".wasm" in str(path)]


def test_a_recalled_favourite_rests_until_it_is_due(phone):
    page = phone.page
    phone.open("review/?deck=favourites&mode=recall", "en")
    expect(page.locator("[data-empty]")).to_be_visible()
    phone.open("glossary/", "en")
    phone.tap("#tube [data-favourite]")
    phone.open("review/?deck=favourites&mode=recall", "en")
    expect(page.locator("[data-review]")).to_contain_text("tube")
    expect(page.locator("[data-said]")).to_have_count(0)
    for grade in ("missed", "knew"):
        phone.tap("[data-reveal]")
        expect(page.locator("[data-said]")).to_contain_text("sān")
        phone.tap(f"[data-{grade}]")
    page.reload()
    expect(page.locator("[data-finished]")).to_contain_text("Next review")
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    page.reload()
    assert on_show(phone, "data-review") == "t-tube"


def test_saved_practice_is_imported_and_carried_on(phone):
    page = phone.page
    phone.open("about/", "en")
    restore_file(phone, SAMPLE.encode())
    phone.open("review/", "en")
    expect(page.locator("[data-review]")).to_have_attribute("data-review", "p22")
    phone.tap('[data-option="p22"]')
    stored = page.evaluate("JSON.parse(localStorage['guandan:progress']).data")
    assert stored["cards"]["listen:zh/p22"]["card"]["reps"] == 2
    phone.open("drills/?drill=quiz", "en")
    assert on_show(phone, "data-question") == "cards-thrown"
