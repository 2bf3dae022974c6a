"""The `_review` op: a finished practice round with its hands open, and the learner's key moves."""

from guandan.api._codecs import Json, hand_json
from guandan.api._replay import replayed
from guandan.api._table_reply import named, text_json
from guandan.computer import is_scored
from guandan.computer.player import Advice
from guandan.computer.review import Opinion, best_made, costliest, opinion
from guandan.computer.review.faults import fault
from guandan.errors import GuandanError
from guandan.games.hosts import LEARNER
from guandan.messages import say
from guandan.seats import SEATS
from guandan.table.round import Round

_AT_A_TIME = 4


def _review(request: Json) -> Json:
    host, states = replayed(request, "weighed")
    moves, weighed = states[-1].moves, request.get("weighed", 0)
    if states[-1].turn is not None or not is_scored(host.game):
        raise GuandanError("no_review", field="moves")
    if type(weighed) is not int or weighed < 0:
        raise GuandanError("bad_weighed", field="weighed")
    own = [
        (states[at].view(LEARNER), move) for at, move in enumerate(moves) if move.seat == LEARNER
    ]
    weighed = min(weighed + _AT_A_TIME, len(own))
    opinions = [found for turn in own[:weighed] if (found := opinion(*turn))]
    progress = {"weighed": weighed, "of": len(own)}
    if weighed < len(own):
        return progress
    good = best_made(opinions)
    return progress | {
        "ranks": list(map(str, host.game._order[::-1])),
        "frames": list(map(_frame, states)),
        "mistakes": list(map(_mistake, costliest(opinions))),
        "good": good and _moment(good, good.made),
    }


def _frame(state: Round) -> Json:
    """`trick` gives each seat's last move in it, by its index among all the moves."""
    first = len(state.moves) - len(state.trick)
    latest = {move.seat: index for index, move in enumerate(state.trick, first)}
    return {
        "hands": [hand_json(state.game, hand) for hand in state.hands],
        "trick": [latest.get(seat) for seat in SEATS],
        "to_beat": state.to_beat and state.to_beat.seat,
        "turn": state.turn,
        "out": list(state.out),
    }


def _moment(found: Opinion, advice: Advice) -> Json:
    reason = say(advice.reason, count=advice.cards_left)
    return {"at": len(found.view.moves), "move": named(advice.move), "reason": reason}


def _mistake(found: Opinion) -> Json:
    wrong = fault(found.view, found.made.move, found.rival.move)
    told = wrong and {"code": wrong.reason, **text_json(wrong)}
    return _moment(found, found.rival) | {"fault": told}
