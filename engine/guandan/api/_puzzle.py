"""The site's `_puzzle` op: make the learner's move in an endgame, and answer it with best play."""

from guandan import games
from guandan.api._codecs import Json, allow_only, codes, game_in, why_json
from guandan.api._table_moves import laid_out, move_json, read_cards, read_move
from guandan.endgames.position import GOALS, LEARNER, set_up
from guandan.endgames.search import Search
from guandan.errors import GuandanError
from guandan.games.guandan import Guandan
from guandan.judge.layout import columns
from guandan.seats import SEATS
from guandan.table.round import IllegalMoveError, Move, Round
from guandan.values import items, one_of

# The search grows too fast to be given a whole deal.
_MOST_CARDS = 24


def _puzzle(request: Json) -> Json:
    allow_only(request, "goal", "hands", "against", "by", "moves", "play")
    search = Search(GOALS[one_of(request, "goal", GOALS)])
    try:
        state = opening(request)
        for fields in items(request, "moves"):
            state = state.after(read_move(fields))
    except IllegalMoveError:
        raise GuandanError("not_a_move") from None
    try:
        played = _after_learner(search, state, Move(LEARNER, read_cards(request.get("play"))))
    except IllegalMoveError as error:
        return {"refused": why_json(state.game, error.verdict, error.play)}
    line = [played, *search.line(played)]
    stop = next((n for n, each in enumerate(line) if each.turn == LEARNER), len(line) - 1)
    now, is_forced = line[stop], search.is_forced(played)
    is_over = search.is_over(now)
    return {
        "status": ("solved" if is_over else "open") if is_forced else "failed",
        "frames": list(map(frame, line[: stop + 1])),
        "rest": [] if is_forced else list(map(frame, line[stop + 1 :])),
        "moves": [*items(request, "moves"), *(move_json(s.moves[-1]) for s in line[: stop + 1])],
        "hint": codes(line[stop + 1].moves[-1].cards) if is_forced and not is_over else None,
    }


def opening(request: Json) -> Round:
    game = game_in(request, (game for game in games.every() if isinstance(game, Guandan)))
    hands, by = list(map(read_cards, items(request, "hands"))), request.get("by", LEARNER)
    against = read_cards(items(request, "against"))
    if len(hands) != len(SEATS) or not hands[LEARNER] or sum(map(len, hands)) > _MOST_CARDS:
        raise GuandanError("not_card_codes", field="hands")
    if type(by) is not int or by not in SEATS or bool(against) == (by == LEARNER):
        raise GuandanError("not_a_move")
    return set_up(game, hands, against, by)


def frame(state: Round) -> Json:
    """What the table shows. A trick that has ended stays there until the next lead."""
    trick = state.trick or (state.past_tricks[-1] if state.past_tricks else ())
    latest = {move.seat: codes(laid_out(state.game, move).cards) for move in trick}
    return {
        "hands": [[str(c) for stack in columns(state.game, h) for c in stack] for h in state.hands],
        "played": [latest.get(seat) for seat in SEATS],
        "top": state.to_beat and state.to_beat.seat,
        "turn": state.turn,
        "out": list(state.out),
    }


def _after_learner(search: Search, state: Round, move: Move) -> Round:
    """Cards that can count as several plays count as one that wins, if any does."""
    outcomes = [state.after(move)]
    for reading in state.game.readings(move.cards):
        if not state.to_beat or state.game.beats(reading, state.to_beat.reading or reading):
            outcomes.append(state.after(move._replace(reading=reading)))
    return max(outcomes, key=search.is_forced)
