"""What a guest will hear: Chinese calls and slang, with what to do about each."""

from functools import cache
from typing import Self

from pydantic import Field, field_validator, model_validator

from guandan_site.content.phrases import Phrase, phrase, phrases
from guandan_site.content.terms import GAMES, Game, Slug, Term, terms
from guandan_site.sources.model import Filled, Model, Text, load_toml, refuse_repeats


def _words(zh: str) -> str:
    """A question mark stays, because a question sounds different."""
    return zh.replace(" ", "").rstrip("。！")


@cache
def _clips_by_words() -> dict[str, str]:
    entries: list[Phrase | Term] = [*phrases(), *terms()]
    return {_words(entry.said.zh): entry.clip for entry in entries}


class Call(Model):
    id: Slug
    heard: Filled  # Chinese, with a space between words
    meaning: Text
    advice: Text  # what to do
    answer: Phrase | None = None  # what to say; the file gives its number
    games: tuple[Game, ...] = Field(default=GAMES, min_length=1)
    regional: bool = False

    @field_validator("answer", mode="before")
    @classmethod
    def _look_up_answer(cls, number: int) -> Phrase:
        return phrase(number)

    @property
    def anchor(self) -> str:
        return f"h-{self.id}"

    @property
    def clip(self) -> str:
        """In Chinese only. A term or a phrase with the same words lends its clip."""
        return _clips_by_words().get(_words(self.heard), self.anchor)

    @property
    def clips(self) -> list[str]:
        """All that its row can play."""
        return [self.clip, self.answer.clip] if self.answer else [self.clip]


class Situation(Model):
    id: Slug
    title: Text
    calls: tuple[Call, ...]


class _Heard(Model):
    situations: tuple[Situation, ...]

    @model_validator(mode="after")
    def _check_anchors(self) -> Self:
        refuse_repeats(call.id for situation in self.situations for call in situation.calls)
        return self


@cache
def situations() -> tuple[Situation, ...]:
    return _Heard.model_validate(load_toml("heard.toml")).situations


def calls() -> tuple[Call, ...]:
    return tuple(call for situation in situations() for call in situation.calls)
