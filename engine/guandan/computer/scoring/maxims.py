"""What every player knows, and an estimate can miss."""

from collections.abc import Iterator

from guandan.computer.race.position import Position
from guandan.computer.scoring.options import HARMLESS, Option
from guandan.computer.scoring.split import BOMB, Split

_A_LITTLE = 0.01


def corrected(position: Position, found: list[Option], scores: list[float]) -> list[float]:
    """Where a maxim prefers some moves, the best of them is lifted just above its rivals."""
    by_option = dict(zip(found, scores, strict=True))
    for better, rivals in _maxims(position, found):
        if better and rivals:
            best = max(better, key=by_option.__getitem__)
            least = max(by_option[rival] for rival in rivals) + _A_LITTLE
            by_option[best] = max(by_option[best], least)
    return list(by_option.values())


def _maxims(position: Position, found: list[Option]) -> Iterator[tuple[list[Option], list[Option]]]:
    view, holds = position.view, position.partner_holds
    # Feed a partner the lowest single or pair that breaks nothing.
    if not view.to_beat and 0 < holds <= 2 and holds != position.next_holds:
        feeds = [each for each in found if len(each.move.cards) == holds]
        harmless = [each for each in feeds if each.damage <= HARMLESS]
        yield sorted(harmless, key=lambda each: each.shape or ())[:1], feeds
    # One against one, a pass gives the lead away: answer, if that costs no bomb.
    if view.to_beat and not holds and len(position.opponents_hold) == 1:
        passes = [each for each in found if not each.shape]
        bombs = _bombs(passes[0].left)
        yield [each for each in found if each.shape and _bombs(each.left) >= bombs], passes
    # Go out.
    yield [each for each in found if not each.left.shapes], found


def _bombs(split: Split) -> int:
    return sum(kind == BOMB for kind, _, _ in split.shapes)
