"""The endgame puzzles, and the themes that explain them."""

from functools import cache
from typing import Literal

from guandan_site.sources.model import Model, Text, load_toml, refuse_repeats


class Theme(Model):
    name: Text
    hint: Text
    why: Text


class Puzzle(Model):
    """Cards are the engine's codes. `key` is the one winning first move, and blank for a pass."""

    id: int
    grade: Literal["easy", "medium", "hard"]
    theme: str
    goal: str
    level: str
    hands: tuple[str, str, str, str]
    against: str = ""
    by: Literal[0, 1, 2, 3] = 0
    key: str


@cache
def themes() -> dict[str, Theme]:
    return {name: Theme(**fields) for name, fields in load_toml("puzzles/themes.toml").items()}


@cache
def puzzles() -> list[Puzzle]:
    found = [Puzzle(**fields) for fields in load_toml("puzzles/positions.toml")["puzzles"]]
    refuse_repeats(str(puzzle.id) for puzzle in found)
    return found
