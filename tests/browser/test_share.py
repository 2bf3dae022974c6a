"""A sheet goes from phone to phone by link, code or file, and stays one sheet."""

import base64
import json
import random
import zlib
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from tests.support.qr import scan
from tests.support.samples import browser_sample
from tests.support.sheet import (
    SAMPLE,
    SAMPLE_TOTALS,
    expect_rounds,
    expect_totals,
    exported,
    many_sheets,
    open_with,
    paste,
    play,
    shared_link,
    stored_sheets,
)

FILES = Path(__file__).parents[1] / "engine/samples"
CLUB = ["王建国", "李秀英", "张志强", "刘桂兰", "陈晓明", "欧阳海燕"]
AMOUNTS = {"per_chip": 10, "amounts": {"6": 1, "7": 2, "8": 4, "joker": 3}}


def table_round(chance, rules):
    table = chance.sample(CLUB, 4)
    sides = {"winners": table[:2], "losers": table[2:]}
    bombs = chance.choices([6, 7, 8, "joker"], [6, 2, 1, 1], k=chance.choice([0, 0, 1, 1, 2]))
    if rules == "nanhu":
        return sides | {"partner": chance.randint(2, 4), "bombs": bombs}
    own = chance.randrange(0, 150, 5)
    played = {
        "ending": chance.choice(["neither_out", "second_out", "first_out"]),
        "points": [own, chance.randrange(0, 205 - own, 5)],
        "bonuses": {chance.choice(table): bombs[:1]} if bombs else {},
    }
    return sides | played | AMOUNTS


def evening(rules, table):
    """A sheet that has been shared often, with a canceled round, an adjustment and notes."""
    chance = random.Random(rules)
    if rules == "standard":
        own = {"players": CLUB[2:], "start_levels": ["3", "2"], "ended": True}
        own |= {"limits": {"minutes": 90}, "house": {"three_failures": True}}
        rounds = [
            {"winner": chance.randint(0, 1), "partner": chance.randint(2, 4)} for _ in range(40)
        ]
        rounds[5] = {"adjust_levels": [0, 1], "note": "对方迟到"}
    else:
        own = {"players": CLUB, "out": CLUB[4:], "house": {"cap": 24} if rules == "nanhu" else {}}
        own |= AMOUNTS if rules == "zhadan" else {}
        rounds = [table_round(chance, rules) for _ in range(40)]
        rounds[5] = {"adjust": {CLUB[0]: -3, CLUB[1]: 3}, "note": "迟到扣分"}
    rounds[11] = {"void": True}
    rounds[30] |= {"note": "第 6.2 条"}
    return own | {
        "id": f"{chance.getrandbits(56):x}",
        "trail": [f"{n}.{chance.getrandbits(20):x}" for n in range(8, 14)],
        "rules": rules,
        "title": f"周五俱乐部 第 {table} 桌",
        "date": "2026-12-25",
        "draft": {},
        "rounds": [each | {"id": str(n)} for n, each in enumerate(rounds)],
    }


def with_long_notes(sheet, count):
    chance = random.Random(count)
    for each in sheet["rounds"][:count]:
        each["note"] = "".join(chr(chance.randint(0x4E00, 0x9FA5)) for _ in range(200))
    return sheet | {"id": f"long{count}"}


def open_share(phone, sheet):
    item = f'[data-open-sheet]:has-text("{sheet["title"]}")'
    tap_all(phone, "[data-sheets]", item, "[data-share]")


def tap_all(phone, *selectors):
    for selector in selectors:
        phone.tap(selector)


def import_files(phone, files):
    phone.tap("[data-import]")
    chosen = [
        {"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()
    ]
    phone.page.locator('[name="file"]').set_input_files(chosen)
    phone.tap("dialog [data-submit]")


def differences(page):
    page.wait_for_selector("[data-compared]")
    return page.eval_on_selector_all(
        "[data-difference]", "all => all.map(e => e.dataset.difference)"
    )


def test_a_sheet_sent_again_replaces_its_older_copy_and_otherwise_asks(new_phone):
    table, referee = new_phone(), new_phone()
    page = referee.page
    open_with(table, SAMPLE)
    first = shared_link(table)
    tap_all(table, '[data-round="4"]', "[data-delete-round]")
    corrected = shared_link(table)
    tap_all(table, "[data-undo]")
    restored = shared_link(table)

    page.goto(first)
    page.reload()
    expect(page.locator("[data-offered]").first).to_have_text("Eve+17")
    expect(page.locator('[data-offered="<b>"] b')).to_have_text("\N{MINUS SIGN}35")
    assert stored_sheets(page) == []
    referee.tap('[data-accept="new"]')
    expect_totals(page, SAMPLE_TOTALS)
    assert "#" not in page.url

    # The shorter sheet is the later one.
    page.goto(corrected)
    referee.tap('[data-accept="later"]')
    expect(page.locator(".toast")).to_contain_text("Updated")
    expect_rounds(page, 3)
    referee.tap("[data-toast-action]")
    expect_totals(page, SAMPLE_TOTALS)
    referee.tap("[data-redo]")

    paste(referee, f"Table 2:{first}thanks, 请查收。")
    referee.tap('[data-accept="earlier"]')
    assert differences(page) == ["added"]
    expect(page.locator("[data-difference]")).to_contain_text("<i>late</i>")
    page.go_back()
    tap_all(referee, '[data-accept="earlier"]', '[data-keep="mine"]')
    expect_rounds(page, 3)

    # The first link's rounds again, but by a later undo.
    page.goto(restored)
    referee.tap('[data-accept="later"]')
    expect_totals(page, SAMPLE_TOTALS)

    play(page, "Ann", "老王")
    tap_all(table, '[data-round="1"]', "[data-delete-round]")
    forked = shared_link(table)
    page.goto(forked)
    referee.tap('[data-accept="different"]')
    assert differences(page) == ["missing", "missing"]
    referee.tap('[data-keep="both"]')
    expect_rounds(page, 3)
    tap_all(referee, "[data-sheets]", "[data-delete-sheet]")
    page.goto(forked)
    referee.tap('[data-accept="deleted"]')
    expect_rounds(page, 3)
    kept = [(len(sheet["rounds"]), bool(sheet.get("deleted"))) for sheet in stored_sheets(page)]
    assert kept == [(5, False), (3, False)]


def test_forty_rounds_of_each_game_scan_from_a_small_screen_and_lose_nothing(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    page = phone.page
    sheets = [evening(rules, n) for n, rules in enumerate(("nanhu", "standard", "zhadan"), 1)]
    long = [with_long_notes(evening("nanhu", count), count) for count in (4, 40)]
    open_with(phone, sheets + long, "zh")
    files = {}
    for sheet in sheets:
        open_share(phone, sheet)
        expect(page.locator("[data-qr]")).to_be_in_viewport(ratio=1)
        found = scan(page, page.screenshot())
        modules = 17 + 4 * found["version"] + 8
        assert page.locator("[data-qr]").bounding_box()["width"] / modules >= 2.75
        phone.tap("[data-close]")
        page.goto(found["data"])
        phone.tap('[data-accept="same"]')
        files[f"{sheet['rules']}.csv"] = exported(phone, "csv")
    import_files(phone, files)
    expect(page.locator(".toast")).to_have_text("3 张已经有了")

    for sheet, too_long in zip(long, ("code", "link"), strict=True):
        open_share(phone, sheet)
        expect(page.locator("[data-too-long]")).to_have_attribute("data-too-long", too_long)
        expect(page.locator("[data-share-link]")).to_have_count(int(too_long == "code"))
        phone.tap("[data-close]")


def test_released_links_open_and_bad_ones_name_their_fault(phone):
    page = phone.page
    links = browser_sample("links-1.txt").split()
    good = links[0].partition("#")[2]

    def holding(packed):
        return f"s1.{base64.urlsafe_b64encode(zlib.compress(packed)).decode().rstrip('=')}.z"

    faults = [
        (good[:-30], "cut short"),
        (good[:4], "cut short"),
        (good[:60] + good[60:70].swapcase() + good[70:], "damaged"),
        (holding(b"\xf8" * 5000), "damaged"),
        (good.replace("s1.", "s2."), "newer version"),
        (f"s1.{'A' * 20_000}.z", "too much data"),
        (holding(bytes(10_000_000)), "too much data"),
    ]
    for fragment, cause in faults:
        phone.open(f"sheet/#{fragment}", "en")
        expect(page.locator("[data-link-refused]")).to_contain_text(cause)
        phone.tap("[data-decline]")
    paste(phone, f"{links[0][:-9]} Is this right?")
    expect(page.locator("dialog [data-form-error]")).to_contain_text("cut short")
    phone.tap("[data-close]")

    paste(phone, "\n和这张：".join(links))
    expect(page.locator(".toast")).to_contain_text("added: 3")
    for sheet, name in zip(stored_sheets(page), ("sheets-1", "match-1", "zhadan-1"), strict=True):
        sent = json.loads((FILES / f"{name}.json").read_text("utf-8"))["sheets"][0]
        assert [each | {"id": ""} for each in sheet["rounds"]] == [
            each | {"id": ""} for each in sent["rounds"]
        ]
        assert (sheet["id"], sheet["players"]) == (name, sent["players"])


def test_many_files_ask_only_about_the_sheets_that_differ(phone):
    page = phone.page
    mine = many_sheets(6, rounds=3)
    open_with(phone, mine)
    theirs = json.loads(exported(phone, "all"))
    first, second, third = theirs["sheets"][:3]
    renamed = json.loads(json.dumps(first).replace('"Ann"', '"Anna"'))
    first |= renamed | {"title": "Final", "house": {"cap": 24}}
    first["rounds"][1]["partner"] = 4
    second["rounds"].pop()
    third["rounds"].pop()
    club = b"Round,Ann,Bo,Cy,Di\n1,3,3,-3,-3\n2,-6,6,6,-6\n"
    files = {"all.json": json.dumps(theirs | {"version": 2}).encode(), "Friday club.csv": club}
    import_files(phone, files | {"photo.png": b"\x89PNG\x00\xff"})
    assert differences(page) == ["title", "players", "house", "changed"]
    phone.tap('[data-keep="mine"]')
    expect(page.locator("[data-compare]")).to_contain_text("2 of 3")
    tap_all(phone, "[data-for-rest]", '[data-keep="theirs"]')
    report = page.locator("[data-import-report]")
    expect(report).to_contain_text("added: 1 · Updated: 2 · Already here: 3 · Your copy kept: 1")
    expect(report).to_contain_text("photo.png")
    phone.tap("[data-close]")
    stored = {sheet["title"]: sheet for sheet in stored_sheets(page)}
    assert [len(stored[f"Table {n}"]["rounds"]) for n in range(4)] == [3, 2, 2, 3]
    assert stored["Friday club"]["date"] == str(date.today())

    import_files(phone, {"Friday club (1).csv": club})
    expect(page.locator(".toast")).to_contain_text("Already here: “Friday club”")
    phone.tap("[data-undo]")
    live = [len(sheet["rounds"]) for sheet in stored_sheets(page) if not sheet.get("deleted")]
    assert live == [3] * 6


def test_an_export_comes_back_with_a_sheet_that_the_engine_refuses(new_phone):
    one, other = new_phone(), new_phone()
    good, refused = many_sheets(2, rounds=1)
    refused["rounds"] = [refused["rounds"][0] | {"partner": 9}]
    open_with(one, [refused, good])
    file = exported(one, "all")
    other.open("sheet/", "en")
    import_files(other, {"edited.json": file.replace(b"Table 0", b"Final")})
    expect(other.page.locator("dialog [data-form-error]")).to_contain_text("Round 1")
    other.tap("[data-close]")
    import_files(other, {"all.json": file})
    expect(other.page.locator("[data-sheet-error]")).to_contain_text("Round 1")
    assert len(stored_sheets(other.page)) == 2
