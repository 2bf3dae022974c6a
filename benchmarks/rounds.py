"""Whole rounds and matches: whether every one is sound, and how often the computer wins.

Run: python -m benchmarks.rounds
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from benchmarks import trials
from benchmarks.harness import print_table
from benchmarks.sparring import Player, lowest_play, random_play
from benchmarks.trials import Watch

RANDOM = "Random legal play"
RIVALS: dict[str, list[tuple[str, Player, str]]] = {
    "zhadan": [(RANDOM, random_play, "85%")],
    "standard": [(RANDOM, random_play, "")],
    "nanhu": [(RANDOM, random_play, "90%"), ("Always the lowest play", lowest_play, "65%")],
}


class Tally:
    def __init__(self) -> None:
        self.faults: Counter[str] = Counter()
        self.seen: dict[str, Counter[str]] = defaultdict(Counter)
        self.contests: dict[tuple[str, ...], list[tuple[bool, bool]]] = defaultdict(list)

    def rows(self, rounds: int, matches: int) -> Iterator[list[str]]:
        for rules, rivals in RIVALS.items():
            length = rounds // 3
            for index, (name, rival, target) in enumerate(rivals):
                seeds = range(index * length, (index + 1) * length)
                watches = (self.contest(rules, seed, rival, (name, target)) for seed in seeds)
                yield self.series(rules, f"Computers against {name.lower()}", seeds, watches)
            seeds = range(len(rivals) * length, rounds)
            watches = (trials.watch(*trials.mixed_round(rules, seed)) for seed in seeds)
            yield self.series(rules, "Mixed tables", seeds, watches)
        watches = (watch for number in range(matches) for watch in trials.match(number))
        yield self.series("standard", "Whole matches", range(matches), watches)

    def series(self, rules: str, name: str, seeds: range, watches: Iterable[Watch]) -> list[str]:
        began, rounds, moves = time.process_time(), 0, 0
        faults: Counter[str] = Counter()
        for watch in watches:
            rounds, moves = rounds + 1, moves + watch.moves
            faults.update(watch.faults)
            self.seen[rules].update(watch.seen)
        self.faults += faults
        return [
            rules.title(),
            name,
            f"{seeds.start:,} to {seeds.stop - 1:,}",
            f"{rounds:,}",
            f"{moves:,}",
            ", ".join(f"{fault}: {count}" for fault, count in faults.items()) or "0",
            f"{time.process_time() - began:.0f}",
        ]

    def contest(self, rules: str, seed: int, rival: Player, label: tuple[str, str]) -> Watch:
        watch, side = trials.contest(rules, seed, rival)
        if not watch.faults:
            outcome = watch.winners() == side, sum(watch.scores[seat] for seat in side) > 0
            self.contests[rules.title(), *label].append(outcome)
            if rules == "zhadan":
                part = f"Of those, {len(side)} against {4 - len(side)}"
                self.contests["Zhadan", part, ""].append(outcome)
        return watch

    def rates(self) -> Iterator[list[str]]:
        for (game, name, target), outcomes in self.contests.items():
            won, gained = (f"{sum(each) / len(each):.1%}" for each in zip(*outcomes, strict=True))
            yield [game, name, f"{len(outcomes):,}", won, target, gained * (game == "Zhadan")]

    def paths(self) -> Iterator[list[str]]:
        for rules, seen in self.seen.items():
            yield [rules.title(), "; ".join(f"{path} {n:,}" for path, n in seen.most_common())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000, help="of each game")
    parser.add_argument("--matches", type=int, default=200)
    options, tally = parser.parse_args(), Tally()
    heading = ["Game", "Series", "Seeds", "Rounds", "Moves", "Faults", "CPU, s"]
    print_table(heading, tally.rows(options.rounds, options.matches))
    print()
    print_table(["Game", "Against", "Rounds", "Ahead", "Target", "Up in chips"], tally.rates())
    print()
    print_table(["Game", "Times seen"], tally.paths())
    if tally.faults:
        raise SystemExit("Some rounds broke the rules.")


if __name__ == "__main__":
    main()
