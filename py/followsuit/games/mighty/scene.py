"""What one seat sees of the table. Whatever hangs on the friend comes from `standing`."""

from collections.abc import Iterator

from followsuit.core.cards import JOKER, Card
from followsuit.core.messages import Message, Text
from followsuit.core.texts import Talk
from followsuit.presentation.scene import Fact, Mark, Scene, SeatScene, Tally, Token

from .board import SEATS, MightyBoard, Phase
from .cards import mighty_for
from .moves import FIRST_TRICK_FRIEND
from .questions import CALLS, asking
from .rules import MightyView
from .standing import Span, keeps_the_secret, known_side, needs
from .texts import Marked, Need, Stage, Word


def scene(view: MightyView) -> Scene:
    seen = Scene(
        seats=tuple(_seat(view, seat) for seat in range(SEATS)),
        facts=tuple(_facts(view)),
        marks=tuple(_marks(view)),
        story=None if view.board.tricks else secret(view),
        traits=("mighty", f"at-{view.board.phase.name.lower()}"),
    )
    return asking(view, seen) if view.moves else seen


def secret(view: MightyView) -> Message | None:
    if not keeps_the_secret(view):
        return None
    return Stage.you_are_alone() if view.seat == view.board.declarer else Stage.you_are_friend()


def played_marks(board: MightyBoard) -> Iterator[Mark]:
    """A card shows the first of its marks."""
    ranking = board.ranking
    if suit := ranking.joker_suit:
        yield Mark(JOKER, suit.spoken(), Marked.led_for(suit=suit), suit)
    if board.call_trick is not None:
        yield Mark(board.plays()[SEATS * board.call_trick].card, Marked.call(), Marked.calling())
    if not ranking.joker_has_power:
        yield Mark(JOKER, Marked.weak(), Marked.powerless())
    if card := board.friend_card:
        spoken = Marked.mighty_friend if card == ranking.mighty else Marked.friend
        yield Mark(card, Word.friend(), spoken())
    yield Mark(ranking.mighty, Word.mighty(), Marked.mighty())


def _seat(view: MightyView, seat: int) -> SeatScene:
    board = view.board
    if board.declarer is None:
        calls = [move for by, move in board.calls if by == seat]
        return SeatScene(said=CALLS[calls[-1]] if calls else None)
    role = _role(view, seat)
    shown = SeatScene(badge=role() if role else None)
    if board.phase is not Phase.PLAYING:
        return shown
    haul = board.point_cards(seat)
    return shown._replace(tally=Tally(len(haul), Word.points_taken(n=len(haul))), haul=haul)


def _role(view: MightyView, seat: int) -> Text | None:
    board, side = view.board, known_side(view)
    if seat == board.declarer:
        return Word.alone if side == (seat,) else Word.declarer
    if side and seat in side:
        return Word.secret_friend if keeps_the_secret(view) else Word.friend
    return Word.defender if seat == view.seat and _is_defending(view) else None


def _is_defending(view: MightyView) -> bool:
    return view.board.declarer in view.sides.opponents


def _special_cards(view: MightyView) -> tuple[Card, Card | None]:
    """The mighty, and the call card while there is a joker to call. During the bidding, as they
    would be under the high bid."""
    trump = view.board.contract.trump if view.board.contract else None
    return mighty_for(trump), None if view.board.is_joker_gone else view.rules.call_card(trump)


def _facts(view: MightyView) -> Iterator[Fact]:
    board = view.board
    if board.phase is not Phase.PLAYING:
        yield Fact(Word.round(), Talk.just(words=f"{board.scored + 1}/{view.rules.rounds}"))
    if board.contract:
        bid, label = CALLS[str(board.contract)], Word.high_bid
        label = label if board.declarer is None else Word.contract
        yield Fact(label(), Talk.just(words=bid.short), bid.suit, spoken=bid.label)
    for name, card in zip((Word.mighty, Word.joker_call), _special_cards(view), strict=True):
        if card:
            yield Fact(name(), Token(card, card.spoken()))
    if board.phase is Phase.PLAYING:
        yield Fact(Word.friend(), _friend_call(board))
        yield from _race(view)


def _friend_call(board: MightyBoard) -> Token | Message:
    if card := board.friend_card:
        return Token(card, card.spoken())
    return Word.first_trick() if board.friend_call == FIRST_TRICK_FRIEND else Word.none()


def _race(view: MightyView) -> Iterator[Fact]:
    to_make, to_beat = needs(view)
    if to_make.most and to_beat.most:
        making, beating = _need(Need.to_make, to_make), _need(Need.to_beat, to_beat)
    else:
        making = Fact(Need.declarers(), Need.missed() if to_make.most else Need.reached())
        beating = Fact(Need.defenders(), Need.missed() if to_beat.most else Need.reached())
    if _is_defending(view):
        yield from (making._replace(side="theirs"), beating._replace(side="ours"))
    elif view.seat == view.board.declarer or known_side(view):
        yield from (making._replace(side="ours"), beating._replace(side="theirs"))
    else:
        yield from (making, beating)


def _need(label: Text, need: Span) -> Fact:
    least, most = need
    if least == most:
        return Fact(label(), Need.exactly(n=most), spoken=Need.more(n=most))
    spoken = Need.more_between(least=least, most=most)
    return Fact(label(), Need.between(least=least, most=most), spoken=spoken)


def _marks(view: MightyView) -> Iterator[Mark]:
    """A card shows the first of its marks."""
    board, (mighty, call_card) = view.board, _special_cards(view)
    is_friend = mighty == board.friend_card
    yield Mark(mighty, Word.mighty(), Marked.mighty_friend() if is_friend else Marked.mighty())
    if board.friend_card:
        yield Mark(board.friend_card, Word.friend(), Marked.friend())
    if call_card:
        yield Mark(call_card, Marked.call(), Marked.call_card())
    if board.phase in (Phase.CHANGING, Phase.BURYING):
        yield from (Mark(card, Talk.new(), Marked.from_kitty()) for card in view.received)
