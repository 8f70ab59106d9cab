"""The Learn dialog and those that it leads to."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import count

from followsuit import games
from followsuit.core.messages import Message, Text
from followsuit.presentation.extras import Sheet
from followsuit.presentation.lessons import HANDOUT
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..address.links import to_another_page
from ..analysis.texts import Analyse
from ..app import App
from ..storage.learning import QUESTIONS, TO_PASS
from ..storage.streaks import streak_on
from ..texts import Bar, Key, Learn
from .bidding import BiddingDrills
from .lessons import Lessons
from .puzzles import Puzzles
from .texts import Bids, Course, Solve, grade_name
from .themes import principles_of, shipped

Words = Message | Text | None


def _entry(
    say: Translator,
    press: str,
    title: Message | Text,
    help: Words,
    progress: Words = None,
    is_done: bool = False,
) -> Node:
    """`press` is an action and its value."""
    action, _, value = press.partition(" ")
    words = el(
        "span words",
        el("b", say(title)),
        el("small", say(help)) if help else None,
        el("small progress", say(progress)) if progress else None,
    )
    mark = icon("done" if is_done else "next")
    return button(
        f"entry{' won' * is_done}", action, words, mark, value=value, data_slot=value or action
    )


def learn(app: App, say: Translator) -> Sheet:
    links = el(
        "div buttons",
        _article(app, say, Bar.guide, f"guide/{app.name}"),
        _article(app, say, Learn.glossary, "glossary"),
        button("second", "keys", say(Key.title)),
    )
    asking = _entry(say, "analyse", Analyse.title, Analyse.help) if app.game.is_analysed else None
    return Sheet(
        Learn.title, [_courses(say, app), _puzzles(say, app), asking, _handout(say, app), links]
    )


def _course_title(app: App) -> Message:
    return Learn.course(game=app.game.presenter.title())


def _courses(say: Translator, app: App) -> Iterator[Node]:
    courses = {
        "basics": (Learn.basics(), Learn.basics_help),
        "course": (_course_title(app), Learn.course_help),
    }
    for subject, words in courses.items():
        if length := Lessons(app).length(subject):
            done = len(Lessons(app).done(subject))
            progress = Learn.steps(n=done, of=length) if done else None
            yield _entry(say, f"lesson {subject}", *words, progress, done >= length)
    if Lessons(app).parts("course"):
        yield button("link units", "units", say(Course.units))


def _puzzles(say: Translator, app: App) -> Iterator[Node]:
    puzzles, learning = Puzzles(app), Puzzles(app).learning
    if puzzles.has_daily:
        streak = streak_on(app.store, "puzzle", app.host.today())
        days = streak.days if streak else 0
        progress = Learn.solved(n=learning.puzzles) if puzzles.has_solved_todays else None
        progress = Solve.streak(n=days) if days > 1 else progress
        yield _entry(
            say,
            "lesson puzzle",
            Learn.puzzle,
            Learn.puzzle_help,
            progress,
            puzzles.has_solved_todays,
        )
    if shipped(app.name):
        grade = grade_name(learning.grade)
        progress = Solve.solved(n=learning.solved, grade=grade) if learning.solved else None
        yield _entry(say, "themes", Solve.puzzles, Solve.puzzles_help, progress)
    yield from _bidding(say, app)
    due = Solve.due(n=len(puzzles.due())) if puzzles.due() else None
    yield _entry(say, "lesson drills", Solve.drills, Solve.drills_help, due)


def _bidding(say: Translator, app: App) -> Iterator[Node]:
    if (drills := BiddingDrills(app)).exist:
        yield _entry(say, "lesson bidding", Bids.title, Bids.help, drills.tally(drills.level()))


def _handout(say: Translator, app: App) -> Iterator[Node]:
    if handout := games.handout(app.name):
        words = el("span words", el("b", say(handout.title)), el("small", say(handout.lead)))
        address = _address(app, say, f"guide/{app.name}/{HANDOUT}")
        yield el("a entry", words, icon("next"), href=address)


def units(app: App, say: Translator) -> Sheet:
    learning, entries = Puzzles(app).learning, []
    for part in Lessons(app).parts("course"):
        done = len(Lessons(app).done("course") & {*part.places})
        place = Lessons(app).next_in("course", part.places) + 1
        is_done = done == len(part.steps)
        help = Learn.steps(n=done, of=len(part.steps)) if part.steps[1:] else Course.guided_help
        entries.append(_entry(say, f"lesson course {place}", part.title, help, None, is_done))
    best = learning.best_test
    progress, help = (
        Course.best_test(n=best, of=QUESTIONS) if best else None,
        Course.test_help(n=QUESTIONS),
    )
    entries.append(_entry(say, "lesson test", Course.test, help, progress, best >= TO_PASS))
    entries += _bidding(say, app)
    entries.append(_entry(say, "coached", Course.coached, Course.coached_help))
    return Sheet(_course_title(app), entries)


def themes(app: App, say: Translator) -> Sheet:
    buttons = [
        button("second", "lesson", say(principle.name), value=f"puzzles {key}", data_slot=key)
        for key, principle in reversed(principles_of(app.game).items())
        if key in shipped(app.name)
    ]
    mixed = _entry(say, "lesson puzzles", Solve.any_theme, Solve.puzzles_help)
    return Sheet(Solve.puzzles, [mixed, el("div themes", buttons)])


def other_games(app: App, say: Translator) -> Sheet:
    """This table's own course needs no link to another."""
    entries = []
    for name, title, tagline in app.host.listed_games(say.language):
        content = (el("span words", el("b", title), el("small", tagline)), icon("next"))
        course = to_another_page(f"../{name}/", app.preferences.overrides, learn="course")
        link = el("a entry", content, key=name, href=course)
        entries.append(
            button("entry", "lesson", content, value="course") if name == app.name else link
        )
    return Sheet(Course.pick_a_game, [el("p help", say(Course.pick_help)), entries])


def no_drills(app: App, theme: str, say: Translator) -> Sheet:
    waiting = {*Puzzles(app).drills} - {*Puzzles(app).due()}
    later = [drill for drill in waiting if theme in ("", drill.theme)]
    words = Solve.none_yet()
    if later:
        soonest, today = min(later, key=lambda drill: drill.due), app.host.today()
        days = next(n for n in count(1) if soonest.is_due(today + timedelta(n)))
        words = Solve.due_tomorrow() if days == 1 else Solve.none_due(n=days)
    more = (
        _entry(say, "lesson puzzles", Solve.puzzles, Solve.puzzles_help)
        if shipped(app.name)
        else None
    )
    return Sheet(Solve.drills, [el("p", say(words)), more])


def principle(app: App, theme: str, say: Translator) -> Sheet:
    named = Puzzles(app).principle(theme)
    return Sheet(named.name, [el("p", say(named.meaning)), el("p help", say(Solve.no_position))])


def _article(app: App, say: Translator, title: Text, path: str) -> Node:
    return el("a second", say(title), href=_address(app, say, path))


def _address(app: App, say: Translator, path: str) -> str:
    return to_another_page(f"../{say.language}/{path}/", app.preferences.overrides)


def terms(app: App, say: Translator) -> Sheet:
    """The glossary's entries for this game, and first for the hint in sight."""
    from followsuit.presentation.glossary import terms_for  # late: few visits need it

    comment = app.mode.comment
    principle = comment.explained.principle.key if comment else None
    entries = [
        [el("dt", say(term.name)), el("dd", say(term.meaning))]
        for term in terms_for(principle, games.terms(app.name))
    ]
    whole = _article(app, say, Learn.glossary, "glossary")
    return Sheet(Learn.glossary, [el("dl terms", entries), el("div buttons", whole)])
