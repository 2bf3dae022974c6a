"""The rules in both languages together, and the rules and the booklet on paper."""

from playwright.sync_api import expect

from tests.support.paper import sheets_printed
from tests.support.samples import browser_sample

SWITCH = "[role=switch]"
LAPTOP = {"width": 1280, "height": 720}


def texts_of(page, anchor):
    """The reader's language and the other one, in a clause, a term or a phrase."""
    return page.locator(f"#{anchor} .pair").first.locator("> div").all()


def expect_both(phone, anchor, *, shown):
    expect(phone.page.locator(SWITCH)).to_be_checked(checked=shown)
    own, other = texts_of(phone.page, anchor)
    expect(own).to_be_visible()
    expect(other).to_be_visible(visible=shown)


def expect_stacked_then_in_columns(page, anchor):
    own, other = (text.bounding_box() for text in texts_of(page, anchor))
    assert other["y"] >= own["y"] + own["height"] - 1
    page.set_viewport_size(LAPTOP)
    own, other = (text.bounding_box() for text in texts_of(page, anchor))
    assert other["y"] == own["y"]
    assert other["x"] > own["x"] + own["width"]


def test_the_switch_keeps_the_clause_in_view_and_lasts(phone):
    page = phone.page
    phone.open("rules/#r3-4", "en")
    expect_both(phone, "r3-4", shown=False)
    clause = page.locator("#r3-4")
    top = clause.bounding_box()["y"]
    bar = page.locator(SWITCH).bounding_box()
    assert bar["y"] + bar["height"] <= top

    page.mouse.dblclick(bar["x"] + 20, bar["y"] + 20)
    expect_both(phone, "r3-4", shown=True)
    assert abs(clause.bounding_box()["y"] - top) < 2
    assert page.url == phone.host.address("rules/?both=1#r3-4", "en")
    expect(page.locator(".bomb-steps")).to_have_count(1)

    page.reload()
    expect_both(phone, "r3-4", shown=True)
    expect(clause).to_be_in_viewport()
    phone.tap("[data-language]")
    expect(texts_of(page, "r3-4")[1]).to_have_attribute("lang", "en")
    expect_both(phone, "r3-4", shown=True)
    expect(clause).to_be_in_viewport()

    phone.tap('.game-links a[href$="standard/"]')
    expect(page.locator("#rs1")).to_be_attached()
    expect_both(phone, "rs1", shown=True)
    phone.tap(SWITCH)
    page.go_back()
    expect(clause).to_be_attached()
    page.wait_for_url(lambda url: "both" not in url)
    expect_both(phone, "r3-4", shown=False)


def test_a_link_or_the_stored_choice_shows_both_languages(new_phone):
    linked = new_phone()
    linked.open("zhadan/?both=1#rz6")
    expect_both(linked, "rz6", shown=True)
    expect(linked.page.locator("#rz6 h3")).to_be_in_viewport()
    expect_stacked_then_in_columns(linked.page, "rz6")

    returning = new_phone()
    returning.open("rules/")
    stored = browser_sample("both-languages-1.json")
    returning.page.evaluate("text => localStorage.setItem('guandan:both-languages', text)", stored)
    returning.open("standard/")
    expect_both(returning, "rs1", shown=True)
    for part, words in (
        ("h1", "Standard Guandan"),
        ("#about", "About this guide"),
        ("#about + .pair", "Our main source"),
        (".game-links + .pair", "You keep the same partner"),
    ):
        expect(returning.page.locator(part)).to_contain_text(words, use_inner_text=True)
    returning.open("check/?cards=999999&against=34567")
    returning.tap("[data-verdict] [data-clause]")
    expect(returning.page.locator("dialog .pair > [lang=en]").first).to_be_visible()


def test_the_three_rules_pages_print_compactly(phone):
    sides = {}
    for path in ("rules/", "standard/", "zhadan/"):
        phone.open(path, "en")
        sides[path] = max(sheets_printed(phone.page, ["A4"]).values())
    assert sum(sides.values()) <= 20, sides


def test_the_booklet_prints_on_24_sides(phone, lang):
    phone.open("booklet/", lang)
    sides = sheets_printed(phone.page, ["A4"])
    assert max(sides.values()) <= 24, sides


def test_the_booklet_brings_its_styles_through_the_router_and_takes_them_away(phone):
    page = phone.page
    phone.open("rules/", "en")
    link = page.locator(".game-links a").first
    link.evaluate("link => link.href = '../booklet/#plate'")
    phone.tap(link)
    expect(page.locator(".booklet-cover")).to_have_css("text-align", "center")
    expect(texts_of(page, "plate")[1]).to_be_in_viewport()
    page.go_back()
    expect_both(phone, "r3-4", shown=False)


def test_the_booklet_needs_no_script(new_phone):
    page = (phone := new_phone(java_script_enabled=False)).page
    page.goto(phone.host.address("booklet/#p31", "en"))
    expect(page.locator("#p31")).to_be_in_viewport()
    expect_stacked_then_in_columns(page, "p31")
