"""One claim. All the tricks are tried first, and a refusal offers as many as are sure."""

from collections.abc import Iterator
from functools import partial

from followsuit.core.cards import Cards
from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Services, Sheet
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..players.position import Position
from ..players.sure_tricks import (
    Lie,
    Proof,
    claimed_card,
    most_that_is_sure,
    proof,
    tricks_left,
    worst_lie,
)
from ..rules import BridgeView
from .comparison import short_contract
from .hindsight_parts import cards_in_a_row
from .open_texts import Claimed as Words


class Claim:
    def __init__(self, app: Services, view: BridgeView) -> None:
        self._app, self._view = app, view
        self._left, self._taken = tricks_left(view), view.board.side_tricks(view.seat)
        self._defends = not Position(view).is_declaring
        self._sure: int | None = None
        """Until it has been counted."""

    def trying_all(self) -> Thinking[None]:
        lie = yield from worst_lie(self._view)
        found = (
            Proof.FAILS if lie.tricks < self._left else (yield from proof(self._view, self._left))
        )
        if not (self._is_current and self._app.is_at_the_table):
            return
        if found is Proof.HOLDS:
            self._finish(self._left, Words.holds())
        else:
            self._app.open_panel("claim", partial(self._sheet, lie, found))
            self._app.work(self._counting(min(lie.tricks, self._left - 1)))

    def settle_for_fewer(self) -> None:
        if self._sure is not None and self._is_current:
            why = Words.holds_for(n=self._sure, of=self._left) if self._sure else Words.conceded()
            self._finish(self._sure, why)

    @property
    def _is_current(self) -> bool:
        return self._app.view_in_sight() == self._view

    def _counting(self, at_most: int) -> Thinking[None]:
        self._sure = yield from most_that_is_sure(self._view, at_most)

    def _finish(self, tricks: int, why: Message) -> None:
        self._app.finish_round(partial(claimed_card, self._taken + tricks), why)

    def _sheet(self, lie: Lie, found: Proof, say: Translator) -> Sheet:
        content = [
            self._refusal(say, lie, found),
            self._offer(say),
            el("div buttons", self._buttons(say)),
        ]
        return Sheet(Words.title(n=self._left), content)

    def _refusal(self, say: Translator, lie: Lie, found: Proof) -> Iterator[Node]:
        if lie.tricks == self._left:
            fails = Words.needs_help if self._defends else Words.needs_a_guess
            yield el("p", say(fails if found is Proof.FAILS else Words.too_long))
            return
        view = self._view
        yield el("p", say(Words.could_lie(n=self._left - lie.tricks)))
        hidden = {*range(4)} - {view.seat, view.board.dummy_seat}
        yield el("div lie", [_hand(say, seat, lie.hands[seat]) for seat in sorted(hidden)])
        yield el("p help", say(Words.imagined))

    def _offer(self, say: Translator) -> Node:
        contract = self._view.board.contract
        if self._sure is None:
            return el("p offer-of-tricks", say(Words.counting), role="status")
        words = Words.sure(n=self._sure) if self._sure else Words.none_sure()
        ours = self._taken + self._sure
        result = short_contract(say, contract, 13 - ours if self._defends else ours)
        return el("p offer-of-tricks", el("span", say(words)), result, role="status")

    def _buttons(self, say: Translator) -> Iterator[Node]:
        yield button("second", "close", say(Words.play_on))
        if self._sure:
            yield button("primary", "claim-fewer", say(Words.claim_some(n=self._sure)))
        elif self._sure == 0:
            yield button("second", "claim-fewer", say(Words.concede))


def _hand(say: Translator, seat: int, cards: Cards) -> Node:
    return el("p", el("b", say(seat_name(seat))), cards_in_a_row(say, cards))
