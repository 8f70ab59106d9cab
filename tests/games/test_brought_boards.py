"""Files and letters as club players bring them: slips, travellers, pastes and other formats."""

import json
import textwrap

import pytest

from followsuit.core.thinking import finished
from followsuit.games.bridge import lin, pbn
from followsuit.games.bridge.boards.open_file import opened
from tests.games.test_lin import RECORD, SEATS, SPELLINGS, VUGRAPH
from tests.games.test_pbn import BOARD, DEAL
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "reported" / "boards"
VOIDS = "N:AKQJT.98765..432 .432.AKQJT.98765 98765..432.AKQJT 432.AKQJT.98765."
AUCTION = '[Auction "N"]\n1NT Pass Pass Pass\n'


def read(text):
    return pbn.read(text.encode())


def opening(text):
    return finished(opened(text.encode(), None, "cp1252"))


def facts(board):
    return board.number, board.dealt, board.moves, board.result, board.players, board.explanations


@pytest.mark.parametrize("right", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_each_sample_reads_as_it_should(right):
    sample = right.with_name(right.name.removesuffix(".right.json"))
    is_pbn = sample.suffix == ".pbn"
    boards, problems = reading = (pbn if is_pbn else lin).read(sample.read_bytes())
    assert (problems, len(reading.assumed)) == ([], is_pbn)
    file = finished(opened(sample.read_bytes(), None, "cp1252"))
    assert (file.boards, file.assumed) == (boards, reading.assumed)
    for board, wanted in zip(boards, json.loads(right.read_bytes()), strict=True):
        assert [set(hand.split()) for hand in wanted.pop("layout").split("/")] == [
            set(map(str, hand)) for hand in board.hands
        ]
        contract = board.contract
        found = {
            "board": int(board.number),
            "dealer": board.dealer,
            "vulnerable": board.vulnerable,
            "auction": list(board.auction),
            "contract": contract and f"{contract.level}{contract.strain}",
            "declarer": contract and contract.declarer,
            "play": list(board.play),
            "tricks": board.result,
            "players": [name for _, name in sorted(board.players.items())],
        }
        assert {key: found[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    ("deal", "said"),
    [
        (VOIDS + ".", "dots"),
        (VOIDS[:-1], "dots"),
        (VOIDS.replace("..", "..."), "dots"),
        (VOIDS.replace("..", "."), "dots"),
        (VOIDS.replace(" .", " .."), "dots"),
        (VOIDS.replace("432 .", "432. "), "dots"),
        ("N:SAKQJTH98765DC432 SH432DAKQJTC98765 S98765HD432CAKQJT -", "letters"),
        ("N:c432.h98765.sAKQJ10 H432.DAKQJT.C98765 S98765.H-.D432.CAKQJT -", "letters"),
        ("N:♠AKQJT ♥98765 ♣432 ♠— ♥432 ♦AKQJT ♣98765 ♠98765 ♦432 ♣AKQJT ♠432 ♥AKQJT ♦98765", "sym"),
    ],
)
def test_a_slip_in_the_deal_is_forgiven_and_said_once(deal, said):
    boards, _ = reading = read("".join(f'[Board "{n}"]\n[Deal "{deal}"]\n\n' for n in (1, 2, 3)))
    assert boards[2].hands == read(f'[Deal "{VOIDS}"]').boards[0].hands
    assert str(*reading.assumed).startswith("Board 1 and 2 others: ")
    assert said in str(*reading.assumed)


def test_dots_that_could_mean_two_deals_are_refused():
    deal = "N:AKQJT98765432 AKQJT98765432 ..AKQJT98765432. ...AKQJT98765432"
    assert "four suits" in read(f'[Deal "{deal}"]').problems[0].cause


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({'Declarer "N"': 'Declarer "E"'}, "names East as declarer. The auction makes it North"),
        ({'Declarer "N"': 'Declarer "S"'}, "names South as declarer"),
        ({'Declarer "N"': 'Declarer "E"', AUCTION: ""}, "both declarer and opening leader"),
        ({'Play "E"': 'Play "N"'}, "read from the opening leader"),
        ({'Play "E"': 'Play "N"', AUCTION: ""}, "read from the opening leader"),
        ({"[Declarer": "{ Par: 3NT\nby North\n[Declarer"}, "comment is not closed"),
        ({"[Declarer": "{ Par) [Declarer", "*": "* {end}"}, "comment is not closed"),
        ({"1NT Pass ": "1NT Pass {slowly\n"}, "comment is not closed"),
        ({"Pass\n": "Pass {cold for 3NT\n"}, "comment is not closed"),
        ({"*": "* { should make 3NT"}, "comment is not closed"),
        ({"Pass Pass Pass": "Pass Pass Pass Pass"}, "A pass after the end"),
        ({'evening"]': "evening]"}, "Event tag lacks"),
        ({'"3"]': '"3"'}, "Board tag lacks"),
        ({"*": "Was that right?\nAda, 555 0100"}, "from “Was that right” on"),
    ],
)
def test_a_slip_in_the_record_is_forgiven_and_said(changes, said):
    text = BOARD
    for old, new in changes.items():
        text = text.replace(old, new)
    boards, problems = reading = read(f"{text}\n{BOARD}")
    assert problems == []
    assert [facts(board) for board in boards] == [facts(read(BOARD).boards[0])] * 2
    assert said in str(*reading.assumed)


def test_cards_may_come_in_the_order_of_play():
    (board,), _ = reading = read(
        BOARD.replace("CA CT C5 C2\nCK C9 - -", "S8 S5 S2 SA\nSK S9 S6 S3")
    )
    assert board.play[4:] == ("KS", "9S", "6S", "3S")
    assert "order of play" in str(*reading.assumed)


def test_the_player_on_declarers_right_is_no_slip():
    assert "not the one" in read(BOARD.replace('Declarer "N"', 'Declarer "W"')).problems[0].cause


def test_notes_and_alerts_explain_the_calls_and_a_plays_notes_do_not():
    auction = '1NT =1= $1 Pass! Pass* Pass =2= ?\n[Note "1: 12-14: no 5 \\\\S"]\n[Note "2:Alert."]'
    text = BOARD.replace("1NT Pass Pass Pass", auction).replace("CA", "CA =1=") + '[Note "1:top"]'
    assert read(text).boards[0].explanations == {0: "12-14: no 5 ♠", 1: "", 2: "", 3: ""}


@pytest.mark.parametrize(
    ("tags", "awards"),
    [
        ('[ScoreIMP "EW 4"]', ((-4, None, None), (4, None, None))),
        ('[ScoreMP "NS 7,5 EW 2,5"][ScorePercentage "75"]', ((None, 7.5, 75), (None, 2.5, 25))),
    ],
)
def test_a_tables_room_and_awards_are_read_and_exported(tags, awards):
    (board,) = read(f'{BOARD}[Room "Closed"]{tags}').boards
    (back,) = read(pbn.write([board])).boards
    assert (board.room, board.awards) == (back.room, back.awards) == ("closed", awards)


COLUMNS = r"PairId_NS\2R;PairId_EW\2R;Contract\4L;Declarer\1R;Result\2R;Score_NS\5R;Score_EW\5R"
TRAVELLER = rf"""[Board "3"]
[Deal "{DEAL}"]
[ScoreTable "+{COLUMNS};MP_NS\3R;MP_EW\3R"]
 1  2 1N   N  8 "120"     - 7.5 2.5
 2  1 4HX  E -2   500  -500  10   0 {{a top}}
 3  4 2H   W  =         110   0  10
 4  3 Pass -  -     -     -   5   5
 5  6 -    -  -    A+    A-   6   4
 6  5 3C   E  ?     -  "130"  2   8
 7  8 -    -  -     -     -   -   -
 8  7 1N by North, made eight

[Board "4"]
[Deal "{DEAL}"]
[TotalScoreTable "Rank;PairId;Direction;Names"]
1 1 "N-S" "Ada Fenn - Cy Marsh-Hale"
2 1 "E-W" "Bo & Di"
3 2 "E-W" "Rook-Lund"
"""


def test_a_traveller_is_read_row_by_row():
    (board, _), _ = reading = read(TRAVELLER)
    assert [(row.contract, row.tricks, row.score, row.adjusted) for row in board.traveller] == [
        ((1, "NT", 1, 2), 8, 120, ""),
        ((4, "H", 2, 3), 8, 500, ""),
        ((2, "H", 1, 1), 8, -110, ""),
        (None, 0, 0, ""),
        (None, None, None, "A+ / A-"),
        ((3, "C", 1, 3), 10, -130, ""),
    ]
    assert [row.awards[1].matchpoints for row in board.traveller] == [2.5, 0, 10, 5, 4, 8]
    assert "does not fit its columns" in str(*reading.assumed)


def test_a_travellers_names_come_from_the_ranking_on_any_board():
    first, second, *_ = read(TRAVELLER).boards[0].traveller
    assert first.pairs == (("1", ("Ada Fenn", "Cy Marsh-Hale")), ("2", ("Rook", "Lund")))
    assert second.pairs[1] == ("1", ("Bo", "Di"))


@pytest.mark.parametrize(
    ("columns", "row"),
    [
        ("Names_NS;Names_EW;Contract;IMP_NS", '"Ada Fenn;Cy" "Bo / Di Thorn" 1NTN+1 -2'),
        (r"Score\6R;IMP_EW\2R;Names_NS\14;Names_EW", '"NS 120"  2 Ada Fenn-Cy    Bo-Di Thorn'),
        (
            "Name_North;Name_South;Name_East;Name_West;Score_NS;IMP_NS",
            '"Ada Fenn" Cy Bo\n"Di Thorn" 120 -2,0',
        ),
    ],
)
def test_a_travellers_own_names_are_read(columns, row):
    (board,) = read(f'[Deal "{DEAL}"]\n[ScoreTable "{columns}"]\n{row}\n').boards
    (row,) = board.traveller
    assert [pair.names for pair in row.pairs] == [("Ada Fenn", "Cy"), ("Bo", "Di Thorn")]
    assert (row.score, row.awards[0].imps) == (120, -2)


def wrapped(text, width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n"))
    return "\n".join(lines)


def chopped(text, width):
    lines = text.split("\n")
    return "\n".join(line[at : at + width] for line in lines for at in range(0, len(line), width))


GREETING = 'Hi Bo; here\'s "last night" [EXTERNAL] :-{ | see www.club.test\n'
SIGNATURE = "\nThanks\nDi\n-- \nAda Fenn | 555 0100 | https://club.test/?p=2\n[image: logo]\n"
PASTED = {
    "PBN": BOARD.replace("*\n", ""),
    "LIN": RECORD,
    "vugraph": VUGRAPH,
    "link": SPELLINGS["an encoded link"],
    "raw link": SPELLINGS["a raw link"],
    "seats": SEATS,
}
MAIL = {
    "a letter": lambda text: GREETING + text + SIGNATURE,
    "quoted twice": lambda text: textwrap.indent(f"{GREETING}{text}\n{SIGNATURE}", "> > ", bool),
    "fenced": lambda text: f"```\n{text}\n```",
    "indented": lambda text: textwrap.indent(text, "    "),
    "smart quotes": lambda text: text.replace(' "', "\u00a0“").replace('"]', "”]"),
    "wrapped": lambda text: wrapped(f"Here it is:\n{text}\n{SIGNATURE}", 72),
    "wrapped and quoted": lambda text: textwrap.indent(wrapped(text, 64), ">"),
    "chopped at 76": lambda text: chopped(text, 76) + "\n" + SIGNATURE,
    "chopped after a sentence": lambda text: chopped(f"Have a look at this one: {text}", 74),
    "chopped at 41": lambda text: chopped(text, 41),
}


@pytest.mark.parametrize("mail", MAIL)
@pytest.mark.parametrize("pasted", PASTED)
def test_a_paste_survives_the_mail(pasted, mail):
    file = opening(MAIL[mail](PASTED[pasted]))
    assert file.problems == []
    assert [*map(facts, file.boards)] == [*map(facts, opening(PASTED[pasted]).boards)]


def test_suit_symbols_stand_for_letters_in_calls_and_cards():
    text = BOARD.replace("1NT", "1♠️").replace("CA CT C5 C2\nCK C9", "♣A 10♣ ♣5 ♧2\n♣K ♣9")
    assert " ".join(read(text).boards[0].moves) == "bid 1S pass pass pass AC TC 5C 2C KC 9C"


def test_formats_may_be_mixed_and_a_link_in_a_comment_is_no_board():
    with_a_link = BOARD.replace("[Dealer", f'{{{SEATS}}}\n[Link "{SEATS}"]\n[Dealer')
    parts = [SEATS, with_a_link, RECORD, "https://tinyurl.com/abc", f"and {SEATS} {SEATS}", BOARD]
    file = opening("\n".join(parts))
    assert [board.line for board in file.boards] == [1, 2, 18, 20, 20, 21]
    assert [len(board.moves) for board in file.boards] == [10] * 6
    assert str(*file.problems).startswith("Line 19: This link holds no cards")


NUMBERED = "".join(f"{card:02}" for card in range(1, 40))
MARKED = "\x06AKQJ\x03T98\x04765\x05432" * 4


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{NUMBERED}{MARKED}YN1  1 32 " * 32, "machine .*dup.*PBN"),
        ((NUMBERED + " " * 32 + "\0" * 18) * 32, "machine .*bri.*PBN"),
        ((MARKED + "\0" * 60) * 32, "machine .*dge.*PBN"),
        ("[Document]\r\nStatus=Show\r\nFrom board=1\r\nBoard 01=abcdefg012", "machine .*dlm.*PBN"),
        ("% RBN 3.2\nT Club night\n", "RBN.*PBN or LIN"),
        ("B 1\nH W:AKQJ.T98.765.432:T98.765.432.AKQJ:765.432.AKQJ.T98:\n", "RBN.*PBN or LIN"),
        ("https://tinyurl.com/abc\nhttps://tinyurl.com/def", "^This link holds no cards"),
        (" \n", "empty"),
        ("Dear Ada, md|x| is not a deal.", "neither PBN.*LIN"),
    ],
    ids=range(9),
)
def test_what_cannot_be_opened_is_named_with_what_to_ask_for(text, name):
    with pytest.raises(ValueError, match=name):
        opening(text)
