"""Why one card and not another, where Euchre has its own ideas."""

from collections.abc import Iterator

from followsuit.coach import following, leading
from followsuit.coach.choice import Choice
from followsuit.coach.threats import higher_with
from followsuit.core.cards import ACE
from followsuit.core.messages import Message

from ..board import TRICKS_TO_MAKE
from ..rules import EuchreView
from .texts import Playing


def of_a_discard(choice: Choice[EuchreView]) -> Iterator[Message]:
    known, (card, other) = choice.known, choice.cards
    suit = known.ranking.suit_of(card)
    if suit == known.ranking.suit_of(other) and known.price(card) < known.price(other):
        yield Playing.discards_lower(suit=suit, card=card, other=other)
    yield from following.sparing(choice)


def ideas(choice: Choice[EuchreView]) -> Iterator[Message]:
    if choice.view.board.ranking.trump:
        yield from _of_trumps(choice)
    yield from (following if choice.known.best else leading).ideas(choice)


def _of_trumps(choice: Choice[EuchreView]) -> Iterator[Message]:
    yield from _of_the_turned_card(choice)
    if choice.known.best:
        yield from _of_following(choice)
    elif choice.view.board.is_maker_side(choice.view.seat):
        yield from _of_a_makers_lead(choice)
    else:
        yield from _of_a_defenders_lead(choice)


def _of_the_turned_card(choice: Choice[EuchreView]) -> Iterator[Message]:
    known, board, (card, other) = choice.known, choice.view.board, choice.cards
    upcard, beats = board.upcard, known.ranking.beats
    is_behind = board.dealer in known.opponents_to_come() and known.may_have(board.dealer, upcard)
    are_trumps = known.ranking.is_trump(other) and known.would_win(other)
    if is_behind and are_trumps and beats(card, upcard) and beats(upcard, other):
        yield Playing.over_the_upcard(
            seat=choice.name(board.dealer), upcard=upcard, card=card, other=other
        )


def _of_following(choice: Choice[EuchreView]) -> Iterator[Message]:
    known, board, (card, other) = choice.known, choice.view.board, choice.cards
    is_ruff = known.ranking.is_trump(card) and known.led != known.trump and known.would_win(card)
    maker_follows = board.maker == known.partner and board.maker in board.yet_to_play()
    if is_ruff and maker_follows and not known.would_win(other):
        yield Playing.ruffs_for_maker(card=card)


def _of_a_makers_lead(choice: Choice[EuchreView]) -> Iterator[Message]:
    known, board, (card, other) = choice.known, choice.view.board, choice.cards
    if not known.ranking.is_trump(card) or known.ranking.is_trump(other):
        return
    tricks, cannot_lose = board.side_tricks(known.seat), known.is_master(card)
    wants_all = not board.side_tricks((known.seat + 1) % 4) and tricks >= TRICKS_TO_MAKE - 1
    is_first_round = not any(known.trump in suits for suits in known.has_led)
    if board.maker != known.seat and is_first_round and leading.they_may_trump(known):
        is_bower = known.ranking.rank_of(card) > ACE
        yield (Playing.shows_bower if is_bower else Playing.to_the_maker)(card=card)
    elif cannot_lose and wants_all and higher_with(known, known.opponents, other):
        yield Playing.squeezes(card=card, other=other)
    elif cannot_lose and tricks == TRICKS_TO_MAKE - 1 and not leading.they_may_trump(known):
        yield Playing.third_trick(card=card)


def _of_a_defenders_lead(choice: Choice[EuchreView]) -> Iterator[Message]:
    known, board, (card, other) = choice.known, choice.view.board, choice.cards
    if known.ranking.is_trump(card):
        return
    aces = [each for each in known.side_cards() if each.rank == ACE]
    if board.alone and not board.side_tricks(known.seat):
        if aces == [other]:
            yield Playing.keeps_the_ace(card=card, other=other, suit=other.suit.singular())
        elif len(aces) == 2 and card in aces:
            yield Playing.one_of_two_aces(card=card)
    if known.ranking.is_trump(other) and leading.they_may_trump(known):
        yield Playing.not_their_work(card=card, other=other)
