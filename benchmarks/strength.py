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
from benchmarks.sparring import Player, at_strength, play_round
from guandan.cards import SUITED_RANKS
from guandan.computer import STRENGTHS
from guandan.games.base import Game
from guandan.games.nanhu import NANHU
from guandan.games.standard import Standard


def duplicate(game: Game, seed: int, player: Player, rival: Player) -> tuple[float, float]:
    """One deal played from both sides: the player's share of the wins, and its mean gain."""
    won, gained = [], []
    for side, seated in enumerate(([player, rival], [rival, player])):
        out = play_round(seed, seated * 2, game).out
        partner = (*out, out[0] ^ 2).index(out[0] ^ 2)
        won.append(out[0] % 2 == side)
        gained.append((4 - min(partner, 3)) * (1 if won[-1] else -1))
    return mean(won), mean(gained)


def figures(games: Sequence[Game], seeds: range, player: Player, rival: Player) -> list[str]:
    """The two rounds of a deal are not independent, so the standard errors are over deals."""
    began = time.process_time()
    deals = [duplicate(games[seed % len(games)], seed, player, rival) for seed in seeds]
    (won, won_error), (gain, gain_error) = (
        (mean(each), stdev(each) / len(each) ** 0.5) for each in zip(*deals, strict=True)
    )
    return [
        f"{2 * len(deals):,}",
        f"{100 * won:.1f} ± {100 * won_error:.1f}",
        f"{gain:+.2f} ± {gain_error:.2f}",
        f"{time.process_time() - began:.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000, help="of each pairing")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", nargs="+", choices=STRENGTHS, default=STRENGTHS[1:])
    parser.add_argument("--bot", type=Path, help="a contest bot's folder, to meet instead")
    parser.add_argument("--every-level", action="store_true", help="of standard Guandan")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.rounds // 2)
    games: Sequence[Game] = list(map(Standard, SUITED_RANKS)) if given.every_level else [NANHU]
    rivals = {
        name: (given.bot.name, contest_bot(given.bot)) if given.bot else (below, at_strength(below))
        for below, name in pairwise((STRENGTHS[0], *STRENGTHS))
        if name in given.players
    }
    print_table(
        ["Player", "Against", "Rounds", "Won, %", "Levels a round", "CPU, s"],
        (
            [name, against, *figures(games, seeds, at_strength(name), rival)]
            for name, (against, rival) in rivals.items()
        ),
    )


if __name__ == "__main__":
    main()
