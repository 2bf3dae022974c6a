"""How often each Guandan player beats another, in duplicate rounds.

Run: python -m benchmarks.strength
"""

import argparse
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean, stdev

from benchmarks.contest_bot import contest_bot
from benchmarks.harness import print_table
from benchmarks.sparring import Player, at_strength, levels_gained, play_round
from guandan.cards import SUITED_RANKS
from guandan.computer import STRENGTHS
from guandan.games.base import Game
from guandan.games.nanhu import NANHU
from guandan.games.standard import Standard

_FLAT = NANHU.with_house(**{f"factors.{bomb}": 1 for bomb in NANHU._factors})


def duplicate(game: Game, seed: int, player: Player, rival: Player) -> tuple[float, float, float]:
    """One deal played from both sides: the player's mean wins, levels and points."""
    won, levels, points = [], [], []
    for side, seated in enumerate(([player, rival], [rival, player])):
        state = play_round(seed, seated * 2, game)
        result = state.result
        assert result
        won.append(side in result.winners)
        levels.append(levels_gained(state, side))
        points.append(result.points[result.winners[0]] * (1 if won[-1] else -1))
    return mean(won), mean(levels), mean(points)


def unweighing(player: Player) -> Player:
    """The same player, told that no bomb multiplies the score."""
    return lambda view, chance: player(view._replace(game=_FLAT), chance)


def figures(games: Sequence[Game], seeds: range, player: Player, rival: Player) -> list[str]:
    """The two rounds of a deal are not independent, so the standard errors are over deals."""
    began = time.process_time()
    deals = [duplicate(games[seed % len(games)], seed, player, rival) for seed in seeds]
    (won, won_error), *gains = (
        (mean(each), stdev(each) / len(each) ** 0.5) for each in zip(*deals, strict=True)
    )
    return [
        f"{2 * len(deals):,}",
        f"{100 * won:.1f} ± {100 * won_error:.1f}",
        *(f"{gain:+.2f} ± {error:.2f}" for gain, error in gains),
        f"{time.process_time() - began:.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="of each pairing")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", nargs="+", choices=STRENGTHS, default=STRENGTHS[1:])
    parser.add_argument("--bot", type=Path, help="a contest bot's folder, to meet instead")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--every-level", action="store_true", help="of standard Guandan")
    kind.add_argument(
        "--multiplier", action="store_true", help="the expert against one that ignores Nanhu's"
    )
    given = parser.parse_args()
    if given.multiplier and given.bot:
        parser.error("--multiplier seats no bot")
    seeds = range(given.first_seed, given.first_seed + given.rounds // 2)
    games: Sequence[Game] = list(map(Standard, SUITED_RANKS)) if given.every_level else [NANHU]
    rivals = {
        name: (given.bot.name, contest_bot(given.bot)) if given.bot else (below, at_strength(below))
        for below, name in pairwise((STRENGTHS[0], *STRENGTHS))
        if name in given.players
    }
    if given.multiplier:
        rivals = {"expert": ("expert, unweighing", unweighing(at_strength("expert")))}
    print_table(
        ["Player", "Against", "Rounds", "Won, %", "Levels a round", "Points a round", "CPU, s"],
        (
            [name, against, *figures(games, seeds, at_strength(name), rival)]
            for name, (against, rival) in rivals.items()
        ),
    )


if __name__ == "__main__":
    main()
