"""Time from a tap to its result in the checker and on long score sheets, and the tab's memory."""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import (
    hosting,
    megabytes,
    new_phone,
    print_table,
    wait_until_saved,
    watch_memory,
)

KEYS = [*"23456789JQKA*", "10"]
PLAYERS = ["Ann", "老王", "Eve", "小李"]
PAUSE_MS = 100
SAVES = 20
EVENING = 30
SLOWDOWN = 6
TIME_ONE_TAP = """async ([button, result]) => {
  const began = performance.now();
  document.querySelector(button).click();
  await new Promise((done) => {
    if (document.querySelector(result)) return done();
    const watcher = new MutationObserver(() => {
      if (document.querySelector(result)) done(watcher.disconnect());
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  document.body.getBoundingClientRect();
  return performance.now() - began;
}"""


def time_tap(page: Page, button: str, result: str) -> float:
    page.wait_for_timeout(PAUSE_MS)
    return float(page.evaluate(TIME_ONE_TAP, [button, result]))


def tap(page: Page, button: str) -> None:
    page.evaluate("button => document.querySelector(button).click()", button)


def checker_taps(page: Page, url: str, slowdown: int) -> Iterator[float]:
    dice = random.Random(1)
    page.goto(f"{url}check/")
    page.wait_for_selector('[data-python="ready"]', state="attached")
    watch_memory(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    for _ in range(10):
        low = dice.randrange(5)
        run = [dice.choice([key, key, key, "*"]) for key in KEYS[low : low + 5]]
        for keys, then in ((run, "switch"), ([dice.choice("23K")] * 5, "clear")):
            for key in keys:
                yield time_tap(page, f'[data-key="{key}"]', "[data-verdict]")
            tap(page, f'[data-key="{then}"]')


def sheet_of(name: str, length: int) -> dict[str, object]:
    dice = random.Random(length)
    rounds = []
    for number in range(length):
        seats = dice.sample(PLAYERS, 4)
        result = {"partner": dice.choice([2, 3, 4]), "bombs": dice.choice([[], [], [6], [6, 7]])}
        rounds.append({"id": f"r{number}", "winners": seats[:2], "losers": seats[2:], **result})
    heading = {"id": name, "rules": "nanhu", "title": name, "date": str(date.today())}
    return {**heading, "players": PLAYERS, "draft": {}, "rounds": rounds}


def stored_sheets(length: int, others: int) -> str:
    sheets = [*(sheet_of(f"old{n}", EVENING) for n in range(others)), sheet_of("s", length)]
    library = {"version": 1, "data": {"recent": "s", "sheets": sheets}}
    return json.dumps(library, ensure_ascii=False, separators=(",", ":"))


def sheet_saves(page: Page, url: str, length: int, others: int = 0) -> Iterator[float]:
    def scored(count: int) -> str:
        return f'[data-rounds="{count}"]:not([aria-busy="true"])'

    page.goto(f"{url}rules/")
    wait_until_saved(page)
    # The saves bring the sheet up to its length, since 10,000 rounds is the most that one holds.
    stored = length - SAVES
    text = stored_sheets(stored, others)
    page.evaluate("text => localStorage.setItem('guandan:sheets', text)", text)
    page.goto(f"{url}sheet/")
    page.wait_for_selector(scored(stored), state="attached")
    watch_memory(page)
    for count in range(stored + 1, length + 1):
        for name in PLAYERS[:2]:
            tap(page, f'[data-player="{name}"]')
        tap(page, '[data-partner="2"]')
        yield time_tap(page, "[data-save]", scored(count))


def measure(url: str, name: str, taps: Callable[[Page, str], Iterator[float]]) -> list[str]:
    with new_phone() as phone:
        page = phone.new_page()
        times = list(taps(page, url))
        figures = (times[0], median(times), quantiles(times, n=20, method="inclusive")[-1])
        return [
            name,
            str(len(times)),
            *(f"{figure:.0f}" for figure in (*figures, max(times), megabytes(page))),
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--sheets", nargs="*", type=int, default=[1000, 10000], metavar="ROUNDS")
    parser.add_argument("--stored", nargs="*", type=int, default=[1, 1500], metavar="SHEETS")
    options = parser.parse_args()
    rows = [
        (f"Checker key, CPU slowed {rate}×", partial(checker_taps, slowdown=rate))
        for rate in (1, SLOWDOWN)
    ]
    for length in options.sheets:
        rows.append((f"Saving on {length:,} rounds", partial(sheet_saves, length=length)))
    for count in options.stored:
        saves = partial(sheet_saves, length=EVENING, others=count - 1)
        rows.append((f"Saving, sheets stored: {count:,}", saves))
    with hosting(options.site) as host:
        print_table(
            ["Tap", "Taps", "First, ms", "Median", "95th centile", "Worst", "Memory, MB"],
            (measure(host.url, *row) for row in rows),
        )


if __name__ == "__main__":
    main()
