"""A Nanhu round: the draw has settled everything, so play begins at once."""

from collections.abc import Sequence

from guandan.combinations import Reading
from guandan.games.nanhu import Nanhu
from guandan.games.rounds import OppositePartners


class NanhuRules(OppositePartners[Nanhu]):
    def winnings(self, partner: int, played: Sequence[Reading]) -> tuple[int, int]:
        points = self.game.score(partner, self.game._big_bombs(played)).points
        return points, -points


RULES = NanhuRules
