"""What the checker looks up is what the engine answers. The look-ups run in the real browser."""

import json
import random
from itertools import combinations_with_replacement

import pytest

from guandan import NANHU, ZHADAN, Card, Rank, Standard
from guandan.api import handle
from guandan.cards import SUITED_RANKS
from guandan_site.build.answers.house import variants
from guandan_site.build.answers.plays import keyed_plays
from guandan_site.build.bundle import esbuild

GAMES = {
    "nanhu": (NANHU, {"rules": "nanhu"}),
    "zhadan": (ZHADAN.last_cards, {"rules": "zhadan"}),
    **{
        f"standard-{level!s}": (Standard(level), {"rules": "standard", "level": str(level)})
        for level in SUITED_RANKS
    },
}
PAIRS = {"nanhu": 6000, "zhadan": 2500, "standard": 700}
LOOK_UP = """async ([url, requests, inForce]) => {
  const table = await (await fetch(url)).json();
  const lookUp = (request) => answers.lookUp(table, request, inForce);
  return JSON.stringify(JSON.parse(requests).map(lookUp));
}"""


@pytest.fixture(scope="module")
def script():
    return esbuild("js/answers/check.js", "--format=iife", "--global-name=answers")


@pytest.fixture
def look_up(used_phone, site_dir, script):
    phone = used_phone
    phone.open("story/")
    phone.page.add_script_tag(content=script)
    (folder,) = site_dir.glob("assets/answers-*")

    def run(name, requests, *in_force):
        url = f"{phone.host.url}assets/{folder.name}/{name}.json"
        return json.loads(phone.page.evaluate(LOOK_UP, [url, json.dumps(requests), in_force]))

    return run


def without_later_words(reply):
    """A table leaves out why cards are no play or are refused."""
    if "cards" not in reply:
        return {"ok": False, "error": {"zh": "", "en": ""}}
    if "error" in reply:
        reply["error"] |= {"zh": "", "en": ""}
    elif not reply["readings"]:
        del reply["why"]
    return reply


def assert_equal(look_up, name, requests):
    found = look_up(name, requests)
    for request, reply in zip(requests, found, strict=True):
        assert reply == without_later_words(handle(request)), request
    return found


def dressed(dice, rules, cards):
    """As tapped or as a link gives them: in any order, sometimes with suits, sometimes spoiled."""
    codes = [dice.choice(["*", str(c)]) if c == rules.wild else str(c) for c in cards]
    style = dice.choice(["tapped"] * 4 + ["suited", "one suit", "some suits", "spoiled", "bare"])
    suit = dice.choice("SHCD")
    if style == "spoiled":
        codes[dice.randrange(len(codes))] = dice.choice([*map(str, Rank), "*"])
    for index, code in enumerate(codes):
        if style == "bare" and rules.wild and code in ("*", str(rules.wild)):
            codes[index] = str(rules.level)
        elif code in map(str, SUITED_RANKS):
            some = dice.choice(["", suit, suit, dice.choice("SHCD")])
            codes[index] += {
                "suited": dice.choice("SHCD"),
                "one suit": suit,
                "some suits": some,
            }.get(style, "")
    dice.shuffle(codes)
    return " ".join(codes)


def pairs(name, count):
    """Most pairs are of one size, where ranks decide; many vie for the level cards."""
    rules, address = GAMES[name]
    dice = random.Random(name)
    plays = [cards for _, cards in keyed_plays(rules)]
    by_size = {size: [p for p in plays if len(p) == size] for size in set(map(len, plays))}
    greedy = [p for p in plays if sum(card.rank is rules.level for card in p) > 2] or plays
    for _ in range(count):
        cards = dice.choice(dice.choice([plays, greedy, *list(by_size.values())[:6]]))
        against = dice.choice(dice.choice([plays, greedy, *[by_size[len(cards)]] * 3]))
        request = {"op": "check", **address}
        for field, declared, play in (("cards", "as", cards), ("against", "against_as", against)):
            request[field] = dressed(dice, rules, play)
            if dice.random() < 0.25:
                kind, rank, size, _ = dice.choice(rules.readings(play))
                request[declared] = {"kind": kind.value, "rank": str(rank), "size": size}
        if dice.random() < 0.15:
            del request["against"]
            request.pop("against_as", None)
        if name == "zhadan":
            request["last"] = dice.random() < 0.5
        yield request


@pytest.mark.parametrize("name", GAMES)
def test_every_entry_and_many_pairs_are_the_engines(look_up, name):
    rules, address = GAMES[name]
    last = {"last": True} if name == "zhadan" else {}
    entries = [
        {"op": "check", **address, **last, "cards": " ".join(map(str, cards))}
        for _, cards in keyed_plays(rules)
    ]
    assert len(entries) > 1300
    assert all(reply["readings"] for reply in assert_equal(look_up, name, entries))
    replies = assert_equal(look_up, name, list(pairs(name, PAIRS[address["rules"]])))
    assert {reply.get("beats") for reply in replies} == {True, False, None}


@pytest.mark.parametrize("name", ["nanhu", "standard-A", "zhadan"])
def test_no_play_is_missing_from_a_table(name):
    rules, _ = GAMES[name]
    listed = {tuple(sorted(map(str, cards))) for _, cards in keyed_plays(rules)}
    faces = [*map(Card, Rank), *filter(None, [rules.wild])]
    for size in range(1, 8):
        for cards in filter(rules.readings, combinations_with_replacement(faces, size)):
            codes = sorted(map(str, cards))
            if tuple(codes) not in listed:
                reply = handle({"op": "check", **GAMES[name][1], "cards": " ".join(codes)})
                assert reply.get("cards") != codes, "Two decks hold these cards."


@pytest.mark.parametrize("name", ["nanhu", "standard-7"])
def test_no_answer_is_given_that_a_house_rule_changes(look_up, name):
    rules, address = GAMES[name]
    # Some are touched only through the wild card that a bare level card may be.
    texts = [
        "9 9 9 BJ BJ",
        "BJ BJ BJ BJ",
        "8 8 8 8 8 8",
        "8 8 8 8 8 2",
        "9 9 2 LJ LJ",
        "9 9 7 LJ LJ",
    ]
    requests = [*pairs(name, 400), *({"op": "check", **address, "cards": text} for text in texts)]
    withheld = {}
    for key in rules._options:
        found = look_up(name, requests, key)
        withheld[key] = found.count(None)
        for game in variants(rules, key):
            for request, reply in zip(requests, found, strict=True):
                if reply:
                    asked = request | {"house": game.house}
                    assert reply == without_later_words(handle(asked)), asked
    assert 0 < withheld["joker_pair"] < len(requests) / 5
    assert withheld.get("cap", 0) == withheld.get("tribute", 0) == 0


def test_other_text_is_left_to_python(look_up):
    texts = ["99", "pair of kings", "9,9", "th", "9\u30009", "1", "LJS", "__proto__"]
    requests = [{"cards": text} for text in texts] + [{"cards": "9", "against": "八"}]
    assert look_up("nanhu", requests) == [None] * len(requests)
    too_many = " ".join(list("3456789") * 4)
    assert_equal(
        look_up, "nanhu", [{"op": "check", "cards": t} for t in (too_many, "3" + " " * 2000)]
    )
