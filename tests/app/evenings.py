"""Files of boards, as a club or BBO would give them."""

import followsuit as fs
from followsuit.games.bridge import pbn
from followsuit.games.bridge.pbn.exchange import exported
from tests.app.fakes import Tab, texts_in
from tests.support import after, finished

DEAL = "N:AKQJ6.AKQ9.Q952. T73.T62.A64.KT76 852.J543.K73.Q84 94.87.JT8.AJ9532"
NAMES = ("Ada Fenn", "Bo Quill", "Cy Marsh", "Di Thorn")
OTHERS = ("Eli Rook", "Fay Lund", "Gus Hale", "Ida Pike")
"""Both from South, clockwise."""
AUCTION = "2C Pass 2D Pass\n2S Pass 3S Pass\n4S Pass Pass Pass"
PLAY = "H2 H3 H7 H9\nS3 S2 S4 SA\nS7 S5 S9 SK\n*"


def record(number=1, names=NAMES, tricks=10, auction=AUCTION, play=PLAY, more=""):
    """North plays four spades, and claims after three tricks."""
    seats = zip(("South", "West", "North", "East"), names, strict=False)
    players = "".join(f'[{seat} "{name}"]\n' for seat, name in seats)
    calls = f'[Auction "N"]\n{auction}\n' if auction else ""
    cards = f'[Play "E"]\n{play}\n' if play else ""
    return (
        f'[Event "Larkfield Cup"]\n[Board "{number}"]\n{players}[Dealer "N"]\n'
        f'[Vulnerable "None"]\n[Deal "{DEAL}"]\n[Declarer "N"]\n[Contract "4S"]\n'
        f'[Result "{tricks}"]\n{calls}{more}{cards}\n'
    ).encode()


def traveller(*rows, number=1):
    """Each row has both pairs, the contract, declarer and the tricks."""
    columns = "PairId_NS;PairId_EW;Contract;Declarer;Result"
    table = f'[ScoreTable "{columns}"]\n' + "\n".join(rows)
    return f'[Board "{number}"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n{table}\n\n'.encode()


def played_out(deal, number, names=NAMES, moves=""):
    """By beginners, who make mistakes."""
    state = fs.new_game("bridge", deal=deal, options={"scoring": "duplicate"})
    (board,) = pbn.read(exported(finished(after(state, moves), "easy")).encode()).boards
    players = dict(zip(("South", "West", "North", "East"), names, strict=True))
    tags = board.tags | players | {"Board": str(number), "Event": "Larkfield Cup"}
    return pbn.write([board._replace(tags=tags)]).encode()


def opened(*files, storage=None):
    tab = Tab("?deal=1&pace=instant&level=easy&partner=normal", storage, "bridge")
    return tab.press("boards").open_file("record", *files)


def answered(tab, words):
    """Taps the first answer that reads so."""
    answers = (each for kind in ("second", "link") for each in tab.nodes(kind))
    found = next(each for each in answers if texts_in(each) == [words])
    return tab.press(found.attributes["data-action"], found.attributes["value"])


def rows(tab):
    """What the eye sees of each line of the list."""

    def seen(node):
        if node.attributes.get("class") == "sr":
            return []
        if isinstance(node.content, str):
            return [node.content]
        return [words for child in node.content for words in seen(child)]

    return [" ".join(seen(row)) for row in tab.nodes("row")]
