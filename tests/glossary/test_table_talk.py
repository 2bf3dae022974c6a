"""What the practice table says."""

import pytest
from pydantic import ValidationError

from guandan import NANHU
from guandan.api import handle
from guandan_site.content.table_talk import TableTalk, games_of, table_talk

# Cards that each of the more exact phrases describes.
EXACT = {
    "BJ": 41,
    "LJ LJ": 42,
    "10S JH QS KS AS": 29,
    "9S 10H JS QS KS": 31,
    "AS 2C 3S 4S 5S": 30,
    "3 3 4 4 5 5": 38,
    "Q Q K K A A": 39,
    "7 7 7 8 8 8": 40,
    "J J J J": 32,
    "Q Q Q Q Q": 33,
    "9 9 9 9 9 9": 34,
    "K K K K K K K K": 35,
    "3S 4S 5S 6S 7S": 28,
}


def test_exact_cues_name_the_cards_in_their_phrases():
    readings = {n: handle({"op": "check", "cards": c})["readings"][0] for c, n in EXACT.items()}
    assert {cue: said.number for cue, said in table_talk().items() if cue.count(".") == 3} == {
        "play.{kind}.{rank}.{size}".format(**reading): n for n, reading in readings.items()
    }


def test_every_kind_and_count_has_a_phrase():
    others = ["5 5 5", "5 5 5 6 6", "BJ BJ LJ LJ"]
    kinds = {handle({"op": "check", "cards": c})["readings"][0]["kind"] for c in [*EXACT, *others]}
    assert len(kinds) == 10
    counts = {f"count.{count}" for count in range(1, NANHU._announce_at + 1)}
    assert {f"play.{kind}" for kind in kinds} | counts <= set(table_talk())


@pytest.mark.parametrize("number", [23, 43, 142])
def test_chat_during_play_is_refused(number):
    with pytest.raises(ValidationError, match="may not be said"):
        TableTalk(before={}, during={"pass": number}, after={})


@pytest.mark.parametrize(
    ("cue", "games"),
    [
        ("draw.first", {"nanhu"}),
        ("end.capped", {"nanhu"}),
        ("count.5", {"nanhu", "standard"}),
        ("end.one_two", {"nanhu", "standard"}),
        ("pay", {"standard"}),
        ("show", {"zhadan"}),
    ],
)
def test_a_line_is_said_only_in_its_own_games(cue, games):
    assert set(games_of(table_talk()[cue])) == games
