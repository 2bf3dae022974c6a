"""Every page at every screen and text size: nothing sideways, covered, cut or run together."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.browser.test_accessibility import PAGES
from tests.support.phone import PYTHON_TIMEOUT_MS
from tests.support.samples import browser_sample
from tests.support.screens import each_size
from tests.support.sheet import import_file

TESTS = Path(__file__).parents[1]
FIND_FAULTS = (TESTS / "support/layout.js").read_text(encoding="utf-8")
NAMES = ["王小明", "王建国", "Christopher Lee", "Christopher Long"]
SHARED = browser_sample("links-1.txt").split()[0].partition("#")[2]
SEATED = f"names={quote(json.dumps(NAMES))}"


@dataclass(frozen=True)
class Case:
    path: str
    # Awaited before the walk. It is the answer, if there is one.
    ready: str = ""
    # Whatever matches is whole and uncovered at normal text size, without scrolling.
    answer: str = ""
    # A score sheet to import.
    sheet_file: str = ""
    # Tapped once, before the walk.
    taps: tuple[str, ...] = ()
    # Asks again on each screen, for a page that scrolls to its answer.
    ask: Callable | None = None


def renamed(sample, **house):
    """A sample score sheet, with names that begin alike."""
    text = (TESTS / "engine/samples" / sample).read_text(encoding="utf-8")
    for pattern, name in zip(["Ann|张三", "老王|Renée", r"=1\+1", "007"], NAMES, strict=True):
        text = re.sub(f'"({pattern})"', f'"{name}"', text)
    file = json.loads(text)
    if house:
        file["sheets"][0]["house"] = house
    return json.dumps(file)


def answer_the_next_drill(page):
    if page.locator("[data-next]").count():
        page.tap("[data-next]")
    page.tap("[data-option]:enabled")
    page.wait_for_selector("[data-result]")


def name_the_tribute_again(page):
    page.tap('[data-highest="3"] [data-change]')
    page.tap('[data-highest="3"] [data-key="K"]')
    page.wait_for_selector("[data-leader]")


TIMED_MATCH = json.dumps(
    {
        "rules": "standard",
        "players": NAMES,
        "rounds": [{"winner": 0, "partner": 2}],
        "limits": {"minutes": 60, "rounds": 1},
    }
)
FOUR_AT_A_TABLE = json.dumps({"players": ["王小明", "王建国", "Michael", "Ann"], "rounds": []})
SCORED = '[data-rounds][aria-busy="false"]'
VERDICT = ".dispute-step[data-shown] .dispute-now + .dispute-part > p"
FIRST_ROW = ".book > section:first-of-type .say:first-child > .say-line"
TRIBUTE = ".tribute-payment, [data-leader]"
TRIBUTE_TAPS = (
    '[data-jokers="1"] [data-count="0"]',
    '[data-jokers="3"] [data-count="0"]',
    '[data-highest="1"] [data-key="A"]',
    '[data-highest="3"] [data-key="K"]',
)
CASES = {
    **{path or "home": Case(path) for path in PAGES},
    "both languages": Case("rules/?both=1"),
    "menu": Case("story/", taps=(".site-menu summary",), answer=".site-menu a[href$='disputes/']"),
    "phrases/": Case("phrases/", answer=FIRST_ROW),
    "glossary/": Case("glossary/", answer=FIRST_ROW),
    "calls": Case("phrases/?group=heard", ready=".say-call"),
    "favorite removed": Case(
        "phrases/?q=22",
        ready=".book-removed",
        taps=("#p22 [data-favourite]", "[data-starred]", "#p22 [data-favourite]"),
    ),
    "full-screen card": Case(
        "phrases/?q=25",
        answer="dialog :is(button, .say-warning)",
        taps=("#p25 [data-show]",),
    ),
    **{
        f"{game} {path}": Case(f"{path}/?rules={game}", f'#content[data-game="{game}"]')
        for game in ("standard", "zhadan")
        for path in ("tonight", "start", "table-card")
    },
    "dispute": Case("disputes/#play-illegal-lead", answer=VERDICT),
    "question": Case("disputes/#wrong-play", ready=".dispute-step[data-shown]"),
    "sheet": Case("sheet/", SCORED, ".tally-player [data-total]", renamed("sheets-1.json")),
    "round in hand": Case(
        "sheet/", SCORED, "[data-total], [data-save]", FOUR_AT_A_TABLE, ('[data-bomb="6"]',)
    ),
    "match": Case("sheet/", SCORED, "[data-side-level]", renamed("match-1.json")),
    "timed match": Case("sheet/", SCORED, "[data-limit], [data-side-level]", TIMED_MATCH),
    "seats/": Case("seats/", answer=".seats-prompt, [data-seat]"),
    "named seats": Case(f"seats/?ask=finish&winner=0&partner=4&right=1&taps=2#{SEATED}"),
    "house sheet": Case(
        "sheet/", SCORED, ".tally-player [data-total]", renamed("sheets-1.json", cap=24)
    ),
    "new evening": Case(
        "sheet/",
        "[data-name-chip]",
        "dialog [data-submit]",
        renamed("sheets-1.json"),
        taps=("[data-new-evening]",),
    ),
    "share": Case("sheet/", "[data-qr]", "[data-qr]", renamed("sheets-1.json"), ("[data-share]",)),
    "shared link": Case(f"sheet/#{SHARED}", "[data-offered]", "[data-accept]"),
    "zhadan": Case("sheet/", SCORED, ".tally-player [data-total]", renamed("zhadan-1.json")),
    "tribute": Case(
        f"tribute/?level=5&order=0213&{SEATED}",
        answer=TRIBUTE,
        taps=TRIBUTE_TAPS,
        ask=name_the_tribute_again,
    ),
    "tribute link": Case(f"tribute/?level=A&order=0132&{SEATED}", ready="[data-jokers]"),
    "house tribute": Case(
        f"tribute/?level=5&order=02&house=tribute.false&{SEATED}", ready="[data-leader]"
    ),
    "drills/": Case(
        "drills/?drill=name&seed=1",
        "[data-option]",
        "[data-result] > strong",
        ask=answer_the_next_drill,
    ),
    "lesson": Case("learn/", taps=(".learn-go",), ready=".learn-bar"),
    "counting": Case("drills/?drill=track&seed=1", taps=("[data-step]",), ready=".track-seats"),
    "strategy": Case("learn/#blocking", ready=".learn-moves"),
    "puzzle": Case("learn/#puzzle-64", answer=".puzzle-goal, .puzzle button"),
    "coach": Case("coach/?seed=7", "[data-coach-play]", ".coach-section:first-of-type h2"),
    "coach keypad": Case(
        "coach/?seed=7&view=edit", "[data-hand-card]", "[data-hand-card], .keypad button"
    ),
    "play/": Case("play/?seed=1", "[data-hand-card]", "[data-hand-card], [data-answer]"),
    "score": Case("score/?partner=2&bombs=6,7", ready="[data-points]"),
    "suits": Case("check/?cards=10 J Q K *&against=9 9 9 9 9", answer="[data-depends], .keypad"),
    "suits and wilds": Case(
        "check/?cards=2 3 4 5 6&against=9 9 9 9", answer="[data-depends] button"
    ),
    "plate or tube": Case(
        "check/?cards=9 9 10 10 J J&against=5 5 6 6 * *", answer="[data-verdict]"
    ),
    "beats": Case(
        "check/?cards=9 9 9 9 9 9 9 9 * *&against=10S JS QS KS AS", answer="[data-verdict], .keypad"
    ),
    "examples": Case("check/", answer=".checker-prompt button"),
    "interpretation": Case(
        "check/?rules=standard&level=7&cards=8 8 9 9 * *&against=3 3 3 4 4 4",
        answer="[data-verdict]",
    ),
    "typed": Case("check/?cards=three kings&against=333", answer="[data-verdict]"),
    "house link": Case(
        "check/?rules=standard&level=10&cards=9 9 9 BJ BJ&house=joker_pair.false",
        "[data-verdict] [data-by-house]",
        "[data-verdict], [data-house], .keypad",
    ),
    "house dialog": Case(
        "check/?rules=standard",
        ".house",
        "[data-house-done]",
        taps=("[data-house]",),
    ),
    "house offer": Case("check/?house=cap.24,factors.6.3", answer="[data-house-take]"),
    "no play": Case("check/?cards=3 4 5 6 8 8 K", "[data-verdict] [data-clause]", "[data-verdict]"),
}


def walk(phone, case, lang):
    """Each fault, with the sizes at which it shows."""
    page = phone.page
    phone.open(case.path, lang)
    if page.locator("[data-tool]").count():
        page.wait_for_selector("[data-tool] > :not(noscript)", state="attached")
    if case.sheet_file:
        import_file(phone, case.sheet_file.encode())
    for selector in case.taps:
        page.tap(selector, timeout=PYTHON_TIMEOUT_MS)
    page.wait_for_selector(case.ready or case.answer or "#content", timeout=PYTHON_TIMEOUT_MS)
    return faults_at_each_size(page, case)


def faults_at_each_size(page, case):
    faults = defaultdict(list)
    for screen, text in each_size(page):
        page.evaluate("scrollTo(0, 0)")
        if case.ask and text == 100:
            case.ask(page)
        asked = {"width": page.viewport_size["width"], "answer": text == 100 and case.answer}
        for fault in page.evaluate(FIND_FAULTS, asked):
            faults[fault].append(f"{screen} {text}%")
    return faults


@pytest.mark.parametrize("name", CASES)
def test_in_sight(used_phone, lang, name):
    faults = walk(used_phone, CASES[name], lang)
    assert not faults, "\n".join(f"{fault}: {', '.join(at)}" for fault, at in faults.items())


def test_the_walk_finds_each_kind_of_fault(phone):
    case = CASES["sheet"]
    assert not walk(phone, case, "en")
    phone.page.add_style_tag(
        content="""
        .site-footer p { width: 30rem }
        .tally-player bdi { overflow: hidden; white-space: nowrap; max-width: 2em }
        .site-tabs a { flex: none; padding: 0 }
        body::after { content: ""; position: fixed; inset: 200px 0 0 }"""
    )
    kinds = {fault.partition(":")[0] for fault in faults_at_each_size(phone.page, case)}
    assert kinds == {"sideways scroll", "cut", "run together", "covered"}
