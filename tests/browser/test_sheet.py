"""A referee keeps an evening's score."""

import json

from playwright.sync_api import expect

from tests.support.sheet import (
    NAMES,
    SAMPLE,
    SAMPLE_TOTALS,
    expect_rounds,
    expect_totals,
    exported,
    import_file,
    open_with,
    paste,
    play,
    round_taps,
    start,
    stored_sheets,
)


def tap_all(phone, *selectors):
    for selector in selectors:
        phone.tap(selector)


def test_a_round_is_four_taps_and_one_per_bomb_on_the_first_screen(phone, lang):
    page = phone.page
    phone.open("sheet/", lang)
    start(phone, [*NAMES, "Eve"])
    phone.tap('[data-player="Eve"]')
    for round_, taps, totals in [
        (("Ann", "=1+1", 3), 4, [2, -2, 2, -2, 0]),
        (("Ann", "老王", 2, [6, 7]), 6, [14, 10, -10, -14, 0]),
    ]:
        phone.taps = 0
        for selector in round_taps(*round_):
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
            phone.tap(selector)
        expect_totals(page, totals)
        assert phone.taps == taps
        assert page.evaluate("scrollY") == 0
    for total in page.locator("[data-total]").all():
        expect(total).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-sum]")).to_contain_text("3 × 2 × 3 = 18")
    expect(page.locator("[data-save]")).to_be_disabled()


def test_every_kind_of_change_and_its_undoing(phone):
    page = phone.page
    phone.open("sheet/", "en")
    start(phone)
    play(page, "Ann", "老王")
    play(page, "Ann", "<b>", 4)
    expect_totals(page, [4, 2, -4, -2])
    before = stored_sheets(page)[0]

    tap_all(phone, '[data-round="1"]', 'dialog [data-bomb="6"]', "dialog [data-save]")
    expect_totals(page, [7, 5, -7, -5])
    tap_all(phone, '[data-round="1"]', "[data-delete-round]")
    expect_totals(page, [1, -1, -1, 1])
    tap_all(phone, "[data-other]", "[data-void]")
    expect(page.locator("[data-sum]")).to_contain_text("Canceled")

    phone.tap("[data-other]")
    page.locator('[data-adjust="Ann"] input').fill("1")
    page.locator('[name="note"]').fill("Late")
    phone.tap("[data-submit]")
    expect(page.locator("[data-form-error]")).to_contain_text("add up to +1")
    tap_all(phone, '[data-adjust="老王"] button >> nth=0', "[data-submit]")
    expect_totals(page, [2, -2, -1, 1])

    tap_all(phone, "[data-players]", '[data-member="Ann"] [data-rename]')
    page.locator("dialog").last.locator('[name="name"]').fill("constructor")
    page.keyboard.press("Enter")
    tap_all(phone, '[data-member="<b>"] [data-state="left"]')
    page.locator('[name="name"]').fill("__proto__")
    phone.tap("[data-submit]")
    play(page, "constructor", "__proto__")
    expect_totals(page, [5, -5, -4, 3])
    expect(page.locator('[data-standing="<b>"]')).to_contain_text("Left")

    tap_all(phone, "[data-sheets]", "[data-delete-sheet]")
    expect(page.locator("[data-rounds]")).to_have_count(0)
    page.reload()
    tap_all(phone, *["[data-undo]"] * 9)
    expect_totals(page, [4, 2, -4, -2])
    assert stored_sheets(page)[0] | {"draft": {}} == before | {"deleted": False}


def test_links_from_the_checker_and_a_dispute_count_once(phone):
    page = phone.page
    phone.open("sheet/?foul=6.2", "en")
    start(phone)
    expect(page.locator("[data-foul]")).to_have_attribute("aria-pressed", "false")
    tap_all(phone, "[data-add-held]", '[data-player="Ann"]', '[data-player="<b>"]', "[data-save]")
    expect_totals(page, [-3, 3, 3, -3])
    expect(page.locator('[data-round="1"]')).to_contain_text("Clause 6.2")
    phone.open("check/?cards=999999", "en")
    phone.tap("[data-add-bomb]")
    expect(page.locator("[data-played]")).to_have_count(1)
    page.reload()
    expect(page.locator("[data-played]")).to_have_count(1)
    page.go_back()
    phone.tap("[data-add-bomb][data-added]")
    expect(page.locator('[data-repeat="bomb"]')).to_be_visible()
    expect(page.locator("[data-played]")).to_have_count(1)
    page.locator("[data-add-another]").dblclick()
    expect(page.locator("[data-played]")).to_have_count(2)

    other_tab = phone.context.new_page()
    other_tab.goto(phone.host.address("check/?cards=KKKKKK", "en"))
    title = stored_sheets(page)[0]["title"]
    expect(other_tab.locator("[data-add-bomb]")).to_have_text(f"Add to the sheet “{title}”")
    other_tab.locator("[data-add-bomb]").dblclick()
    expect(other_tab.locator("[data-played]")).to_have_count(3)
    other_tab.close()

    def follow(link, repeat, rounds):
        phone.open(f"sheet/?{link}", "en")
        expect_rounds(page, rounds)
        expect(page.locator("[data-repeat]")).to_have_count(repeat)

    tap_all(
        phone, '[data-player="Ann"]', '[data-player="<b>"]', '[data-partner="4"]', "[data-save]"
    )
    follow("bomb=6&rank=K", repeat=1, rounds=2)
    expect(page.locator("[data-played]")).to_have_count(0)
    follow("void=1", repeat=0, rounds=3)
    follow("void=1", repeat=1, rounds=3)
    phone.tap("[data-add-another]")
    expect_rounds(page, 4)
    follow("foul=6.2", repeat=0, rounds=4)
    tap_all(phone, '[data-player="Ann"]', '[data-player="<b>"]')
    follow("foul=6.2", repeat=0, rounds=4)
    phone.tap("[data-save]")
    follow("foul=6.2", repeat=1, rounds=5)
    follow("bomb=7", repeat=0, rounds=5)
    expect(page.locator('[data-played="7"]')).to_be_visible()


def test_the_checker_leaves_an_old_sheet_alone_until_it_is_opened(phone):
    page = phone.page
    open_with(phone, SAMPLE.replace("2026-12-25", "2020-01-01"))
    other_tab = phone.context.new_page()
    for tab, place in [(other_tab, "calculator"), (page, "sheet")]:
        tab.goto(phone.host.address("check/?cards=999999"))
        expect(tab.locator("[data-add-bomb]")).to_have_attribute("data-add-bomb", place)


def test_the_saved_sample_opens_and_travels_as_text_and_files(new_phone):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    page = phone.page
    open_with(phone, SAMPLE)
    expect_totals(page, SAMPLE_TOTALS)
    expect(page.locator('[data-played="7"]')).to_be_visible()
    expect(page.locator('[data-standing="<b>"]')).to_contain_text("owes 5")
    expect(page.locator('[data-standing="Ann"] i')).to_have_count(4 + 5)
    expect(page.locator('[data-round="4"]')).to_contain_text("<i>late</i>")
    phone.tap("[data-picture]")
    phone.tap('[name="payments"]')
    phone.tap("[data-copy]")
    copied = page.evaluate("navigator.clipboard.readText()")
    phone.tap("dialog [data-close]")
    assert "1. Eve +17\n2. Ann +15" in copied
    assert "=1+1 pays 老王 12" in copied
    for selector in ("[data-share]", '[data-export="text"]', "[data-close]"):
        phone.tap(selector)
    carried = page.evaluate("navigator.clipboard.readText()")
    files = [exported(phone, kind) for kind in ("csv", "json")]

    other = new_phone()
    other.open("sheet/", "zh")
    start(other)
    own = stored_sheets(other.page)
    paste(other, carried)
    expect_totals(other.page, SAMPLE_TOTALS)
    play(other.page, "Ann", "老王")
    after = stored_sheets(other.page)
    for content in files:
        import_file(other, content)
        expect(other.page.locator('[data-compare="earlier"]')).to_be_visible()
        other.tap('[data-keep="mine"]')
        assert stored_sheets(other.page) == after
    for bad in (files[1][:-40], files[1].replace(b'"partner":2', b'"partner":9'), b"\x00\xff"):
        import_file(other, bad)
        expect(other.page.locator("[data-form-error]")).to_be_visible()
        other.tap("[data-close]")
        assert stored_sheets(other.page) == after
    assert stored_sheets(other.page)[:1] == own

    import_file(other, files[1].replace(b'"partner":2', b'"partner":4'))
    other.tap('[data-keep="both"]')
    expect_totals(other.page, [11, 8, -8, -31, 17])
    assert stored_sheets(other.page)[:2] == after


def test_a_long_sheet_scores_and_draws_only_what_it_must(phone):
    page = phone.page
    saved = json.loads(SAMPLE)
    sheet = saved["data"]["sheets"][0]
    sheet["rounds"] = [sheet["rounds"][0] | {"id": str(n)} for n in range(2500)]
    phone.context.add_init_script("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          if (message.op === "ledger") window.sent = JSON.parse(message.json).rounds.length;
          post.call(this, message);
        };""")
    open_with(phone, json.dumps(saved))
    expect_totals(page, [30000, 30000, -30000, -30000, 0])
    play(page, "Ann", "<b>", 4)
    expect_totals(page, [30003, 29997, -30003, -29997, 0])
    assert page.evaluate("sent") == 1
    expect(page.locator("[data-round]")).to_have_count(10)
    assert len(page.locator("[data-chart] polyline").first.get_attribute("points").split()) < 105
    page.locator("[data-find-round]").fill("7")
    page.keyboard.press("Enter")
    tap_all(phone, '[data-round="7"]', "[data-void]")
    expect_totals(page, [29991, 29985, -29991, -29985, 0])
    expect_rounds(page, 2501)
    assert page.evaluate("sent") == 1


def test_the_journey_in_webkit(webkit):
    webkit.open("sheet/", "en")
    webkit.wait_for('[name="player"]')
    fields = webkit.driver.find_elements("css selector", '[name="player"]')
    for field, name in zip(fields, ["Ann", "Bo", "Cy", "Di"], strict=False):
        field.send_keys(name)
    webkit.tap("[data-submit]")
    webkit.tap('[data-bomb="6"]')
    webkit.driver.refresh()
    for selector in round_taps("Ann", "Cy"):
        webkit.tap(selector)
    assert webkit.wait_for('[data-player="Ann"] [data-total="6"]').text == "+6"
    assert webkit.wait_for("[data-chart]").is_displayed()
