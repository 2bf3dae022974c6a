"""A guest who never asked to save sound, and then loses the network."""

from playwright.sync_api import expect

from tests.browser.test_offline import NO_HOST, SAVED, UNREACHABLE
from tests.browser.test_phrasebook import open_book, shown
from tests.support.sheet import download

BACK_ONLINE = "dispatchEvent(new Event('online'))"
TICK = ".brand .offline-sign"


def test_stars_save_their_sound_and_what_is_missing_has_a_way_on(new_phone, host, site_dir):
    phone = new_phone(service_workers="allow")
    phone.allow_errors(f"{NO_HOST}|\\.mp3|/downloads/guandan|Failed to fetch")
    page = phone.page
    page.set_default_timeout(90_000)
    # The first star comes before the worker is ready, and the second after.
    host.fail("sw.js", None)
    open_book(phone, "phrases/")
    phone.tap("#p151 [data-favourite]")
    page.wait_for_selector("html[data-offline=paused]")
    host.mend()
    page.evaluate(BACK_ONLINE)
    page.wait_for_selector(SAVED)
    phone.tap("#p152 [data-favourite]")
    phone.tap("#h-no-levels [data-favourite]")
    phone.tap("#h-cannot-beat [data-favourite]")
    phone.tap("[data-starred]")
    assert shown(phone) == ["p151", "p152", "h-no-levels", "h-cannot-beat"]
    expect(page.locator("[data-offline-if=starred-saved]")).to_be_visible()
    expect(page.locator(TICK)).to_be_visible()
    host.stop()

    clips = [f"{host.url}assets/audio/{c}/p{n}.mp3" for n in (151, 152, 153) for c in ("zh", "en")]
    assert page.evaluate(UNREACHABLE, clips) == clips[4:]
    lines = page.locator(".say-call:not([hidden]) [data-say]").all()
    heard = [f"{host.url}assets/audio/{line.get_attribute('data-say')}.mp3" for line in lines]
    assert len(heard) >= 3
    assert page.evaluate(UNREACHABLE, heard) == []
    phone.tap("#p151 .say-other")
    page.wait_for_function("document.querySelector('audio').currentTime > 0")
    open_book(phone, "phrases/")
    phone.tap("#p153 [data-favourite]")
    phone.tap("[data-starred]")
    expect(page.locator("[data-offline-if~=starred-paused]")).to_be_visible()
    expect(page.locator(TICK)).to_be_hidden()

    for path, button, words in (
        ("phrases/?starred=1", "#p153 .say-other", "#p153 .say-other ruby"),
        ("review/?deck=terms", "[data-say]", "[data-said] ruby"),
        ("check/?cards=KKK66", "[data-say-it] button", "[data-say-it] ruby"),
        ("play/?seed=1", "[data-answer=start]", "[data-tool] ruby"),
    ):
        phone.open(path, "en")
        page.locator(button).first.tap()
        expect(page.get_by_role("status").get_by_role("link", name="Save sound")).to_be_visible()
        expect(page.locator(words).first).to_be_visible()
    phone.tap(".toast a")
    expect(page.locator("[data-offline-do=sound]")).to_be_visible()

    phone.open("review/?deck=favourites", "en")
    expect(page.locator("[data-deck] option:checked")).to_have_text("My favorites (3)")

    phone.open("downloads/", "en")
    page.wait_for_load_state("networkidle")
    assert download(phone, '[href$=".csv"]') == (site_dir / "downloads/guandan.csv").read_bytes()
    phone.tap('[href$=".apkg"]')
    expect(page.locator("[data-no-download]:visible")).to_contain_text("too large to keep")
    host.start()
    assert download(phone, '[href$=".apkg"]') == (site_dir / "downloads/guandan.apkg").read_bytes()
    expect(page.locator("[data-no-download]:visible")).to_have_count(0)
    page.evaluate(BACK_ONLINE)
    expect(page.locator(TICK)).to_be_visible()
    host.stop()
    assert page.evaluate(UNREACHABLE, clips) == []
