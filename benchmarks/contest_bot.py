"""Seats a bot that has the interface of the NJUPT contest's champion. Its code stays elsewhere."""

import contextlib
import importlib
import io
import random
import sys
from pathlib import Path
from typing import Any

from benchmarks.sparring import Player
from guandan.cards import Card, Rank
from guandan.chance import Chance
from guandan.combinations import RUN_WIDTH, Kind, run_ranks
from guandan.computer.race.plan import as_guandan
from guandan.plays import plays
from guandan.seats import SEATS
from guandan.table.round import Move, View

_RANKS = dict(zip(Rank, "23456789TJQKABR", strict=True))
_JOKERS = {Rank.LITTLE_JOKER: "SB", Rank.BIG_JOKER: "HR"}
_KINDS = {
    Kind.SINGLE: "Single",
    Kind.PAIR: "Pair",
    Kind.TRIPLE: "Trips",
    Kind.FULL_HOUSE: "ThreeWithTwo",
    Kind.STRAIGHT: "Straight",
    Kind.TUBE: "ThreePair",
    Kind.PLATE: "TwoTrips",
    Kind.BOMB: "Bomb",
    Kind.STRAIGHT_FLUSH: "StraightFlush",
    Kind.JOKER_BOMB: "Bomb",
}


class _Cards(list[str]):  # noqa: PLW1641
    """Equal in any order: a bot that cannot find its choice among the actions takes the first."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list) and sorted(self) == sorted(other)


def contest_bot(folder: Path) -> Player:
    """Runs the folder's `state.py` and `action.py`. It is told the round afresh for each move."""
    sys.path.insert(0, str(folder))
    new_state = importlib.import_module("state").State
    new_action = importlib.import_module("action").Action

    def player(view: View, chance: Chance) -> Move:
        found = plays(view.game, view.hand, view.to_beat and view.to_beat.reading)
        moves = [Move(view.seat)] * bool(view.to_beat) + [Move(view.seat, *p) for p in found]
        random.seed(chance.below(1 << 32))
        with contextlib.redirect_stdout(io.StringIO()):
            state, request = new_state("bot"), _request(view, moves)
            state.parse({"type": "notify", "stage": "beginning", "myPos": view.seat})
            for move in view.moves:
                told = {"curPos": move.seat, "curAction": _action(move)}
                state.parse({"type": "notify", "stage": "play", **told})
            state.parse(request)
            index: int = new_action("bot").rule_parse(
                *(request, view.seat, state.remain_cards, state.history),
                *(state.remain_cards_classbynum, state.pass_num, state.my_pass_num, None),
            )
        return moves[index]

    return player


def _request(view: View, moves: list[Move]) -> dict[str, Any]:
    game, table = as_guandan(view.game), view.to_beat
    latest = {move.seat: _action(move) for move in view.trick}
    hand = sorted(view.hand, key=lambda card: game._height[card.rank])
    return {
        "type": "act",
        "stage": "play",
        "handCards": list(map(_code, hand)),
        "publicInfo": [{"rest": view.counts[s], "playArea": latest.get(s)} for s in SEATS],
        **dict.fromkeys(("selfRank", "oppoRank", "curRank"), _RANKS[game.level]),
        "curPos": view.moves[-1].seat if table else -1,
        "curAction": table and _action(view.moves[-1]),
        "greaterPos": table.seat if table else -1,
        "greaterAction": table and _action(table),
        "actionList": list(map(_action, moves)),
        "indexRange": len(moves) - 1,
    }


def _action(move: Move) -> list[Any]:
    if not (reading := move.reading):
        return ["PASS"] * 3
    rank = run_ranks(reading)[0] if reading.kind in RUN_WIDTH else reading.rank
    return [_KINDS[reading.kind], _RANKS[rank], _Cards(map(_code, move.cards))]


def _code(card: Card) -> str:
    return _JOKERS.get(card.rank) or f"{card.suit}{_RANKS[card.rank]}"
