"""What the practice table says of standard Guandan: a match from 2, or one round at a level."""

from collections.abc import Iterator, Sequence

from guandan.errors import GuandanError
from guandan.games.books import Given
from guandan.games.hosts import (
    LEARNER,
    Host,
    Opening,
    Sign,
    Summary,
    happened,
    player,
    subject,
    team,
)
from guandan.games.reasons import Sentence, Step, citations, sentence
from guandan.games.rounds import Result, State, partners_place
from guandan.games.standard import Standard
from guandan.games.standard.levels import MOST_FAILURES, SIDES, Standing, level_up
from guandan.games.standard.tribute import payers, returns, settle
from guandan.seats import opposite
from guandan.values import items

# By side. The learner's is the first.
_WHOSE = ("our", "their")


class StandardHost(Host[Standard]):
    """`earlier` lists the order of going out in each round of the match so far."""

    settings = ("earlier",)
    _citations = citations(
        text={
            "S2": "explain_level",
            "S3": "explain_level_wild",
            "S8": "explain_take_over",
            "S9": "first_out_wins",
            "S10": "explain_going_up worth_levels",
            "S11": "explain_target",
            "S13": "lead_after_single",
            "S14": "lead_after_double",
        },
        ours={},
    )

    def __init__(self, game: Standard, given: Given) -> None:
        super().__init__(game, given)
        self._earlier = items(given, "earlier")
        self._standing: Standing | None = None
        if given.get("level") is not None:
            if self._earlier:
                raise GuandanError("earlier_with_level", field="earlier")
            return
        standing = Standing(failures=(0, 0) if game._rule("three_failures") else None)
        for number, order in enumerate(self._earlier, 1):
            if not isinstance(order, list) or not _is_finish(game, order):
                raise GuandanError("bad_earlier_round", field="earlier", number=number)
            standing, _ = _risen(game, standing, order)
            if standing.match_won:
                raise GuandanError("earlier_ended_match", field="earlier", number=number)
            self.after = tuple(order)
        self.game, self._standing = game._at(str(standing.level)), standing

    def opening(self, state: State) -> Opening:
        game, standing = self.game, self._standing
        if standing and self.after:
            is_ours = standing.played_by == LEARNER
            text = sentence("opening_our_level" if is_ours else "opening_their_level")
        else:
            text = sentence("opening_turned_card", player=subject(state.deal.leader))
        wild = sentence("opening_wild", wild=game.wild)
        number = len(self._earlier) + 1
        title = "opening_match_round" if standing else "opening_one_round"
        return Opening(
            sentence(title, number=number, level=game.level),
            sentence("two_sentences", first=text, second=wild),
            (game.wild, game.wild),
        )

    def signs(self, state: State) -> list[Sign]:
        signs = [Sign("level", str(self.game.level)), Sign("wild", cards=(self.game.wild,))]
        if standing := self._standing:
            signs += [Sign(f"{_WHOSE[side]}_level", str(standing.levels[side])) for side in SIDES]
            signs += [
                Sign(f"{_WHOSE[side]}_failures", f"{count}/{MOST_FAILURES}")
                for side, count in enumerate(standing.failures or ())
                if count
            ]
        return signs

    def prompt(self, state: State) -> Sentence:
        duty = state.duties[0]
        if duty.seat != LEARNER or duty.type != "return" or duty.to is None:
            return super().prompt(state)
        ranks, reasons = returns(self.game, to_partner=duty.to == opposite(LEARNER))
        reason = "prompt_return_any" if "tribute_return_any" in reasons else "prompt_return"
        if not any(card.rank in ranks for card in state.hands[LEARNER]):
            reason = "prompt_return_lowest"
        return sentence(reason, to=player(duty.to))

    def explain(self, state: State) -> Iterator[Step]:
        game = self.game
        if not state.moves:
            yield self._step("explain_level", level=game.level)
            yield self._step("explain_level_wild", wild=game.wild)
            if self._standing and game.level is game._target:
                yield self._step("explain_target", target=game._target)
            elif self._standing:
                yield self._step("explain_going_up", target=game._target)
        if self.after and not state.played:
            for reason in self._tribute_reasons(state):
                leader = player(state.deal.leader)
                yield self._step(reason, level=game.level, wild=game.wild, player=leader)
        if happened(state, "take_over"):
            yield self._step("explain_take_over")

    def _tribute_reasons(self, state: State) -> Iterator[str]:
        tribute = settle(self.game, self.after, state.deal.hands)
        kind = tribute.reasons[0]
        if not tribute.payments:
            yield kind
        elif not state.duties:
            yield "lead_after_single" if len(tribute.payments) == 1 else "lead_after_double"
        elif (duty := state.duties[0]).type == "pay":
            # That the two cards are equal is not known until both are paid.
            yield "tribute_double" if kind == "tribute_equal" else kind
            if duty.seat == LEARNER and "tribute_any_suit" in tribute.reasons:
                yield "tribute_any_suit"
        else:
            if kind == "tribute_equal" and happened(state, "pay"):
                yield kind
            yield from returns(self.game, to_partner=duty.to == opposite(duty.seat))[1]

    def summary(self, state: State, result: Result) -> Summary:
        game, before = self.game, self._standing
        steps = [self._step("first_out_wins", team=team(result.winners))]
        if before is None:
            rise = _levels(max(result.points))
            steps.append(self._step("worth_levels", finish=_finish(result), levels=rise))
            figures = [_figure(gain) for gain in result.points]
            return Summary(
                figures, sentence("sum_rise", finish=_finish(result), levels=rise), steps
            )
        after, risen = _risen(game, before, state.out)
        figures = [_figure(after.levels[side] - before.levels[side]) for side in SIDES]
        if after.match_won:
            figures[after.played_by] = sentence("figure_match_won")
            total = sentence("sum_match_won", team=team(result.winners), target=game._target)
            return Summary(figures * 2, total, steps + risen, match_won=True)
        ours, theirs = after.levels
        total = sentence("sum_levels", ours=ours, theirs=theirs, level=after.level)
        earlier = [*self._earlier, list(state.out)]
        return Summary(figures * 2, total, steps + risen, {"earlier": earlier})


def _is_finish(game: Standard, order: Sequence[int]) -> bool:
    try:
        payers(game, order)
    except GuandanError:
        return False
    return True


def _risen(game: Standard, before: Standing, order: Sequence[int]) -> tuple[Standing, list[Step]]:
    return level_up(game, before, order[0] % len(SIDES), partners_place(order))


def _finish(result: Result) -> Sentence:
    return sentence(f"finish_{result.partner}")


def _levels(count: int) -> Sentence:
    return sentence("levels_one" if count == 1 else "levels", count=count)


def _figure(gain: int) -> Sentence:
    if gain < 0:
        return sentence("figure_back_to_two")
    return sentence("figure_up", count=gain) if gain else sentence("figure_stays")


HOST = StandardHost
