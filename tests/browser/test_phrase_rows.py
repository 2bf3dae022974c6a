"""The rows of the phrasebook and the glossary: their size, warnings, calls, stars and card."""

import json

from playwright.sync_api import expect

from guandan_site.content.heard import calls
from guandan_site.content.phrases import phrase, phrases
from tests.browser.test_phrasebook import audio, open_book, shown
from tests.support.screens import SCREENS

# With each row laid out: how many fit between the filter and the foot of the screen.
ROWS_TO_A_SCREEN = """() => {
  const rows = [...document.querySelectorAll(".book section .say")].filter(row => row.offsetHeight);
  for (const row of rows) row.style.contentVisibility = "visible";
  const height = rows.at(-1).getBoundingClientRect().bottom - rows[0].getBoundingClientRect().top;
  rows.at(rows.length / 2).scrollIntoView();
  const room = innerHeight - document.querySelector(".book-bar").getBoundingClientRect().bottom;
  return (room * rows.length) / height;
}"""
FONT_SIZE = "e => parseFloat(getComputedStyle(e).fontSize)"


def star(phone, *clips):
    stored = json.dumps({"version": 1, "data": clips})
    phone.page.evaluate("text => localStorage.setItem('guandan:favourites', text)", stored)


def starred(phone):
    return json.loads(phone.page.evaluate("localStorage['guandan:favourites']"))["data"]


def test_a_laptop_holds_a_dozen_rows(new_phone, lang):
    laptop = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False)
    for path in ("phrases/", "phrases/?group=heard", "glossary/", "glossary/?group=bombs"):
        open_book(laptop, path, lang)
        assert laptop.page.evaluate(ROWS_TO_A_SCREEN) >= 12, path


def test_a_warning_goes_wherever_its_phrase_does(phone):
    page, warning = phone.page, phrase(25).warning.en
    open_book(phone, "phrases/#p25")
    warned = page.locator("[id^=p]:has(> .say-warning)").evaluate_all("all => all.map(e => e.id)")
    assert set(warned) == {one.clip for one in phrases() if one.warning}
    phone.tap("#p25 [data-show]")
    expect(page.locator("dialog .say-warning")).to_have_text(warning)
    expect(page.locator("dialog .say-warning")).to_be_in_viewport(ratio=1)
    star(phone, "p25")
    for mode in ("listen", "recall"):
        phone.open(f"review/?deck=favourites&mode={mode}", "en")
        phone.tap("[data-reveal]")
        expect(page.locator(".say-warning")).to_have_text(warning)
    phone.open("tonight/", "en")
    expect(page.locator('[data-entry="p25"] .say-warning').first).to_have_text(warning)


def test_a_call_is_one_tap_from_the_top_and_speaks_with_its_answer(phone):
    page = phone.page
    open_book(phone, "phrases/?when=play")
    phone.tap('.book-ways [href="#heard"]')
    expect(page.locator("#heard")).to_be_in_viewport()
    expect(page.locator(".book .say-call")).to_have_count(len(calls()))
    marked = page.locator(".say-call:has(.badge.warn)").evaluate_all("all => all.map(e => e.id)")
    assert marked == [call.anchor for call in calls() if call.regional]
    call = next(call for call in calls() if call.answer and call.answer.warning)
    row = page.locator(f"#{call.anchor}")
    for text in (call.meaning.en, call.answer.warning.en):
        expect(row).to_contain_text(text)
    call = next(call for call in calls() if call.answer and call.clip != call.anchor)
    lines = page.locator(f"#{call.anchor} .say-line").all()
    for line, clip in zip(lines, (call.clip, call.answer.clip), strict=True):
        phone.tap(line)
        assert audio(phone, "src").endswith(f"/zh/{clip}.mp3")


def test_a_double_tap_on_a_star_counts_once_and_the_favorite_is_offered_back(phone):
    open_book(phone, "phrases/")
    star(phone, "p21", "p22")
    phone.double_tap("#p151 [data-favourite]")
    assert starred(phone) == ["p21", "p22", "p151"]
    phone.tap("[data-starred]")
    phone.double_tap("#p21 [data-favourite]")
    assert starred(phone) == ["p22", "p151"]
    notice = phone.page.locator(".book-removed")
    expect(notice).to_contain_text(f"Removed from favorites: {phrase(21).said.en}")
    phone.double_tap("[data-put-back]")
    assert shown(phone) == ["p151", "p21", "p22"]
    expect(notice).to_have_count(0)
    assert audio(phone, "src") == ""
    phone.page.locator("#p22 [data-favourite]").press("Enter")
    expect(notice.locator("button")).to_be_focused()
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#p22 [data-favourite][aria-pressed=true]")).to_be_focused()


def test_the_card_keeps_large_type_on_a_phone_on_its_side(new_phone, lang):
    phone = new_phone(viewport={**SCREENS["landscape"], "height": 320})
    other = "zh" if lang == "en" else "en"
    longest = max(phrases(), key=lambda one: len(one.said[other]))
    for number, least in ((22, 56), (25, 48), (longest.number, 36)):
        open_book(phone, f"phrases/?q={number}", lang)
        phone.tap(f"#p{number} [data-show]")
        assert phone.page.locator("dialog .say-other .say-text").evaluate(FONT_SIZE) >= least
        for part in phone.page.locator("dialog :is(button, .say-warning, .say-when)").all():
            expect(part).to_be_in_viewport(ratio=0.9)
