"""Makes boards of a file's games."""

from itertools import islice

from followsuit.core.errors import quoted
from followsuit.core.thinking import Thinking, finished

from ..auction import Contract
from ..boards.board import BadBoard, Board, Reading, Room
from ..boards.draft import Draft
from ..boards.notation import PASSED_OUT, contract_in, plain
from ..boards.reading import reading
from ..boards.texts import Assumed, Fault, NoBoards
from . import moves, scores
from .deals import deal
from .syntax import Game, Tag, games_in, has_tags

_MOST_STANDING = 100
_VULNERABLE = {"NONE": "none", "LOVE": "none", "-": "none", "NS": "ns", "EW": "ew"}
_VULNERABLE |= {"N-S": "ns", "E-W": "ew", "N/S": "ns", "E/W": "ew", "ALL": "both", "BOTH": "both"}
_ROOMS: dict[str, Room] = {"OPEN": "open", "CLOSED": "closed"}


def read(data: bytes, encoding: str | None = None) -> Reading:
    """The boards that can be played, and a problem for each that cannot."""
    return finished(reading(add_pbn, NoBoards.in_pbn, data, encoding))


def add_pbn(text: str, result: Reading) -> Thinking[None]:
    previous: dict[str, str] = {}
    standing: dict[str, str] = {}
    rosters: dict[str, scores.Roster] = {}
    for game in games_in(text) if has_tags(text) else ():
        yield
        if game is None:
            continue
        previous = _inherit(game, previous, standing)
        if totals := game.tags.get("TotalScoreTable"):
            event = _event({name: tag.value for name, tag in game.tags.items()})
            rosters[event] = scores.roster_in(totals) or rosters.get(event, {})
        try:
            if game.faults or any(map(game.known, ("Board", "Deal", "Auction", "Play"))):
                result.boards.append(_board(game))
        except BadBoard as bad:
            result.problems.append(bad.problem)
    for place, board in enumerate(result.boards):
        if board.traveller and (roster := rosters.get(_event(board.tags))):
            result.boards[place] = scores.with_names(board, roster)
            yield


def _event(tags: dict[str, str]) -> str:
    """Pairs are numbered afresh in each, and any one of its boards may list their names."""
    return f"{tags.get('Event')} {tags.get('Date')}"


def _inherit(game: Game, previous: dict[str, str], standing: dict[str, str]) -> dict[str, str]:
    """`#` repeats the last game's value, and `##` sets one for this game and all that follow."""
    for name, tag in game.tags.items():
        if tag.value.startswith("##"):
            standing[name] = tag.value[2:] or previous.get(name, "")
            game.tags[name] = tag._replace(value=standing[name])
        elif tag.value == "#":
            game.tags[name] = tag._replace(value=previous.get(name, ""))
    for name in islice(standing, _MOST_STANDING):
        game.tags.setdefault(name, Tag(game.line, standing[name], []))
    previous.update((name, tag.value) for name, tag in game.tags.items())
    return previous


def _board(game: Game) -> Board:
    if game.faults:
        raise BadBoard(*game.faults[0])
    if (hands := game.known("Deal")) is None:
        raise BadBoard(game.tags.get("Deal", game).line, Fault.no_deal())
    draft = Draft(
        game.line, {name: tag.value.replace("\n", " ") for name, tag in game.tags.items()}
    )
    draft.assumed += game.assumed
    deal(draft, hands)
    if tag := game.known("Vulnerable"):
        draft.vulnerable = _vulnerable(tag)
    _bid(draft, game)
    play = game.tags.get("Play")
    cards = moves.cards_in(draft, play) if play else []
    draft.settle(_contract(draft, game, is_played=bool(cards)))
    played = moves.play(draft, play, cards) if play and cards else []
    table = game.tags.get("ScoreTable")
    traveller = scores.traveller(draft, table) if table else ()
    return draft.board(played)._replace(
        comments=tuple(filter(None, game.comments)),
        notes=tuple(game.notes),
        traveller=traveller,
        room=_ROOMS.get(plain(draft.tags.get("Room", "")), ""),
        awards=scores.awards_in(draft.tags, draft.contract),
    )


def _vulnerable(tag: Tag) -> str:
    if (value := plain(tag.value)) not in _VULNERABLE:
        raise BadBoard(tag.line, Fault.vulnerability(text=quoted(value)))
    return _VULNERABLE[value]


def _bid(draft: Draft, game: Game) -> None:
    auction = game.tags.get("Auction")
    opener = moves.bid(draft, auction, game.notes) if auction else None
    if dealer := game.known("Dealer"):
        draft.dealer = dealer.seat
        if auction and opener not in (None, draft.dealer):
            raise BadBoard(auction.line, Fault.not_the_dealer())
    elif opener is not None:
        draft.dealer = opener


def _contract(draft: Draft, game: Game, is_played: bool) -> Contract | None:
    reached, tag = draft.reached, game.known("Contract")
    said = plain(tag.value) if tag else "-"
    if tag is None or said == "-" or (said in PASSED_OUT and (draft.is_open or not reached)):
        return None if draft.is_open else reached
    if (stated := contract_in(said)) is None:
        raise BadBoard(tag.line, Fault.contract(text=quoted(said)))
    if stated.result and not game.known("Result"):
        draft.tags["Result"] = stated.result
    named = by.seat if (by := game.known("Declarer")) else stated.declarer
    if not draft.calls:
        if named is None and (leader := game.known("Play")) and leader.value.strip() != "-":
            named = (leader.seat - 1) % 4
        return None if named is None else stated.by(named)
    if reached and stated.by(reached.declarer) == reached:
        if named in (None, reached.declarer):
            return reached
        is_leader_or_dummy = named != (reached.declarer - 1) % 4
        if named is not None and is_leader_or_dummy and (is_played or not draft.is_open):
            draft.assumed.append(moves.other_declarer(Assumed.by_auction, named, reached.declarer))
            return reached
    if draft.is_open and not is_played:
        return None
    raise BadBoard(tag.line, Fault.disagrees())
