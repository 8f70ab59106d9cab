"""The table and the panel of a review, and the strip under it in practice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from followsuit.core.messages import Message, Text
from followsuit.core.seats import Seat, seat_name
from followsuit.core.state import Moment, State
from followsuit.core.texts import Name
from followsuit.presentation.extras import Extra, Flags, Sight, drawn
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Summary
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..analysis.texts import Analyse
from ..friends.texts import Dare
from ..play.coach import Grade
from ..play.deeds import deed
from ..play.table_state import Control, TableState
from ..progress.texts import Reported
from ..texts import Bar, Fault, Share, Study
from ..ui import felt
from ..ui.asking import opener
from ..ui.passages import card_key, passage
from ..ui.stepping import stepping
from .steps import Review, Stop
from .texts import Glance

_FAULTS_LISTED = 4


class Whose(NamedTuple):
    """The person whose game it is."""

    seat: int | None
    friend: Message | None = None


def practice_bar(say: Translator, table: TableState) -> Node:
    return el(
        "footer practice",
        el("p", say(Study.watching if table.control is Control.EXPERT else Study.practising)),
        None if table.control is Control.EXPERT else button("second", "hint", say(Bar.hint)),
        button("primary", "leave", say(Study.back)),
    )


def _sight(say: Translator, review: Review) -> Sight:
    move = None if review.is_after else review.move_at(review.step)
    grade = review.grade.verdict.name.lower() if review.grade else None
    return Sight(say, review.view(), review.whole, move=move, grade=grade)


def flags_in(say: Translator, review: Review, extras: Sequence[Extra]) -> Flags | None:
    return next(filter(None, (extra.flags(_sight(say, review)) for extra in extras)), None)


def open_table(
    say: Translator, review: Review, extras: Sequence[Extra], flags: Flags | None
) -> Node:
    view = replace(review.view(), moves=())  # as it looks to one who is asked nothing
    marked = None if review.is_after else view.rules.card_in(review.move_at(review.step))
    shows_last = review.is_after and bool(view.board.tricks) and not view.board.trick
    flagged = flags.held if flags else ()
    shown = felt.OpenHands(view, review.hands(), review.whole, marked, shows_last, flagged)
    return felt.laid_open(say, review.game.presenter, shown, extras)


def review_panel(
    say: Translator,
    review: Review,
    extras: Sequence[Extra],
    shows_hands: bool,
    way_back: Text,
    whose: Whose,
) -> Node:
    stops = review.stops_nearby()
    previous, following = stepping(say, "step", stops, stops.index(review.stop))
    verdict = _ending(say, review, extras) if review.is_after else _verdict(say, review)
    other_side = button(
        "second other-side", "hands", say(Glance.moves if shows_hands else Glance.hands)
    )
    return el(
        "aside review",
        el(
            "div stepper",
            previous,
            _rounds(say, review),
            _seats(say, review, whose),
            other_side,
            following,
        ),
        el(
            "div commentary",
            _faults(say, review),
            el("div verdict", verdict, role="status"),
            None if review.result else drawn(extras, "aside", _sight(say, review)),
            tabindex="0",
        ),
        el(
            "div buttons",
            button("second", "practise", say(Study.practise)),
            button("second", "watch", say(Study.watch)),
            button("second", "analyse-move", say(Analyse.short))
            if review.may_be_analysed
            else None,
            button("second", "share", say(Share.share)),
            button("primary", "leave", say(way_back)),
        ),
        aria_label=say(Study.review),
    )


def _rounds(say: Translator, review: Review) -> Node | None:
    def option(start: Moment) -> Node:
        round = review.whole.setup.round + start.rounds_finished
        name = say(say.rounds.numbered(n=say.rounds.number(start.current.board, round)))
        ended = review.whole.past[start.rounds_finished :][:1]
        is_thrown_in = any(finished.ending.board.is_thrown_in for finished in ended)
        return el(
            "option",
            f"{name} · {say(say.rounds.thrown_in)}" if is_thrown_in else name,
            value=str(start.moves_made),
            selected=start.rounds_finished == moments[review.step].rounds_finished,
        )

    moments = review.moments
    starts = {moments[step].rounds_finished: moments[step] for step in reversed(review.steps)}
    options = [option(start) for start in reversed(starts.values())]
    return (
        el("select rounds", options, name="round", aria_label=say(say.rounds.round))
        if len(starts) > 1
        else None
    )


def _number(say: Translator, state: State) -> int:
    return say.rounds.number(state.current.board, state.round)


def _seats(say: Translator, review: Review, whose: Whose) -> Node:
    """A seat keeps its name here while it is chosen, and so called "you" everywhere else."""
    count = review.whole.rules.seats

    def name(seat: int) -> Message:
        if seat != whose.seat:
            named = dict(say.names).get(Seat(seat, count))
            return Glance.as_seat(seat=named or seat_name(seat, count).phrase(say.language))
        return Glance.as_seat(seat=whose.friend) if whose.friend else Glance.own_seat()

    options = [
        el("option", say(name(seat)), value=str(seat), selected=seat == review.viewer)
        for seat in range(count)
    ]
    return el("select seats", options, name="seat", aria_label=say(Glance.seat))


def _ending(say: Translator, review: Review, extras: Sequence[Extra]) -> Iterator[Child]:
    summary = Summary(Study.record_ends(), (say.rounds.unfinished(),))
    if result := review.result:
        summary = review.game.presenter.summary(review.view(), result.points)
    yield el("div heading", el("h2", say(summary.headline)), _between_faults(say, review))
    if result:
        yield drawn(extras, "afterword", _sight(say, review))
    yield el("p", " ".join(map(say, summary.lines)))


def _verdict(say: Translator, review: Review) -> Iterator[Child]:
    grade, is_viewers, doer = review.grade, review.is_viewers(review.step), review.doer
    label = review.game.presenter.label(review.state.current.board, review.move_at(review.step))
    remarks = review.remarks.get(review.step)
    title = deed(doer, label) if is_viewers or remarks else Study.why(seat=doer)
    if review.step in review.hurried:
        title = Glance.automatic()
    badge = (
        el(f"span grade {grade.verdict.name.lower()}", say(grade.verdict.value)) if grade else None
    )
    yield el("div heading", el("h2", passage(say, title), badge), _between_faults(say, review))
    if remarks:
        yield el("p", " ".join(map(say, remarks)))
        return
    if grade is None:
        yield el("p", say(Fault.no_verdict if review.step in review.ungraded else Study.thinking))
        return
    is_to_the_reader = is_viewers and not say.you
    speaker = None if is_to_the_reader else el("em", f"{say(Study.from_seat(seat=doer))} ")
    lines = grade.comment.note.lines
    yield el("p", speaker, passage(say, *lines, end=" "), opener(say, grade.comment))
    yield card_key(say, title, *lines)


def _between_faults(say: Translator, review: Review) -> Node | None:
    """In the order of play, and round again from the last to the first."""
    if not (faults := sorted(review.costliest())):
        return None
    earlier = [step for step in faults if Stop(step, False) < review.stop]
    later = [step for step in faults if step > review.step]
    count = Study.next_fault(n=len(faults))
    if len(earlier) + len(later) < len(faults):
        count = Glance.fault_of(n=len(earlier) + 1, of=len(faults))

    def towards(name: str, step: int, label: Text) -> Node:
        slot = f"{name}-fault"
        return button(
            "", "step", icon(name), value=str(step), data_slot=slot, aria_label=say(label)
        )

    return el(
        "div between-faults",
        towards("previous", (earlier or faults)[-1], Glance.previous_fault),
        el("span", say(count)),
        towards("next", (later or faults)[0], Glance.next_fault),
    )


def _faults(say: Translator, review: Review) -> Node | None:
    """Where there is none to step to, it says why."""
    if review.costliest() or not review.is_graded:
        return None
    if ungraded := review.ungraded.intersection(review.decisions):
        return el("p faults", say(Fault.ungraded(n=len(ungraded))))
    if unjudged := sum(step in review.remarks for step in review.choices):
        words = Glance.no_faults_in_the_rest if review.decisions else Glance.none_judged
        return el("p faults", say(words(n=unjudged)))
    has_decided = review.decisions or say.you
    return el("p faults", say(Reported.no_faults if has_decided else Study.no_decisions))


def costliest(say: Translator, review: Review) -> Node | None:
    faults = review.costliest()[:_FAULTS_LISTED]
    chips = [_fault(say, review, step, review.grades[step]) for step in faults]
    heading = el("h2", say(Dare.costliest if say.you else Study.costliest))
    return el("div listed", heading, chips) if chips else None


def move_title(say: Translator, before: State, grade: Grade) -> Message:
    """A round that was laid out by hand may have a number of its own, as a file's board does."""
    title = grade.comment.as_made_by(Name.you()).note.title
    is_only_round = len(before.rules.teams) == 1 or (before.setup.layout and not before.past)
    if title and is_only_round:
        return title
    return say.rounds.move(round=_number(say, before), move=title)


def _fault(say: Translator, review: Review, step: int, grade: Grade) -> Node:
    coach, view = review.game.coach, grade.comment.explainer.view
    cost = f" (−{say(coach.amount(view, grade.loss))})" if coach.has_unit(view) else ""
    title = move_title(say, review.states[step], grade)
    words = passage(say, title, end=cost, is_tappable=False)
    current = "step" if step == review.step else None
    return button(
        f"fault {grade.verdict.name.lower()}",
        "step",
        words,
        value=str(step),
        data_slot=str(step),
        aria_current=current,
    )
