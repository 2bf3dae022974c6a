"""What ties the three games' pages together, and the figures of the two besides Nanhu."""

from typing import Any

from markupsafe import Markup

from guandan.api import handle
from guandan_site.build.examples import ExampleMismatchError
from guandan_site.build.macros import macro
from guandan_site.build.pages import Page
from guandan_site.content.comparison import comparison_rows
from guandan_site.content.rules import RULES_PAGES, clause_anchor

_PARTNER_PLACES = (2, 3, 4)
_LEVELS_SHOWN = ("2", "9", "Q", "K", "A")
_ENDINGS = ("neither_out", "second_out", "first_out", "solo")
_WORKED_POINTS = [70, 60]
_POINTS_PER_CHIP = (20, 40)


def game_paths(game: str) -> dict[str, str]:
    """Where a game's rules and tools are, by name."""
    paths = {"rules": RULES_PAGES[game], "check": f"check/?rules={game}"}
    if game == "standard":
        paths["tribute"] = "tribute/"
    return {**paths, "sheet": f"sheet/?rules={game}", "disputes": f"disputes/?rules={game}"}


def _ask(**request: object) -> dict[str, Any]:
    reply = handle(request)
    if not reply["ok"]:
        raise ExampleMismatchError(f"{request}: {reply['error']['en']}")
    return reply


@macro
def game_links(page: Page, game: str) -> Markup:
    return page.render("rules/game_links.html", game=game, pages=RULES_PAGES)


@macro
def game_tools(page: Page, game: str, *, practice: bool = False) -> Markup:
    """Links to a game's rules and tools, except the page that they stand on."""
    tools = {name: to for name, to in game_paths(game).items() if to.split("?")[0] != page.path}
    if practice:
        tools = {"play": f"play/?rules={game}", **tools}
    return page.render("rules/game_tools.html", tools=tools)


@macro
def comparison(page: Page) -> Markup:
    return page.render(
        "rules/comparison.html", rows=comparison_rows(), pages=RULES_PAGES, anchor=clause_anchor
    )


@macro
def level_steps(page: Page) -> Markup:
    """Where a win at its own level takes a side."""
    won = {"op": "level_up", "rules": "standard", "round_of": 0, "winner": 0}
    rows = {
        level: [_ask(**won, levels=[level, "2"], partner=place) for place in _PARTNER_PLACES]
        for level in _LEVELS_SHOWN
    }
    return page.render("rules/level_steps.html", partners=_PARTNER_PLACES, rows=rows)


@macro
def worked_scores(page: Page) -> Markup:
    """The same Zhadan points under each ending."""
    caught = {"op": "score", "rules": "zhadan", "points": _WORKED_POINTS}
    rows = {
        ending: [_ask(**caught, ending=ending, per_chip=rate) for rate in _POINTS_PER_CHIP]
        for ending in _ENDINGS
    }
    return page.render(
        "rules/worked_scores.html", points=_WORKED_POINTS, rates=_POINTS_PER_CHIP, rows=rows
    )
