"""Euchre's part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import CARDS, JOKER, SUITS, Suit
from followsuit.core.messages import Message, Text
from followsuit.core.rules import Scores
from followsuit.core.seats import partner_of, seat_name, side_name, us_and_them
from followsuit.core.texts import Talk
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import (
    Centre,
    Fact,
    Mark,
    Offer,
    Scene,
    SeatScene,
    Summary,
    Switch,
    race,
    tricks_tally,
)

from .board import DEFEND_ALONE, PASS, TRICKS_TO_MAKE, Call, EuchreBoard, Outcome, Phase, call_in
from .cards import left_bower, right_bower
from .rules import Euchre, EuchreView
from .texts import Move, Option, Prompt, Result, Word

_HOUSE_RULES = {
    "stick_the_dealer": HouseRule(Option.stick, Option.stick_help),
    "joker": HouseRule(Option.joker, Option.joker_help),
    "defend_alone": HouseRule(Word.defend_alone, Option.defend_help),
    "canadian_loner": HouseRule(Option.canadian, Option.canadian_help),
    "loner_lead": HouseRule(Option.loner_lead, Option.loner_lead_help),
    "must_hold_trump": HouseRule(Option.must_hold, Option.must_hold_help),
    "target": HouseRule(Talk.target, Talk.target_help),
    "farmers_hand": HouseRule(
        Option.farmers,
        Option.farmers_help,
        {"off": Option.off, "redeal": Option.redeal, "swap": Option.go_under},
    ),
    "ace_no_face": HouseRule(Option.ace_no_face, Option.ace_no_face_help),
    "partners_best": HouseRule(Option.partners_best, Option.partners_best_help),
    "no_trump": HouseRule(Option.no_trump, Option.no_trump_help),
    "super_euchre": HouseRule(Option.super_euchre, Option.super_euchre_help),
}
_HEADLINES = {
    Outcome.MADE: (Result.we_made, Result.they_made),
    Outcome.MARCH: (Result.we_march, Result.they_march),
    Outcome.EUCHRED: (Result.they_euchre, Result.we_euchre),
}
_SCORING = {
    (Outcome.MADE, 1): Result.made,
    (Outcome.MARCH, 2): Result.march,
    (Outcome.MARCH, 4): Result.lone_march,
    (Outcome.EUCHRED, 2): Result.euchred,
    (Outcome.EUCHRED, 4): Result.lone_euchre,
}


class EuchrePresenter(Presenter[Euchre, EuchreBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "AH JD JH"
    minutes = 15
    difficulty = 2
    house_rules = _HOUSE_RULES

    def scene(self, view: EuchreView) -> Scene:
        board = view.board
        scene = Scene(
            seats=tuple(_seat(board, seat) for seat in range(4)),
            facts=tuple(_facts(view)),
            centre=_centre(board),
            marks=tuple(_marks(view)),
        )
        return _asking(view, scene) if view.moves else scene

    def summary(self, view: EuchreView, points: Scores) -> Summary:
        board = view.board
        outcome, maker = board.outcome(), board.maker
        if outcome is None or maker is None:
            return Summary(Result.thrown_in(), (Result.all_passed(),))
        took = Result.took_alone if board.alone else Result.took
        scorer = side_name(view.rules.team_of((maker + (outcome is Outcome.EUCHRED)) % 4))
        lines = (
            took(maker=seat_name(maker), suit=board.ranking.trump, n=board.side_tricks(maker)),
            _SCORING[outcome, max(points)](side=scorer),
        )
        headline = _HEADLINES[outcome][not board.is_maker_side(view.seat)]
        is_loner = outcome is Outcome.MARCH and board.alone
        moment = "euchre" if outcome is Outcome.EUCHRED else "loner" if is_loner else None
        return Summary(headline(), lines, moment)

    def goal(self, rules: Euchre) -> Message:
        return Talk.first_to(target=rules.target)

    def bids(self, view: EuchreView) -> Iterator[tuple[int, Offer]]:
        board, trump = view.board, view.board.ranking.trump
        for place in range(board.passes):
            yield (board.dealer + 1 + place) % 4, Offer(PASS, Talk.pass_())
        if trump:
            call = Call(trump, board.alone)
            yield (
                board.made_by,
                Offer(str(call), (Word.alone if call.alone else Word.maker)(), trump),
            )

    def label(self, board: EuchreBoard, move: str) -> Message:
        if call := call_in(move):
            ordering = Move.pick_up() if board.turn == board.dealer else Move.order_up()
            plain = Move.call(suit=call.suit) if board.turned_down else ordering
            return Move.and_alone(call=plain) if call.alone else plain
        match board.phase:
            case Phase.NAMING:
                return Move.name(suit=Suit(move[-1]))
            case Phase.DISCARDING:
                return Move.discard(card=CARDS[move])
            case Phase.DEFENDING:
                return Word.with_partner() if move == PASS else Word.defend_alone()
        return Talk.pass_() if move == PASS else super().label(board, move)

    def narration(self, board: EuchreBoard, seat: int, move: str) -> Message:
        name = seat_name(seat)
        if call := call_in(move):
            return (Move.called_alone if call.alone else Move.called)(seat=name, suit=call.suit)
        match board.phase:
            case Phase.PLAYING:
                return super().narration(board, seat, move)
            case Phase.NAMING:
                return Move.named(seat=name, suit=Suit(move[-1]))
            case Phase.DISCARDING:
                return Move.discarded(seat=name)
        return Talk.passed(seat=name) if move == PASS else Move.defended_alone(seat=name)

    def is_settled(self, view: EuchreView) -> bool:
        return view.board.outcome() is not None


def _seat(board: EuchreBoard, seat: int) -> SeatScene:
    trump = board.ranking.trump
    tally = tricks_tally(board.taken_by(seat)) if trump else None
    said = None if board.plays() else _said(board, seat)
    if seat in board.sitting_out:
        return SeatScene(badge=Word.out())
    if seat == board.maker:
        return SeatScene(tally, said, Word.alone() if board.alone else Word.maker(), trump)
    return SeatScene(tally, said, Word.alone() if seat == board.lone_defender else None)


def _said(board: EuchreBoard, seat: int) -> Message | None:
    trump = board.ranking.trump
    if trump and seat == board.maker:
        return Word.said_alone(suit=trump) if board.alone else trump.spoken()
    place = (seat - board.dealer - 1) % 4
    # The dealer's first pass stays in sight until the second round's first bid.
    spoken = board.passes - 4 if board.passes > 4 else board.passes
    is_due = seat == board.turn and trump is None
    return (
        Talk.pass_()
        if place < spoken and not is_due and not (trump and board.passes == 4)
        else None
    )


def _facts(view: EuchreView) -> Iterator[Fact]:
    board = view.board
    if trump := board.ranking.trump:
        yield Fact(Talk.trump(), trump.spoken(), trump)
        sides = us_and_them(view.seat)
        yield from race(map(board.side_tricks, sides), (TRICKS_TO_MAKE, TRICKS_TO_MAKE))


def _centre(board: EuchreBoard) -> Centre | None:
    if board.maker is not None:
        return None
    if board.turned_down:
        shown = Word.joker_for(suit=board.upsuit) if board.upcard == JOKER else board.upcard
        return Centre(board.upcard, Word.turned_down(card=shown), face_up=False)
    is_named = board.upcard == JOKER and board.phase is not Phase.NAMING
    return Centre(board.upcard, Word.joker_for(suit=board.upsuit) if is_named else Word.turned_up())


def _marks(view: EuchreView) -> Iterator[Mark]:
    if trump := view.board.ranking.trump:
        yield Mark(left_bower(trump), Word.left_short(), Word.left_bower())
        yield Mark(right_bower(trump), Word.right_short(), Word.right_bower())
    if view.board.phase is Phase.DISCARDING and view.received:
        yield Mark(view.received[0], Talk.new(), Word.picked_up())


def _ordering_prompt(view: EuchreView) -> Text:
    """A dealer whose partner goes alone sits out, and does not get the card."""
    if view.rules.must_go_alone(view.board):
        return Prompt.ordering_alone
    prompts = {view.seat: Prompt.picking_up, partner_of(view.seat): Prompt.assisting}
    return prompts.get(view.board.dealer, Prompt.ordering)


def _asking(view: EuchreView, scene: Scene) -> Scene:
    board = view.board
    passing = Offer(PASS, Talk.pass_(), quiet=True)
    alone = Switch(Word.go_alone(), " alone", forced=view.rules.must_go_alone(board))
    match board.phase:
        case Phase.NAMING:
            offers = tuple(Offer(f"name {suit}", suit.spoken(), suit) for suit in SUITS)
            return scene._replace(prompt=Prompt.naming(), offers=offers)
        case Phase.ORDERING:
            dealing = view.seat == board.dealer
            label, prompt = Word.pick_up if dealing else Word.order_up, _ordering_prompt(view)
            order = Offer(str(Call(board.upsuit)), label(), board.upsuit)
            question = prompt(suit=board.upsuit, dealer=seat_name(board.dealer))
            return scene._replace(prompt=question, offers=(order, passing), switch=alone)
        case Phase.CALLING:
            calls = [Offer(str(Call(s)), s.spoken(), s) for s in SUITS if s != board.upsuit]
            question = Prompt.stuck() if view.rules.is_stuck(board) else Prompt.calling()
            return scene._replace(prompt=question, offers=(*calls, passing), switch=alone)
        case Phase.DEFENDING:
            offers = (
                Offer(DEFEND_ALONE, Word.defend_alone()),
                passing._replace(label=Word.with_partner()),
            )
            return scene._replace(
                prompt=Prompt.defending(maker=seat_name(board.made_by)), offers=offers
            )
        case Phase.DISCARDING:
            return scene._replace(prompt=Prompt.discarding())
    return scene
