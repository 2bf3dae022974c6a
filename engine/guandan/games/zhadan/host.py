"""What the practice table says of a Zhadan round, which is never more than the learner knows."""

from collections.abc import Iterator

from guandan.games.hosts import (
    LEARNER,
    Host,
    Opening,
    Sign,
    Summary,
    happened,
    player,
    signed,
    subject,
    team,
)
from guandan.games.reasons import Sentence, Step, citations, sentence
from guandan.games.rounds import Event, Result, State
from guandan.games.zhadan import Zhadan
from guandan.games.zhadan.round import (
    as_entered,
    big_hands,
    holder,
    is_solo,
    shown,
    team_of,
    twin_is_played,
)
from guandan.games.zhadan.score import bonus_amounts
from guandan.seats import SEATS


class ZhadanHost(Host[Zhadan]):
    _citations = citations(
        text={
            "Z1": """explain_show explain_your_partner explain_you_are_partner
                explain_against_dealer explain_teams_known""",
            "Z2": "explain_solo explain_your_solo explain_solo_known",
            "Z8": "points_by_team points_burned",
            "Z9": "finished_first solo_dealer_out solo_other_out",
            "Z10": "explain_last_answers",
            "Z11": "penalty_neither_out penalty_second_out penalty_first_out penalty_solo",
            "Z14": "bonus_drawn",
            "Z15": "solo_bonus_won solo_bonus_lost",
        },
        ours={"Z8": "explain_points", "Z16": "explain_partner_leads explain_next_leads"},
    )

    def opening(self, state: State) -> Opening:
        dealer = state.deal.leader
        reason = "opening_you_deal" if dealer == LEARNER else "opening_dealer"
        return Opening(sentence("opening_dealer_title"), sentence(reason, player=subject(dealer)))

    def signs(self, state: State) -> list[Sign]:
        if not (card := shown(state)):
            return []
        return [Sign("shown", cards=(card,)), Sign("trick_points", str(state.at_stake))]

    def tags(self, state: State, seat: int) -> list[Sentence]:
        tags = []
        if seat == state.deal.leader:
            allies, opponents = self.game._round_rules.known_teams(state, LEARNER)
            is_known = len(allies + opponents) == len(SEATS) - 1
            tags.append(sentence("tag_solo" if is_known and is_solo(state) else "tag_dealer"))
        if state.taken[seat]:
            tags.append(sentence("tag_points", points=state.taken[seat]))
        return tags

    def told(self, state: State, event: Event) -> Sentence | None:
        who = subject(event.seat)
        if event.type == "points":
            return sentence("told_points", player=who, points=event.points)
        if event.type == "last_answers":
            return sentence("told_last_answers", player=who)
        if event.type == "twin" and is_solo(state):
            return sentence("told_solo", player=who, card=event.cards[0])
        return super().told(state, event)

    def explain(self, state: State) -> Iterator[Step]:
        dealer = state.deal.leader
        if not state.moves:
            yield self._step("explain_show")
            yield self._step("explain_solo")
        if happened(state, "show"):
            if holder(state) == LEARNER:
                reason = "explain_your_solo" if dealer == LEARNER else "explain_you_are_partner"
            else:
                reason = "explain_your_partner" if dealer == LEARNER else "explain_against_dealer"
            yield self._step(reason, card=shown(state))
        if happened(state, "twin"):
            yield self._step("explain_solo_known" if is_solo(state) else "explain_teams_known")
        if happened(state, "play") and self.game.points(state.moves[-1].cards):
            yield self._step("explain_points")
        trick = happened(state, "trick")
        if trick and state.turn not in (None, trick.seat):
            is_known = twin_is_played(state)
            yield self._step("explain_partner_leads" if is_known else "explain_next_leads")
        if happened(state, "last_answers"):
            yield self._step("explain_last_answers")

    def summary(self, state: State, result: Result) -> Summary:
        entered, finishers = as_entered(state), team_of(state, state.out[-1])
        figures, (_, *margin), working = self.game._book.score(self.game, entered)
        ours, theirs = entered["points"][:: 1 if LEARNER in finishers else -1]
        steps = [self._ending(state), self._step("points_by_team", ours=ours, theirs=theirs)]
        if burned := sum(map(self.game.points, state.hands)):
            steps.append(self._step("points_burned", points=burned))
        payers = team(set(SEATS) - set(finishers))
        penalty = self._step(f"penalty_{entered['ending']}", team=payers, **figures)
        if bonuses := list(self._bonuses(state)):
            chips = _chips(result.points[LEARNER])
            working = sentence("sum_with_bonuses", sum=working, chips=chips)
        return Summary(
            list(map(_chips, result.points)), working, [*steps, penalty, *margin, *bonuses]
        )

    def _ending(self, state: State) -> Step:
        last = state.out[-1]
        if not is_solo(state):
            return self._step("finished_first", team=team(team_of(state, last)))
        reason = "solo_dealer_out" if last == state.deal.leader else "solo_other_out"
        return self._step(reason, player=subject(last))

    def _bonuses(self, state: State) -> Iterator[Step]:
        amounts = bonus_amounts()
        if is_solo(state):
            reason = "solo_bonus_won" if state.deal.leader in state.out else "solo_bonus_lost"
            yield self._step(reason, chips=amounts["solo"])
        for seat, hand in enumerate(state.deal.hands):
            for big in big_hands(hand):
                bomb, chips = sentence(f"rung_{big}"), amounts[str(big)]
                yield self._step("bonus_drawn", player=player(seat), bomb=bomb, chips=chips)


def _chips(count: int) -> Sentence:
    return sentence("figure_chip" if abs(count) == 1 else "figure_chips", chips=signed(count))


HOST = ZhadanHost
