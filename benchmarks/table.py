"""Time the practice table's computer moves and hints in the browser."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import hosting, new_phone, print_table, wait_until_saved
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


def rows(page: Page, rules: str, count: int) -> Iterator[list[str]]:
    """A game with levels goes on as a match, so its rounds have tribute."""
    set_up, rounds = None, []
    for seed in range(count):
        played = page.evaluate(PLAY_ROUND, {**(set_up or {"rules": rules}), "seed": seed})
        set_up = played["next"]
        rounds.append(played["times"])
    for name, kind in (("Computer move", "computer"), ("Hint", "hint")):
        times = [ms for each in rounds for ms in each[kind]]
        figures = (median(times), quantiles(times, n=20, method="inclusive")[-1], max(times))
        yield [rules.title(), name, str(len(times)), *(f"{figure:.0f}" for figure in figures)]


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
            (row for rules in NAMES for row in rows(page, rules, options.rounds)),
        )


if __name__ == "__main__":
    main()
