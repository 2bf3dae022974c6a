"""The endgame puzzles as the page receives them. `tests/glossary/test_puzzles.py` proves them."""

from guandan import games
from guandan.api._codecs import Json
from guandan.api._puzzle import frame, opening
from guandan.games.guandan import Guandan
from guandan_site.build.macros import page_data
from guandan_site.build.pages import Page
from guandan_site.content import puzzles as content


@page_data
def puzzles(page: Page) -> Json:
    return {
        "themes": {
            name: {field: text[page.lang] for field, text in theme}
            for name, theme in content.themes().items()
        },
        "list": list(map(shown, content.puzzles())),
    }


def shown(puzzle: content.Puzzle) -> Json:
    """A puzzle belongs to each Guandan game that has its level."""
    request = {
        "goal": puzzle.goal,
        "level": puzzle.level,
        "hands": [hand.split() for hand in puzzle.hands],
        "against": puzzle.against.split(),
        "by": puzzle.by,
    }
    names = [
        game._name
        for game in games.every()
        if isinstance(game, Guandan) and puzzle.level in map(str, game._levels)
    ]
    start = opening(request | {"rules": names[0]})
    return {
        **puzzle.model_dump(include={"id", "grade", "theme"}),
        "games": names,
        "wild": str(start.game.wild),
        "key": puzzle.key.split(),
        "request": request,
        "start": frame(start),
    }
