"""The checker in real Chromium with real Pyodide: by taps, by typing and by link."""

import pytest
from playwright.sync_api import expect

from guandan.api import handle


def key(phone, keys):
    for code in keys.split():
        phone.tap(f'[data-key="{code}"]')


def verdict(phone, name):
    found = phone.page.locator("[data-verdict]")
    expect(found).to_have_attribute("data-verdict", name)
    return found


def drawn(phone, field):
    cards = phone.page.locator(f'[data-play="{field}"] .card')
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_two_plays_by_taps_keep_the_verdict_in_view(phone, lang):
    phone.open("check/", lang)
    key(phone, "9 9 9 4 4 switch 8 8 8 K K")
    why = handle({"op": "check", "cards": "99944", "against": "888KK"})["why"]
    expect(verdict(phone, "beats")).to_contain_text(why[lang])
    assert phone.taps == 11
    box, keypad = (phone.page.locator(s).bounding_box() for s in ("[data-verdict]", ".keypad"))
    assert box["y"] > 0
    assert box["y"] + box["height"] <= keypad["y"]
    assert keypad["y"] + keypad["height"] <= 740
    key(phone, "erase erase")
    verdict(phone, "loses")
    key(phone, "clear")
    expect(phone.page.locator("[data-verdict]")).to_have_count(0)


def test_typing_echoes_cards_and_keeps_markup_as_text(phone, lang):
    phone.open("check/", lang)
    phone.page.fill("[name=cards]", {"zh": "三个10带一对5", "en": "three 10s, pair of fives"}[lang])
    verdict(phone, "legal")
    assert drawn(phone, "cards") == ["10", "10", "10", "5", "5"]
    key(phone, "erase")
    verdict(phone, "illegal")
    assert drawn(phone, "cards") == ["10", "10", "10", "5"]
    phone.page.fill("[name=cards]", "<img src=x>" + "w" * 200)
    assert verdict(phone, "error").locator("img").count() == 0


def test_composition_is_not_judged_until_it_ends(phone):
    phone.open("check/?cards=3")
    verdict(phone, "legal")
    phone.page.focus("[name=against]")
    keyboard = phone.context.new_cdp_session(phone.page)
    keyboard.send("Input.imeSetComposition", {"text": "da", "selectionStart": 2, "selectionEnd": 2})
    assert "against" not in phone.page.url
    verdict(phone, "legal")
    keyboard.send("Input.insertText", {"text": "大王"})
    verdict(phone, "loses")


def test_links_reproduce_every_verdict(phone):
    for query, name in {
        "cards=JQKA2": "illegal",
        "cards=2S&against=AS": "beats",
        "cards=99&against=99": "loses",
        "cards=俩王": "error",
        "cards=99&as=nonsense": "error",
    }.items():
        phone.open(f"check/?{query}")
        verdict(phone, name)


def test_a_declaration_binds_and_travels_in_the_link(phone):
    phone.open("check/?cards=KS KC 6D 6S 2H&against=QS QC QD 3S 3C", "en")
    verdict(phone, "beats")
    phone.tap('[data-reading="full_house.6.5"]')
    verdict(phone, "loses")
    phone.page.reload()
    verdict(phone, "loses")


def test_a_tube_or_plate_on_the_table_is_asked_about(phone):
    phone.open("check/?cards=9S 9C 10S 10C JS JC&against=5S 5C 6S 6C 2H 2H")
    verdict(phone, "error")
    phone.tap('[data-declare="against"] [data-reading="tube.7.6"]')
    verdict(phone, "beats")


def test_a_verdict_that_suits_would_reverse_is_a_question(phone, lang):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.open("check/", lang)
    key(phone, "10 J Q K * switch 9 9 9 9 9")
    asked = verdict(phone, "loses")
    expect(asked).to_have_attribute("data-depends", "suits")
    headline = {"zh": "要看花色", "en": "Depends on the suits"}[lang]
    expect(asked.locator(".verdict-head")).to_have_text(headline)
    expect(asked.locator("button")).to_have_count(2)
    phone.tap("[data-verdict] [data-plain]")
    phone.page.reload()
    expect(verdict(phone, "loses").locator("[data-clause]")).to_be_visible()
    expect(phone.page.locator("[data-depends]")).to_have_count(0)

    # Other cards are another question.
    key(phone, "switch erase")
    phone.tap(phone.page.locator("[data-depends] button").first)
    verdict(phone, "beats")
    expect(phone.page.locator("[data-depends]")).to_have_count(0)
    rung = phone.page.locator('[data-rung="straight_flush"]')
    expect(rung).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize(
    ("query", "name", "depends"),
    [
        ("cards=9 9 9 2", "illegal", True),
        ("cards=9 9 9 9&against=3 4 5 6 7", "beats", True),
        ("cards=8 8 8 8&against=9 9 9 2", "error", True),
        ("cards=10JQK配&against=99999", "loses", True),
        ("rules=zhadan&cards=5 10 K&against=5D 10D KD", "loses", True),
        ("cards=3 4 5 6 7", "legal", False),
        ("cards=3 4 5 6 7&against=9 9 9 9 9 9", "loses", False),
    ],
)
def test_suits_are_asked_only_when_they_decide(used_phone, query, name, depends):
    used_phone.open(f"check/?{query}")
    assert (verdict(used_phone, name).get_attribute("data-depends") == "suits") is depends


def test_a_double_tap_answers_one_question(phone):
    phone.open("check/?cards=3 4 5 6 7&against=3 4 5 6 7")
    phone.page.locator('[data-depends] [data-assumed="cards"] button').first.dblclick()
    expect(phone.page.locator('[data-depends] [data-assumed="against"]')).to_be_visible()


def test_cleared_cards_are_named_and_offered_back(phone):
    phone.open("check/?cards=44&against=33", "en")
    phone.double_tap('[data-key="clear"]')
    expect(phone.page.locator(".toast")).to_contain_text("Removed: 44 · 33")
    phone.tap("[data-toast-action]")
    expect(phone.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "beats")


def places(phone):
    """Where every button and link stands."""
    return phone.page.locator("main :is(button, a):visible:not([data-clause])").evaluate_all(
        "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    )


@pytest.mark.parametrize(
    ("query", "name"),
    [("cards=7 7 7 7 7 *&against=K K 6 6 *", "beats"), ("cards=7 7 7 8", "illegal")],
)
def test_pythons_arrival_changes_no_verdict_and_moves_no_button(phone, query, name):
    held = {}
    phone.context.route("**/assets/python/core*", lambda route: held.update(core=route), times=1)
    phone.open(f"check/?{query}", "en")
    headline = verdict(phone, name).locator("strong").first.text_content()
    expect(phone.page.locator("[data-copy-link]")).to_be_visible()
    before = places(phone)
    # The other files have begun to arrive.
    expect(phone.page.locator("[data-python] progress")).not_to_have_attribute("value", "0")
    held["core"].continue_()
    phone.wait_for_python()
    expect(verdict(phone, name).locator("[data-clause]")).to_be_visible()
    assert verdict(phone, name).locator("strong").first.text_content() == headline
    assert places(phone) == before


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_judges_tapped_cards(phone, missing):
    phone.context.add_init_script(f"delete globalThis.{missing}")
    phone.open("check/?rules=standard&level=9", "en")
    key(phone, "9 9 switch A A")
    expect(verdict(phone, "beats")).to_contain_text("Clause S2")
    expect(phone.page.locator("[data-python]")).to_be_hidden()
    key(phone, "switch 8")
    verdict(phone, "illegal")
    expect(phone.page.locator("[data-python]")).to_contain_text("browser")
    assert not [path for path in phone.host.requests if path.startswith("assets/python/")]


@pytest.mark.parametrize(
    ("lang", "game", "table"),
    [("zh", "", "nanhu"), ("en", "&rules=standard&level=9", "standard-9")],
)
def test_a_link_fetches_its_table_once_and_ahead_of_the_scripts(phone, lang, game, table):
    scripts = []
    phone.page.route("**/*.js", lambda route, _request: scripts.append(route))
    with phone.page.expect_response(f"**/{table}.json"):
        address = phone.host.address(f"check/?cards=4 4&against=3 3{game}", lang)
        phone.page.goto(address, wait_until="commit")
    # This lets the held scripts go.
    phone.page.unroute("**/*.js")
    verdict(phone, "beats")
    assert scripts
    assert len([path for path in phone.host.requests if "/answers-" in path]) == 1


def test_python_answers_when_the_table_cannot_be_fetched(phone):
    phone.allow_errors("Failed to load resource")
    phone.host.fail("assets/answers-*")
    phone.open("check/?cards=4 4&against=3 3")
    verdict(phone, "beats")


def test_python_starts_once_across_tools_clauses_and_languages(phone):
    workers = []
    phone.page.on("worker", lambda worker: workers.append(worker.url))
    phone.open("check/?cards=999999&against=34567")
    verdict(phone, "beats")
    phone.tap("[data-verdict] [data-clause]")
    expect(phone.page.locator("dialog #r2-3")).to_be_visible()
    phone.tap("dialog [data-close]")
    phone.tap("[data-language]")
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    assert phone.page.url == phone.host.address("check/?cards=999999&against=34567", "en")
    verdict(phone, "beats")
    phone.tap("[data-add-bomb]")
    phone.tap('[data-partner="3"]')
    expect(phone.page.locator("[data-points]")).to_have_attribute("data-points", "4")
    phone.page.go_back()
    verdict(phone, "beats")
    assert len(workers) == 1


@pytest.mark.parametrize("status", [404, None])
def test_taps_survive_a_failed_load_and_a_retry(phone, status):
    phone.allow_errors("Failed to load resource")
    phone.host.fail("assets/python/*", status)
    phone.open("check/")
    key(phone, "7 7 7 *")
    verdict(phone, "legal")
    key(phone, "8 9")
    expect(phone.page.locator("[data-retry]")).to_be_visible()
    assert drawn(phone, "cards") == ["7", "7", "7", "2H", "8", "9"]
    phone.host.mend()
    phone.tap("[data-retry]")
    why = handle({"op": "check", "cards": "7 7 7 * 8 9"})["why"]
    expect(verdict(phone, "illegal")).to_contain_text(why["zh"])


def test_the_home_page_has_four_doors_and_the_checker(phone, lang):
    phone.open("", lang)
    key(phone, "5 5")
    expect(verdict(phone, "legal")).to_be_in_viewport()
    for door in ("referee", "guest", "newcomer", "reference"):
        phone.tap(f'[data-door="{door}"]')
        expect(phone.page.locator(".hero")).to_have_count(0)
        expect(phone.page.locator("h1")).to_have_count(1)
        phone.tap(".brand")


def test_webkit_gives_a_verdict(webkit):
    webkit.open("check/?cards=999999&against=10H JH QH KH AH", "en")
    webkit.wait_for('[data-verdict="beats"]')
    webkit.tap('[data-key="erase"]')
    webkit.wait_for('[data-verdict="loses"]')


def test_webkit_gives_a_verdict_without_python(webkit):
    webkit.host.fail("assets/python/*")
    webkit.open("check/?cards=9 9 9 9 9 9&against=10H JH QH KH AH")
    webkit.wait_for('[data-verdict="beats"] [data-clause]')
    webkit.tap('[data-key="erase"]')
    webkit.wait_for('[data-verdict="loses"] [data-clause]')
    assert webkit.wait_for("[data-python]").get_attribute("data-python") != "ready"
    term = webkit.wait_for(".checker-term")
    assert term.value_of_css_property("text-decoration-line") == "underline"


def test_the_mark_of_an_interpretation_stands_clear_of_its_clause(used_phone):
    used_phone.open("check/?rules=standard&level=7&cards=8 8 9 9 * *&against=3 3 3 4 4 4", "en")
    mark = used_phone.page.locator(".verdict-head .badge")
    expect(mark).to_have_text("Our interpretation")
    clause = used_phone.page.locator(".verdict-head [data-clause]").bounding_box()
    assert mark.bounding_box()["y"] >= clause["y"] + clause["height"] / 2
