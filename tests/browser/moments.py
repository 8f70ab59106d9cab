"""Each game's most crowded moments, as the app draws them. No browser is needed to get there."""

import followsuit as fs
from followsuit import games
from followsuit.app.modes import Reviewing
from followsuit.app.review.steps import replaying
from followsuit.app.ui.page import page
from followsuit.core.cards import CARDS
from followsuit.core.thinking import finished
from tests.app.fakes import FakeStorage, Tab
from tests.browser.visitor import stored_game
from tests.support import played_on

TABLES = {
    "euchre": ("euchre", {"options": {"joker": True, "defend_alone": True}}),
    "hearts": ("hearts", {"options": {"jack_of_diamonds": True}, "scores": (88, 76, 59, 68)}),
    "spades": ("spades", {"scores": (-140, 380, -140, 380)}),
    "whist": ("whist", {"options": {"honours": True}}),
    "bridge": ("bridge", {"options": {"scoring": "rubber"}}),
    **{
        f"prophecy for {seats}": ("prophecy", {"options": {"players": seats}, "round": 60 // seats})
        for seats in (3, 4, 5, 6)
    },
    **{
        f"expedition for {seats}": ("expedition", {"options": {"players": seats, **mission}})
        for seats, mission in ((3, {"mission": 39}), (4, {"tasks": 10}), (5, {"mission": 40}))
    },
}


def seated(state, seen=None):
    storage = FakeStorage(stored_game(state, seen))
    return Tab("?pace=instant&partner=normal", storage, state.rules.name).set("count_aid", True)


def in_both_languages(tab):
    return [page(tab.set("language", language).app) for language in ("en", "ko")]


def turns(states, game):
    """The person's last turn of each kind before the play, and the fullest trick early in it."""
    presenter, found = games.load(game).presenter, {}
    for state in states:
        board = state.current.board
        if state.turn != presenter.seat_played_by(board, 0) or len(board.tricks) > 2:
            continue
        moves = state.legal_moves()
        if moves[0] not in CARDS or not board.plays():
            found[f"{moves[-1].split()[0] if moves[-1] not in CARDS else 'card'} first"] = state
        elif len(board.trick) >= len(found.setdefault("play", state).current.board.trick):
            found["play"] = state
    return found


def moments(table, deal):
    """Names, each with its page in both languages."""
    game, setup = TABLES[table]
    *states, end = played_on(fs.new_game(game, deal=deal, **setup), "easy", rounds=1)
    for name, state in turns(states, game).items():
        yield name, in_both_languages(tab := seated(state))
        yield f"{name}, hint", in_both_languages(tab.press("hint"))
        if illegal := {*map(str, tab.table.hand())} - {*state.legal_moves()}:
            yield f"{name}, refusal", in_both_languages(tab.tap(min(illegal)))
    tab = seated(end, seen=0)
    for extra in tab.app.extras:  # with whatever they add to a result
        while work := type(extra).preparing(extra):
            finished(work)
    yield "result", in_both_languages(tab)
    yield "score sheet", in_both_languages(tab.press("scores"))
    review = finished(replaying(tab.app.game, end, end.past[0].number, 0))
    tab.app.dialog, tab.app.mode = None, Reviewing(review)
    fullest = next(
        n for n, s in enumerate(states) if len(s.current.board.trick) == s.rules.seats - 1
    )
    first_card = next(n for n, s in enumerate(states) if s.current.board.plays()) - 1
    review.go_to(len(end.moves), is_after=True)
    yield "review of the result", in_both_languages(tab)
    for step in {max(0, first_card - 1), fullest}:
        review.go_to(step)
        review.decisions = [step]
        finished(review.grading())
        yield f"review of move {step}", in_both_languages(tab)


def ending(table, deal):
    """The result of a whole game, which has more ways on than a round's."""
    game, setup = TABLES[table]
    *_, end = played_on(fs.new_game(game, deal=deal, **setup), "easy")
    return "end of the game", in_both_languages(seated(end, seen=len(end.past) - 1))


def lessons(game, subject):
    """Each step as it is asked, with the answer shown, after a wrong move, and when done."""
    tab = Tab(f"?deal=7&learn={subject}&pace=instant", game=game)
    for step in range(getattr(tab.app.mode, "steps", 1)):
        right, giving = tab.app.loop.exercise.right, tab.table.scene().giving
        yield f"{subject} {step + 1}, shown", in_both_languages(tab.press("hint"))
        if not right:  # a guided hand
            while len(tab.state.current.board.tricks) < 1:
                tab.step("expert")
            yield "guided hand", in_both_languages(tab)
            return
        if not giving and (wrong := [m for m in tab.state.legal_moves() if m not in right]):
            yield f"{subject} {step + 1}, wrong", in_both_languages(tab.tap(wrong[0]))
        for move in right[: giving.cards if giving else 1]:
            tab.tap(move)
        if giving:
            tab.press("continue")
        yield f"{subject} {step + 1}, done", in_both_languages(tab)
        tab.press("continue")
