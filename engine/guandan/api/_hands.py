"""The `plays`, `arrange` and `_deal` ops: what can be done with a hand."""

from guandan import games
from guandan.api._assumed import notes
from guandan.api._codecs import (
    Json,
    allow_only,
    both_plays,
    codes,
    game_in,
    hand_json,
    reading_json,
    seed_in,
    to_beat,
)
from guandan.arrange import GOALS
from guandan.arrange import arrange as split
from guandan.cards import HAND_SIZE, TWO_DECKS
from guandan.chance import Chance
from guandan.errors import AmbiguousError, GuandanError
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan.holding import whole_hand
from guandan.judge.suits import settle_wilds
from guandan.judge.verdict import Claim, standing_readings
from guandan.messages import say
from guandan.plays import Play
from guandan.plays import plays as find
from guandan.values import flag, one_of


def plays(request: Json) -> Json:
    allow_only(request, "cards", "against", "against_as", "brief", "house")
    game, brief = game_in(request, games.every()), flag(request, "brief")
    hand, typed = both_plays(request, game)
    whole_hand(game, hand)  # A fault in the hand is named before one in the play to beat.
    against = settle_wilds(game, hand, typed)[1]
    table = to_beat(request, game, Claim(against, game._for_last_cards.readings(against)))
    # What must be beaten: nothing, one reading, or an undeclared plate and tube.
    targets = standing_readings(table) if against else (None,)
    found, *others = (find(game, hand, target, brief=brief) for target in targets)
    if any(other != found for other in others):
        raise AmbiguousError(
            "tube_or_plate", field="against_as", plate=targets[0], tube=targets[-1]
        )
    assumed = notes(game, "against", typed, against, hand)
    return {**_listed(game, found), "hand": hand_json(game, hand), "assumed": assumed}


def arrange(request: Json) -> Json:
    allow_only(request, "cards", "goal", "house")
    game = _game(request)
    goal = GOALS[GOALS.index(one_of(request, "goal", GOALS, "fewest"))]
    hand, _ = both_plays(request, game)
    return {**_listed(game, split(game, hand, goal)), "hand": hand_json(game, hand)}


def _deal(request: Json) -> Json:
    allow_only(request, "seed", "house")
    hand = tuple(Chance(seed_in(request)).shuffled(TWO_DECKS)[:HAND_SIZE])
    return {"cards": [code for column in hand_json(_game(request), hand) for code in column]}


def _game(request: Json) -> Guandan:
    game = game_in(request, games.every())
    if not isinstance(game, Guandan):
        raise GuandanError("hand_is_guandan", field="rules")
    return game


def _listed(game: Game, found: list[Play]) -> Json:
    readings = {play.reading for play in found}
    fields = {reading: reading_json(reading) for reading in readings}
    details = {
        reading: {
            "name": say("reading", reading=reading),
            "multiplier": game.multiplier(reading),
            "rung": game.rung(reading),
        }
        for reading in readings
    }
    return {
        "plays": [{"cards": codes(cards), **fields[reading]} for cards, reading in found],
        "details": [details[play.reading] for play in found],
    }
