"""A table plays an evening of Liuyang Zhadan with no signal."""

from playwright.sync_api import expect

from tests.browser.test_offline import NO_HOST, wait_until_saved
from tests.support.sheet import (
    NAMES,
    expect_rounds,
    expect_totals,
    exported,
    import_file,
    start,
    stored_sheets,
)

ANN, WANG, SUM, TAG = NAMES


def tap_all(phone, *selectors):
    for selector in selectors:
        phone.tap(selector)


def enter(phone, names, ending, *points):
    tap_all(phone, *(f'[data-player="{name}"]' for name in names), f'[data-ending="{ending}"]')
    for side, typed in enumerate(points):
        phone.page.locator(f'[data-points="{side}"]').press_sequentially(str(typed))


def add_bonuses(phone, name, *hands):
    keys = (f'[data-holder="{name}"] [data-hand="{hand}"]' for hand in hands)
    tap_all(phone, "[data-bonuses]", *keys, "[data-done]")


def test_an_evening_offline(new_phone, host):
    phone = new_phone(service_workers="allow")
    phone.allow_errors(NO_HOST)
    page = phone.page
    save, refusal = page.locator("[data-save]"), page.locator("[data-refusal]")
    phone.open("sheet/", "en")
    wait_until_saved(page)
    host.stop()
    phone.tap('[data-game="zhadan"]')
    start(phone)

    enter(phone, [ANN, WANG], "neither_out", 70, 135)
    expect(refusal).to_have_text("70 + 135 = 205, but two decks have only 200 points. Count again.")
    expect(save).to_be_disabled()
    phone.open("sheet/", "zh")
    expect(refusal).to_contain_text("只有 200 分")
    expect(page.locator('[data-points="1"]')).to_have_value("135")
    page.locator('[data-points="1"]').fill("60")
    expect(page.locator("[data-sum]")).to_contain_text("70 − 60 + 2 × 80 = 170")
    expect(save).to_be_in_viewport(ratio=1)
    phone.tap("[data-save]")
    expect_totals(page, [8, 8, -8, -8])

    enter(phone, [ANN, SUM], "first_out", 70, 120)
    add_bonuses(phone, TAG, 6, 6, "joker")
    add_bonuses(phone, ANN, "joker")
    expect(refusal).to_contain_text("四张王")
    tap_all(phone, "[data-bonuses]", f'[data-holder="{ANN}"] [data-clear]', "[data-done]")
    phone.tap("[data-save]")
    expect_totals(page, [-8, -4, -24, 36])

    phone.tap("[data-stakes]")
    page.select_option('select[name="per_chip"]', "25")
    phone.tap("dialog [data-submit]")
    expect(page.locator("[data-stakes]")).to_contain_text("25")
    phone.tap("[data-stakes]")
    page.locator('input[name="per_chip"][value="40"]').check()
    expect(page.locator('select[name="per_chip"]')).to_have_value("")
    page.locator('[name="amount_8"]').fill("20")
    phone.tap("dialog [data-submit]")
    enter(phone, [WANG], "solo_won", 50, 100)
    expect_totals(page, [-8, -4, -24, 36])
    phone.tap("[data-save]")
    expect_totals(page, [-32, 68, -48, 12])
    enter(phone, [ANN], "solo_lost", 0, 200)
    phone.tap("[data-save]")
    expect_totals(page, [-125, 99, -17, 43])

    # The first round is still at 20 a chip, and a lost solo opens as it was entered.
    tap_all(phone, '[data-round="1"]', 'dialog [data-ending="second_out"]', "dialog [data-save]")
    expect_totals(page, [-129, 95, -13, 47])
    phone.tap("[data-undo]")
    phone.tap('[data-round="4"]')
    expect(page.locator('dialog [data-points="1"]')).to_have_value("200")
    phone.tap("dialog [data-save]")
    expect_totals(page, [-125, 99, -17, 43])

    tap_all(phone, "[data-players]", f'[data-member="{TAG}"] [data-rename]')
    page.locator("dialog").last.locator('[name="name"]').fill("Di")
    page.locator("dialog").last.locator("[data-submit]").tap()
    expect(page.locator("dialog")).to_have_count(1)
    page.locator('dialog [name="name"]').fill("Eve")
    tap_all(phone, "dialog [data-submit]", '[data-bench="Eve"]', f'[data-player="{ANN}"]')
    enter(phone, ["Eve", "Di"], "second_out", 100, 30)
    phone.tap("[data-save]")
    totals = [96, -20, 46, 3, -125]
    expect_totals(page, totals)
    expect(page.locator("[data-payment]").first).to_contain_text("筹码")

    files = [exported(phone, kind) for kind in ("csv", "json")]
    for file in files:
        tap_all(phone, "[data-sheets]", "[data-delete-sheet]")
        import_file(phone, file)
        expect_rounds(page, 5)
        expect_totals(page, totals)
        assert stored_sheets(page)[-1]["amounts"]["8"] == 20
