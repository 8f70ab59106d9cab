"""All that is stored for one game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from followsuit import games
from followsuit.core.errors import BadInput
from followsuit.core.items import Item, field
from followsuit.core.messages import Message
from followsuit.core.options import options_text, parse_options
from followsuit.core.record import write_record
from followsuit.core.rules import Rules
from followsuit.core.state import State
from followsuit.presentation.extras import Extra

from ..host import Host
from ..texts import Stored
from .device import device_of
from .drills import drills_item
from .learning import learning_item
from .ledger import Entry, Ledger
from .played import Played, state_of
from .player import PLAYER
from .progress import Graded, Progress, feats_in, progress_item
from .saves import (
    GAMES_KEPT,
    OWN,
    SLOTS,
    Finished,
    Save,
    further,
    read_history,
    read_save,
    read_waiting,
    united_history,
    write_history,
    write_save,
    write_waiting,
)
from .standings import Deal, Deals, abandoned_item, deal_id, standings_item, without_own_links
from .stats import RESULTS, Result, Stats, Tallies, stats_item, with_result
from .store import Store


class Profile:
    def __init__(self, store: Store, host: Host, name: str, counters: Sequence[Extra] = ()) -> None:
        """The `counters` are told of each finished game, unless a friend chose it."""
        self._store, self._host, self.game = store, host, games.load(name)
        title = self.game.presenter.title()
        self.saves = {slot: _save_item(name, title, slot) for slot in SLOTS}
        self.waiting = Item(
            f"{name}:waiting",
            Stored.waiting(game=title),
            partial(read_waiting, name),
            write_waiting,
        )
        self.stats = stats_item(name, Stored.stats(game=title))
        self.history = Item(
            f"{name}:history",
            Stored.history(game=title),
            read_history,
            write_history,
            united_history,
        )
        self.rules: Item[Rules[Any]] = Item(
            f"{name}:rules",
            Stored.rules(game=title),
            lambda fields: parse_options(self.game.rules, field(fields, "options", str)),
            lambda rules: {"options": options_text(rules)},
        )
        self.learning = learning_item(name, Stored.learning(game=title))
        self.bidding = learning_item(f"{name}:bidding", Stored.bidding(game=title))
        self.progress = progress_item(name, Stored.progress(game=title))
        self.drills = drills_item(name, Stored.drills(game=title))
        self.standings = standings_item(name, title)
        self.abandoned = abandoned_item(name, title)
        self._of_extras = [item for extra in self.game.extras for item in extra.items]
        self._counters = counters

    def items(self) -> list[Item[Any]]:
        results: list[Item[Any]] = [self.stats, self.history, self.progress]
        results += [self.standings, self.abandoned]
        study: list[Item[Any]] = [self.learning, self.bidding, self.drills]
        return [*self.saves.values(), self.waiting, self.rules, *results, *study, *self._of_extras]

    def house_rules(self) -> Rules[Any]:
        return self._store.read(self.rules) or self.game.rules()

    def results(self) -> Stats:
        return self._store.read(self.stats) or Ledger()

    def statistics(self) -> Tallies:
        return RESULTS.totals(self.results())

    def progress_so_far(self) -> Progress:
        return self._store.read(self.progress) or Progress()

    def games_waiting(self) -> tuple[Save, ...]:
        """Games in progress besides the one on the table."""
        return self._store.read(self.waiting) or ()

    def deals_among_friends(self) -> Deals:
        return without_own_links(self._store.read(self.standings) or (), self._store.read(PLAYER))

    def deal_among_friends(self, id: str) -> Deal | None:
        return next((deal for deal in self.deals_among_friends() if deal.id == id), None)

    def keep_deal(self, deal: Deal) -> None:
        """It is united with what is stored of it."""
        deals: Deals = (deal,)
        self._store.write(self.standings, deals)

    def has_played(self, id: str) -> bool:
        """Whether the person has made a move on that deal, in any game that is remembered."""
        deal, history = self.deal_among_friends(id), self._store.read(self.history) or ()
        if (deal and deal.own) or id in (self._store.read(self.abandoned) or ()):
            return True
        is_finished = any(deal_id(game.record, game.seat) == id for game in history)
        return is_finished or any(save.deal_id == id and save.is_touched for save in self._saved())

    def abandon(self, save: Save) -> None:
        if not save.state.over and save.is_touched:
            ids: tuple[str, ...] = (save.deal_id,)
            self._store.write(self.abandoned, ids)

    def _saved(self) -> list[Save]:
        return [*filter(None, map(self._store.read, self.saves.values())), *self.games_waiting()]

    def write_save(self, save: Save, slot: str) -> None:
        """The save that it replaces stays stored until its result, or its copy, is."""
        needs = (*self._of_extras, self.stats, self.waiting)
        self._store.write(self.saves[slot], save, needs, rescue=self._rescue)

    def is_kept(self, save: Save) -> bool:
        """Whether that game in progress is here already, as far on or further."""
        if any(each.holds(save) for each in self._saved()):
            return True
        if not (endings := self._endings_of(save)):
            return any(id.partition("-")[0] == save.id for id in self.results().ids())
        return any(save._replace(state=each).holds(save) for each in endings)

    def put_aside(self, save: Save) -> None:
        others = (each for each in self.games_waiting() if not save.holds(each))
        self._store.write(self.waiting, (*others, save))

    def stop_waiting(self, mark: str) -> None:
        others = tuple(each for each in self.games_waiting() if each.mark != mark)
        self._store.write(self.waiting, others, needs=self.saves.values())

    def count(self, save: Save) -> None:
        """Enters a finished game. Each step checks for it first, so it is safe to repeat."""
        if not save.state.over or save.is_counted:
            return
        for extra in () if save.terms.rival else self._counters:
            extra.count(save.id, save.state)
        id, today = self._result_id(save), str(self._host.today())
        if not self.results().holds(id):
            entry = Entry(
                id, today, save.levels.level, result_of(save.state, save.terms.seat), self._device()
            )
            self._store.write(self.stats, with_result(self.results(), entry))
        history = self._store.read(self.history) or ()
        is_latest = any(entry.id == id for entry in self.results().entries[-1:])
        has_a_place = is_latest or len(history) < GAMES_KEPT
        if has_a_place and all(finished.id != id for finished in history):
            self._store.write(self.history, (*history, _finished(save, id, today)))

    def enter_grades(self, graded: Graded, played: Played) -> None:
        feats = feats_in(self.game, played.state, played.seat)
        progress = self.progress_so_far().after(graded, feats, self._device())
        self._store.write(self.progress, progress)

    def _device(self) -> str:
        return device_of(self._store, self._host)

    def _rescue(self, save: Save) -> None:
        if save.is_under_way and not self.is_kept(save):
            self.put_aside(save)

    def _result_id(self, save: Save) -> str:
        """Version 1 counted a game by its save's id, however it had gone."""
        if not self.results().holds(save.id):
            return save.mark
        history = self._store.read(self.history) or ()
        records = (game.record for game in history if game.id == save.id)
        went_otherwise = any(record != write_record(save.state) for record in records)
        return save.mark if went_otherwise else save.id

    def _endings_of(self, save: Save) -> list[State]:
        endings = []
        for game in self._store.read(self.history) or ():
            if game.id.partition("-")[0] == save.id:
                with suppress(BadInput):
                    endings.append(state_of(self.game.rules.name, game.record))
        return endings


def _save_item(name: str, title: Message, slot: str) -> Item[Save]:
    key, label = ("game", Stored.game) if slot == OWN else (f"game:{slot}", Stored.challenge)
    return Item(f"{name}:{key}", label(game=title), partial(read_save, name), write_save, further)


def result_of(state: State, seat: int) -> Result:
    return Result(seat in state.winners, state.rules.margin(state.scores, seat))


def _finished(save: Save, id: str, day: str) -> Finished:
    state, unit = save.state, save.state.rules.unit
    score = f"{save.score} {unit.en}" if unit else save.score
    record, seat = write_record(state), save.terms.seat
    won = seat in state.winners
    game = Finished(id, day, save.levels, state.setup.deal, won, score, record, save.help, seat)
    return game._replace(is_repeat=save.terms.is_repeat)
