"""What the drills page knows before Python starts."""

from guandan import games
from guandan.api._drill import SEEDS, offered
from guandan_site.build.macros import page_data
from guandan_site.build.macros.quiz import QUIZ_GAME
from guandan_site.build.pages import Page


@page_data
def drills(page: Page) -> dict[str, object]:
    by_game = {game._name: list(offered(game)) for game in games.every()}
    by_game[QUIZ_GAME].append("quiz")
    return {"offered": by_game, "seeds": len(SEEDS)}
