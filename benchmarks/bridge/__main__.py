"""python build.py bridge MEASURE [PATH]: Bridge against outside yardsticks.

match needs a checkout of the first release, and par may have one. book needs a file of calls as
JSON lines.
"""

import argparse
from pathlib import Path

from endplay._dds import SetMaxThreads

from . import bidding, files, makeable, par, play, soundness


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py bridge", description=__doc__)
    parser.add_argument(
        "measure", choices=("match", "par", "book", "sound", "play", "pbn", "table", "scores")
    )
    parser.add_argument("path", nargs="?", type=Path)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    parser.add_argument("--level", choices=("normal", "expert"), default="expert")
    given = parser.parse_args()
    if given.measure == "book" and not given.path:
        parser.error("book needs a file of calls")
    if given.measure == "match" and not given.path:
        parser.error("match needs a checkout of the first release")
    SetMaxThreads(1)  # endplay's idle threads spin, which would count as processor time
    deals = range(given.first_deal, given.first_deal + (given.deals or 1000))
    measures = {
        "match": lambda: bidding.match(deals, given.path, given.level),
        "par": lambda: bidding.from_par(deals, given.path, given.level),
        "book": lambda: bidding.textbook(given.path, given.level),
        "sound": lambda: soundness.measure(deals, given.level),
        "play": lambda: play.measure(given.first_deal, given.deals or 200),
        "pbn": lambda: files.measure(given.first_deal),
        "table": lambda: makeable.measure(deals),
        "scores": lambda: par.measure(deals),
    }
    for line in measures[given.measure]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
