from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

import followsuit as fs
from followsuit.games.bridge import lin, pbn
from followsuit.games.bridge.pbn.exchange import exported
from tests.referees import referee
from tests.support import finished

DEAL = "md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|"
AUCTION = "mb|1N!|an|12-14, 2+ !h & so on|mb|p|mb|p!|mb|p|"
PLAY = "pc|CA|pc|CT|pc|C5|pc|C2|pg||pc|CK|pc|C9|"
RECORD = f"pn|Ada Fenn,Bo,Cy,Zoë|st||{DEAL}rh||ah|Board 3|sv|e|{AUCTION}pg||{PLAY}mc|8|"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
FILTER = "https://a.test/?url="
SEATS = (
    f"{VIEWER}sn=Ada%20Fenn&wn=Bo&nn=Cy&en=Zo%C3%AB"
    "&s=s765h432dakqjct98&w=s432hakqjdt98c765&n=sakqjht98d765c432&d=n&v=e&b=3"
    "&a=1n(12-14,%202%2B%20!h%20%26%20so%20on)pp!p&p=cactc5c2ckc9&c=8"
)
SPELLINGS = {
    "as BBO saves it": RECORD,
    "a command a line": RECORD.replace("|mb", "|\r\nmb").replace("|pc", "|\r\npc"),
    "capital keys": RECORD.replace("mb|", "MB|").replace("md|", "MD|").replace("pc|C", "PC|c"),
    "small letters": RECORD.replace(DEAL, DEAL.lower()).replace("1N", "1nt"),
    "tens": RECORD.replace("T", "10"),
    "all four hands": RECORD.replace("C432,|", "C432,ST98H765D432CAKQJ|"),
    "an empty fourth hand": RECORD.replace("C432,|", "C432,SHDC|"),
    "no last comma": RECORD.replace("C432,|", "C432|"),
    "no last bar": RECORD[:-1],
    "no closing passes": RECORD.replace("p!|mb|p|", "p!|"),
    "chat": RECORD.replace("mb|p|", f"nt|host: a|ok|nt|see {SEATS} too|pg||mb|p|"),
    "runs of moves": RECORD.replace("mb|p|mb|p!|mb|p", "mb|pp!p").replace("|pc|C5|pc|", "C5"),
    "an undo": RECORD.replace("mb|p|", "mb|2C|an|x|ub|1|mb|p|", 1).replace(
        "pc|CK|", "pc|CQ|pc|C8|up|2|pc|CK|"
    ),
    "names last": RECORD[22:].replace("sv|e|", f"sv|e|{RECORD[:22]}"),
    "suit symbols": RECORD.replace("|C", "|♣️").replace("S765H432", "♠765♥432"),
    "a raw link": f"{VIEWER}bbo=y&lin={RECORD}",
    "an encoded link": f"{VIEWER}lin={quote(RECORD)}",
    "only spaces encoded": f"{VIEWER}lin={RECORD.replace(' ', '%20')}",
    "plus for a space": f"{VIEWER}lin={quote_plus(RECORD)}&tbt=y",
    "encoded twice": f"{VIEWER}lin={quote(quote_plus(RECORD))}",
    "encoded, with no address": quote(RECORD),
    "a link inside a filter's": FILTER + quote_plus(f"{VIEWER}lin={quote(RECORD)}") + "&d=1",
    "seats": SEATS,
    "seats with no scheme": SEATS[12:],
    "seats from a page's source": f'<a href="{SEATS.replace("&", "&amp;")}">Play</a>',
    "seats with a remark": SEATS.replace("p=ca", "p={see https://a.test/?b=1 first}ca"),
    "seats with an encoded remark": SEATS.replace("p=ca", "p=ca%7Bthe%20top%7D"),
    "seats with spaces": SEATS.replace("%20", " "),
    "seats in a sentence": f"Look ({SEATS}). Was 8 right?",
    "seats in a filter's link": f"{FILTER}{quote_plus(SEATS)}&data=1",
}


def read(text):
    return lin.read(text.encode())


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_board_reads_alike_however_it_is_spelt(spelling):
    (board,), problems = reading = read(SPELLINGS[spelling])
    assert (problems, reading.assumed) == ([], [])
    assert (board.number, board.dealer, board.vulnerable, board.result) == ("3", 2, "ew", 8)
    assert board.players == {0: "Ada Fenn", 1: "Bo", 2: "Cy", 3: "Zoë"}
    assert board.layout.endswith("/ JC QC KC AC 2D 3D 4D 5H 6H 7H 8S 9S TS")
    assert " ".join(board.state().moves) == "bid 1NT pass pass pass AC TC 5C 2C KC 9C"
    assert board.explanations == {0: "12-14, 2+ ♥ & so on", 2: ""}


VUGRAPH = f"""vg|Larkfield Cup,Final,I,3,5,Otters,0,Herons,0|
rs|1NN+2,3NSx-1,PASS,1NN=,,|
pn|a,b,c,d,e,f,g,~~M123|pg||
qx|o3|st||{DEAL}sv|e|{AUCTION}{PLAY}mc|8|pg||
qx|c3|st||md||mb|p|mb|p|pg||
qx|o4|st||{DEAL}sv|b|pg||
qx|c4|st||{DEAL}sv|b|mb|2H|mb|p|mb|p|mb|p|mb|p|pg||
qx|o5|pg||
"""


def test_a_vugraph_has_two_rooms_and_a_list_of_results():
    boards, problems = read(VUGRAPH)
    assert problems == []
    assert [(each.number, each.room, each.line, each.vulnerable) for each in boards] == [
        ("3", "open", 1, "ew"),
        ("3", "closed", 5, "ew"),
        ("4", "open", 6, "both"),
        ("4", "closed", 7, "both"),
    ]
    assert [each.players[3] for each in boards] == ["d", "Robot", "d", "Robot"]
    scores = [each.outcome and each.outcome.score(each.vulnerable) for each in boards]
    assert scores == [150, -100, 0, None]
    assert (boards[3].occasion, boards[3].tags["VisitTeam"]) == ("Larkfield Cup, Final", "Herons")


def test_where_a_vugraph_contradicts_itself_the_choice_is_said():
    claim, broken_off, extra_pass, contract = map(str, read(VUGRAPH).assumed)
    assert claim.startswith("Board 3: The play or the claim gives other tricks")
    assert "breaks off before the contract in the list of results, “3NSx-1”" in broken_off
    assert "A pass after the end" in extra_pass
    assert contract.startswith("Board 4: The list of results has “1NN=”")


@pytest.mark.parametrize(
    ("title", "listed", "awards"),
    [
        ("x,IMPs,P,7,8", "--,--,,2.5", [(-2.5, None, None), (2.5, None, None)]),
        ("x,,P,7,8", ",,62.5%,37.5%", [(None, None, 62.5), (None, None, 37.5)]),
        ("x,,P,7,8", ",,420,", [(None, None, None)] * 2),
    ],
)
def test_one_tables_session_has_its_awards_and_no_room(title, listed, awards):
    (board,) = read(f"vg|{title}|mp|{listed}|qx|o8|{RECORD}").boards
    assert (list(board.awards), board.room) == (awards, "")


@pytest.mark.parametrize("between", ["", "\n", "\n\nand this one:\n\n"])
def test_records_follow_one_another_and_lend_no_names(between):
    records = [RECORD, f"st||{DEAL}sv|o|", f"{DEAL}ah|Board 9|sv|n|mb|p|", RECORD, SEATS]
    boards, problems = read(between.join(records[:4]) + f"\n{records[4]}\n{records[1]}")
    assert problems == []
    assert [(each.number, len(each.players), len(each.moves)) for each in boards] == [
        ("3", 4, 10),
        ("?", 0, 0),
        ("9", 0, 1),
        ("3", 4, 10),
        ("3", 4, 10),
        ("?", 0, 0),
    ]


def test_a_plus_that_ends_an_explanation_is_no_space():
    link = f"{VIEWER}lin={DEAL}mb|1N|an|15+|"
    assert read(link).boards[0].explanations == {0: "15+"}


def test_a_link_may_give_a_contract_alone_and_what_it_leaves_out_is_said():
    link = SEATS.replace("&d=n&v=e&b=3", "&b=2").partition("&a=")[0] + "&a=-1nn&p=ca"
    (board,), _ = reading = read(link)
    assert (board.auction, board.contract, board.play) == ((), (1, "NT", 1, 2), ("AC",))
    assert (board.dealer, board.vulnerable) == (3, "ns")
    assert [each.arguments[-1][1].key for each in reading.assumed] == ["dealer", "vulnerability"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("S765H", "S76H", "S holds 12 cards"),
        ("S765H", "SA76H", "ace of spades twice"),
        ("S765H", "765H", "does not start with a suit"),
        ("S765H", "S76xH", "not a card"),
        ("sv|e", "sv|q", "not a vulnerability"),
        ("mb|p!", "mb|1C", "not legal"),
        ("mb|p!", "mb|8S", "not a call"),
        ("pc|CT", "pc|DA", "able to follow suit"),
        ("pc|CK", "pc|CA", "without holding it"),
        (AUCTION, "", "no contract"),
    ],
)
def test_a_bad_board_is_reported_and_the_rest_still_open(old, new, cause):
    boards, (problem,) = read("\n".join([RECORD, RECORD.replace(old, new), RECORD]))
    assert (len(boards), problem.line) == (2, 2)
    assert cause in problem.cause


@pytest.mark.parametrize("claim", ["13", "14", "all"])
def test_a_claim_that_cannot_be_right_is_left_out(claim):
    (board,), _ = reading = read(RECORD.replace("mc|8", f"mc|{claim}"))
    assert board.outcome is None
    assert "does not fit the tricks" in str(*reading.assumed)


def test_a_record_that_is_cut_short_is_read_as_far_as_it_goes():
    (board,), _ = reading = read(RECORD.partition("K|pc|C9")[0])
    assert len(board.play) == 4
    assert "breaks off" in str(*reading.assumed)


@pytest.mark.parametrize(
    "link",
    [
        f"{VIEWER}bbo=y&myhand=M-123456-1700000000",
        f"{VIEWER}linurl=https://a.test/boards.lin",
        f"{VIEWER}bbo=y&linurl=https://www.bridgebase.com/tools/vugraph_linfetch.php?id=1&n=2",
        "https://tinyurl.bridgebase.com/abcd1234",
        "tinyurl.com/abcd1234",
        "Board 5 was fun: https://short.test/abcd\nAda",
    ],
)
def test_a_link_with_no_cards_says_what_to_do(link):
    boards, (problem,) = read(link)
    assert boards == []
    assert "holds no cards" in problem.cause


def test_the_encoding_is_found_as_for_pbn():
    korean = RECORD.replace("Zoë", "홍길동")
    assert lin.read(korean.encode("cp949"), "cp949").boards[0].players[3] == "홍길동"
    assert lin.read(korean.encode("utf-16")).boards[0].players[3] == "홍길동"
    assert lin.read(RECORD.encode("cp1252")).is_assumed
    with pytest.raises(ValueError, match="as bytes"):
        lin.read(RECORD)


def test_export_keeps_the_explanations_and_the_room():
    board = read(VUGRAPH).boards[0]
    text = pbn.write([board])
    (back,) = pbn.read(text.encode()).boards
    assert (back.explanations, back.room, back.result) == (board.explanations, "open", 9)
    (theirs,) = referee("endplay.parsers.pbn").loads(text)
    assert [call.announcement for call in theirs.auction[:2]] == [board.explanations[0], None]


def test_we_read_what_endplay_writes():
    state = finished(fs.new_game("bridge", deal=5), "easy", rounds=6)
    ours = pbn.read(exported(state).encode()).boards
    text = referee("endplay.parsers.lin").dumps(
        referee("endplay.parsers.pbn").loads(exported(state))
    )
    assert [(each.dealt, each.outcome, each.play) for each in read(text).boards] == [
        (each.dealt, each.outcome, each.play) for each in ours
    ]


@given(
    st.sampled_from([RECORD, VUGRAPH, SEATS, SPELLINGS["an encoded link"]]),
    st.integers(0, len(VUGRAPH)),
    st.integers(0, 9),
    st.text(max_size=4) | st.sampled_from(["|", "\n", ",", "&", "%", "(", "{", "ub|9|", "²"]),
)
def test_any_damage_gives_a_playable_board_or_a_problem(text, at, cut, inserted):
    boards, problems = read(text[:at] + inserted + text[at + cut :])
    assert boards or problems
    for board in boards:
        assert pbn.read(pbn.write([board]).encode()).boards[0].state() == board.state()
