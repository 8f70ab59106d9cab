"""python build.py bridge [par | play | book FILE | pbn]: Bridge against outside yardsticks."""

import argparse
from pathlib import Path

from . import bidding, files, play


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py bridge", description=__doc__)
    parser.add_argument("measure", choices=("play", "book", "pbn"))
    parser.add_argument("file", nargs="?", type=Path, help="for book: calls as JSON lines")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    given = parser.parse_args()
    if given.measure == "book" and not given.file:
        parser.error("book needs a file of calls")
    measures = {
        "play": lambda: play.measure(given.first_deal, given.deals or 200),
        "book": lambda: bidding.textbook(given.file),
        "pbn": lambda: files.measure(given.first_deal),
    }
    for line in measures[given.measure]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
