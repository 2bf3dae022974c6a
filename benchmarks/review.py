"""Whether the review's better moves do better, and how often it finds fault with each player.

Run: python -m benchmarks.review
"""

import argparse
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.contest_bot import contest_bot
from benchmarks.harness import print_table
from benchmarks.sparring import Player, at_strength, careless, computer, levels_gained, play_out
from guandan.cards import SUITED_RANKS
from guandan.chance import Chance
from guandan.computer.review import costliest, opinion
from guandan.games.nanhu import NANHU
from guandan.games.standard import Standard
from guandan.table.round import Move, Round, start


class Trial(NamedTuple):
    """A flagged move: the levels that the side gains after it, and after the suggested one."""

    made: int
    suggested: int


def turns(seed: int, learner: Player) -> Iterator[tuple[Round, Move]]:
    """Seat 0's, among regular players. Rounds are Nanhu and standard by turns."""
    game = Standard(SUITED_RANKS[seed % len(SUITED_RANKS)]) if seed % 2 else NANHU
    state, chance = start(game, seed), Chance(~seed)
    while state.turn is not None:
        after = state.after((computer if state.turn else learner)(state.view(state.turn), chance))
        if state.turn == 0:
            yield state, after.moves[-1]
        state = after


def trials(seed: int, learner: Player) -> tuple[int, list[Trial]]:
    """How many moves the learner made in a round, and what came of those that were flagged."""
    own = list(turns(seed, learner))
    before = {len(state.moves): state for state, _ in own}
    opinions = [found for state, move in own if (found := opinion(state.view(0), move))]
    return len(own), [
        Trial(*(_gain(before[len(view.moves)].after(each.move)) for each in (made, rival)))
        for view, made, rival, _ in costliest(opinions)
    ]


def _gain(state: Round) -> int:
    """Regular players finish the round, since they owe nothing to the network."""
    return levels_gained(play_out(state, [computer] * 4, Chance(0)), 0)


def _mean_and_error(by_round: list[list[float]]) -> tuple[float, float]:
    """The moves of a round are not independent, so the standard error is over rounds."""
    every = [value for values in by_round for value in values]
    centre = mean(every)
    spread = sum((sum(values) - centre * len(values)) ** 2 for values in by_round)
    return centre, spread**0.5 / len(every)


def figures(learner: Player, first_seed: int, flagged: int, most_rounds: int) -> list[str]:
    moves, rounds = 0, list[list[Trial]]()
    for seed in count(first_seed):
        made, tried = trials(seed, learner)
        moves += made
        rounds.append(tried)
        if sum(map(len, rounds)) >= flagged or len(rounds) == most_rounds:
            break
    every = [trial for tried in rounds for trial in tried]
    wins = _mean_and_error([[(b > 0) - (a > 0) for a, b in tried] for tried in rounds])
    levels = _mean_and_error([[b - a for a, b in tried] for tried in rounds])
    return [
        f"{len(rounds):,}",
        f"{len(every):,}",
        f"{100 * len(every) / moves:.1f}",
        f"{100 * mean(not tried for tried in rounds):.0f}",
        *(f"{100 * mean(gain > 0 for gain in gains):.1f}" for gains in zip(*every, strict=True)),
        f"{100 * wins[0]:+.1f} ± {100 * wins[1]:.1f}",
        f"{levels[0]:+.2f} ± {levels[1]:.2f}",
    ]


def main() -> None:
    learners = {"careless": careless, "beginner": at_strength("beginner"), "regular": computer}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flagged", type=int, default=1000, help="moves of each player")
    parser.add_argument("--most-rounds", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", nargs="+", choices=learners, default=list(learners))
    parser.add_argument("--bot", type=Path, help="a contest bot's folder, to review instead")
    given = parser.parse_args()
    chosen = {name: learners[name] for name in given.players}
    limits = given.first_seed, given.flagged, given.most_rounds
    print_table(
        [
            *("Player", "Rounds", "Flagged", "Of all moves, %", "Clean rounds, %"),
            *("Won as played, %", "As suggested, %", "Difference", "Levels gained"),
        ],
        (
            [name, *figures(learner, *limits)]
            for name, learner in (
                {given.bot.name: contest_bot(given.bot)} if given.bot else chosen
            ).items()
        ),
    )


if __name__ == "__main__":
    main()
