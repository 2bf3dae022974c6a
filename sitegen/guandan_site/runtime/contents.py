"""What goes into the browser's Python, and when it is fetched."""

from base64 import b64encode
from collections.abc import Mapping
from typing import NamedTuple

from guandan.games import NAMES
from guandan.sheet_files.decoding import ENCODINGS

# These ship with everything that they import. Modules built into the interpreter, such as
# itertools, need no entry. The list is fixed so that an engine update leaves the file unchanged.
STANDARD_MODULES = (
    "__future__",
    "annotationlib",  # typing imports it only when a NamedTuple is defined.
    "collections.abc",
    "enum",
    "functools",
    "heapq",  # Counter.most_common(n) imports it when called.
    "importlib",
    "typing",
    "unicodedata",
)


class Pack(NamedTuple):
    """Engine modules that are fetched together. A package's name covers its submodules."""

    modules: tuple[str, ...]
    ops: tuple[str, ...]
    probes: tuple[Mapping[str, object], ...]
    """Requests that must succeed at build time with only this pack and the core installed."""
    standard_modules: tuple[str, ...] = ()
    """What it needs of the standard library beyond `STANDARD_MODULES`, shipped inside it."""
    libraries: tuple[str, ...] = ()
    """Installed pure-Python packages, whose top-level modules are shipped inside it."""


_SMALL_HAND = "2H 3S 4S 5S 6S 6C 6D 9S 9S 9H 9C KD KD LJ"
_SMALL_CSV = "日期,2026/12/25\n局,结果,赢家1,赢家2,输家1,输家2,队友名次,炸弹,备注,甲\n1,作废"
_LAST_CARDS = [["AS", "3S"], ["4S"], ["5S"], ["6S"]]
_PLAYS = ("guandan.holding", "guandan.natural", "guandan.plays")
# What it takes to make the moves of a round.
_ROUNDS = (
    "guandan.api._table_moves",
    "guandan.games.rounds",
    *(f"guandan.games.{name}.round" for name in NAMES),
    "guandan.games.standard.tribute",
    *(f"guandan.messages.{game}rounds" for game in ("", "standard_", "zhadan_")),
    "guandan.table",
    *_PLAYS,
)

# The core is fetched at start-up and holds every module that no other pack names.
# Any other pack is fetched when one of its ops is first asked.
CORE = "core"
PACKS = {
    CORE: Pack(
        modules=(),
        ops=(),
        probes=(
            {"op": "check", "cards": "10♠ J♠ Q♣ K♦ 红桃2", "against": "３４５６７"},
            {"op": "check", "rules": "standard", "level": "5", "cards": "34567", "against": "9999"},
            {"op": "check", "rules": "zhadan", "cards": "五十K", "against": "99934"},
            {"op": "score", "partner": 2, "bombs": [6, "joker"]},
            {"op": "level_up", "levels": ["2", "2"], "winner": 0, "partner": 2},
            {"op": "ledger", "players": ["甲"], "rounds": [{"void": True}]},
        ),
    ),
    "tribute": Pack(
        modules=("guandan.api._tribute", "guandan.games.standard.tribute"),
        ops=("tribute",),
        probes=({"op": "tribute", "order": [0, 2], "hands": ["", "A", "", "K"]},),
    ),
    "drills": Pack(
        modules=(
            "guandan.api._drill",
            "guandan.drills",
            "guandan.games.nanhu.round",
            "guandan.games.rounds",
            "guandan.games.standard.round",
            "guandan.games.standard.tribute",
            "guandan.table",
        ),
        ops=("_drill",),
        probes=tuple(
            {"op": "_drill", "rules": rules, "drill": drill, "seed": seed, "answer": answer}
            for rules, drill, answer in (
                ("zhadan", "name", "none"),
                ("standard", "wins", "first"),
                ("nanhu", "beat", ""),
                ("nanhu", "score", None),
                ("standard", "level", None),
                ("nanhu", "track", None),
                ("standard", "track", "0 0 0 0"),
                ("zhadan", "chips", None),
            )
            for seed in range(5)
        ),
    ),
    "hands": Pack(
        modules=("guandan.api._hands", "guandan.arrange", *_PLAYS),
        ops=("plays", "arrange", "_deal"),
        probes=(
            {"op": "_deal", "seed": 1},
            {"op": "plays", "cards": _SMALL_HAND},
            {"op": "plays", "cards": _SMALL_HAND, "against": "34567", "brief": True},
            {"op": "plays", "rules": "zhadan", "cards": _SMALL_HAND},
            {"op": "arrange", "cards": _SMALL_HAND},
            {"op": "arrange", "cards": _SMALL_HAND, "goal": "keep_bombs"},
        ),
    ),
    "play": Pack(
        modules=(
            *_ROUNDS,
            "guandan.api._advise",
            "guandan.api._replay",
            "guandan.api._review",
            "guandan.api._table",
            "guandan.api._table_reply",
            "guandan.arrange",
            "guandan.computer",
            "guandan.games.hosts",
            *(f"guandan.games.{name}.host" for name in NAMES),
            "guandan.messages.advice",
            "guandan.messages.review",
        ),
        ops=("advise", "_table", "_review"),
        probes=(
            {"op": "_table", "seed": 4, "action": {"hint": True}},
            {"op": "_table", "seed": 4, "action": {"pass": True}},
            {"op": "_table", "rules": "standard", "earlier": [[0, 2]], "seed": 1},
            {"op": "_table", "rules": "zhadan", "seed": 1, "action": {"arrange": True}},
            {"op": "_table", "seed": 0, "action": {"computer": True}},
        ),
    ),
    "puzzles": Pack(
        modules=(*_ROUNDS, "guandan.api._puzzle", "guandan.endgames"),
        ops=("_puzzle",),
        probes=tuple(
            {"op": "_puzzle", "rules": rules, "goal": "first", "hands": _LAST_CARDS, "play": play}
            for rules in ("nanhu", "standard")
            for play in (["AS"], [])
        ),
    ),
    "standings": Pack(
        modules=("guandan.api._standings", "guandan.standings"),
        ops=("standings",),
        probes=(
            {"op": "standings", "sheets": [{"players": [n], "rounds": []} for n in ("小王", "王")]},
        ),
    ),
    "sheets": Pack(
        modules=("guandan.api._sheets", "guandan.messages.sheet_files", "guandan.sheet_files"),
        ops=("read_sheets", "write_sheet"),
        probes=(
            {"op": "write_sheet", "sheet": {"players": ["甲"], "rounds": [{"void": True}]}},
            {"op": "read_sheets", "text": '{"players": [], "rounds": []}'},
            *(
                {"op": "read_sheets", "bytes": b64encode(_SMALL_CSV.encode(encoding)).decode()}
                for encoding in ("utf-8", "gb18030", "utf-16", "utf-16-le", "utf-16-be")
            ),
        ),
        standard_modules=(
            *(f"encodings.{name}" for name in (*ENCODINGS, "gbk", "gb2312")),
            "bisect",
            "contextlib",
            "csv",
            "datetime",
            "json",
            "logging",
            "re",
            "warnings",
        ),
        libraries=("charset_normalizer",),
    ),
}
