"""Seeded rounds and matches, played by the engine and watched by the referee."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from benchmarks.sparring import Player, computer, play_out, random_play
from guandan import Standard, games
from guandan.api import handle
from guandan.chance import Chance
from guandan.table.round import Move, Round, start

# The referee is test code, which has no types.
referee = import_module("tests.engine.round_referee")
Match = import_module("tests.engine.referee.standard").Match
Watch = Any

LEVELS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
HOUSE_RULES: dict[str, dict[str, list[object]]] = {
    "nanhu": {
        "joker_pair": [True, False],
        "cap": [3, 12, 24, 1000],
        "factors": [{}, {"6": 1}, {"6": 3, "7": 5, "joker": 10}],
    },
    "standard": {
        "joker_pair": [True, False],
        "one_two": [3, 4],
        "target": ["A", "A", "5", "10"],
        "pass_in": ["own_round", "any_round"],
        "three_failures": [False, True],
        "tribute": [True, True, True, False],
        "return_card": ["ten_or_lower", "ten_to_partner", "any"],
    },
    "zhadan": {},
}


class Terms(NamedTuple):
    """What the table agrees before a round. The engine and the referee are each told it."""

    rules: str
    house: dict[str, object]
    level: str = "2"
    after: Sequence[int] = ()

    def start(self, seed: int) -> Round:
        game = Standard(self.level) if self.rules == "standard" else games.named(self.rules)
        return start(game.with_house(**self.house), seed, self.after)


def house_rules(rules: str, seed: int) -> dict[str, object]:
    """The usual rules for an even seed."""
    chance = Chance(seed)
    return {key: chance.choice(values) for key, values in HOUSE_RULES[rules].items() if seed % 2}


def mixed_table(chance: Chance) -> list[Player]:
    return [chance.choice((computer, random_play)) for _ in range(4)]


def any_terms(rules: str, house: dict[str, object], chance: Chance) -> Terms:
    """A standard round is at any level, after any finish."""
    if rules != "standard":
        return Terms(rules, house)
    order = chance.shuffled(range(4))
    after = order[:2] if order[0] % 2 == order[1] % 2 else order[:3]
    return Terms(rules, house, chance.choice(LEVELS), after)


def mixed_round(rules: str, seed: int) -> tuple[Round, Round, Terms]:
    """Its first state, its last, and its terms."""
    chance = Chance(~seed)
    terms = any_terms(rules, house_rules(rules, seed), chance)
    first = terms.start(seed)
    return first, play_out(first, mixed_table(chance), chance), terms


def watch(first: Round, last: Round, terms: Terms) -> Watch:
    return referee.watched(first, last, *terms)


def contest(rules: str, seed: int, rival: Player) -> tuple[Watch, set[int]]:
    """Computers against `rival` under the usual rules. Also returns the computers' seats."""
    chance = Chance(~seed)
    terms = any_terms(rules, {}, chance)
    state = first = terms.start(seed)
    side = {seed % 2, seed % 2 + 2}
    if first.step == "show" and first.turn is not None:
        # The shown card makes the sides. The computers have the dealer's for an even seed.
        show = (rival if seed % 2 else computer)(first.view(first.turn), chance)
        side = {seat for seat in range(4) if (show.cards[0] in first.hands[seat]) != seed % 2}
        state = first.after(show)
    players = [computer if seat in side else rival for seat in range(4)]
    return watch(first, play_out(state, players, chance), terms), side


def match(number: int) -> Iterator[Watch]:
    """A standard match. The page's own op says what is played next, and when the match is won."""
    house, chance = house_rules("standard", number), Chance(~number)
    players, expected = mixed_table(chance), Match(house)
    setup: dict[str, Any] | None = {"rules": "standard", "house": house}
    table = _table(setup, seed := chance.below(2**32))
    while setup:
        earlier = setup.get("earlier") or [()]
        first = Terms("standard", house, table["wild"][:-1], earlier[-1]).start(seed)
        last = play_out(first, players, chance)
        seen = watch(first, last, Terms("standard", house, expected.level, expected.after))
        if not seen.faults:
            result = _table(setup, seed, last.moves)["result"]
            setup = None if result["match_won"] else result["next"]
            table = _table(setup, seed := chance.below(2**32)) if setup else {}
            referee.compare_standing(seen, expected, result["match_won"], table)
        yield seen
        if seen.faults:
            return


def _table(setup: dict[str, Any] | None, seed: int, moves: Sequence[Move] = ()) -> dict[str, Any]:
    reply = handle(
        {"op": "_table", **(setup or {}), "seed": seed, "moves": list(map(_sent, moves))}
    )
    if not reply["ok"]:
        raise ValueError(reply["error"]["en"])
    return reply


def _sent(move: Move) -> dict[str, object]:
    sent = {"seat": move.seat, "type": move.type, "cards": list(map(str, move.cards))}
    if move.reading:
        sent["reading"] = dict(
            zip(("kind", "rank", "size"), referee.claim(move.reading), strict=False)
        )
    return sent
