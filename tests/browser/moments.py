"""Each game's most crowded moments, as the app draws them. No browser is needed to get there."""

import followsuit as fs
from followsuit import games
from followsuit.app import controls
from followsuit.app.review.modes import Reviewing
from followsuit.app.review.steps import replaying
from followsuit.app.ui.page import page
from followsuit.core.cards import CARDS
from followsuit.core.thinking import finished
from followsuit.games.bridge.auction import BIDS
from tests.app import evenings
from tests.app.fakes import FakeStorage, Tab
from tests.browser.visitor import stored_game
from tests.games.test_mighty_rules import BURIED, FIRST_TRICK, WON, exchanged, mighty, playing
from tests.games.test_mighty_table import SWEEP, as_friend, running
from tests.support import after, played_on
from tests.support import table as laid_out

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
    "mighty": ("mighty", {"scores": (-112, 128, -16, 24, -24)}),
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


def at_the_result(end):
    tab = seated(end, seen=0)
    if tab.state != end:  # a visit to Expedition opens the next mission
        tab.app.current.start(end)
    return tab


def with_its_afterwords(tab):
    """Whatever the extras add to a result, and the round's lesson."""
    for extra in tab.app.extras:
        while work := type(extra).preparing(extra):
            finished(work)
    while not (card := tab.app.current.report.card).is_up_to_date:
        finished(card.grading_one())
    return tab


def before_and_after_grading(table, deal):
    game, setup = TABLES[table]
    *_, end = played_on(fs.new_game(game, deal=deal, **setup), "easy", rounds=1)
    tab = at_the_result(end)
    return page(tab.app), page(with_its_afterwords(tab).app)


def long_auction(laps):
    """At its last call: in play, and in review with the overview and with the hands."""
    calls = [call for bid in [*BIDS][: 2 * laps] for call in (bid, "pass")]
    state = after(fs.new_game("bridge", deal=1, dealer=0), ", ".join(calls))
    yield "a long auction", in_both_languages(tab := seated(state))
    review = finished(replaying(tab.app.game, state, None, 0))
    review.go_to(len(state.moves) - 1)
    tab.app.mode = Reviewing(tab.app, tab.app.home, review)
    yield "its overview", in_both_languages(tab)
    yield "its hands", in_both_languages(tab.press("hands"))


def with_open_hands():
    """Bridge's dialog of what could have been made, a card that cost a trick, and a claim."""
    bid = after(fs.new_game("bridge", deal=4, dealer=0), "bid 2NT, double, pass, pass, pass")
    *states, end = played_on(bid, rounds=1)
    tab = at_the_result(end).press("makeable", "0")
    yield "what could have been made", in_both_languages(tab)
    tab.press("see-move", tab.nodes("turning-card")[0].attributes["value"]).idle()
    yield "a trick changes hands", in_both_languages(tab)
    yield "its hands", in_both_languages(tab.press("hands"))
    early = next(s for s in states if s.turn == 0 and len(s.current.board.tricks) == 4)
    yield "a claim refused", in_both_languages(seated(early).press("claim"))


def moments(table, deal):
    """Names, each with its page in both languages."""
    game, setup = TABLES[table]
    *states, end = played_on(fs.new_game(game, deal=deal, **setup), "easy", rounds=1)
    for name, state in turns(states, game).items():
        yield name, in_both_languages(tab := seated(state))
        if tab.app.mode.loop.interjection and name == "play":
            yield f"{name}, Signal pressed", in_both_languages(seated(state).press("interject"))
        yield f"{name}, hint", in_both_languages(tab.press("hint"))
        if illegal := {*map(str, tab.table.hand())} - {*state.legal_moves()}:
            yield f"{name}, refusal", in_both_languages(tab.tap(min(illegal)))
    tab = with_its_afterwords(at_the_result(end))
    yield "result", in_both_languages(tab)
    yield "score sheet", in_both_languages(tab.press("scores"))
    review = finished(replaying(tab.app.game, end, end.past[0].number, 0))
    tab.app.dialog, tab.app.mode = None, Reviewing(tab.app, tab.app.home, review)
    for extra in tab.app.extras:
        while work := type(extra).looking_back(extra, end, 0):
            finished(work)
    fullest = next(
        n for n, s in enumerate(states) if len(s.current.board.trick) == s.rules.seats - 1
    )
    first_card = next(n for n, s in enumerate(states) if s.current.board.plays()) - 1
    review.go_to(len(end.moves), is_after=True)
    yield "hands at the result", in_both_languages(tab.press("hands"))
    yield "review of the result", in_both_languages(tab.press("hands"))
    for step in {max(0, first_card - 1), fullest}:
        review.go_to(step)
        review.decisions = [step]
        finished(review.grading())
        yield f"review of move {step}", in_both_languages(tab)
        yield f"hands at move {step}", in_both_languages(tab.press("hands"))
        tab.press("hands")


def example(table, deal):
    """The first example that a hint has: its start, first full trick and end."""
    game, setup = TABLES[table]
    tab = seated(fs.new_game(game, deal=deal, **setup)).play_to_an_example()
    found = tab.app.dialog.example
    yield "details", in_both_languages(tab)
    yield "example", in_both_languages(tab.press("example", next(iter(found.lines))))
    while not tab.app.mode.walk.has_filled_a_trick:
        tab.press("example-step", str(tab.app.mode.walk.taken + 1))
    yield "example, a full trick", in_both_languages(tab)
    yield "example, the end", in_both_languages(tab.press("example-step", "999"))


def ending(table, deal):
    """The result of a whole game, which has more ways on than a round's."""
    game, setup = TABLES[table]
    *_, end = played_on(fs.new_game(game, deal=deal, **setup), "easy")
    return "end of the game", in_both_languages(seated(end, seen=len(end.past) - 1))


def family_rules():
    """The choices that Euchre's family rules add, and a hand that another seat has shown."""
    options = {"farmers_hand": "swap", "partners_best": True, "no_trump": True}
    hands = "9C TC 9D TD 9H / AC KC AD KH QS / QC JD JH TS JS / JC KD QD QH KS / AS AH TH 9S"
    wests = "AC KC AD KH QS / 9C TC 9D TD 9H" + hands[31:]
    for name, layout, moves in (
        ("a poor hand", hands, ""),
        ("going under", hands, "swap"),
        ("a hand shown", wests, "pass, swap, 9C, TC, 9D, pass, pass, pass"),
        ("a hand once shown", wests, "pass, swap, 9C, TC, 9D, call S"),
        ("partner's best", hands, "pass, pass, call S alone, JC"),
    ):
        tab = seated(laid_out("euchre", layout, moves, options=options))
        yield name, in_both_languages(tab.press("hint"))
    tab = seated(laid_out("euchre", wests, "pass, swap, 9C, TC, 9D, call S", options=options))
    yield "a second look", in_both_languages(tab.step().press("shown-hand"))
    redealt = laid_out("euchre", wests, "pass, redeal", options={"farmers_hand": "redeal"})
    yield "a redeal", in_both_languages(seated(redealt, seen=0))


def from_a_file(data):
    """A board whose event is named above the table."""
    tab = Tab("?deal=1&pace=instant&partner=normal", game="bridge").open_file("record", data)
    yield "list of boards", in_both_languages(tab)
    yield "call", in_both_languages(tab.press("play-board").press("confirm"))
    yield "call, hint", in_both_languages(tab.press("hint"))
    tab.tap("bid 7NT")
    while not tab.state.current.board.plays():
        tab.step()
    yield "play", in_both_languages(tab)


def an_evening():
    """Before any file, at the question, with its summary, and with names at the table."""
    yield "no boards", in_both_languages(Tab(game="bridge").press("boards"))
    tab = evenings.opened(evenings.played_out(4, 1), evenings.played_out(4, 1, evenings.OTHERS))
    yield "which player", in_both_languages(tab)
    yield (
        "summary",
        in_both_languages(evenings.answered(tab.set("language", "en"), "Di Thorn").idle()),
    )
    yield "names in review", in_both_languages(tab.press("review-board"))
    yield "names on the hands", in_both_languages(tab.press("hands"))
    yield "names at the table", in_both_languages(tab.press("practise"))


def first_bid(game):
    state = fs.new_game(game, deal=4, dealer=0 if game in ("bridge", "mighty") else 3)
    return page(seated(state).app)


def first_taps(data):
    """A call, a card from dummy and one from hand, each before and after the tap that picks it."""
    tab = Tab("?deal=1&pace=instant&partner=normal", game="bridge").open_file("record", data)
    tab.press("play-board").press("confirm").set("confirm_aid", True)
    for _ in range(3):
        before, move = page(tab.app), tab.state.legal_moves()[-1]
        yield move, before, page(tab.tap(move).app)
        tab.tap(move)


def analyses():
    """The editor at its fullest, its answer, a fault, and a position played out to its result."""
    start = "?learn=analyse&pace=instant&rules=joker,no_trump&hand=JD,QD,AC,TD,9S"
    yield "cards", in_both_languages(Tab(start))
    tab = Tab(f"{start}&up=9H&moves=pass,pass,pass,pass")
    yield "second round", in_both_languages(tab)
    for entry in ("call D", "JD", "9D", "KD", "AS", "AC", "9H"):
        tab.press("edit", f"enter {entry}")
    yield "refusal", in_both_languages(tab)
    yield "played out", in_both_languages(tab.press("play-out"))
    yield "its result", in_both_languages(tab.play_round())
    for name, game, parts in (
        ("twenty cards", "prophecy", "rules=players=3&round=20"),
        ("bids", "mighty", "hand=AKQ54.J5.T9.-,JK&seat=2"),
        ("a burial", "mighty", "hand=AKQ954.A7.J3.82,JK"),
        ("dummy", "bridge", "hand=AKQ.J54.T98.7632&moves=1NT,p,p,p,2S,J5.AKQ2.AK2.AK54,JS"),
    ):
        tab = Tab(f"?learn=analyse&{parts}", game=game)
        yield name, in_both_languages(tab)
    yield "score", in_both_languages(tab.press("position-score"))


def dialogs():
    """Those of someone with two graded games behind them."""
    tab = Tab("?deal=7&pace=instant&partner=normal&rules=target=5").play_game("easy")
    tab.press("restart").play_game("easy").idle()
    for action in ("report", "challenge", "stats", "settings", "learn", "keys", "deal", "record"):
        yield action, in_both_languages(tab.press(action))
    tab.press("close").press("again").step()
    yield "question", in_both_languages(tab.press("restart"))


def lessons(game, subject):
    """Each step as it is asked, with the answer shown, after a wrong move, and when done."""
    tab = Tab(f"?deal=7&learn={subject}&pace=instant", game=game)
    for step in range(tab.lessons.length(subject) if subject in ("basics", "course") else 1):
        right, giving = tab.app.mode.loop.exercise.right, tab.table.scene().giving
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


def mighty_moments():
    """What a numbered deal seldom brings the person: declarer's part, and each question."""
    for name, moves, *taps in (
        ("bid", "bid 13S, bid 13NT, pass, bid 14C", "from 17"),
        ("change", WON),
        ("bury", f"{WON}, keep"),
        ("name", BURIED, "among S"),
        ("lead", f"{BURIED}, friend AS, {FIRST_TRICK}", "3C"),
    ):
        yield from _asked(name, mighty(moves, dealer=int(name == "bid")), *taps)
    joker = playing(FIRST_TRICK, layout=exchanged("2D", "JK"))
    yield from _asked("joker", joker, "JK")
    yield from _asked("secret friend", as_friend("AC"))
    yield from _asked("haul", after(as_friend("JK"), SWEEP))
    yield from _asked("own haul", [*played_on(running(), "easy", rounds=1)][-11])
    for name, state, move in (
        ("joker led", joker, "JK D"),
        ("reveal", as_friend("AS"), "AS"),
    ):
        tab = seated(state).set("pace", "normal")
        controls.offer(tab.app, move)
        yield name, [page(_speaking(tab.app, language)) for language in ("en", "ko")]


def _speaking(app, language):
    controls.change(app, "language", language)
    return app


def _asked(name, state, opener=None):
    yield f"{name}, hint", in_both_languages(tab := seated(state).press("hint"))
    yield name, in_both_languages(tab.press("ask", opener) if opener else tab.press("dismiss-note"))
