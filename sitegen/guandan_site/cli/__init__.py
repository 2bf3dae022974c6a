"""The `guandan` command."""

import argparse
import contextlib
import json
import locale
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from guandan import GuandanError, TooLongError, games
from guandan.api import handle
from guandan.api._codecs import failure
from guandan.games.house import from_text
from guandan.sheet_files.decoding import LARGEST_FILE
from guandan_site.cli.ledger import print_ledgers
from guandan_site.cli.standings import print_standings
from guandan_site.cli.streams import drop_unwritable, open_streams, standard_input
from guandan_site.cli.text import WORDS, describe_check, describe_score
from guandan_site.sources.problems import SiteError

Json = dict[str, Any]

LONGEST_LINE = 2 * LARGEST_FILE  # Room for the largest sheet file, in base64 or with escapes.
DEFAULT_PORT = 8000
_LONGEST_NUMBER = 12
_FAILED, _INTERRUPTED = 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Exit with 0 on any answer, even a "no"; 1 on refused input or a failure; 2 on wrong usage."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    open_streams()
    try:
        language = _language(arguments)
        try:
            return _run(_parser(language).parse_args(arguments), language)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except SiteError as error:
        return _fail(error.zh if language == "zh" else error.en)
    except OSError as error:
        words = WORDS[language]
        place = error.filename or words["stdout"]
        return _fail(words["cannot_write"].format(place, error.strerror))
    finally:
        drop_unwritable()


def _fail(message: str) -> int:
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr)
    return _FAILED


def _run(options: argparse.Namespace, language: str) -> int:
    as_json = getattr(options, "json", False)
    if options.command == "api":
        for reply in _replies():
            print(json.dumps(reply, ensure_ascii=False), flush=True)
    elif options.command == "ledger":
        return 0 if print_ledgers(options.file, language, as_json=as_json) else _FAILED
    elif options.command == "standings":
        ranked = print_standings(options.files, options.join, language, as_json=as_json)
        return 0 if ranked else _FAILED
    # These two are imported late, as MkDocs takes far longer to load than a verdict takes to give.
    elif options.command == "serve":
        from guandan_site.cli.serve import serve

        serve(options.port, options.host)
    elif options.command == "build":
        from guandan_site.plugin.folder import build_site

        build_site(options.target)
    else:
        return _answer(options, language)
    return 0


def _language(arguments: list[str]) -> str:
    """`--lang` is read ahead of the rest, so that the help is in that language too."""
    parser = argparse.ArgumentParser(prog="guandan", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=("zh", "en"))
    chosen: str | None = parser.parse_known_args(arguments)[0].lang
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return chosen or ("zh" if name.lower().startswith(("zh", "chinese")) else "en")


def _parser(language: str) -> argparse.ArgumentParser:
    words = WORDS[language]
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--lang", choices=("zh", "en"), help=words["lang"])
    replies = argparse.ArgumentParser(add_help=False)
    # Suppressed, or the subcommand's default would undo a --json given before it.
    replies.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help=words["json"]
    )
    parser = argparse.ArgumentParser(
        prog="guandan", description=words["about"], parents=[common, replies], allow_abbrev=False
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"guandan {version('guandan')}",
        help=words["version"],
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=words[name],
            description=words[name],
            parents=[common, *parents],
            allow_abbrev=False,
        )

    def judging(name: str) -> argparse.ArgumentParser:
        parser = command(name, replies)
        parser.add_argument(
            "--house", action="append", default=[], metavar="KEY=VALUE", help=words["house"]
        )
        return parser

    check = judging("check")
    check.add_argument("cards", nargs="+", metavar="CARDS", help=words["cards"])
    check.add_argument(
        "--against", nargs="+", default=[], action="extend", metavar="CARDS", help=words["against"]
    )
    check.add_argument("--as", dest="declared", metavar="N", type=int, help=words["as"])
    check.add_argument("--against-as", metavar="N", type=int, help=words["against_as"])
    check.add_argument(
        "--rules", metavar="GAME", help=words["rules"].format(", ".join(games.NAMES))
    )
    check.add_argument("--level", metavar="RANK", type=str.upper, help=words["level"])
    check.add_argument("--last", action="store_true", help=words["last"])
    score = judging("score")
    score.add_argument("--partner", metavar="PLACE", help=words["partner"])
    score.add_argument("--bomb", action="append", default=[], metavar="SIZE", help=words["bomb"])
    score.add_argument("--foul", action="store_true", help=words["foul"])
    scored = [game._name for game in games.every() if game._book.score_fields]
    score.add_argument("--rules", choices=scored, help=words["rules"].format(", ".join(scored)))
    score.add_argument("--points", nargs=2, metavar=("OURS", "THEIRS"), help=words["points"])
    score.add_argument("--ending", metavar="ENDING", help=words["ending"])
    score.add_argument("--per-chip", metavar="N", help=words["per_chip"])
    command("ledger", replies).add_argument("file", metavar="FILE", help=words["file"])
    standings = command("standings", replies)
    standings.add_argument("files", nargs="+", metavar="FILE", help=words["file"])
    standings.add_argument(
        "--join", nargs=2, action="append", default=[], metavar="NAME", help=words["join"]
    )
    command("api")
    serve = command("serve")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=words["port"])
    serve.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help=words["host"])
    command("build").add_argument("target", type=Path, metavar="DIR", help=words["target"])
    return parser


def _answer(options: argparse.Namespace, language: str) -> int:
    try:
        reply = _check(options) if options.command == "check" else _score(options)
    except GuandanError as error:
        reply = failure(error)
    if getattr(options, "json", False):
        print(json.dumps(reply, ensure_ascii=False))
    else:
        describe = describe_check if options.command == "check" else describe_score
        for line in describe(reply, language):
            print(line)
        if not reply["ok"]:
            print(reply["error"][language], file=sys.stderr)
    return 0 if reply["ok"] else _FAILED


def _check(options: argparse.Namespace) -> Json:
    request = {
        "op": "check",
        "cards": " ".join(options.cards),
        "against": " ".join(options.against),
        "rules": options.rules,
        "house": _house(options),
        "level": options.level,
        "last": options.last,
    }
    undeclared = handle(request)
    if "readings" not in undeclared:
        return undeclared
    for field, number, play in (
        ("as", options.declared, undeclared),
        ("against_as", options.against_as, undeclared.get("against", {"readings": []})),
    ):
        if number is not None:
            count = len(play["readings"])
            if not 1 <= number <= count:
                reason = "no_such_reading" if count else "nothing_to_declare"
                raise GuandanError(reason, field=field, count=count)
            request[field] = play["readings"][number - 1]
    return handle(request)


def _score(options: argparse.Namespace) -> Json:
    """Every flag given is passed on, so that the engine refuses one of the other game's."""
    return handle(
        {
            "op": "score",
            "rules": options.rules,
            "house": _house(options),
            "partner": _number(options.partner),
            "bombs": [_number(bomb) for bomb in options.bomb] or None,
            "foul": options.foul or None,
            "points": options.points and [_number(side) for side in options.points],
            "ending": options.ending,
            "per_chip": _number(options.per_chip),
        }
    )


def _house(options: argparse.Namespace) -> Json | None:
    """An unknown game is left for the engine to refuse."""
    name = options.rules if options.rules in games.NAMES else games.NAMES[0]
    return from_text(games.named(name)._options, options.house) or None


def _number(text: str | None) -> int | str | None:
    is_number = text and text.removeprefix("-").isdecimal() and len(text) <= _LONGEST_NUMBER
    return int(text) if text and is_number else text


def _replies() -> Iterator[Json]:
    with standard_input() as stream:
        while line := stream.readline(LONGEST_LINE + 1):
            if len(line) > LONGEST_LINE:
                while line and not line.endswith(b"\n"):
                    line = stream.readline(LONGEST_LINE)
                yield failure(TooLongError("line_too_long", limit=LONGEST_LINE))
            elif line.strip():
                yield _answer_line(line)


def _answer_line(line: bytes) -> Json:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return failure(GuandanError("not_json"))
    return handle(request)
