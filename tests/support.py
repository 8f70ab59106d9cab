"""Ways to set a table for a test."""

from itertools import cycle
from pathlib import Path
from random import Random

import followsuit as fs
from followsuit import games
from followsuit.core.cards import CARDS, notation, parse_cards
from followsuit.core.options import choices_of

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def table(game, layout=None, moves="", **setup):
    """A short hand, or a `?`, is filled from the unused cards, lowest first.

    With a short part last, Euchre's kitty keeps the turned card on top.
    """
    if layout:
        layout = _filled(game, layout, setup.get("options"))
    state = fs.new_game(game, layout=layout, **setup)
    return after(state, moves)


def _filled(game, layout, options):
    rules = fs.new_game(game, options=options).rules
    parts = [list(parse_cards(part.replace("?", ""))) for part in layout.split("/")]
    parts += [[] for _ in range(rules.seats + 1 - len(parts))]
    spare = [card for card in rules.deck() if not any(card in part for part in parts)]
    spare.sort(key=lambda card: (card.rank, card.suit))
    hands, size = cycle(parts[: rules.seats]), rules.hand_size(1)
    while any(len(hand) < size for hand in parts[: rules.seats]):
        if len(hand := next(hands)) < size:
            hand.append(spare.pop(0))
    parts[-1] += spare
    return " / ".join(notation(part) for part in parts if part)


def after(state, moves):
    for move in filter(None, map(str.strip, moves.split(","))):
        state = state.play(move)
    return state


def choice(state, level="expert"):
    return fs.choose(state.view(state.turn), level)


def reasons(state):
    return " ".join(map(str, fs.advise(state.view(state.turn)).reasons))


def refusal(state, move, language="en"):
    try:
        state.play(move)
    except fs.IllegalMove as error:
        return error.reason.text(language)
    raise AssertionError(f"{move} was accepted")


def played_on(state, level=None, rounds=None, seed=0):
    """Each state in which a move is due, then the last. With no level, moves are random."""
    random, start = Random(seed), len(state.past)
    while not state.over and len(state.past) - start != rounds:
        yield state
        state = state.play(choice(state, level) if level else random.choice(state.legal_moves()))
    yield state


def finished(state, level="normal", rounds=None):
    *_, last = played_on(state, level, rounds)
    return last


def random_options(game, seed):
    random = Random(seed)
    kind = games.load(game).rules
    return {name: random.choice(values) for name, values in choices_of(kind).items()}


def cards_in(moves):
    return [CARDS[move] for move in moves if move in CARDS]
