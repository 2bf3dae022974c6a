"""Clauses, card examples, the bomb ladder and the score table."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup, escape

from guandan import NANHU, ZHADAN, Standard, parse_cards
from guandan.games.base import Game
from guandan.messages import say
from guandan_site.build.examples import ExampleMismatchError, judge
from guandan_site.build.macros import macro
from guandan_site.build.mentions import TermLinker
from guandan_site.build.pages import Page
from guandan_site.content.rules import (
    CITATION,
    RULES_PAGES,
    Example,
    Outcome,
    clause_anchor,
    rulebook,
)
from guandan_site.sources.model import LANGS, Lang, Text

_STANDARD_LADDER_LEVEL = "3"
_RUNG_PICTURES = {
    "five_ten_king_mixed": "5S 10H KC",
    "five_ten_king_suited": "5S 10S KS",
    "4": "AS AH AC AD",
    "5": "KS KH KC KD KS",
    "straight_flush": "5H 6H 7H 8H 9H",
    "6": "QS QH QC QD QS QH",
    "7": "JS JH JC JD JS JH JC",
    "8": "8S 8H 8C 8D 8S 8H 8C 8D",
    "9": "7S 7H 7C 7D 7S 7H 7C 7D {wild}",
    "10": "6S 6H 6C 6D 6S 6H 6C 6D {wild} {wild}",
    "joker": "BJ BJ LJ LJ",
}
_PARTNER_PLACES = (2, 3, 4)
_ONE_BOMB_AT_MOST = ((), (6,), (7,), (8,))
# One round for each larger multiplier, until every base has reached the cap.
_TWO_BOMBS = ((6, 7), (6, 8), (7, 7), (7, 8))


class _Step(NamedTuple):
    name: Text
    cards: str
    multiplier: int
    link: str


@macro
def rules_credit(page: Page, game: str = "nanhu") -> Markup:
    return page.render("rules/credit.html", book=rulebook(game), game=game)


@macro
def rules_contents(page: Page, game: str = "nanhu") -> Markup:
    return page.render("rules/contents.html", book=rulebook(game))


@macro
def rules_clauses(page: Page, game: str = "nanhu") -> Markup:
    new_linker = partial(TermLinker, page, game)
    return page.render(
        "rules/clauses.html",
        book=rulebook(game),
        game=game,
        path=RULES_PAGES[game],
        new_linker=new_linker,
    )


@macro
def rule_text(
    page: Page,
    text: Text,
    path: str = "rules/",
    link_terms: Callable[[str], Markup] | None = None,
    lang: Lang | None = None,
) -> Markup:
    """Paragraphs of a clause or ruling, with each cited clause linked to the page at `path`."""

    def link(citation: re.Match[str]) -> str:
        href = f"{'' if path == page.path else page.url(path)}#{clause_anchor(citation[1])}"
        return Markup('<a href="{}">{}</a>').format(href, citation[1])

    prose = (link_terms or escape)(text[lang or page.lang])
    paragraphs = CITATION.sub(link, str(prose)).split("\n\n")
    return Markup("".join(f"<p>{paragraph}</p>" for paragraph in paragraphs))


def rules_at(game: str, level: str | None) -> Game:
    if level:
        return Standard(parse_cards(level)[0].rank)
    return ZHADAN if game == "zhadan" else NANHU


def _wild(rules: Game) -> str | None:
    return str(rules.wild) if rules.wild else None


def _draw(page: Page, shown: Example, game: str, *, ask: bool = False) -> Markup:
    judged = judge(shown, game)
    wild = _wild(rules_at(game, judged.level))
    return page.render("rules/example.html", judged=judged, wild=wild, ask=ask)


@macro
def example(
    page: Page, cards: str, *, expect: Outcome, against: str | None = None, game: str = "nanhu"
) -> Markup:
    """Engine codes drawn with their verdict. The build fails unless that is `expect`."""
    return _draw(page, Example(cards=cards, against=against, expect=expect), game)


@macro
def question(
    page: Page, cards: str, *, expect: Outcome, against: str | None = None, game: str = "nanhu"
) -> Markup:
    """An example that hides its verdict until it is tapped."""
    return _draw(page, Example(cards=cards, against=against, expect=expect), game, ask=True)


@macro
def examples(page: Page, shown: Iterable[Example], game: str = "nanhu") -> Markup:
    drawn = Markup().join(_draw(page, one, game) for one in shown)
    return Markup('<div class="examples">{}</div>').format(drawn) if drawn else drawn


@macro
def combinations(page: Page) -> Markup:
    """Every combination, as clause 2.2 pictures it."""
    shapes = [judge(shown) for shown in rulebook("nanhu").clause("2.2").examples]
    return page.render("rules/combinations.html", shapes=shapes)


def _step(page: Page, rung: str, game: str, level: str | None) -> _Step:
    rules = rules_at(game, level)
    picture = _RUNG_PICTURES[rung].format(wild=rules.wild)
    link = judge(Example(cards=picture, level=level, expect="legal"), game).link
    reading = rules.readings(parse_cards(picture))[0]
    if rules.rung(reading) != rung:
        raise ExampleMismatchError(f"{picture} is not on step {rung} of the bomb ladder")
    return _Step(Text(**say(f"rung_{rung}")), picture, rules.multiplier(reading), link)


@macro
def bomb_ladder(page: Page, game: str = "nanhu") -> Markup:
    level = _STANDARD_LADDER_LEVEL if game == "standard" else None
    rules = rules_at(game, level)
    steps = [_step(page, rung, game, level) for rung in reversed(rules.ladder)]
    multiplies = any(step.multiplier > 1 for step in steps)
    return page.render(
        "rules/bomb_ladder.html",
        heading="rules.ladder_zhadan" if game == "zhadan" else "rules.ladder",
        steps=steps,
        wild=_wild(rules),
        level=level,
        multiplies=multiplies,
    )


def _bomb_names(sizes: tuple[int, ...]) -> Text:
    names = [say(f"rung_{size}") for size in sizes]
    return Text(**{lang: " + ".join(name[lang] for name in names) for lang in LANGS})


@macro
def score_table(page: Page, *, brief: bool = False) -> Markup:
    """What a round pays by multiplier. `brief` leaves out rounds with several big bombs."""
    rounds = _ONE_BOMB_AT_MOST if brief else _ONE_BOMB_AT_MOST + _TWO_BOMBS
    rows = [(bombs, [NANHU.score(place, bombs) for place in _PARTNER_PLACES]) for bombs in rounds]
    names = {bombs: _bomb_names(bombs) for bombs in rounds if bombs}
    return page.render("rules/score_table.html", partners=_PARTNER_PLACES, rows=rows, names=names)


@macro
def next_steps(page: Page) -> Markup:
    return page.render("rules/next_steps.html")
