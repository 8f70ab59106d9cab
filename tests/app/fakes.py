"""A host with no browser, whose clock jumps to whatever is due next."""

import json
from datetime import date
from random import Random

from followsuit import games
from followsuit.app import controls
from followsuit.app.address.in_app import way_out
from followsuit.app.address.links import link_to
from followsuit.app.address.opening import address_changed, opened
from followsuit.app.friends.link import Sent, write_sent
from followsuit.app.friends.place import InChallenge, InOldChallenge
from followsuit.app.host import Listed, StorageError, Upload
from followsuit.app.learn.lessons import Lessons
from followsuit.app.learn.puzzles import Puzzles
from followsuit.app.review.modes import Reviewing
from followsuit.app.review.place import InReview
from followsuit.app.ui.page import page
from followsuit.presentation.translator import Translator
from tests.support import choice


def review_link(record, seat=0):
    return link_to("", InReview(record, seat=seat))


def challenge_link(played, sender=1000, name=""):
    return link_to("", InChallenge(write_sent(Sent(played, sender, name))))


def old_challenge_link(*records, level="easy"):
    """As version 1 wrote it."""
    games = [{"level": level, "partner": "normal", "record": record} for record in records]
    return link_to("", InOldChallenge(json.dumps({"version": 1, "games": games})))


class FakeStorage(dict):
    room = 10**9
    apple_window = None
    """Each of an iPhone's windows has a storage of its own."""

    def set(self, key, text):
        if sum(len(value) for name, value in self.items() if name != key) + len(text) > self.room:
            raise StorageError
        self[key] = text

    def remove(self, key):
        del self[key]

    def names(self):
        return list(self)


class FakeHost:
    def __init__(self, storage, address):
        self.storage, self.history, self.day = storage, [address], date(2026, 12, 25)
        self.user_agent, self.shared = "Mozilla/5.0 Chrome/156", []
        self.now, self.due, self.sounds, self.downloads = 0, None, [], []
        self.copied, self.release, self.shares_files = [], "00000001", True
        self._random = Random(repr(storage))

    def address(self):
        return self.history[-1]

    def replace_address(self, address):
        self.history[-1] = address

    def push_address(self, address):
        self.history.append(address)

    def pop_address(self, address):
        self.history[-2:] = [address]

    def languages(self):
        return ["en-GB"]

    def today(self):
        return self.day

    def random_below(self, bound):
        return self._random.randrange(bound)

    def milliseconds(self):
        return self.now

    def wake_in(self, milliseconds):
        self.due = self.now + milliseconds

    def sound(self, sound):
        self.sounds.append(sound)

    def download(self, name, text):
        self.downloads.append(text)

    def can_share(self):
        return True

    def share(self, name, text, to_paste, done):
        self.shared.append(text)
        done(True)

    def share_text(self, text, done):
        self.share("", text, text, done)

    def share_picture(self, name, picture, done):
        if self.shares_files:
            self.share(name, picture, "", done)
        return self.shares_files

    def download_picture(self, name, picture):
        self.downloads.append(picture)

    def edition(self):
        return self.release

    def listed_games(self, language):
        say, listed = (
            Translator(language, 0),
            {name: games.load(name).presenter for name in games.GAMES},
        )
        return [Listed(name, say(each.title), say(each.tagline)) for name, each in listed.items()]

    def way_out(self):
        return way_out(self.user_agent, self.address())

    def apple_window(self):
        return self.storage.apple_window

    def copy(self, text, done):
        self.copied.append(text)
        done(True)

    def offline_copy(self):
        return "ready"

    def install(self, games, done):
        done(True)

    def log_error(self, text):
        raise AssertionError(text)

    def keep_storage(self):
        pass


class Tab:
    def __init__(self, query="?deal=7", storage=None, game="euchre"):
        self.storage = FakeStorage() if storage is None else storage
        self.host = FakeHost(self.storage, f"https://cards.test/{game}/{query}")
        self.app, self._idles = opened(self.host, game), False
        for extra in self.app.extras:
            extra.preparing = self._only_when_idle(extra.preparing)
            extra.looking_back = self._only_when_idle(extra.looking_back)
        self.settle()

    def _only_when_idle(self, work):
        return lambda *given: work(*given) if self._idles else None

    @property
    def table(self):
        return self.app.mode.loop.table

    @property
    def state(self):
        return self.table.state

    @property
    def review(self):
        return self._held("review")

    @property
    def analysis(self):
        return self._held("analysis")

    @property
    def lessons(self):
        return Lessons(self.app)

    @property
    def puzzles(self):
        return Puzzles(self.app)

    def _held(self, name):
        """By the mode, or by one that waits behind it."""
        modes = self.app.mode.and_those_behind()
        return next((getattr(mode, name) for mode in modes if hasattr(mode, name)), None)

    def settle(self, patience=False):
        """Runs all that is due, short of what only waits for room in storage or for idle time."""
        self.app.after_change()
        self._forgo_idling()
        while self.host.due is not None and (patience or self._is_busy()):
            self.host.now, self.host.due = self.host.due, None
            self.app.tasks.run()
            self.app.after_change()
            self._forgo_idling()
            patience = False
        return self

    def _forgo_idling(self):
        """Grading every game would double the time that the tests take."""
        if not self._idles:
            self.app.tasks.stop("idle")

    def idle(self):
        self._idles = True
        self.app.tracker.wake()
        if isinstance(self.app.mode, Reviewing):
            self.app.mode.begin()
        self.settle()._idles = False
        return self

    def _is_busy(self):
        return any(
            map(
                self.app.tasks.is_running,
                (
                    "play",
                    "coach",
                    "review",
                    "file",
                    "idle",
                    "preparing",
                    "dialog",
                    "backlog",
                    "looking back",
                ),
            )
        )

    def reloaded(self):
        address = self.host.address()
        return Tab(address.partition(f"/{self.app.name}/")[2], self.storage, self.app.name)

    def back(self):
        self.host.history.pop()
        return self.follow()

    def follow(self):
        """The address, which has changed within the page."""
        address_changed(self.app)
        return self.settle()

    def tap(self, move):
        controls.offer(self.app, move)
        return self.settle()

    def press(self, action, value=""):
        controls.act(self.app, action, value)
        return self.settle()

    def set(self, name, value):
        controls.change(self.app, name, value)
        return self.settle()

    def open_file(self, name, *contents):
        files = [Upload(f"file {n}", data.__bytes__) for n, data in enumerate(contents, 1)]
        controls.open_files(self.app, name, files)
        return self.settle()

    def step(self, level="normal"):
        if self.table.between_rounds:
            return self.press("continue")
        if not (giving := self.table.scene().giving):
            return self.tap(choice(self.state, level))
        for move in self.state.legal_moves()[: giving.cards]:
            self.tap(move)
        return self.press("continue")

    def play_round(self, level="normal"):
        self.step(level)
        while not self.table.between_rounds:
            self.step(level)
        return self

    def play_game(self, level="normal"):
        while not self.state.over:
            self.step(level)
        return self

    def play_to_an_example(self):
        """Leaves open the details of the first hint that has one."""
        for _ in range(100):
            if self.press("hint").press("why").app.dialog and self.app.dialog.example:
                return self
            self.press("close")
            if self.state.over:
                self.press("again")
            else:
                self.step()
        raise AssertionError("No hint has an example.")

    def text(self):
        return " ".join(texts_in(page(self.app).root))

    def nodes(self, kind):
        """Those that have this class."""
        return [*of_class(kind, page(self.app).root)]

    def tally(self, group="all"):
        return self.app.profile.statistics()[group]


def of_class(kind, node):
    if kind in node.attributes.get("class", "").split():
        yield node
    for child in () if isinstance(node.content, str) else node.content:
        yield from of_class(kind, child)


def texts_in(node):
    if isinstance(node.content, str):
        return [node.content]
    return [text for child in node.content for text in texts_in(child)]
