"""The `followsuit` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from followsuit import games
from followsuit.arena import report
from followsuit.arena.match import LOCAL_SITE, Match
from followsuit.arena.players import NAMES
from followsuit.site import builder, server
from followsuit.site.tools import BuildError

_UNTUNED_DEALS = 1_000_001


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):  # a sign that it cannot show must not cost the result
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments.run(arguments)
    except (BuildError, ValueError, OSError) as error:
        print(f"followsuit: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="followsuit", description="Trick-taking card games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=lambda arguments: print(builder.build(arguments.folder)))

    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument(
        "folder", type=Path, nargs="?", metavar="DIR", help="default: a temporary one"
    )
    serve.add_argument("--port", type=_whole(0, 65535), help="default: 8000, or else any free one")
    serve.set_defaults(
        run=lambda arguments: server.build_and_serve(arguments.folder, arguments.port)
    )

    arena = commands.add_parser("arena", help="measure one computer player against another")
    players = f"{', '.join(NAMES)}, or your own file.py:function or module:function"
    arena.add_argument("game", metavar="GAME", help=", ".join(games.GAMES))
    arena.add_argument("first", nargs="?", default="expert", help=f"{players} (default: expert)")
    arena.add_argument("second", nargs="?", default="normal", help="its opponent (default: normal)")
    arena.add_argument("--deals", type=_whole(2), default=500, help="default: 500")
    arena.add_argument("--first-deal", type=int, default=_UNTUNED_DEALS, metavar="N")
    arena.add_argument("--games", action="store_true", help="play whole games, not single rounds")
    arena.add_argument("--options", default="", help="house rules, such as joker=on,target=7")
    arena.add_argument("--any-score", action="store_true", help="start from random scores")
    arena.add_argument(
        "--calibration", "--coach", action="store_true", help="check the coach's odds"
    )
    arena.add_argument(
        "--faults",
        type=_whole_or_all,
        default=3,
        metavar="N|all",
        help="how many faults of each kind to list, with links (default: 3; JSON has all)",
    )
    arena.add_argument(
        "--site",
        type=_site,
        default=os.environ.get("FOLLOWSUIT_URL") or LOCAL_SITE,
        metavar="URL",
        help=f"where those links lead (default: $FOLLOWSUIT_URL, or else {LOCAL_SITE})",
    )
    arena.add_argument("--jobs", type=_whole(1), help="default: one for each core")
    arena.add_argument("--json", action="store_true", help="print JSON")
    arena.set_defaults(run=_arena)
    return parser


def _whole(low: int, high: int | None = None) -> Callable[[str], int]:
    def checked(text: str) -> int:
        if text.isdecimal() and low <= int(text) and (high is None or int(text) <= high):
            return int(text)
        span = f"from {low} to {high}" if high else f"of at least {low}"
        raise argparse.ArgumentTypeError(f"must be a whole number {span}, not {text!r}")

    return checked


def _whole_or_all(text: str) -> int | None:
    if text != "all" and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number or all, not {text!r}")
    return None if text == "all" else int(text)


def _site(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s?#/][^\s?#]*", text):
        cause = f"must be the address of a site's front page, such as {LOCAL_SITE}, not {text!r}"
        raise argparse.ArgumentTypeError(cause)
    return f"{text.rstrip('/')}/"


def _arena(arguments: argparse.Namespace) -> None:
    match = Match(
        games.known_name(arguments.game),
        arguments.first,
        arguments.second,
        arguments.options,
        whole_games=arguments.games,
        calibrate=arguments.calibration,
        any_score=arguments.any_score,
        site=arguments.site,
    )
    deals = range(arguments.first_deal, arguments.first_deal + arguments.deals)
    result = report.run(match, deals, arguments.jobs)
    if arguments.json:
        print(json.dumps(result, indent=2))
    else:
        print(*report.lines(result, arguments.faults), sep="\n")
