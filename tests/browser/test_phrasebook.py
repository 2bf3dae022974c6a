import re
import time

from playwright.sync_api import expect

from guandan_site.content.heard import calls
from guandan_site.content.phrases import phrases
from guandan_site.content.terms import terms
from tests.support.samples import browser_sample

SAVED_FAVOURITES = browser_sample("favourites-1.json")
FIELD = ".book-filter input"


def shown(phone):
    return phone.page.locator("[data-search]:visible").evaluate_all("all => all.map(e => e.id)")


def open_book(phone, path, lang="en"):
    phone.open(path, lang)
    expect(phone.page.locator("[data-status]")).not_to_be_empty()


def switch_language(phone, to):
    phone.tap("[data-language]")
    expect(phone.page.locator("html")).to_have_attribute("lang", re.compile(f"^{to}"))
    expect(phone.page.locator("[data-status]")).not_to_be_empty()


def find(phone, text):
    phone.page.fill(FIELD, text)
    return shown(phone)


def audio(phone, name):
    return phone.page.evaluate("name => document.querySelector('audio')[name]", name)


def test_every_entry_is_readable_without_scripts(chromium, host, lang):
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for path, count in (("phrases/", len(phrases())), ("glossary/", len(terms()))):
            page.goto(host.address(path, lang))
            rows = page.locator(".book .say:not(.say-call)")
            for code in ("zh-Hans", "zh-fonipa", "en", "en-fonipa"):
                expect(rows.locator(f'.say-line [lang="{code}"]')).to_have_count(count)
            expect(rows.filter(visible=True)).to_have_count(count)
            expect(page.locator(".book button:not(.say-line):visible")).to_have_count(0)
        expect(page.locator('#plate .say-line rt[lang="zh-Latn-pinyin"]')).to_have_text("gāngbǎn")


def test_a_term_is_found_by_any_of_its_spellings(phone):
    open_book(phone, "glossary/")
    for text in (
        "plate",
        "PLATE ",
        "钢板",
        "gangban",
        "gang ban",
        "gāngbǎn",
        "gang1ban3",
        "ｇａｎｇｂ",
    ):
        assert find(phone, text)[0] == "plate", text
    for text in ("木板", "muban", "tube"):
        assert find(phone, text)[0] == "tube", text
    assert "straight-flush" in find(phone, "shun")
    assert find(phone, "picture") == ["face-cards"]
    for text in ("zzz", "(*", "🂡"):
        assert find(phone, text) == [], text
    expect(phone.page.locator("[data-status]")).to_contain_text("Nothing matches")
    phone.tap("[data-clear]")
    assert len(shown(phone)) == len(terms())
    phone.page.select_option("[name=game]", "zhadan")
    assert shown(phone) == [term.id for term in terms() if "zhadan" in term.games]


def test_a_half_spelt_character_does_not_empty_the_list(phone):
    open_book(phone, "glossary/", "zh")
    phone.tap(FIELD)
    keyboard = phone.context.new_cdp_session(phone.page)
    for text in ("gang'b", "gang'bq"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
        assert shown(phone)[0] == "plate"
    keyboard.send("Input.insertText", {"text": "木板"})
    expect(phone.page.locator(FIELD)).to_have_value("木板")
    assert shown(phone)[0] == "tube"


def test_the_filter_survives_a_change_of_language_and_yields_to_a_link(phone):
    open_book(phone, "phrases/?group=nonsense#p5")
    assert len(shown(phone)) == len(phrases()) + len(calls())
    assert shown(phone)[0] == "p151"
    assert find(phone, "31") == find(phone, "#31") == ["p31"]
    assert "p18" in find(phone, "gangban")
    assert "p159" in find(phone, "please referee")
    find(phone, "qing")
    phone.page.select_option("[name=group]", "M")
    phone.page.select_option("[name=when]", "risky")
    assert shown(phone) == ["p166"]
    switch_language(phone, "zh")
    assert shown(phone) == ["p166"]
    expect(phone.page.locator(FIELD)).to_have_value("qing")
    phone.tap("#p166 .say-when")
    expect(phone.page.locator("dialog")).to_contain_text("拿不准就别说")
    phone.tap("dialog [data-close]")

    phone.page.evaluate("location.hash = 'p31'")
    expect(phone.page.locator("#p31")).to_be_in_viewport(ratio=1)
    open_book(phone, "phrases/?q=zzz#p77")
    expect(phone.page.locator("#p77")).to_be_in_viewport(ratio=1)
    bar = phone.page.locator(".book-bar").bounding_box()
    assert phone.page.locator("#p77").bounding_box()["y"] >= bar["y"] + bar["height"]


def test_favourites_are_kept_and_a_saved_sample_still_opens(phone):
    open_book(phone, "phrases/")
    phone.tap("[data-starred]")
    expect(phone.page.locator("[data-status]")).to_contain_text("No favorites yet")
    phone.page.evaluate(
        "text => localStorage.setItem('guandan:favourites', text)", SAVED_FAVOURITES
    )
    phone.tap("[data-clear]")
    phone.tap("#p31 [data-favourite]")
    open_book(phone, "phrases/?starred=1", "zh")
    assert shown(phone) == ["p22", "p31"]
    phone.tap("#p22 [data-favourite]")
    assert shown(phone) == ["p31"]
    open_book(phone, "glossary/?starred=1")
    assert shown(phone) == ["plate"]


def test_a_clip_plays_at_both_speeds_and_stops_on_leaving(phone):
    open_book(phone, "glossary/?q=tonghuashun")
    for clip in ("zh/t-straight-flush", "en/t-straight-flush"):
        rates = []
        for _ in ("normal", "slow"):
            tapped = time.monotonic()
            phone.tap(f'[data-say="{clip}"]')
            phone.page.wait_for_function("document.querySelector('audio').ended")
            assert audio(phone, "currentTime") > 0.3
            assert audio(phone, "currentSrc").endswith(f"/assets/audio/{clip}.mp3")
            assert audio(phone, "preservesPitch")
            rates.append(audio(phone, "playbackRate"))
            phone.tap("[data-slowly]")
        assert rates[1] < rates[0] == 1
        # A busy machine only makes the slow clip take longer still.
        assert time.monotonic() - tapped > 1.25 * audio(phone, "duration")
    expect(phone.page.locator("audio")).to_have_count(1)
    phone.page.evaluate("document.querySelector('audio').loop = true")
    phone.page.locator('[data-say="en/t-straight-flush"]').press("Enter")
    assert not audio(phone, "paused")
    switch_language(phone, "zh")
    assert audio(phone, "paused")


def test_a_clip_that_cannot_load_is_reported_and_can_be_tried_again(phone, host):
    phone.allow_errors("503")
    open_book(phone, "glossary/?q=gangban")
    host.fail("*.mp3")
    button = '[data-say="en/t-plate"]'
    phone.tap(button)
    expect(phone.page.locator(".toast")).to_contain_text("not saved on this device")
    expect(phone.page.locator("[data-playing]")).to_have_count(0)
    host.mend()
    phone.tap(button)
    phone.page.wait_for_function("document.querySelector('audio').ended")


def test_the_longest_phrase_fills_the_screen_in_large_type(phone, lang):
    other = "zh" if lang == "en" else "en"
    longest = max(phrases(), key=lambda phrase: len(phrase.said[other]))
    open_book(phone, f"phrases/?q={longest.number}", lang)
    phone.tap(f"#p{longest.number} [data-show]")
    big = phone.page.locator("dialog .say-other .say-text")
    assert big.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 36
    assert big.evaluate("e => e.scrollWidth <= e.clientWidth")
    expect(phone.page.locator("dialog .say-when")).to_be_in_viewport(ratio=0.9)


def test_a_count_is_spoken_and_shown_to_the_table(phone, lang):
    other, words = {"en": ("zh", "两"), "zh": ("en", "two cards")}[lang]
    open_book(phone, "phrases/", lang)
    phone.tap('.book-ways [href="#cards-left"]')
    expect(phone.page.locator('[data-count="10"]')).to_be_in_viewport(ratio=1)
    phone.tap('[data-count="7"]')
    phone.tap('[data-count="2"]')
    phone.page.wait_for_function("document.querySelector('audio').currentTime > 0")
    assert audio(phone, "currentSrc").endswith(f"/{other}/n2.mp3")
    phone.tap(".say-counts .say:visible [data-show]")
    big = phone.page.locator("dialog .say-other .say-text")
    expect(big).to_contain_text(words)
    expect(big).to_be_in_viewport(ratio=1)
    assert big.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 56
    phone.tap("dialog [data-slow]")
    assert audio(phone, "playbackRate") < 1
    phone.tap("dialog [data-close]")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert audio(phone, "paused")


def test_a_tap_plays_a_clip_to_its_end_in_webkit(webkit):
    webkit.open("phrases/", "en")
    webkit.wait_for("[data-status]:not(:empty)")
    webkit.driver.execute_script(
        """const audio = document.querySelector("audio");
        for (const type of ["playing", "ended", "error"]) {
          audio.addEventListener(type, () => audio.setAttribute(`data-${type}`, audio.currentTime));
        }"""
    )
    webkit.tap('[data-count="7"]')
    clip = webkit.wait_for("audio:is([data-ended], [data-error])", seconds=30)
    assert clip.get_attribute("data-error") is None
    assert clip.get_attribute("data-playing") is not None
    assert float(clip.get_attribute("data-ended")) > 0.2
    assert clip.get_property("currentSrc").endswith("/zh/n7.mp3")
