"""Reading PBN, beside endplay."""

from collections.abc import Iterator
from time import process_time

from endplay.parsers import pbn as endplay_pbn

import followsuit as fs
from followsuit.games.bridge import pbn
from followsuit.games.bridge.pbn.exchange import exported

from .boards import bid_out


def measure(first: int) -> Iterator[str]:
    state = bid_out(first, "normal")
    while state.turn is not None:
        state = state.play(fs.choose(state.view(state.turn), "normal"))
    board = pbn.read(exported(state).encode()).boards[0]
    for boards in (1000, 10_000):
        text, times = pbn.write([board] * boards), [process_time()]
        read = len(pbn.read(text.encode()).boards)
        times.append(process_time())
        endplay_pbn.loads(text)
        ours, theirs = times[1] - times[0], process_time() - times[1]
        yield f"{read:,} boards, {len(text) / 1e6:.1f} MB: {ours:.2f} s; endplay {theirs:.2f} s"
