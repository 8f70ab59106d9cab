"""Which deal comes next and under which rules: by the person's settings, or by a link."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any, TypeVar

from followsuit.core.options import changed_options
from followsuit.core.rules import Rules
from followsuit.core.setup import LAST_DEAL
from followsuit.core.state import State
from followsuit.core.thinking import Thinking, finished
from followsuit.players.kernel.faults import faults_told_to, unless_faulty

from ..address.links import Link
from ..context import Context
from ..storage.saves import opening_of

T = TypeVar("T")
_MOST_DEALS_TRIED = 1000


class Dealing:
    def __init__(self, app: Context) -> None:
        self._app = app
        self.own_options = tuple(name for extra in app.game.extras for name in extra.own_options)
        """Those that an extra chooses, and Settings does not."""
        self._ready: State | None = None
        self._dailies: dict[int, State] = {}

    def dealt(self, rules: Rules[Any], deal: int | None = None) -> State:
        if deal:
            return State.numbered(rules, deal)
        ready, self._ready = self._ready, None
        return ready if ready and ready.rules == rules else self._at_once(self._offering(rules))

    def preparing(self, last: State) -> Thinking[None] | None:
        """The next deal is sought while a result is read, so that the tap for it need not wait."""
        if self._ready or not (self._app.game.may_offer and last.over):
            return None
        return self._getting_ready(self.next_rules(last))

    def _getting_ready(self, rules: Rules[Any]) -> Thinking[None]:
        self._ready = yield from self._offering(rules)

    def _offering(self, rules: Rules[Any]) -> Thinking[State]:
        """After a fault in the kernel, any deal will do."""
        may_offer = self._app.game.may_offer
        for _ in range(_MOST_DEALS_TRIED):
            state = State.numbered(rules, 1 + self._app.host.random_below(LAST_DEAL))
            if not may_offer or (yield from unless_faulty(may_offer(state))) is not False:
                break
        return state

    def _at_once(self, thinking: Thinking[T]) -> T:
        """A table may still be opening, when nothing else listens for a fault."""
        with faults_told_to(self._app.tell_of_fault):
            return finished(thinking)

    def next_rules(self, last: State | None = None) -> Rules[Any]:
        """A series of games goes on at the same table, unless house rules have been set."""
        app = self._app
        goes_on = self.own_options and not app.store.read(app.profile.rules)
        rules = last.rules if last and goes_on else app.profile.house_rules()
        for extra in app.extras:
            rules = extra.next_rules(rules, last)
        return rules

    def daily(self, day: date | None = None) -> State:
        game, deal = self._app.game, int(f"{day or self._app.host.today():%Y%m%d}")
        if deal not in self._dailies:
            rules = self._at_once(game.daily_rules(deal)) if game.daily_rules else game.rules()
            self._dailies[deal] = State.numbered(rules, deal)
        return self._dailies[deal]

    def day_of(self, state: State) -> date | None:
        """If it is today's daily deal, or yesterday's, which may have run past midnight."""
        today = self._app.host.today()
        days = (
            day for day in (today, today - timedelta(1)) if f"{day:%Y%m%d}" == str(state.setup.deal)
        )
        if state.rules == self._app.game.former_daily_rules and not state.setup.layout:
            return next(days, None)
        return next((day for day in days if self.daily(day) == opening_of(state)), None)

    def spelt_out(self, link: Link) -> Link:
        """With today's deal in place of the word for it."""
        if not link.is_daily:
            return link
        deal, options, *_ = self.link_to(self.daily())
        return link._replace(deal=deal, options=options, is_daily=False)

    def linked(self, link: Link) -> State:
        return self.dealt(self._rules_in(link, self.next_rules()), link.deal)

    def moves_on_from(self, state: State) -> bool:
        """Whether a link without a deal starts the next game, and does not show this one's end."""
        return bool(self.own_options) and state.over

    def leads_to(self, link: Link, state: State) -> bool:
        is_deal = link.deal is None or (link.deal == state.setup.deal and not state.setup.layout)
        return is_deal and self._rules_in(link, state.rules) == state.rules

    def link_to(self, state: State) -> Link:
        """It names an extra's option even at its default, or the reader's own would fill it in."""
        options, own = changed_options(state.rules), self.own_options
        if own and not options.keys() & own:
            options = {own[0]: getattr(state.rules, own[0])} | options
        return Link(state.setup.deal, options)

    def _rules_in(self, link: Link, otherwise: Rules[Any]) -> Rules[Any]:
        """Options that a link leaves out are the standard ones, but for those of an extra."""
        if not (link.deal or link.options):
            return otherwise
        left_out = () if link.options.keys() & self.own_options else self.own_options
        rules = self._app.game.rules(**link.options)
        return replace(rules, **{name: getattr(otherwise, name) for name in left_out})
