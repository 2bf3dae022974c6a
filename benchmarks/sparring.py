"""Players for the computer to meet, and a loop that plays a round between any four."""

from collections.abc import Callable, Sequence

from guandan.api._codecs import Json
from guandan.api._replay import replayed
from guandan.api._table_moves import move_json
from guandan.chance import Chance
from guandan.computer import advise
from guandan.computer.race.plan import power
from guandan.games.base import Game
from guandan.games.guandan import Guandan
from guandan.games.nanhu import NANHU
from guandan.plays import Play, plays
from guandan.seats import opposite
from guandan.table.round import Move, Round, View, start

Player = Callable[[View, Chance], Move]


def computer(view: View, _: Chance) -> Move:
    return advise(view).move


def at_strength(strength: str) -> Player:
    return lambda view, _: advise(view, strength).move


def random_play(view: View, chance: Chance) -> Move:
    """Every legal reading or card to pick is equally likely, and so is a pass where allowed."""
    if view.allowed:
        return Move(view.seat, chance.choice(view.allowed), type=view.step)
    options = _options(view)
    pick = chance.below(len(options) + bool(view.to_beat))
    return Move(view.seat, *options[pick]) if pick < len(options) else Move(view.seat)


def lowest_play(view: View, _: Chance) -> Move:
    """The lowest legal play, with a beginner's sense.

    It lets its partner's play stand, turns to wild cards late and bombs last, and of equal ranks
    sheds the most cards.
    """
    game = view.game
    assert isinstance(game, Guandan)
    if view.allowed:
        return Move(view.seat, view.allowed[0], type=view.step)

    def cost(play: Play) -> tuple[int, bool, float, int]:
        rung, rank = power(game, play.reading)
        return rung, game.wild in play.cards, rank, -len(play.cards)

    if view.to_beat and view.to_beat.seat == opposite(view.seat):
        return Move(view.seat)
    options = _options(view)
    return Move(view.seat, *min(options, key=cost)) if options else Move(view.seat)


def careless(view: View, chance: Chance) -> Move:
    """Passes every other turn, and otherwise makes the lowest play, whatever that breaks up."""
    return Move(view.seat) if view.to_beat and chance.below(2) else lowest_play(view, chance)


def play_round(seed: int, players: Sequence[Player], game: Game = NANHU) -> Round:
    """`players` are by seat."""
    # The complement keeps the players' luck apart from the shuffle's.
    return play_out(start(game, seed), players, Chance(~seed))


def play_out(state: Round, players: Sequence[Player], chance: Chance) -> Round:
    while state.turn is not None:
        state = state.after(players[state.turn](state.view(state.turn), chance))
    return state


def levels_gained(state: Round, seat: int) -> int:
    """In a finished round of Guandan: 3, 2 or 1 for a win, and minus that for a loss."""
    result = state.result
    assert result
    assert result.partner
    return (5 - result.partner) * (1 if seat in result.winners else -1)


def stored_round(learner: Player, seed: int, **set_up: object) -> Json:
    """A whole round among regular players, as the practice table stores it."""
    round_ = {"rules": "nanhu", **set_up, "seed": seed, "moves": []}
    state = play_out(replayed(round_)[1][0], [learner, *[computer] * 3], Chance(~seed))
    return round_ | {"moves": list(map(move_json, state.moves))}


def _options(view: View) -> list[Play]:
    return plays(view.game, view.hand, view.to_beat and view.to_beat.reading, brief=True)
