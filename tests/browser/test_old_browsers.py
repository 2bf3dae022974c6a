"""Safari 15.4 and Chrome 105, imitated by taking from Chromium what they lack."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.sheet import KEY, SAMPLE, stored_text

# What one of the two lacks, by the object that has it today.
NEWER = {
    "self": "CompressionStream OffscreenCanvas Iterator scheduler navigation requestIdleCallback",
    "AbortSignal": "timeout any",
    "Array": "fromAsync",
    "Array.prototype": "toSorted toReversed toSpliced with",
    "Object": "groupBy",
    "Map": "groupBy",
    "Promise": "withResolvers try",
    "RegExp": "escape",
    "Response": "json",
    "Response.prototype": "bytes",
    "Set.prototype": "union intersection difference symmetricDifference isSubsetOf isSupersetOf",
    "String.prototype": "isWellFormed toWellFormed",
    "Uint8Array": "fromBase64 fromHex",
    "Uint8Array.prototype": "toBase64 toHex",
    "URL": "canParse parse",
    "URLSearchParams.prototype": "size",
    "Document.prototype": "startViewTransition",
    "Element.prototype": "checkVisibility",
    "HTMLElement.prototype": "showPopover togglePopover",
    "HTMLFormElement.prototype": "requestSubmit",
    "HTMLInputElement.prototype": "showPicker",
}
AGE = "".join(f"delete {owner}.{name};" for owner, names in NEWER.items() for name in names.split())
NO_PYTHON = "delete self.DecompressionStream; delete self.WebAssembly;"
# Blobs, maps and sets have a size in every browser, and the idle callback is used only if present.
UNSEARCHABLE = {"size", "requestIdleCallback", "navigation", "scheduler", "Iterator"}
# Sheets are shared only where Python runs, and those browsers have it.
UNSEARCHABLE |= {"CompressionStream"}
LOOKBEHIND = r"\(\?<[=!]"
TOOLS = {
    "sheet/?void=1": "score/",
    "tribute/?order=02": "standard/#rs13",
    "coach/?seed=1": "check/",
    "learn/": "start/",
    "play/": "start/",
    "drills/": "drills/?drill=quiz",
}


def search_for(owner, name):
    if owner == "self":
        return rf"\b{name}\b"
    return rf"\.{name}\(" if owner.endswith(".prototype") else rf"\b{owner}\.{name}\b"


@pytest.fixture
def old_phone(phone):
    phone.context.add_init_script(AGE + NO_PYTHON)
    return phone


def test_no_built_script_names_a_newer_api(site_dir):
    patterns = [
        search_for(owner, name)
        for owner, names in NEWER.items()
        for name in set(names.split()) - UNSEARCHABLE
    ]
    newer = re.compile("|".join([LOOKBEHIND, *patterns]))
    scripts = [site_dir / "sw.js", *(site_dir / "assets/app").rglob("*.js")]
    assert len(scripts) > 10
    found = {(path.name, use) for path in scripts for use in newer.findall(path.read_text("utf-8"))}
    assert not found


def test_each_tool_that_needs_python_says_so_once_and_offers_another(old_phone, lang):
    phone, page = old_phone, old_phone.page
    phone.open("story/", lang)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, SAMPLE])
    for path, instead in TOOLS.items():
        phone.open(path, lang)
        expect(page.locator("[data-too-old]")).to_have_count(1)
        expect(page.locator("[data-instead]")).to_be_in_viewport()
        expect(page.locator("#content")).not_to_contain_text(re.compile("规则引擎|rules engine"))
        expect(page.locator("[data-instead]")).to_have_attribute(
            "href", phone.host.address(instead, lang)
        )
    phone.tap("[data-instead]")
    expect(page.locator("[data-option]").first).to_be_visible()

    phone.open("sheet/", lang)
    expect(page.locator("[data-round]")).to_have_count(4)
    expect(page.locator('[data-round="1"]')).to_contain_text("Ann · 老王")
    with page.expect_download() as started:
        phone.tap('[data-export="all"]')
    assert len(json.loads(started.value.path().read_text("utf-8"))["sheets"][0]["rounds"]) == 4
    assert stored_text(page) == SAMPLE
    assert page.evaluate("localStorage['guandan:practice']") is None
    assert not [path for path in phone.host.requests if path.startswith("assets/python/")]


def test_what_needs_no_python_works(old_phone):
    phone, page = old_phone, old_phone.page
    phone.open("disputes/", "en")
    page.evaluate("window.sameDocument = true")
    phone.tap(page.locator(".dispute-game-tiles a:visible").first)
    expect(page.locator(".dispute-game-tiles:visible")).to_have_count(0)
    for path, drawn in [("phrases/", "[data-say]"), ("review/", "[data-tool] button")]:
        page.locator(f'.site-menu a[href$="{path}"]').dispatch_event("click")
        page.wait_for_url(f"**/{path}")
        expect(page.locator(f"{drawn}:visible").first).to_be_visible()
    phone.tap("[data-open-search]")
    page.fill("dialog input", "tube")
    expect(page.locator("dialog a").first).to_be_visible()
    assert page.evaluate("window.sameDocument")


def test_a_browser_that_cannot_compile_python_is_told_the_same(phone):
    def refuse_to_compile(route):
        refuse = "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8));"
        route.fulfill(response=route.fetch(), body=refuse + route.fetch().text())

    phone.allow_errors("CompileError")
    phone.context.route(re.compile(r"/assets/app/.*worker[^/]*\.js"), refuse_to_compile)
    phone.open("sheet/")
    expect(phone.page.locator("[data-instead]")).to_be_visible()
    expect(phone.page.locator("[data-submit], [data-retry]")).to_have_count(0)


def test_the_site_is_saved_without_python(new_phone, host, site_dir, tmp_path):
    folder = shutil.copytree(site_dir, tmp_path / "site")
    worker = folder / "sw.js"
    worker.write_text(
        "delete AbortSignal.timeout;" + NO_PYTHON + worker.read_text("utf-8"), "utf-8"
    )
    host.swap(folder)
    phone = new_phone(service_workers="allow")
    phone.open("story/")
    phone.page.wait_for_selector("html[data-offline=saved]", state="attached", timeout=60_000)
    assert "disputes/" in host.requests
    assert not [path for path in host.requests if path.startswith("assets/python/")]
