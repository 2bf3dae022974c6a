"""Time the practice table's computer moves, hints and reviews in the browser."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import hosting, new_phone, print_table, wait_until_saved
from benchmarks.sparring import careless, stored_round
from guandan.games import NAMES

NOTE_WORKER = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...values) {
    window.python = this;
    return postMessage.apply(this, values);
  };
}"""
# The page's own requests have positive ids, so it ignores these replies.
PLAY_ROUND = """async (setUp) => {
  const ask = (moves, action) => new Promise((resolve) => {
    const began = performance.now();
    python.addEventListener("message", function hear({ data }) {
      if (data.id !== -1) return;
      python.removeEventListener("message", hear);
      resolve({ ...JSON.parse(data.json), ms: performance.now() - began });
    });
    const json = JSON.stringify({ op: "_table", ...setUp, strength: "expert", moves, action });
    python.postMessage({ id: -1, op: "_table", json });
  });
  const times = { computer: [], hint: [] };
  let table = await ask([]);
  while (table.turn !== null) {
    const kind = table.turn === 0 ? "hint" : "computer";
    table = await ask(table.moves, { [kind]: true });
    if (!table.ok) throw new Error(table.error.en);
    times[kind].push(table.ms);
    if (table.hint) {
      const { seat, cards, reading, type } = table.hint;
      table = await ask([...table.moves, { seat, cards, reading, type }]);
      if (!table.ok) throw new Error(table.error.en);
    }
  }
  return { times, next: table.result.next };
}"""
TIME_REVIEW = """() => new Promise((resolve) => {
  const began = performance.now();
  let [last, longestFrame] = [began, 0];
  document.querySelector("[data-review]").click();
  requestAnimationFrame(function look() {
    const now = performance.now();
    [last, longestFrame] = [now, Math.max(longestFrame, now - last)];
    if (!document.querySelector("[data-at]")) return requestAnimationFrame(look);
    resolve([now - began, longestFrame]);
  });
})"""


def summary(times: Sequence[float]) -> list[str]:
    figures = (median(times), quantiles(times, n=20, method="inclusive")[-1], max(times))
    return [str(len(times)), *(f"{figure:.0f}" for figure in figures)]


def review_rows(page: Page, count: int) -> Iterator[list[str]]:
    """Each in a fresh page, so that it includes loading the weights."""
    times = []
    for seed in range(count):
        saved = {
            "version": 2,
            "data": {"rounds": {"nanhu": stored_round(careless, seed)}, "kept": []},
        }
        page.evaluate("text => localStorage.setItem('guandan:practice', text)", json.dumps(saved))
        page.reload()
        page.wait_for_selector("[data-review]")
        times.append(page.evaluate(TIME_REVIEW))
    for name, each in zip(("Review", "Its longest frame"), zip(*times, strict=True), strict=True):
        yield ["Nanhu", name, *summary(each)]


def rows(page: Page, rules: str, count: int) -> Iterator[list[str]]:
    """A game with levels goes on as a match, so its rounds have tribute."""
    set_up, rounds = None, []
    for seed in range(count):
        played = page.evaluate(PLAY_ROUND, {**(set_up or {"rules": rules}), "seed": seed})
        set_up = played["next"]
        rounds.append(played["times"])
    for name, kind in (("Computer move", "computer"), ("Hint", "hint")):
        yield [rules.title(), name, *summary([ms for each in rounds for ms in each[kind]])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--rounds", type=int, default=20, help="of each game")
    options = parser.parse_args()
    with hosting(options.site) as host, new_phone() as phone:
        page = phone.new_page()
        page.add_init_script(NOTE_WORKER)
        page.goto(f"{host.url}play/")
        page.wait_for_selector("[data-hand-card]", state="attached")
        wait_until_saved(page)
        print_table(
            ["Game", "Request", "Requests", "Median, ms", "95th centile", "Worst"],
            chain(
                *(rows(page, rules, options.rounds) for rules in NAMES),
                review_rows(page, options.rounds),
            ),
        )


if __name__ == "__main__":
    main()
