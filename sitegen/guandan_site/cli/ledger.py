"""`guandan ledger FILE`: the standings of each sheet in a file."""

from collections.abc import Iterator

from guandan import GuandanError, games
from guandan.api import handle
from guandan.api._codecs import failure
from guandan.games.house import as_text
from guandan.ledger import Ledger, ledger_of
from guandan_site.cli.sheet_files import Json, print_reply, sheets_in, signed
from guandan_site.cli.text import WORDS


def print_ledgers(name: str, language: str, *, as_json: bool) -> bool:
    """Whether the file could be read. As JSON, each sheet is one line."""
    try:
        sheets = sheets_in(name)
    except GuandanError as error:
        return print_reply(failure(error), (), language, as_json=as_json)
    for number, sheet in enumerate(sheets):
        if number and not as_json:
            print()
        reply = handle(_request(sheet))
        print_reply(reply, _describe(sheet, reply, language), language, as_json=as_json)
    return True


def _request(sheet: Json) -> Json:
    own = ("house", *games.named(sheet["rules"])._book.settings)
    return {"op": "ledger", **{key: sheet.get(key) for key in ("rules", "players", "rounds", *own)}}


def _describe(sheet: Json, reply: Json, language: str) -> Iterator[str]:
    words, ledger = WORDS[language], ledger_of(sheet, explained=False)
    game, adjustments = ledger.game, len(ledger.lines) - ledger.round_count
    counts = [words["rounds"].format(ledger.round_count)]
    if adjustments:
        counts.append(words["adjustments"].format(adjustments))
    yield " · ".join(filter(None, (sheet["title"], sheet["date"], *counts)))
    # A sheet's own switch, such as three_failures, is a house rule by an older name.
    # A sheet that has only that is printed as it always was.
    house = dict(game._house) | {key: True for key in game._options if sheet.get(key) is True}
    if game._house:
        yield words["house_rules"].format(", ".join(f"{k}={as_text(v)}" for k, v in house.items()))
    if "levels" in reply:
        yield from _describe_match(ledger, reply, language)
        return
    standings = sorted(reply["totals"].items(), key=lambda item: -item[1])
    points = [total for _, total in standings]
    for name, total in standings:
        yield f"{points.index(total) + 1:>2}. {signed(total):>5}  {name}"
    for payment in reply["payments"]:
        yield words["chip_payment" if sheet["rules"] == "zhadan" else "payment"].format_map(payment)


def _describe_match(ledger: Ledger, reply: Json, language: str) -> Iterator[str]:
    words, chosen, result = WORDS[language], ledger.book.chosen, reply["result"]
    sides = [" + ".join(ledger.book.players[side::2]) for side in (0, 1)]
    for names, level in zip(sides, reply["levels"], strict=True):
        yield f"{level:>2}  {names}"
    if isinstance(start := chosen.get("start_levels"), tuple):
        yield words["start_levels"].format(*map(str, start))
    uncounted = 0
    for line, entry in zip(ledger.lines, reply["rounds"], strict=True):
        if line.number is None:
            steps = words["between_sentences"].join(step[language] for step in entry["steps"])
            yield words["noted"].format(steps, line.note) if line.note else steps
        else:
            uncounted += not entry["counted"]
    if reply["match_won"]:
        yield words["match_won"].format(sides[result["winner"]], reply["levels"][result["winner"]])
    elif result and result["winner"] is None:
        yield words["match_drawn"]
    elif result:
        yield words["match_ended"].format(sides[result["winner"]])
    elif reply["round_of"] is not None:
        yield words["next_level"].format(reply["level"], sides[reply["round_of"]])
    # A match that is no event's is printed as it always was.
    is_event = chosen.keys() & {"start_levels", "ended"} or len(ledger.lines) > ledger.round_count
    if result and is_event:
        yield words["match_points"].format(*result["match_points"], result["level_difference"])
    if uncounted:
        yield words["uncounted"].format(uncounted)
