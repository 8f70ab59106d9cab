"""The record: a whole game as text. docs/formats.md describes it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .errors import BadInput, IllegalMove, quoted
from .options import options_text, parse_options
from .rules import Rules
from .setup import checked_setup, layout_text, usual_dealer
from .state import State
from .texts import Refuse

VERSION = 1
LONGEST_RECORD = 200_000
_HEADER = "Follow Suit record"
_FIELDS = ("game", "deal", "options", "layout", "dealer", "scores", "first round", "moves")


class NewerRecord(BadInput):
    """The record is in a format from a later release."""


class _Line(NamedTuple):
    number: int
    label: str
    value: str


def write_record(state: State) -> str:
    rules, setup = state.rules, state.setup
    lines = [f"{_HEADER} {VERSION}", f"game: {rules.name}", f"deal: {setup.deal}"]
    if options := options_text(rules):
        lines.append(f"options: {options}")
    if setup.layout:
        lines.append(f"layout: {layout_text(setup.layout)}")
    if setup.dealer != usual_dealer(rules, setup.round):
        lines.append(f"dealer: {setup.dealer}")
    if any(setup.scores):
        lines.append(f"scores: {' '.join(map(str, setup.scores))}")
    if setup.round != 1:
        lines.append(f"first round: {setup.round}")
    lines.append(f"moves: {len(state.moves)}")
    return "\n".join([*lines, *_round_lines(state), "end\n"])


def _round_lines(state: State) -> Iterator[str]:
    start = 0
    ends = [*(finished.moves_made for finished in state.past), len(state.moves)]
    for number, end in enumerate(ends, state.setup.round):
        if end > start:
            yield f"round {number}: {', '.join(state.moves[start:end])}"
        start = end


def is_record(text: str) -> bool:
    """Whether it is meant to be one, sound or not."""
    return " ".join(text[:200].split()).lower().startswith(_HEADER.lower())


def read_record(text: object, rules_named: Callable[[str], type[Rules[Any]]]) -> State:
    """Replays and checks every move."""
    fields, rounds = _sections(_body(text))
    for required in ("game", "deal", "moves"):
        if required not in fields:
            raise BadInput(Refuse.record_lacks(field=required))
    state = _opening(fields, rules_named(fields["game"]))
    for line in rounds:
        state = _after_round(state, line)
    if fields["moves"] != str(len(state.moves)):
        expected = quoted(fields["moves"])
        raise BadInput(Refuse.record_count(expected=expected, found=len(state.moves)))
    return state


def _body(text: object) -> list[tuple[int, str]]:
    if not isinstance(text, str):
        raise BadInput(Refuse.record_type(kind=type(text).__name__))
    if len(text) > LONGEST_RECORD:
        raise BadInput(Refuse.record_long(limit=f"{LONGEST_RECORD:,}"))
    numbered = enumerate(text.lstrip("\ufeff").splitlines(), 1)
    lines = [(number, " ".join(line.split())) for number, line in numbered if line.strip()]
    if not lines or not lines[0][1].lower().startswith(_HEADER.lower()):
        raise BadInput(Refuse.record_header())
    version = _number(lines[0][1][len(_HEADER) :])
    if isinstance(version, int) and version > VERSION:
        raise NewerRecord(Refuse.record_newer(version=version, known=VERSION))
    if version != VERSION:
        raise BadInput(Refuse.record_line(line=lines[0][0], text=quoted(lines[0][1])))
    if lines[-1][1].lower() != "end":
        raise BadInput(Refuse.record_cut())
    return lines[1:-1]


def _sections(lines: list[tuple[int, str]]) -> tuple[dict[str, str], list[_Line]]:
    fields: dict[str, str] = {}
    rounds: list[_Line] = []
    for number, text in lines:
        label, colon, value = (part.strip() for part in text.partition(":"))
        label = label.lower()
        if colon and label.startswith("round "):
            rounds.append(_Line(number, label, value))
        elif colon and label in _FIELDS and label not in fields:
            fields[label] = value
        elif not colon and rounds:  # mail and chat programs wrap long lines
            rounds[-1] = rounds[-1]._replace(value=f"{rounds[-1].value} {text}")
        else:
            raise BadInput(Refuse.record_line(line=number, text=quoted(text)))
    return fields, rounds


def _opening(fields: dict[str, str], kind: type[Rules[Any]]) -> State:
    rules = parse_options(kind, fields.get("options", ""))
    setup = checked_setup(
        rules,
        deal=_number(fields["deal"]),
        layout=fields.get("layout"),
        dealer=_number(fields["dealer"]) if "dealer" in fields else None,
        scores=[_number(word) for word in fields["scores"].split()] if "scores" in fields else None,
        round=_number(fields.get("first round", "1")),
    )
    return State.start(rules, setup)


def _after_round(state: State, line: _Line) -> State:
    for move in line.value.split(","):
        if line.label != f"round {state.round}":
            marked = quoted(line.label)
            raise BadInput(Refuse.record_round(line=line.number, text=marked, round=state.round))
        try:
            state = state.play(move.strip())
        except IllegalMove as error:
            refusal = Refuse.record_move(
                line=line.number, move=quoted(move.strip()), reason=error.reason
            )
            raise BadInput(refusal) from None
    return state


def _number(text: str) -> int | str:
    """The number, or else the text itself for the setup's checks to quote."""
    try:
        return int(text)
    except ValueError:
        return text
