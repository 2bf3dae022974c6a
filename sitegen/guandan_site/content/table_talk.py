"""Which phrase the practice table says at each cue."""

from functools import cache
from typing import Self

from pydantic import model_validator

from guandan_site.content.phrases import CardCount, Phrase, card_counts, phrase
from guandan_site.content.terms import Game
from guandan_site.sources.model import Model, load_toml

_ANNOUNCING_A_COUNT = 24


class TableTalk(Model):
    before: dict[str, int]
    during: dict[str, int]
    after: dict[str, int]

    @model_validator(mode="after")
    def _allow_only_what_the_rules_do(self) -> Self:
        for cues, allowed in (
            (self.before, {"before-lead"}),
            (self.during, {"play"}),
            (self.after, {"play", "between"}),
        ):
            for cue, number in cues.items():
                if phrase(number).when not in allowed:
                    raise ValueError(f"{cue}: phrase {number} may not be said at that moment")
        return self


@cache
def table_talk() -> dict[str, Phrase | CardCount]:
    talk = TableTalk.model_validate(load_toml("table_talk.toml"))
    numbers = talk.before | talk.during | talk.after
    return {
        **{cue: phrase(number) for cue, number in numbers.items()},
        **{f"count.{entry.count}": entry for entry in card_counts()},
    }


def games_of(entry: Phrase | CardCount) -> tuple[Game, ...]:
    return (entry if isinstance(entry, Phrase) else phrase(_ANNOUNCING_A_COUNT)).games
