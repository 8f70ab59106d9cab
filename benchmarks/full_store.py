"""The most that is stored: a veteran's storage, with every other item at its limit too."""

import json
from collections.abc import Iterator
from typing import Any

import followsuit as fs
from followsuit import games
from followsuit.app.friends.challenges import MOST_WAITING
from followsuit.app.friends.link import Sent, write_sent
from followsuit.app.storage.learning import Learning
from followsuit.app.storage.played import Levels, Played
from followsuit.app.storage.player import LONGEST_NAME, SENDERS
from followsuit.app.storage.profile import Profile
from followsuit.app.storage.saves import CHALLENGE, OWN, Save, Terms
from followsuit.app.storage.standings import (
    ABANDONED_KEPT,
    ATTEMPTS_KEPT,
    DEALS_KEPT,
    FRIENDS_KEPT,
    Deal,
    Findings,
    Row,
)
from followsuit.core.ids import id_of
from followsuit.core.items import Item
from followsuit.core.state import State
from followsuit.games.bridge import pbn
from followsuit.games.bridge.extras import stored, summaries
from followsuit.games.bridge.pbn.exchange import exported, text_of

from . import veteran

PUZZLES_TRIED = 1000
"""In each game. Their ids are all kept, at six characters each."""
_LEVELS, _MARK = Levels("normal", "expert"), "0123abcd"


def _deals(played: Played) -> tuple[Deal, ...]:
    game, name, found = write_sent(Sent(played)), "힣" * LONGEST_NAME, Findings(_MARK, 100, False)
    rows = tuple(
        Row(f"{n:08x}-ffffff", SENDERS - 1, name, game, (1, -1000), n < ATTEMPTS_KEPT, True)
        for n in range(ATTEMPTS_KEPT + FRIENDS_KEPT)
    )
    rows = tuple(row._replace(findings=found) for row in rows)
    return tuple(
        Deal(f"{n:08x}", 123_456_789, "2026-01-01", n, rows, game, _MARK) for n in range(DEALS_KEPT)
    )


def _of_bridge(state: State) -> Iterator[tuple[Item[Any], Any]]:
    calls = state.past[0].ending.board.calls
    results = {f"{n:08x}": stored.Result(10**9, calls, 10) for n in range(stored.RESULTS_KEPT)}
    yield stored.RESULTS, results
    boards, _ = pbn.read(exported(state).encode())
    board = text_of(boards[0])
    taken = tuple(
        stored.Taken(10**9, _MARK, 123_456_789 + n, board, bool(n % 2), _MARK, n)
        for n in range(2 * stored.BOARDS_KEPT)
    )
    yield stored.BOOKMARK, stored.Bookmark(taken, {})
    fault = summaries.Costly(60, "bid 3NT", 1000, True, "hear_the_auction", 1, 10)
    answer = summaries.Answer(10**9, summaries.Player("x" * 30))
    solved, graded = summaries.Solved(10**9, "a" * 20), summaries.Graded(10**9, 25, 3, (fault,) * 3)
    kept = summaries.Summaries(
        {f"{n:08x}": answer for n in range(summaries.ANSWERS_KEPT)},
        {f"{n:08x}": solved for n in range(summaries.SOLVED_KEPT)},
        {f"{n:05x}": graded for n in range(summaries.GRADED_KEPT)},
    )
    yield summaries.SUMMARIES, kept


def _values(profile: Profile, state: State) -> Iterator[tuple[Item[Any], Any]]:
    played = Played(state, _LEVELS)
    own = Save("0" * 12, _LEVELS, len(state.past) - 1, state)
    challenge = own._replace(terms=Terms(played))
    yield profile.saves[OWN], own
    yield profile.saves[CHALLENGE], challenge
    yield profile.waiting, (challenge,) * MOST_WAITING
    yield profile.standings, _deals(played)
    yield profile.abandoned, tuple(f"{n:08x}" for n in range(ABANDONED_KEPT))
    tried = Learning(tried=frozenset(id_of(str(n)) for n in range(PUZZLES_TRIED)))
    syllabus = games.syllabus(state.rules.name)
    yield profile.learning, tried
    yield profile.bidding, tried if syllabus and syllabus.bidding else Learning()
    if state.rules.name == "bridge":
        yield from _of_bridge(state)


def storage(profiles: dict[str, Profile]) -> dict[str, str]:
    """All but a PBN file that the person keeps open, which is as large as they like."""
    texts = dict(veteran.storage())
    for name in games.GAMES:
        profile = profiles[name]
        state = fs.loads(json.loads(texts[profile.history.key])["games"][0]["record"])
        for item, value in _values(profile, state):
            kept = item.unite(value, value) if item.unite else value
            texts[item.key] = json.dumps(item.data_of(kept), separators=(",", ":"))
    return texts
