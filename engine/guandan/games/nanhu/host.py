"""What the practice table says of a Nanhu round: the draw, the multiplier and the score."""

from collections.abc import Iterator

from guandan.games.base import Deal
from guandan.games.hosts import LEARNER, Host, Opening, Sign, Summary, happened, signed, subject
from guandan.games.nanhu import Nanhu
from guandan.games.nanhu.seating import TEAM_CARD
from guandan.games.reasons import Sentence, Step, citations, sentence
from guandan.games.rounds import Event, Result, State


class NanhuHost(Host[Nanhu]):
    _citations = citations(
        text={"2.1": "explain_wild", "3.2": "explain_take_over", "5.2": "explain_multiplier"},
        ours={},
    )

    def opening(self, state: State) -> Opening:
        deal = state.deal
        events: tuple[Event, ...] = (Event(deal.leader, "draw.both"),)
        if deal.second is not None and deal.second != deal.leader:
            events = (Event(deal.leader, "draw.first"), Event(deal.second, "draw.second"))
        return Opening(sentence("draw_title"), _draw(deal), (TEAM_CARD, TEAM_CARD), events)

    def signs(self, state: State) -> list[Sign]:
        return [Sign("multiplier", f"×{self.game._multiply(self.game._big_bombs(state.played))}")]

    def explain(self, state: State) -> Iterator[Step]:
        if not state.moves:
            yield self._step("explain_wild", wild=self.game.wild)
        play = happened(state, "play")
        if play and play.reading and self.game.multiplier(play.reading) > 1:
            yield self._step("explain_multiplier")
        if happened(state, "take_over"):
            yield self._step("explain_take_over")

    def summary(self, state: State, result: Result) -> Summary:
        facts = {"partner": result.partner, "bombs": self.game._big_bombs(state.played)}
        figures, steps, working = self.game._book.score(self.game, facts)
        points = [sentence("figure_points", points=signed(each)) for each in result.points]
        return Summary(points, working, steps, capped=bool(figures["capped"]))


def _draw(deal: Deal) -> Sentence:
    """Who leads, who partners them, and whether seats changed."""
    drew = "draw_both" if deal.leader == deal.second else "draw_first"
    lead = sentence(drew + "_you" * (deal.leader == LEARNER), player=subject(deal.leader))
    if deal.leader == deal.second:
        return sentence("two_sentences", first=lead, second=sentence("draw_seats_stay"))
    who = "you" if deal.second == LEARNER else "partner" if deal.leader == LEARNER else "opponent"
    seating = sentence("draw_moved" if deal.swap else "draw_stayed")
    second = sentence(f"draw_second_{who}", seating=seating)
    return sentence("two_sentences", first=lead, second=second)


HOST = NanhuHost
