"""The standings on one deal, or the invitation to it, and the running table under either."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from followsuit.core.messages import Message, Text
from followsuit.core.state import State
from followsuit.core.texts import Name
from followsuit.game import Game
from followsuit.presentation.names import called
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, unseen

from ..app import App
from ..play.deeds import deed
from ..progress.outcomes import (
    figure,
    is_for_the_win,
    number,
    ordinal,
    outcome,
    place_name,
    table_points,
    table_scores,
)
from ..progress.scorecard import FEWEST_DECISIONS
from ..progress.texts import Reported
from ..storage.played import Played
from ..storage.standings import DEALS_KEPT, FRIENDS_KEPT, Deal, Findings
from ..texts import Bar, Setting, Study
from ..ui.passages import passage
from .comparison import EXPERT, Comparison
from .partings import Parting
from .people import ME, People, Person
from .texts import Dare, League, Rank
from .wording import marks, players_met


class Line(NamedTuple):
    id: str
    name: str
    played: Played
    place: int | None
    findings: Findings | None
    kind: str
    """`own`, `friend` or `expert`."""

    @property
    def is_later(self) -> bool:
        return self.place is None and self.kind != "expert"


def labels_of(say: Translator, people: People) -> dict[Person, str]:
    return people.labels(say(Reported.you), say(Dare.friend), [say(Setting.expert)])


def standings(say: Translator, app: App, comparison: Comparison) -> Child:
    deal, deals = comparison.deal, app.profile.deals_among_friends()
    people = comparison.people
    labels = labels_of(say, people)
    if deal.own:
        results = _results(say, app.game, comparison, people, labels)
        this = el("section results", results, key=deal.id, data_standings=True)
        onwards = button("primary", "challenge", icon("send"), say(Dare.send_mine))
    else:
        names = tuple(dict.fromkeys(labels[people.of(row)] for row in deal.friends))
        lines = el("p who-leads", say(Dare.played_by(names=names))), el("p", say(Dare.hidden))
        this = el("section unplayed", lines, key=deal.id)
        onwards = button(
            "primary", "take-up", say(Dare.resume if app.current.game_on(deal.id) else Dare.play)
        )
    page = el(
        "div body",
        el("h2", say(Rank.heading(deal=_deal_name(deal)))),
        this,
        _running_table(say, people, labels),
        _other_deals(say, [each for each in deals if each.id != deal.id], people, labels),
        el("p help", say(League.kept(deals=DEALS_KEPT, friends=FRIENDS_KEPT))),
    )
    return [
        el("main reading standings", page, key=f"standings {deal.id}", tabindex="0"),
        el("footer practice", button("second", "leave", say(Study.leave)), onwards),
    ]


def _deal_name(deal: Deal) -> Message:
    return Bar.deal(deal=deal.number) if deal.number else Bar.set_deal()


def _results(
    say: Translator, game: Game, comparison: Comparison, people: People, labels: dict[Person, str]
) -> Iterator[Child]:
    own = comparison.own
    if not (own and comparison.is_replayed):
        yield _progress(say, comparison)
        return
    lines = [
        Line(
            row.id,
            labels[person],
            comparison.games[row.id],
            place,
            comparison.findings(row),
            "own" if person == ME else "friend",
        )
        for row, person, place in people.ranked(comparison.deal)
    ]
    yield el("p who-leads", say(_verdict(lines)), role="status")
    yield [el("p caveat", say(each)) for each in _caveats(comparison, own, lines)]
    if expert := comparison.expert:
        lines.append(
            Line(EXPERT, say(Setting.expert), expert, None, Findings(accuracy=100), EXPERT)
        )
    yield _ranking(say, own, lines)
    yield _progress(say, comparison) if comparison.has_work else None
    is_dashed = any(line.findings and line.findings.accuracy is None for line in lines)
    notes = [_measure(own.state)(), *[Reported.dash(needed=FEWEST_DECISIONS)] * is_dashed]
    yield el("p help", " ".join(map(say, notes)))
    if len(own.state.rules.teams) > 1:
        yield [el("h3", say(say.rounds.each)), _rounds(say, own, lines)]
    if others := [line for line in lines if line.kind != "own" and line.id in comparison.partings]:
        yield el("h3", say(Rank.parted))
        yield [
            _partings(say, game, own, line, comparison.partings[line.id], is_open=line is others[0])
            for line in others
        ]


def _progress(say: Translator, comparison: Comparison) -> Node:
    done, games = comparison.progress()
    words = say(Rank.working(done=done, of=games))
    bar = el("progress", max=str(games), value=str(done), aria_label=words)
    return el("div grading", el("p help", words), bar)


def _verdict(lines: Sequence[Line]) -> Message:
    ranked = [line for line in lines if line.place]
    own = next(line for line in ranked if line.kind == "own")
    leaders = tuple(line.name for line in ranked if line.place == 1 and line is not own)
    if len(ranked) == 1:
        return Rank.alone()
    if own.place and own.place > 1:
        return Rank.behind(names=leaders, place=ordinal(own.place), of=len(ranked))
    return Rank.tied(names=leaders) if leaders else Rank.ahead(of=len(ranked))


def _caveats(comparison: Comparison, own: Played, lines: Sequence[Line]) -> Iterator[Message]:
    if any(players_met(line.played) != players_met(own) for line in lines):
        yield Rank.levels_differ(own=players_met(own))
    strangers = (line.name for line in lines if line.findings and not line.findings.met_our_players)
    if names := tuple(dict.fromkeys(strangers)):
        yield Rank.releases_differ(names=names)
    if comparison.unreadable:
        yield Rank.unreadable(n=len(comparison.unreadable))


def _measure(state: State) -> Text:
    rules = state.rules
    if rules.unit:
        return Rank.by_boards
    if len(rules.teams) <= 2:
        return Rank.by_margin if len(rules.teams) == 2 else Rank.by_success
    return Rank.by_win_then_points if is_for_the_win(rules) else Rank.by_points


def _ranking(say: Translator, own: Played, lines: Sequence[Line]) -> Node:
    heads = [
        unseen(say(Rank.place)),
        unseen(say(Rank.player)),
        say(Rank.result),
        say(Reported.accuracy),
    ]
    rows = [
        el(
            f"tr {line.kind}{' first' * (line.place == 1)}",
            el("td place", el("b", str(line.place or ""))),
            el("th", _who(say, line, own), scope="row"),
            el("td figure", _result(say, line.played)),
            el("td", _accuracy(line.findings)),
            key=line.id,
        )
        for line in lines
    ]
    head = el("tr", [el("th", each, scope="col") for each in heads])
    return el("table ranking", el("thead", head), el("tbody", rows))


def _who(say: Translator, line: Line, own: Played) -> Iterator[Child]:
    played = line.played
    yield el("bdi", line.name)
    if (teams := len(played.state.rules.teams)) > 2:
        yield el("small", say(Rank.at_the_table(place=place_name(played.state, played.seat))))
    elif teams == 2 and not played.state.rules.unit:
        yield el("small", say(outcome(played.state, played.seat)))
    is_stranger = bool(line.findings and not line.findings.met_our_players)
    levels = [each for each in players_met(played) if each not in players_met(own)]
    if tags := (*marks(played, line.is_later), *levels, *[Rank.stranger()] * is_stranger):
        yield el("span remarks", [el("span", say(tag)) for tag in tags])


def _result(say: Translator, played: Played) -> str:
    state, rules = played.state, played.state.rules
    if len(rules.teams) == 1:
        return say(Rank.success if played.seat in state.winners else Rank.failure)
    return number(figure(rules, table_scores(state), played.seat), signed=len(rules.teams) == 2)


def _accuracy(findings: Findings | None) -> str:
    if findings is None:
        return "…"
    return "–" if findings.accuracy is None else str(findings.accuracy)


def _round_number(say: Translator, state: State, index: int) -> int:
    finished = state.past[index]
    return say.rounds.number(finished.ending.board, finished.number)


def _rounds(say: Translator, own: Played, lines: Sequence[Line]) -> Node:
    """A row is one deal of the cards. It is numbered as on the person's own score sheet."""
    states = [own.state, *(line.played.state for line in lines)]
    heads = [el(f"th {line.kind}", el("bdi", line.name), scope="col") for line in lines]
    rows = []
    for index in range(max(len(state.past) for state in states)):
        n = next(_round_number(say, state, index) for state in states if index < len(state.past))
        cells = [el(f"td {line.kind}", _round(say, line, index, n)) for line in lines]
        rows.append(el("tr", el("th", str(n), scope="row"), cells))
    head = el("tr", el("th", unseen(say(say.rounds.round)), scope="col"), heads)
    table = el("table sheet", el("thead", head), el("tbody", rows))
    return el("div by-round", table, tabindex="0", role="group", aria_label=say(say.rounds.each))


def _round(say: Translator, line: Line, index: int, usual_number: int) -> Child:
    state = line.played.state
    if index >= len(state.past):
        return None
    finished, n = state.past[index], _round_number(say, state, index)
    if finished.ending.board.is_thrown_in:
        result = el("small", say(say.rounds.thrown_in))
    else:
        points = figure(state.rules, table_points(state, finished), line.played.seat)
        result = el("span", number(points, signed=len(state.rules.teams) == 2))
    renumbered = el("small", say(say.rounds.numbered(n=n))) if n != usual_number else None
    start = state.past[index - 1].moves_made if index else 0
    hint = say(say.rounds.review_numbered(n=n))
    return button(
        "round-score", "review-friend", result, renumbered, value=f"{line.id} {start}", title=hint
    )


def _partings(
    say: Translator, game: Game, own: Played, line: Line, found: Sequence[Parting], is_open: bool
) -> Node:
    def entry(parting: Parting) -> Node:
        board, n = (
            parting.moment.current.board,
            _round_number(say, line.played.state, parting.moment.rounds_finished),
        )
        theirs, ours = (
            game.presenter.label(board, m) for m in (parting.their_move, parting.own_move)
        )
        title = deed(called(line.name), theirs)
        if len(own.state.rules.teams) > 1:  # a game of one team is a single round
            title = say.rounds.move(round=n, move=title)
        words = el(
            "span words",
            el("b", passage(say, title, is_tappable=False)),
            el("small", passage(say, deed(Name.you(), ours), is_tappable=False)),
        )
        value = f"{line.id} {parting.their_step}"
        return button("entry", "review-friend", words, icon("next"), value=value, data_slot=value)

    summary = el("summary", el("bdi", line.name), el("small", say(Rank.partings(n=len(found)))))
    entries = [*map(entry, found)] or [el("p help", say(Rank.never_parted))]
    return el("details partings", summary, entries, key=line.id, open=is_open)


def _running_table(say: Translator, people: People, labels: dict[Person, str]) -> Child:
    if (deals := len(people.contests())) < 2:
        return None
    totals = people.running_table()
    heads = [unseen(say(Rank.place)), unseen(say(Rank.player))]
    heads += [el("span", say(each)) for each in (League.deals, League.firsts, League.points)]
    rows = []
    for person, played, firsts, halves in totals:
        place = 1 + sum(other.halves > halves for other in totals)
        cells = [
            el("td place", el("b", str(place))),
            el("th", el("bdi", labels[person]), scope="row"),
            [el("td", str(each)) for each in (played, firsts)],
            el("td figure", f"{halves / 2:g}"),
        ]
        kind = f"{'own' if person == ME else 'friend'}{' first' * (place == 1)}"
        rows.append(el(f"tr {kind}", cells, key=person.key))
    head = el("tr", [el("th", each, scope="col") for each in heads])
    return el(
        "section league",
        el("h3", say(League.title(n=deals))),
        el("table ranking", el("thead", head), el("tbody", rows)),
        el("p help", say(League.help)),
    )


def _other_deals(
    say: Translator, deals: Sequence[Deal], people: People, labels: dict[Person, str]
) -> Child:
    def entry(deal: Deal) -> Node:
        ranked = [each for each in people.ranked(deal) if each.place]
        place = next((each.place for each in ranked if each.person == ME), None)
        status = League.placed(place=ordinal(place), of=len(ranked)) if place else League.to_play()
        names = ", ".join(sorted(labels[each.person] for each in ranked if each.person != ME))
        words = el(
            "span words", el("b", f"{say(_deal_name(deal))} · {say(status)}"), el("small", names)
        )
        return button("entry", "standings", words, icon("next"), value=deal.id, data_slot=deal.id)

    entries = [entry(deal) for deal in reversed(deals) if deal.friends]
    return el("section other-deals", el("h3", say(League.others)), entries) if entries else None
