"""The parts of "Playing tonight" and the quick start. They hold every game, and show the chosen."""

from itertools import cycle

from markupsafe import Markup

from guandan.games.base import Game
from guandan_site.build.examples import judge
from guandan_site.build.macros import macro
from guandan_site.build.macros.cards import cards
from guandan_site.build.macros.rules import rules_at
from guandan_site.build.pages import Page
from guandan_site.content.guides import Part, guide
from guandan_site.content.phrases import Phrase, When, phrase
from guandan_site.content.rules import GAMES, RULES_PAGES


def pictured_rules(game: str) -> Game:
    """A game's rules, at the level of its pictures."""
    return rules_at(game, guide(game).level)


def _rows(page: Page, chosen: list[Phrase]) -> Markup:
    return page.render("phrase_rows.html", phrases=chosen)


@macro
def game_choice(page: Page, *, by_answer: bool = False) -> Markup:
    """The switch. With `by_answer`, each button is what a table says when it plays that game."""
    numbers = {game: guide(game).answer for game in GAMES if by_answer}
    answers = {game: phrase(number) for game, number in numbers.items() if number}
    return page.render("guides/choice.html", pages=RULES_PAGES, answers=answers)


@macro
def phrase_rows(page: Page, when: When, *numbers: int) -> Markup:
    """Phrases without their notes. The prose gives their occasion, so each must have that one."""
    chosen = [phrase(number) for number in numbers]
    if strays := [one.number for one in chosen if one.when != when]:
        raise ValueError(f"the occasion of phrases {strays} is not {when!r}")
    return _rows(page, chosen)


@macro
def tonight_rows(page: Page, part: Part) -> Markup:
    """Each game's phrases for one part of the evening."""
    chosen = {game: guide(game).said_tonight(page.lang, part) for game in GAMES}
    rows = {game: _rows(page, phrases) for game, phrases in chosen.items() if phrases}
    return by_game(page, rows)


def by_game(page: Page, parts: dict[str, Markup]) -> Markup:
    return page.render("guides/by_game.html", parts=parts)


@macro
def card_order(page: Page, game: str) -> Markup:
    """One card of each rank, from low to high. None is the wild card."""
    suits = cycle("SDC")
    ranks = pictured_rules(game)._order
    codes = (str(rank) if rank.is_joker else f"{rank!s}{next(suits)}" for rank in ranks)
    return cards(page, " ".join(codes), "s")


@macro
def game_combinations(page: Page, game: str) -> Markup:
    shapes = [judge(shown, game) for shown in guide(game).ordinary_plays()]
    return page.render("rules/combinations.html", shapes=shapes)
