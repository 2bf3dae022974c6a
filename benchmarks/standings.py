"""Time from a tap to the drawn standings over many stored sheets, and then to their picture."""

import argparse
import json
import random
from datetime import datetime
from pathlib import Path
from statistics import median

from benchmarks.harness import hosting, new_phone, print_table, wait_until_saved
from benchmarks.taps import tap, time_tap

MEMBERS = [family + given for family in "王李张刘陈杨" for given in "明华强丽军芳伟敏静勇"]
ROUNDS = 30
OPENINGS = 6


def nanhu_round(dice: random.Random, players: list[str]) -> dict[str, object]:
    seats = dice.sample(players, 4)
    result = {"partner": dice.choice([2, 3, 4]), "bombs": dice.choice([[], [], [6], [6, 7]])}
    return {"winners": seats[:2], "losers": seats[2:], **result}


def standard_round(dice: random.Random, _players: list[str]) -> dict[str, object]:
    return {"winner": dice.randrange(2), "partner": dice.choice([2, 3, 4])}


GAMES = {"nanhu": nanhu_round, "standard": standard_round}


def stored_sheets(rules: str, count: int) -> str:
    dice = random.Random(count)
    today = datetime.now().astimezone().date().isoformat()
    sheets = []
    for number in range(count):
        players = dice.sample(MEMBERS, 4)
        rounds = [{"id": f"r{n}", **GAMES[rules](dice, players)} for n in range(ROUNDS)]
        heading = {"id": f"s{number}", "rules": rules, "title": f"Table {number}", "date": today}
        sheets.append({**heading, "players": players, "draft": {}, "rounds": rounds})
    return json.dumps({"version": 1, "data": {"recent": "s0", "sheets": sheets}})


def measure(url: str, rules: str, count: int) -> list[str]:
    with new_phone() as phone:
        page = phone.new_page()
        page.goto(f"{url}rules/")
        wait_until_saved(page)
        text = stored_sheets(rules, count)
        page.evaluate("text => localStorage.setItem('guandan:sheets', text)", text)
        page.goto(f"{url}sheet/?rules={rules}")
        page.wait_for_selector('[data-rounds]:not([aria-busy="true"])', state="attached")
        times = []
        for opening in range(OPENINGS):
            if opening:
                tap(page, "dialog [data-close]")
                page.wait_for_selector("dialog", state="detached")
            times.append(time_tap(page, "[data-standings]", "[data-board]"))
        rows = page.locator("[data-row]").count()
        picture = time_tap(page, "dialog [data-picture]", "[data-poster]")
        figures = (count, rows, times[0], median(times[1:]), max(times), picture)
        return [rules, *(f"{figure:.0f}" for figure in figures)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--sheets", type=int, default=300, help=f"each of {ROUNDS} rounds")
    options = parser.parse_args()
    with hosting(options.site) as host:
        print_table(
            ["Game", "Sheets", "Rows", "First, ms", "Later, median", "Worst", "Picture, ms"],
            (measure(host.url, rules, options.sheets) for rules in GAMES),
        )


if __name__ == "__main__":
    main()
