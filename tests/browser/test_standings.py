"""Standings over several sheets, and their picture."""

import base64
import io
import json
from collections import Counter

from PIL import Image
from playwright.sync_api import expect

from tests.support.samples import browser_sample
from tests.support.sheet import download, open_with, start

CLIPBOARD = ["clipboard-read", "clipboard-write"]
WECHAT = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130 MicroMessenger/8.0"
# The small hours of the 1st still belong to October's last evening.
NOW = "2026-11-01T01:30:00"
NOTE_DRAWN_TEXT = """
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
      const { a, e } = this.getTransform();
      drawn.push({ text, left: a * (x - left) + e, right: a * (x + right) + e });
      fillText.call(this, text, x, y);
    };"""


def sheet(id_, date, players, *rounds, rules="nanhu", **fields):
    rounds = [{"id": f"r{number}", **each} for number, each in enumerate(rounds)]
    heading = {"id": id_, "rules": rules, "title": f"Table {id_}", "date": date}
    return {**heading, "players": list(players), "rounds": rounds, "draft": {}, **fields}


def table(id_, date, points, **fields):
    return sheet(id_, date, points, {"adjust": points}, **fields)


def match(id_, players, *winners):
    rounds = [{"winner": winner, "partner": 2} for winner in winners]
    return sheet(id_, "2026-10-31", players, *rounds, rules="standard")


def library(*sheets):
    return json.dumps({"version": 1, "data": {"recent": sheets[0]["id"], "sheets": sheets}})


ONE = {"王明": 9, "Christopher": 4, "<b>": -6, "Dee": -7}
TWO = {"小王": 3, "Christophe": 8, "Dee": -1, "Eve": -10}
EARLIER = {"王明": -20, "Eve": 30, "Gus": -5, "Hal": -5}
SEPTEMBER = {"Ida": 1, "Jo": 1, "Kim": -1, "Lou": -1}
BAD_ROUND = {"winners": ["Gus", "Hal"], "losers": ["Ida", "Jo"], "partner": 9}
CLUB = library(
    table("one", "2026-10-31", ONE),
    table("two", "2026-11-01", TWO),
    sheet("broken", "2026-10-31", ["Gus", "Hal", "Ida", "Jo"], BAD_ROUND),
    table("deleted", "2026-10-31", ONE, deleted=True),
    table("earlier", "2026-10-03", EARLIER),
    *(table(f"old{number}", "2026-09-12", SEPTEMBER) for number in range(40)),
    match("won", "ABCD", 0, 0, 0, 0, 0),
    match("closer", "EFGH", 0, 1, 1, 1, 1, 1),
    match("running", "AECG", 0),
)


def expect_sum(page, *tables, **same):
    totals = Counter()
    for points in tables:
        for name, change in points.items():
            totals[same.get(name, name)] += change
    ranked = sorted(totals, key=lambda name: -totals[name])
    figures = [f"{totals[name]:+}".replace("-", "\N{MINUS SIGN}") for name in ranked]
    expect(page.locator("[data-row] > b")).to_have_text(figures)
    assert page.locator("[data-row]").evaluate_all("all => all.map(e => e.dataset.row)") == ranked


def copied(phone):
    phone.tap("dialog [data-copy]")
    expect(phone.page.locator(".toast")).to_be_visible()
    return phone.page.evaluate("navigator.clipboard.readText()")


def picture_bytes(page):
    kind, content = page.locator("[data-poster]").get_attribute("src").split(",")
    assert kind == "data:image/png;base64"
    return base64.b64decode(content)


def test_a_club_night_is_added_up_and_nothing_is_dropped_without_a_word(new_phone):
    phone = new_phone(permissions=CLIPBOARD)
    page = phone.page
    page.clock.set_fixed_time(NOW)
    open_with(phone, CLUB)
    phone.tap("[data-standings]")
    expect(page.locator("[data-refused]")).to_contain_text("Table broken")
    expect(page.locator("[data-refused]")).to_contain_text("Round 1")
    expect(page.locator("[data-row]")).to_have_count(0)
    phone.tap('[data-do="leave-out"]')
    expect_sum(page, ONE, TWO)
    expect(page.locator('[data-gap="left-out"]')).to_contain_text("Table broken")

    expect(page.locator("[data-alike]")).to_contain_text("“Christopher” and “Christophe”")
    phone.tap("[data-not-same]")
    expect(page.locator("[data-alike]")).to_contain_text("“王明” and “小王”")
    phone.tap("[data-same]")
    expect_sum(page, ONE, TWO, 小王="王明")
    phone.tap('[data-range="month"]')
    phone.open("sheet/", "zh")
    expect_sum(page, ONE, TWO, EARLIER, 小王="王明")
    expect(page.locator("[data-alike]")).to_have_count(0)
    phone.open("sheet/", "en")

    phone.tap("[data-join]")
    for index, name in enumerate(["Dee", "Eve"]):
        page.locator('[name="person"]').nth(index).select_option(name)
    phone.tap("dialog [data-submit]")
    expect(page.locator("[data-refused]")).to_contain_text("both are on “Table two")
    phone.tap('[data-do="part"]')
    phone.tap("[data-join]")
    phone.tap('[data-part="小王"]')
    expect_sum(page, ONE, TWO, EARLIER)

    phone.tap('[data-range="chosen"]')
    page.locator("[data-find-sheet]").fill("2026-09")
    expect(page.locator("[data-tick-sheet]")).to_have_count(20)
    phone.tap("[data-choose-all]")
    phone.tap('[data-tick-sheet="old39"]')
    phone.tap("[data-add-up]")
    expect_sum(page, *[SEPTEMBER] * 39)

    phone.tap('[data-range="tonight"]')
    phone.tap('[data-other-game="standard"] button')
    pairs = ["A + C", "F + H", "E + G", "B + D"]
    expect(page.locator("[data-row]")).to_contain_text(pairs)
    expect(page.locator('[data-gap="running"]')).to_contain_text("Table running")
    phone.tap("dialog [data-picture]")
    text = copied(phone)
    assert "1. A + C 2 (won 1 of 1 · levels +13)\n2. F + H 2 (won 1 of 1 · levels +10)" in text
    assert "not counted: 1" in text
    for left_open in (1, 0):
        page.go_back()
        expect(page.locator("dialog")).to_have_count(left_open)
    page.reload()
    phone.tap("[data-sheets]")
    phone.tap("dialog [data-standings]")
    expect(page.locator("[data-row]")).to_contain_text(pairs)
    phone.tap('[data-range="chosen"]')
    phone.tap("[data-add-up]")
    expect_sum(page, *[SEPTEMBER] * 39)

    # A table that starts after midnight must not count in the next evening too.
    phone.tap("dialog [data-close]")
    phone.tap("[data-sheets]")
    phone.tap("[data-new-sheet]")
    start(phone)
    expect(page.locator("[data-sheet-game]")).to_contain_text("2026-10-31")


def test_stored_choices_open_and_the_picture_saves_by_a_long_press_in_wechat(new_phone):
    phone = new_phone(user_agent=WECHAT)
    page = phone.page
    open_with(phone, CLUB, "zh")
    expect(page.locator("[data-rounds]")).to_be_visible()
    page.evaluate(
        """([club, tab]) => {
            localStorage.setItem("guandan:club", club);
            sessionStorage.setItem("guandan:standings-tab", tab);
        }""",
        [browser_sample("club-1.json"), browser_sample("standings-tab-1.json")],
    )
    page.reload()
    expect_sum(page, ONE, TWO, 小王="王明")
    expect(page.locator("[data-alike]")).to_have_count(0)
    phone.tap("dialog [data-picture]")
    assert page.locator("[data-poster]").get_attribute("alt").startswith("南湖 <b>Club</b>")
    assert Image.open(io.BytesIO(picture_bytes(page))).width == 1080
    expect(page.locator("[data-save-picture]")).to_have_count(0)


def test_a_picture_holds_whole_names_and_payments_only_when_asked(new_phone):
    phone = new_phone(permissions=CLIPBOARD)
    page = phone.page
    names = ["W" * 19 + "A", "W" * 19 + "B", "南湖围棋院的王建国老师傅（三号桌东）", "Di"]
    page.add_init_script(NOTE_DRAWN_TEXT)
    open_with(
        phone, library(table("one", "2026-10-31", dict(zip(names, [5, 5, -3, -7], strict=True))))
    )
    phone.tap("[data-picture]")
    assert download(phone, "[data-save-picture]") == picture_bytes(page)
    drawn = page.evaluate("drawn.splice(0)")
    assert all(each["left"] > 40 and each["right"] < 1040 for each in drawn)
    written = "".join(each["text"] for each in drawn)
    assert all(name in written for name in names)
    assert written.count("tied") == 2
    assert "pays" not in written + copied(phone)

    phone.tap('[name="payments"]')
    assert "Di pays" in "".join(each["text"] for each in page.evaluate("drawn"))
    assert "Di pays" in copied(phone)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    phone.tap("[data-picture]")
    assert "pays" not in copied(phone)
