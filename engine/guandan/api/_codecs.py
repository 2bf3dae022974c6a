"""What the ops share: a request's fields as the engine's values, and those values as JSON.

Anything of the wrong type is refused. A null field is an absent one.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from guandan.cards import RANK_BY_CODE, Card, Cards, Rank, Suit
from guandan.combinations import Kind, Reading
from guandan.copies import check_copies
from guandan.errors import GuandanError
from guandan.games.base import Game
from guandan.games.reasons import ByHouse, Citation, Sentence, Step
from guandan.judge.layout import columns
from guandan.judge.verdict import Claim, Verdict, judge_lead
from guandan.messages import join, say
from guandan.notation import parse_cards
from guandan.notation.joker_codes import check_joker_codes
from guandan.values import echo, one_of

Json = dict[str, Any]
SomeGame = TypeVar("SomeGame", bound=Game)

# Details that say where a fault lies, from the inside out.
_PLACES = ("move", "round", "row", "sheet", "file")
_LARGEST_SEED = 2**53 - 1  # The largest whole number that JavaScript holds exactly.
_KINDS = {kind.value: kind for kind in Kind}
_SUITS: dict[object, Suit | None] = {None: None, **{suit.value: suit for suit in Suit}}
# What is declared by a kind, rank or suit that does not exist. No cards make it.
_NO_SUCH_READING = Reading(Kind.SINGLE, Rank.TWO, 0)


def allow_only(request: Json, *fields: str) -> None:
    """Refuse an unknown field, since ignoring a misspelt one would give a wrong answer."""
    for name, value in request.items():
        if value is not None and name not in ("op", "rules", "level", *fields):
            raise GuandanError("unknown_field", name=echo(name), choices=", ".join(fields))


def game_in(request: Json, among: Iterable[SomeGame]) -> SomeGame:
    """The game that `rules`, `level` and `house` name. The first of `among` is the default."""
    by_name = {game._name: game for game in among}
    game = by_name[one_of(request, "rules", by_name, next(iter(by_name)))]
    game = game._at(request.get("level"))
    return game if request.get("house") is None else game._with_house(request["house"])


def seed_in(request: Json) -> int:
    seed = request.get("seed")
    if type(seed) is not int or not 0 <= seed <= _LARGEST_SEED:
        raise GuandanError("deal_bad_seed", field="seed", limit=_LARGEST_SEED)
    return seed


def cards_in(request: Json, field: str, game: Game) -> Cards:
    """The cards typed in a field: none if it is absent or blank."""
    text = request.get(field)
    if text is None:
        return ()
    if not isinstance(text, str):
        raise GuandanError("not_text", field=field)
    try:
        return parse_cards(text, game.wild)
    except GuandanError as error:
        error.details["field"] = field
        raise


def both_plays(request: Json, game: Game) -> tuple[Cards, Cards]:
    """`cards` and `against`, which come from the same two decks."""
    cards = cards_in(request, "cards", game)
    if not cards:
        raise GuandanError("no_cards", field="cards")
    against = cards_in(request, "against", game)
    if against:
        check_joker_codes([request["cards"], request["against"]])
    try:
        check_copies(cards + against, has_wild=game.wild is not None)
    except GuandanError as error:
        raise type(error)("across_both_plays", why=say(error.reason, **error.details)) from None
    return cards, against


def reading_in(fields: Json, field: str) -> Reading | None:
    match fields.get(field):
        case None:
            return None
        case {"kind": str(kind), "rank": str(rank), "size": size, **rest} if type(size) is int:
            suit = rest.pop("suit", None) if kind == Kind.FIVE_TEN_KING else None
            if not rest:
                try:
                    return Reading(_KINDS[kind], RANK_BY_CODE[rank], size, _SUITS[suit])
                except (KeyError, TypeError):
                    return _NO_SUCH_READING
    raise GuandanError("not_a_reading", field=field)


def declared(request: Json, field: str, claim: Claim) -> Claim:
    """The claim, with the reading that `field` declares for it."""
    reading = reading_in(request, field)
    if reading and reading not in claim.readings:
        reason = "cannot_declare" if claim.readings else "nothing_to_declare"
        raise GuandanError(reason, field=field, readings=claim.readings)
    return claim._replace(declared=reading)


def to_beat(request: Json, game: Game, claim: Claim) -> Claim:
    """The claim for `against`, which must be a play if there is one."""
    if claim.cards and not claim.readings:
        why = why_json(game, judge_lead(game, claim), claim)
        raise GuandanError("against_is_no_play", field="against", why=why)
    return declared(request, "against_as", claim)


def failure(error: GuandanError) -> Json:
    """The reply for an error. A detail named `field` says which input is at fault."""
    body: Json = {"code": error.code, **say(error.reason, **error.details)}
    for place in _PLACES:
        if place in error.details:
            reason, number = _place_in_words(place, error.details)
            body |= {place: error.details[place], **say(reason, number=number, cause=body)}
    if "field" in error.details:
        body["field"] = str(error.details["field"])
    return {"ok": False, "error": body}


def _place_in_words(place: str, details: Mapping[str, Any]) -> tuple[str, object]:
    """A referee's adjustment or award takes no round's number."""
    if place != "round" or "after" not in details:
        return f"in_{place}", details[place]
    if not details["adjusts"]:
        return "in_round", details["after"] + 1
    return ("in_adjustment", details["after"]) if details["after"] else ("in_first_adjustment", 1)


def codes(cards: Iterable[Card | Rank]) -> list[str]:
    return list(map(str, cards))


def hand_json(game: Game, hand: Cards) -> list[list[str]]:
    return list(map(codes, columns(game, hand)))


def reading_json(reading: Reading) -> Json:
    fields: Json = {"kind": reading.kind.value, "rank": str(reading.rank), "size": reading.size}
    if reading.kind is Kind.FIVE_TEN_KING:
        fields["suit"] = reading.suit and reading.suit.value
    return fields


def citation_json(citation: Citation) -> Json:
    return citation._asdict() | ({"house": True} if isinstance(citation, ByHouse) else {})


def why_json(game: Game, verdict: Verdict, claim: Claim) -> Json:
    words = say(
        verdict.reason,
        cards=claim.cards,
        size=len(claim.cards),
        readings=claim.readings,
        reading=verdict.reading,
        other=verdict.other,
        level=game.level,
    )
    if verdict.caveat:
        words = join(words, say(verdict.caveat))
    return {"code": verdict.reason, **citation_json(verdict.citation), **words}


def as_json(fields: Mapping[str, object]) -> Json:
    """What a game has reckoned, with its sentences in words and its ranks and cards as codes."""

    @cache
    def worded(value: Step | Sentence) -> Json:
        if isinstance(value, Step):
            return {**citation_json(value.citation), **worded(value.sentence)}
        details = {k: worded(v) if isinstance(v, Sentence) else v for k, v in value.details}
        return say(value.reason, **details)

    def encoded(value: Any) -> Any:
        kind = type(value)
        if kind is dict:
            return {k: v if type(v) is int else encoded(v) for k, v in value.items()}
        if kind in (list, tuple):
            return list(map(encoded, value))
        if kind in (Step, Sentence):
            return worded(value)
        return str(value) if kind in (Rank, Card) else value

    return {name: encoded(value) for name, value in fields.items()}
