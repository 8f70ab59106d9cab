"""The standings on one deal, and what a friend's link leads to."""

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.presentation.extras import Actions
from followsuit.presentation.translator import Translator

from ..app import App
from ..detour import Detour
from ..mode import Screen
from ..play.table_state import Status
from ..progress.report_dialog import show
from ..review.modes import open_review
from ..storage.standings import FRIENDS_KEPT, Deal
from ..texts import Setting
from .challenges import take_up
from .comparison import EXPERT, Comparison
from .link import Sent, read_sent, read_version_1
from .place import AtStandings, InChallenge, InOldChallenge
from .rows import brought_up_to_date, receive
from .screen import labels_of, standings
from .sending import Sending
from .texts import Dare, Rank


class Standings(Detour):
    hears_keys = False

    def __init__(self, app: App, deal: Deal) -> None:
        super().__init__(app)
        self.comparison = Comparison(app, brought_up_to_date(app, deal))

    @property
    def place(self) -> AtStandings:
        return AtStandings(self.comparison.deal.id)

    def begin(self) -> None:
        deal = self.comparison.deal
        if deal.own and not all(row.is_seen for row in deal.rows):
            rows = tuple(row._replace(is_seen=True) for row in deal.rows)
            self.app.profile.keep_deal(deal._replace(rows=rows))
        self.app.tasks.start("review", self.comparison.working())

    def storage_changed(self) -> None:
        if self.comparison.has_work and not self.app.tasks.is_running("review"):
            self.begin()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "take-up": self._take_up,
            "review-friend": self._review,
            "challenge": self._send,
        }

    def report(self, status: Message) -> None:
        self.app.notify(status)

    def screen(self, say: Translator) -> Screen:
        status: Status = "over" if self.comparison.deal.own else "turn"
        return Screen("reading", status, standings(say, self.app, self.comparison))

    def _take_up(self, _: str) -> None:
        deal = self.comparison.deal
        if deal.friends and not deal.own:
            take_up(self.app, deal.id, read_sent(self.app.name, deal.friends[0].game).played)

    def _review(self, value: str) -> None:
        """A row's id and a move of its game, from 0."""
        app, comparison = self.app, self.comparison
        id, _, step = value.partition(" ")
        played = comparison.expert if id == EXPERT else comparison.games.get(id)
        if not (played and comparison.deal.own):
            return
        say, people = Translator(app.language, played.seat), comparison.people
        names = {row.id: labels_of(say, people)[people.of(row)] for row in comparison.deal.friends}
        name = say(Setting.expert) if id == EXPERT else names.get(id, "")
        open_review(
            app,
            played.state,
            played.seat,
            move=int(step) + 1,
            behind=self,
            name=name,
            hurried=played.help.hurried,
        )

    def _send(self, _: str) -> None:
        if own := self.comparison.own:
            show(self.app, Sending(self.app, self.app.tracker.report_for(own)))


def arrive(app: App, place: InChallenge | InOldChallenge | AtStandings) -> None:
    """Raises BadInput."""
    if isinstance(place, AtStandings):
        open_standings(app, place.deal)
    elif isinstance(place, InChallenge):
        _receive(app, [read_sent(app.name, place.letters)])
    else:
        _receive(app, read_version_1(app.name, place.json))


def open_standings(app: App, id: str) -> None:
    """Raises BadInput."""
    if not (deal := app.profile.deal_among_friends(id)):
        raise BadInput(Rank.not_here())
    app.dialog = None
    app.enter(Standings(app, deal))


def _receive(app: App, games: list[Sent]) -> None:
    deal, has_room = receive(app, games)
    if not has_room:
        app.notify(Rank.full(n=FRIENDS_KEPT))
    if deal.own:
        open_standings(app, deal.id)
        return
    sent = games[-1]
    try:
        take_up(app, deal.id, sent.played)
    except BadInput as error:
        open_standings(app, deal.id)
        app.notify(error.reason)
        return
    invitation = Dare.invitation_from(name=sent.name) if sent.name else Dare.invitation()
    app.current.welcome = (invitation,)
