"""Saving, going offline and updating, under a sub-path and with the host really stopped."""

import json
import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from guandan_site.build.offline import write_service_worker
from tests.support.host import Host
from tests.support.sheet import (
    KEY,
    SAMPLE,
    SAMPLE_TOTALS,
    expect_totals,
    exported,
    play,
    shared_link,
    start,
    stored_text,
)

SAVED = "html[data-offline=saved]"
CLIP = "assets/audio/zh/p22.mp3"
CHECK = "check/?cards=44&against=33"
PUZZLE = "learn/#puzzle-1"
# Chromium logs each look for a new worker that finds no host.
NO_HOST = "when fetching the script|sw\\.js"
FETCH = """async ([url, headers]) => {
  const response = await fetch(url, { headers });
  const bytes = [...new Uint8Array(await response.arrayBuffer())];
  return { status: response.status, range: response.headers.get("Content-Range"), bytes };
}"""
NOTE_REGISTRATION = """{
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = function (...given) {
    window.registered = true;
    return register.apply(this, given);
  };
}"""
# A look for an update joins one that is under way, and would share its stale answer.
FINISH_LOOKING = "navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})"
UNREACHABLE = """async (urls) => {
  const reached = await Promise.all(urls.map((url) => fetch(url).then((r) => r.ok, () => false)));
  return urls.filter((_, i) => !reached[i]);
}"""


@pytest.fixture
def phone(new_phone):
    phone = new_phone(service_workers="allow")
    phone.allow_errors(NO_HOST)
    return phone


@pytest.fixture(scope="module")
def abridged_site(site_dir, tmp_path_factory):
    """Saving costs by the file, so this has two clips, fewer answers and no licence texts."""
    left_out = shutil.ignore_patterns("*.mp3", "*.apkg", "*.txt", "standard-*.json")
    folder = shutil.copytree(site_dir, tmp_path_factory.mktemp("first") / "site", ignore=left_out)
    for clip in (CLIP, CLIP.replace("/zh/", "/en/")):
        shutil.copy(site_dir / clip, folder / clip)
    write_service_worker(folder)
    return folder


@pytest.fixture
def first_release(host, abridged_site):
    host.swap(abridged_site)
    return abridged_site


@pytest.fixture
def second_release(first_release, tmp_path):
    """The first with a changed page, index and clip, and a renamed lazy script."""
    folder = shutil.copytree(first_release, tmp_path / "second")
    for name in ("story/index.html", "assets/search-zh.json", CLIP):
        with (folder / name).open("ab") as file:
            file.write(b" ")
    script = next(folder.glob("assets/app/score-*.js"))
    script.write_bytes(script.read_bytes() + b" ")
    script.rename(script.with_name("score-SECOND.js"))
    write_service_worker(folder)
    return folder


def wait_until_saved(page):
    page.wait_for_selector(SAVED, state="attached", timeout=90_000)


def shown(page, fact):
    return page.locator(f"#content [data-offline-if={fact}]")


def fetched(page, url, **headers):
    return bytes(page.evaluate(FETCH, [url, headers])["bytes"])


def downloads(host):
    return Counter(path for path in host.requests if path != "sw.js")


def look_for_update(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def list_of(folder):
    return next(folder.glob("assets/release-*.json")).relative_to(folder).as_posix()


def test_one_visit_saves_everything_but_sound(phone, host, site_dir):
    page = phone.page
    phone.open(CHECK)
    wait_until_saved(page)
    expect(page.locator(".brand .offline-sign")).to_be_visible()
    runtime = [path for path in host.requests[: host.requests.index("sw.js")] if ".gz" in path]
    assert len(runtime) == 4
    assert [downloads(host)[path] for path in runtime] == [1, 1, 1, 1]
    assert not [path for path in host.requests if path.endswith((".mp3", ".apkg"))]
    host.stop()

    files = [f.relative_to(site_dir).as_posix() for f in site_dir.rglob("*") if f.is_file()]
    left_out = re.compile(r"\.mp3$|\.apkg$|^\.|^404|^sw\.js|^assets/release-")
    urls = [host.url + f.removesuffix("index.html") for f in files if not left_out.search(f)]
    assert page.evaluate(UNREACHABLE, [f"{url}?from=chat" for url in urls]) == []

    phone.open("check/?cards=33&against=44", "en")
    expect(page.locator("[data-verdict]")).to_be_visible()
    phone.tap("[data-open-search]")
    page.fill("[name=search]", "gangban")
    phone.tap(page.locator(".search-result").first)
    expect(page.locator("#plate")).to_be_in_viewport()
    for address in ("rules?x=1", "rules/index.html"):
        phone.open(address)
        expect(page.locator("#r3-4")).to_be_attached()

    phone.open(PUZZLE)
    phone.tap("[data-pass]")
    expect(page.locator("[data-status=failed]")).to_be_visible()
    phone.tap(".site-tabs [href$='drills/']")
    phone.tap("[data-drill=track]")
    expect(page.locator("[data-watch]")).to_be_visible()
    phone.open("learn/#blocking")
    phone.tap('[data-option="1"]')
    expect(page.locator("[data-mark=right]")).to_be_visible()


@pytest.mark.usefixtures("first_release")
def test_the_first_tab_keeps_and_exports_a_sheet_offline(phone, host):
    phone.open("sheet/")
    wait_until_saved(phone.page)
    host.stop()
    start(phone)
    play(phone.page, "Ann", "老王")
    expect_totals(phone.page, [3, 3, -3, -3])
    # Python started before there was a service worker, and only now asks for this pack.
    assert "老王".encode() in exported(phone, "csv")
    phone.open(f"sheet/#{shared_link(phone).partition('#')[2]}", "en")
    phone.tap('[data-accept="same"]')
    expect_totals(phone.page, [3, 3, -3, -3])


@pytest.mark.usefixtures("first_release")
def test_saving_waits_for_python(phone, host):
    held = []

    def hold(route):
        held.append(route)

    phone.context.route("**/assets/app/worker-*.js", hold, times=1)
    phone.page.add_init_script(NOTE_REGISTRATION)
    phone.page.clock.install()
    with phone.page.expect_request("**/assets/app/worker-*.js"):
        phone.open(CHECK)
    phone.page.clock.run_for(5000)
    assert not phone.page.evaluate("window.registered")
    held[0].continue_()
    wait_until_saved(phone.page)
    assert phone.page.evaluate("window.registered")


@pytest.mark.usefixtures("first_release")
def test_an_interrupted_save_resumes(phone, host):
    host.fail("en/rules/", None)
    phone.open("offline/")
    expect(shown(phone.page, "site-network")).to_be_visible()
    assert any("wasm" in path for path in host.requests)
    host.mend()
    host.requests.clear()
    phone.tap(shown(phone.page, "site-paused").locator("button"))
    wait_until_saved(phone.page)
    assert downloads(host) == {"en/rules/": 1}


def test_sound_is_saved_by_one_tap_and_answers_ranges(phone, host, site_dir):
    page = phone.page
    phone.open("tonight/", "en")
    phone.tap("[data-offline-do=sound]")
    expect(shown(page, "sound-saving")).to_be_visible()
    expect(shown(page, "sound-saved")).to_be_visible(timeout=90_000)
    host.stop()

    phone.open("phrases/")
    expect(shown(page, "sound-saved")).to_be_visible()
    clips = [host.url + f.relative_to(site_dir).as_posix() for f in site_dir.rglob("*.mp3")]
    assert page.evaluate(UNREACHABLE, clips) == []
    clip = (site_dir / CLIP).read_bytes()
    assert page.evaluate(FETCH, [host.url + CLIP, {"Range": "bytes=0-1"}]) == {
        "status": 206,
        "range": f"bytes 0-1/{len(clip)}",
        "bytes": list(clip[:2]),
    }
    assert fetched(page, host.url + CLIP, Range="bytes=100-") == clip[100:]
    assert fetched(page, host.url + CLIP, Range="bytes=100-9999999") == clip[100:]
    phone.tap(page.locator("[data-say]:visible").first)
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")


def test_an_update_is_whole_small_and_only_offered(phone, host, first_release, second_release):
    page = phone.page
    phone.open("offline/")
    phone.tap("[data-offline-do=sound]")
    expect(shown(page, "sound-saved")).to_be_visible(timeout=90_000)
    page.evaluate("window.untouched = true")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, SAMPLE])

    page.evaluate(FINISH_LOOKING)
    host.swap(second_release)
    host.requests.clear()
    look_for_update(page)
    expect(shown(page, "update-saved")).to_be_visible()
    changed = {"story/": "story/index.html", "assets/search-zh.json": "assets/search-zh.json"}
    changed[CLIP] = CLIP
    assert set(downloads(host)) == {*changed, "assets/app/score-SECOND.js", list_of(second_release)}
    host.stop()

    # The old tab stays old even after the browser has put the worker to sleep.
    devtools = phone.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    new_tab = phone.context.new_page()
    new_tab.goto(host.address("offline/"))
    for path, file in changed.items():
        assert fetched(page, host.url + path) == (first_release / file).read_bytes()
        assert fetched(new_tab, host.url + path) == (second_release / file).read_bytes()
    expect(shown(new_tab, "sound-saved")).to_be_visible()
    expect(shown(new_tab, "update-saved")).to_be_hidden()
    new_tab.close()
    phone.tap(".site-menu summary")
    phone.tap('.site-menu a[href$="sheet/"]')
    phone.wait_for_python()
    assert page.evaluate("window.untouched")

    phone.tap(".brand")
    expect(page).to_have_url(host.url)
    phone.tap(".site-menu summary")
    with page.expect_navigation():
        phone.tap(".site-menu [data-offline-do=update]")
    assert fetched(page, host.url + CLIP) == (second_release / CLIP).read_bytes()
    assert stored_text(page) == SAMPLE
    phone.open("sheet/")
    expect_totals(page, SAMPLE_TOTALS)


def test_a_half_deployed_update_is_not_used(phone, host, first_release, second_release):
    page = phone.page
    phone.open("offline/")
    wait_until_saved(page)
    story = second_release / "story/index.html"
    new_story = story.read_bytes()
    shutil.copy(first_release / "story/index.html", story)
    page.evaluate(FINISH_LOOKING)
    host.swap(second_release)
    look_for_update(page)
    expect(shown(page, "update-mismatch")).to_be_visible()

    phone.open("offline/")
    index = "assets/search-zh.json"
    assert fetched(page, host.url + index) == (first_release / index).read_bytes()
    expect(shown(page, "update-mismatch")).to_be_visible()
    retry = shown(page, "update-paused").locator("button")
    retry.tap(trial=True)
    story.write_bytes(new_story)
    # A look of the browser's own may get there first, and take the button away.
    retry.dispatch_event("click")
    expect(shown(page, "update-saved")).to_be_visible()
    host.stop()
    assert phone.open("story/").body() == new_story


def test_two_copies_on_one_origin_keep_their_own_files(
    phone, first_release, second_release, tmp_path
):
    origin = tmp_path / "origin"
    shutil.copytree(first_release, origin / "a")
    second_release.rename(origin / "b")
    with Host(origin, "/") as both:
        phone.host = both
        for copy in "ab":
            phone.open(f"{copy}/story/")
            wait_until_saved(phone.page)
    for copy in "ab":
        page = phone.open(f"{copy}/story/")
        assert page.body() == (origin / copy / "story/index.html").read_bytes()


@pytest.mark.usefixtures("first_release")
def test_files_that_the_browser_cleared_are_saved_again(phone, host):
    phone.open("story/")
    wait_until_saved(phone.page)
    phone.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    phone.open("story/")
    wait_until_saved(phone.page)
    host.stop()
    assert phone.open("en/rules/").ok


def test_without_service_workers_the_site_works_and_says_why(new_phone):
    phone = new_phone()
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open(CHECK)
    expect(phone.page.locator("[data-verdict]")).to_have_attribute("data-verdict", "beats")
    phone.tap(".offline-link")
    expect(shown(phone.page, "unsupported")).to_be_visible()
    expect(phone.page.locator("[data-offline-do=sound]")).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "risks"),
    [
        ("(iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50", ["wechat"]),
        ("(iPhone) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1", ["safari"]),
        ("(iPhone) AppleWebKit/605.1.15 CriOS/126.0 Mobile/15E148 Safari/604.1", ["safari"]),
        ("(Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36", []),
    ],
)
def test_a_browser_that_may_lose_the_sheet_is_warned(new_phone, agent, risks):
    phone = new_phone(user_agent=f"Mozilla/5.0 {agent}")
    phone.open("offline/#install")
    assert [risk for risk in ("wechat", "safari") if shown(phone.page, risk).is_visible()] == risks


def test_the_app_installs_in_the_language_on_show(phone, host):
    phone.open("story/")
    phone.tap("[data-language]")
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == host.address("", "en")
    assert found["manifest"]["scope"] == host.url
    for icon in json.loads(found["data"])["icons"]:
        png = fetched(phone.page, host.address(icon["src"], "en"))
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


def test_webkit_works_offline_and_updates(webkit, host, first_release, second_release):
    def run(function, argument):
        return webkit.driver.execute_script(f"return ({function})(arguments[0])", argument)

    webkit.open("offline/")
    webkit.wait_for(SAVED)
    webkit.tap("[data-offline-do=sound]")
    webkit.wait_for("[data-offline-if=sound-saved]:not([hidden])")
    webkit.driver.execute_script(f"return {FINISH_LOOKING}")
    host.swap(second_release)
    webkit.driver.execute_script("dispatchEvent(new Event('online'))")
    webkit.wait_for("[data-offline-if=update-saved]:not([hidden])")
    host.stop()
    assert bytes(run(FETCH, [host.url + CLIP, {}])["bytes"]) == (first_release / CLIP).read_bytes()

    webkit.open(CHECK, "en")
    webkit.wait_for("[data-verdict=beats]")
    part = run(FETCH, [host.url + CLIP, {"Range": "bytes=10-"}])
    assert (part["status"], bytes(part["bytes"])) == (
        206,
        (second_release / CLIP).read_bytes()[10:],
    )
    webkit.tap("[data-open-search]")
    webkit.wait_for("[name=search]").send_keys("tube")
    webkit.wait_for('.search-result[href$="#tube"]')

    webkit.open(PUZZLE)
    webkit.tap("[data-pass]")
    webkit.wait_for("[data-status=failed]")


def test_webkit_exports_a_sheet_from_the_first_tab_offline(webkit, host):
    webkit.open("404.html")
    webkit.driver.execute_script("localStorage.setItem(...arguments)", KEY, SAMPLE)
    webkit.open("sheet/")
    webkit.wait_for(SAVED)
    host.stop()
    # The file is caught on its way out, as WebDriver cannot follow a download.
    webkit.driver.execute_script(
        """HTMLAnchorElement.prototype.click = async function () {
          document.body.dataset.file = await (await fetch(this.href)).text();
        };
        document.querySelector("[data-share]").click();
        document.querySelector('[data-export="csv"]').click();"""
    )
    assert "老王" in webkit.wait_for("[data-file]", 30).get_attribute("data-file")
    webkit.driver.get(webkit.wait_for("[data-share-link]").get_attribute("data-share-link"))
    webkit.wait_for('[data-accept="same"]')
