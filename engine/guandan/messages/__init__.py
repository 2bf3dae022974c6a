"""Reason codes become sentences in Chinese and English.

Each topic is a module whose `MESSAGES` maps a reason to its (zh, en) templates.
"""

from functools import cache

from guandan.cards import Card, Rank, Suit
from guandan.combinations import RUN_WIDTH, Kind, Reading

__all__ = ["say"]

LANGUAGES = ("zh", "en")
# Searched in order and imported on demand, so the checker's topics come first.
# One that travels in a pack goes after those of the core.
TOPICS = (
    "names",
    "plays",
    "suits",
    "requests",
    "notation",
    "standard_plays",
    "zhadan_plays",
    "scores",
    "ledgers",
    "levels",
    "zhadan_scores",
    "tributes",
    "hands",
    "advice",
    "review",
    "rounds",
    "standard_rounds",
    "zhadan_rounds",
    "sheet_files",
)

_SUIT_SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦"}


def say(reason: str, /, **details: object) -> dict[str, str]:
    """The sentence for a reason, as {"zh", "en"}.

    A detail may be a card, rank, suit or reading, a tuple of them, or another {"zh", "en"}.
    """
    return {"zh": _spaced(_fill(reason, "zh", details)), "en": _fill(reason, "en", details)}


def join(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    """Two sentences as one text."""
    return say("two_sentences", first=first, second=second)


@cache
def table(topic: str) -> dict[str, tuple[str, str]]:
    module = __import__(f"{__name__}.{topic}", fromlist=["MESSAGES"])
    messages: dict[str, tuple[str, str]] = module.MESSAGES
    return messages


def _spaced(chinese: str) -> str:
    """Set digits, letters and suits off from characters, except in quotes, which hold typing."""
    spaced, quoted = "", False
    for char in chinese:
        if not quoted and {_script(spaced[-1:]), _script(char)} == {"han", "western"}:
            spaced += " "
        spaced += char
        quoted = char == "“" or (quoted and char != "”")
    return spaced


def _script(char: str) -> str | None:
    if "\u4e00" <= char <= "\u9fff":
        return "han"
    is_western = (char.isascii() and char.isalnum()) or char in _SUIT_SIGNS.values()
    return "western" if is_western else None


@cache
def _templates(reason: str) -> tuple[str, str]:
    for topic in TOPICS:
        try:
            return table(topic)[reason]
        except (KeyError, ModuleNotFoundError):  # The browser may not have fetched its pack.
            continue
    raise KeyError(reason)


def _fill(reason: str, language: str, details: dict[str, object]) -> str:
    template = _templates(reason)[LANGUAGES.index(language)]
    return template.format_map({name: _word(value, language) for name, value in details.items()})


def _run(reading: Reading, language: str) -> dict[str, str]:
    """Where a run starts and ends, and a plate's cards; nothing for any other play."""
    if reading.kind not in RUN_WIDTH:
        return {}
    start = reading.rank - reading.size // RUN_WIDTH[reading.kind] + 1
    low = Rank(start) if start >= Rank.TWO else Rank.ACE
    gap = " " * (Rank.TEN in (low, reading.rank))
    return {
        "span": _fill("span", language, {"low": low, "top": reading.rank}),
        "triples": gap.join(str(rank) * 3 for rank in (low, reading.rank)),
    }


def _variant(reading: Reading) -> str:
    """The kind, and which form of it where the forms have different names."""
    if reading.kind is Kind.FIVE_TEN_KING:
        return f"{reading.kind}_{'suited' if reading.suit else 'mixed'}"
    if reading.kind in (Kind.TRIPLE_WITH_EXTRAS, Kind.BOMB):
        return f"{reading.kind}_{reading.size}"
    return reading.kind


def _word(value: object, language: str) -> object:
    if isinstance(value, Reading):
        plural = f"plural_{value.rank!s}" if Rank.JACK <= value.rank <= Rank.ACE else "plural"
        ranks = _fill(plural, language, {"rank": value.rank})
        blanks = {**value._asdict(), "ranks": ranks, **_run(value, language)}
        return _fill(f"reading_{_variant(value)}", language, blanks)
    if isinstance(value, Card):
        return f"{_SUIT_SIGNS[value.suit] if value.suit else ''}{_word(value.rank, language)}"
    if isinstance(value, Rank):
        return _fill(f"rank_{value!s}", language, {}) if value.is_joker else str(value)
    if isinstance(value, Suit):
        return _SUIT_SIGNS[value]
    if isinstance(value, tuple):
        cards = all(isinstance(item, Card) for item in value)
        separator = " " if cards else _fill("list_separator", language, {})
        return separator.join(str(_word(item, language)) for item in value)
    return value[language] if isinstance(value, dict) else value
