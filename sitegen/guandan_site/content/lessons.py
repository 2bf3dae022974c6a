"""`glossary/courses.toml` lists each game's lessons, which are files in `glossary/lessons/`."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from guandan_site.sources.model import Model, Text, load_toml

ADVICE = "advice"
Other = Literal["next", "partner", "previous"]


class _Step(Model):
    """`why` is our own explanation, and `by` its clause key, its ruling id or `ADVICE`."""

    say: Text
    level: str | None = None  # where the game has several
    why: Text | None = None
    by: str | None = None


class Pick(_Step):
    """Make a `kind` from the hand, or beat `against`. With `passes`, nothing in the hand can."""

    type: Literal["pick"]
    hand: str
    kind: str | None = None
    against: str | None = None
    passes: bool = False


class Score(_Step):
    """Choose what a round pays from the `offered` numbers."""

    type: Literal["score"]
    partner: int
    bombs: tuple[int | str, ...] = ()
    offered: tuple[int, ...]


class Question(_Step):
    """Where the engine has the rule, `ask` puts the question and `read` is a path in the reply."""

    ask: dict[str, Any] | None = None
    read: str = ""


class Option(Model):
    """It is right if marked so, or if the engine is asked and its reply is or has its `value`."""

    text: Text | None = None
    cards: str = ""
    right: bool = False
    value: bool | int | str | None = None
    why: Text | None = None
    by: str | None = None


class Choice(Question):
    type: Literal["choice"]
    cards: str = ""
    options: tuple[Option, ...]


class Seat(Question):
    """Tap a seat. `table` is what lies before each, from the learner rightward: cards or "pass"."""

    type: Literal["seat"]
    table: tuple[str, str, str, str]
    answer: int | None = None


class Count(Model):
    """Choose the fewest plays that the hand makes. A miss gets the `nudge`."""

    type: Literal["count"]
    say: Text
    level: str | None = None
    hand: str
    offered: tuple[int, ...]
    nudge: Text
    why: Text


class Candidate(Model):
    """`cards` may be "pass". Someone could go out on them with `beaten_by`."""

    cards: str
    right: bool = False
    beaten_by: str = ""
    why: Text


class Decision(Model):
    """Choose the best move. With `fewest`, that is the one which leaves the fewest plays."""

    type: Literal["move"]
    say: Text
    level: str | None = None
    hand: str
    against: str = ""
    played_by: Other | None = None
    left: dict[Other, int] = Field(default_factory=dict)
    saying: str | None = None  # a call of heard.toml
    fewest: bool = False
    options: tuple[Candidate, ...]


Step = Annotated[Pick | Score | Choice | Seat | Count | Decision, Field(discriminator="type")]


class Lesson(Model):
    """`cards` decorate its tile."""

    id: str = Field(pattern=r"^[a-z]+(-[a-z]+)*$")
    title: Text
    cards: str
    recap: Text
    steps: tuple[Step, ...] = Field(min_length=3, max_length=5)


class _Listing(Model):
    core: tuple[str, ...]
    strategy: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()


class Course(NamedTuple):
    core: list[Lesson]
    strategy: list[Lesson]
    extra: list[Lesson]


@cache
def courses() -> dict[str, Course]:
    """By game."""
    listings = {game: _Listing(**ids) for game, ids in load_toml("courses.toml").items()}
    return {
        game: Course(**{part: [_lesson(name, game) for name in names] for part, names in ids})
        for game, ids in listings.items()
    }


def _lesson(name: str, game: str) -> Lesson:
    fields = _in_game(load_toml(f"lessons/{name}.toml"), game)
    return Lesson.model_validate(fields | {"id": name})


def _in_game(fields: dict[str, Any], game: str) -> dict[str, Any]:
    """A lesson, step or option, with what it has under `only.<game>` in place of the usual."""
    only = fields.get("only", {})
    if unknown := only.keys() - load_toml("courses.toml").keys():
        raise ValueError(f"no such game: {', '.join(unknown)}")
    own: dict[str, Any] = only.get(game, {})
    merged = {key: value for key, value in fields.items() if key != "only"} | own
    for key in merged.keys() & {"steps", "options"}:
        merged[key] = [_in_game(inner, game) for inner in merged[key]]
    return merged
