"""The entries that hold the sheets, beside a tab of the first release and when writes fail."""

import json

from playwright.sync_api import expect

from tests.support.samples import browser_sample
from tests.support.sheet import (
    KEY,
    KEYS,
    SAMPLE,
    expect_rounds,
    many_sheets,
    open_with,
    play,
    stored_sheets,
    stored_text,
    without_python,
)

_, RECENT, SPARE = KEYS
NOTE_WRITES = """
  window.written = [];
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (key === window.refused) throw new DOMException("", "QuotaExceededError");
    written.push(text.length);
    setItem.call(this, key, text);
  };"""


def put(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def sample_with(*round_ids):
    """What the first release stores after more void rounds on the sample."""
    library = json.loads(SAMPLE)
    library["data"]["sheets"][0]["rounds"] += [{"id": each, "void": True} for each in round_ids]
    return json.dumps(library)


def lengths(page):
    return [len(sheet["rounds"]) for sheet in stored_sheets(page)]


def test_a_tap_writes_little_and_a_move_that_stops_half_way_loses_nothing(phone):
    without_python(phone)
    page = phone.page
    page.add_init_script(NOTE_WRITES)
    sheets = many_sheets(100) + many_sheets(102, rounds=400)[100:]
    open_with(phone, sheets)
    before = stored_text(page)
    play(page, "Ann", "老王")
    expect_rounds(page, 401)
    assert max(page.evaluate("written")) < len(before) / 5
    assert stored_text(page) == before

    # A second long sheet moves both into the big entry, but the small one is not emptied.
    page.evaluate("key => { window.refused = key }", RECENT)
    phone.tap("[data-sheets]")
    phone.tap(page.locator("[data-open-sheet]", has_text="Table 100"))
    phone.tap('[data-bomb="6"]')
    assert json.loads(stored_text(page))["version"] == 1
    assert stored_text(page) != before
    page.reload()
    play(page, "Ann", "老王")
    assert lengths(page) == [30] * 100 + [401, 401]
    assert stored_sheets(page)[100]["rounds"][-1]["bombs"] == [6]


def test_a_tab_of_the_first_release_loses_no_round(phone):
    without_python(phone)
    page = phone.page
    open_with(phone, SAMPLE)
    put(page, RECENT, browser_sample("sheets-recent-2.json"))
    page.reload()
    expect_rounds(page, 3)  # The sample has the last round deleted.

    old = phone.context.new_page()
    old.goto(phone.host.address("story/", "en"))
    put(old, KEY, sample_with("e"))
    expect_rounds(page, 5)
    play(page, "Ann", "老王")
    put(old, KEY, sample_with("e", "f", "g"))
    expect_rounds(page, 7)
    phone.tap('[data-bomb="6"]')
    assert lengths(page) == [7, 6]

    # Once the big entry is beyond it, that tab saves all that it holds in the spare one.
    for more in ("efgh", "efghi"):
        put(old, SPARE, sample_with(*more))
        expect_rounds(page, 4 + len(more))
        phone.tap('[data-bomb="6"]')
        assert (lengths(page), stored_text(page, SPARE)) == ([4 + len(more), 6], None)


def test_a_newer_small_entry_is_left_alone(phone):
    without_python(phone)
    page = phone.page
    open_with(phone, SAMPLE)
    put(page, RECENT, '{"version": 3}')
    play(page, "Ann", "老王")
    page.reload()
    expect_rounds(page, 5)
    expect(page.locator('[data-kept="newer"]')).to_be_visible()
    assert [stored_text(page, key) for key in (KEY, RECENT)] == [SAMPLE, '{"version": 3}']
