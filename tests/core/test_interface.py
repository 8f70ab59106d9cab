import re
from random import Random

import mypy.api
import pytest

import followsuit as fs
from tests.support import ROOT, after, table

DEAL = "9C KC QH AH KS / AC 9D AD KH 9S / QC JD JH TS JS / TC JC TD KD QS / AS QD 9H TH"


def test_the_package_exports_only_the_contract():
    types = ["GAMES", "Advice", "Card", "IllegalMove", "State", "View"]
    assert fs.__all__ == [*types, "advise", "choose", "dumps", "explain", "loads", "new_game"]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/bridge-boards.md", "docs/bridge-files.md"]
)
def test_the_examples_in_the_docs_run(page):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL
    )
    assert examples
    scope = {}
    for example in examples:
        exec(example, scope)


def test_playing_leaves_the_old_state_as_it_was():
    state = fs.new_game("euchre", deal=2026)
    state.play("pass")
    assert state == fs.new_game("euchre", deal=2026)
    with pytest.raises(AttributeError):
        state.moves = ()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"name": "poker"}, "Unknown game “poker”"),
        ({"name": None}, "Unknown game"),
        ({"deal": 0}, "deal number must be a whole number from 1 to 999,999,999"),
        ({"deal": 10**5000}, "deal number"),
        ({"deal": True}, "deal number"),
        ({"deal": 1.5}, "deal number"),
        ({"options": {"jokers": True}}, "Unknown option “jokers”"),
        ({"options": {"target": 8}}, "5, 7, 10, 11, 15"),
        ({"options": {"joker": "maybe"}}, "joker cannot be “maybe”"),
        ({"options": ["joker"]}, "mapping"),
        ({"dealer": 4}, "dealer must be a whole number from 0 to 3"),
        ({"round": 0}, "round must be"),
        ({"scores": (1, 2, 3, 4)}, "Partners must have the same score"),
        ({"scores": (1, 2)}, "4 whole numbers"),
        ({"scores": (10, 0, 10, 0)}, "already over"),
        ({"layout": DEAL.replace("9C", "KC")}, "KC twice"),
        ({"layout": DEAL.replace("9C", "2C")}, "2C, which is not in this game's deck"),
        ({"layout": DEAL.replace("9C", "9X")}, "“9X” is not a card"),
        ({"layout": DEAL.replace("9C ", "")}, "seat 0 holds 4 cards"),
        ({"layout": DEAL.replace(" TH", "")}, "missing TH"),
        ({"layout": "9C / TC"}, "needs 4 hands"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        fs.new_game(**{"name": "euchre", **arguments})


def test_text_is_forgiving_where_it_is_unambiguous():
    plain = table(
        "euchre", DEAL, "call S, TC, 9C", options={"stick_the_dealer": False, "target": 7}
    )
    loose = fs.new_game(
        " Euchre ",
        layout=DEAL.lower().replace("t", "10"),
        options={"Stick the dealer": "off", "target": " 7"},
    )
    assert after(loose, "CALL  spades, 10 c, 9♣") == plain


@pytest.mark.parametrize("move", [None, 7, b"pass", ["pass"], "x" * 100_000])
def test_anything_but_a_move_is_illegal(move):
    with pytest.raises(fs.IllegalMove, match="The legal moves are: pass") as refused:
        fs.new_game("euchre").play(move)
    assert len(str(refused.value)) < 200


def test_a_player_needs_a_view_whose_turn_it_is_and_a_known_level():
    state = fs.new_game("euchre")
    with pytest.raises(ValueError, match="needs a view"):
        fs.choose(state, "easy")
    with pytest.raises(ValueError, match="not its turn"):
        fs.advise(state.view(1))
    with pytest.raises(ValueError, match="easy, normal, expert"):
        fs.choose(state.view(0), "hard")


def test_a_card_from_the_hand_can_be_played_as_it_is():
    state = fs.new_game("whist")
    card = state.view(0).hand[0]
    assert isinstance(card, fs.Card)
    assert state.play(card) == state.play(str(card))
    with pytest.raises(fs.IllegalMove, match="not in your hand"):
        state.play(state.view(1).hand[0])


def test_a_sample_has_no_record_and_needs_a_generator():
    view = fs.new_game("hearts").view(0)
    with pytest.raises(ValueError, match="no record"):
        fs.dumps(view.sample(Random(1)))
    with pytest.raises(ValueError, match=r"random\.Random"):
        view.sample(7)
    hands = [view.sample(Random(seed)).view(1).hand for seed in (1, 1, 2)]
    assert hands[0] == hands[1] != hands[2]


def test_the_bot_in_the_docs_passes_strict_typing(tmp_path):
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    (bot,) = (code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "sample" in code)
    assert len([line for line in bot.splitlines() if line]) <= 20
    (tmp_path / "bot.py").write_text(bot, encoding="utf-8")
    report, _, status = mypy.api.run([str(tmp_path / "bot.py")])
    assert status == 0, report


@pytest.mark.parametrize("game", fs.GAMES)
def test_the_docs_name_every_field_of_each_board(game):
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    rows = " ".join(re.findall(rf"^\| (?:every game|`{game}`) \|.*", page, re.M))
    board = fs.new_game(game).view(0).board
    assert [name for name in vars(board) if f"`{name}`" not in rows] == []
