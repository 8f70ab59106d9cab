"""The screen of the person's own boards."""

from collections.abc import Iterator, Mapping, Sequence

from followsuit.core.cards import parse_cards
from followsuit.core.messages import Message, Text
from followsuit.presentation.extras import Sheet
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, face, file_button, toggle

from ..boards.open_file import OpenFile
from ..presenter import BridgePresenter
from ..texts import Encoding, File
from .asking import who
from .board_list import board_list
from .listing import Listing
from .overall import costliest, figures, progress
from .texts import Bring

COSTLIEST, CHOSEN = "costliest", "chosen"
"""The parts to which the screen can be scrolled."""

_NOTES_IN_SIGHT, _NOTES_LISTED = 4, 50


def invitation(say: Translator, fault: Message | None) -> Sheet:
    sources = ((Bring.club, Bring.club_help), (Bring.online, Bring.online_help))
    cards = el("div fan", map(face, parse_cards(BridgePresenter.emblem)), aria_hidden="true")
    content = [
        el("div pitch", cards, el("p", say(Bring.promise))),
        el("p caution", say(fault)) if fault else None,
        el("section bringing", _ways_in(say, "primary")),
        el("dl sources", [[el("dt", say(name)), el("dd", say(help))] for name, help in sources]),
        el("p help", say(Bring.private)),
    ]
    return Sheet(Bring.title, content)


def summary(
    say: Translator, listing: Listing, encodings: Mapping[str, Text], is_adding: bool, shown: str
) -> Sheet:
    folder, entries = listing.folder, listing.entries()
    occasion, lettered = entries[0].line.board.occasion, folder.lettered
    choice = _encodings(say, lettered, encodings) if lettered else None
    is_sure = lettered and lettered.encoding == lettered.indicated == "utf-8"
    overall = [
        el("p occasion", occasion) if occasion else None,
        None if listing.kept.packed else el("p caution", say(File.not_kept)),
        _notes(say, Bring.left_out, folder.left_out),
        _notes(say, Bring.assumed, folder.assumed),
        None if is_sure else choice,
        who(say, listing),
        figures(say, entries),
        progress(say, listing, entries),
        el("section costliest", costliest(say, listing, entries), data_reveal=shown == COSTLIEST),
    ]
    more = [
        choice if is_sure else None,
        el("h3", say(Bring.more)),
        toggle("adding", say(Bring.add), is_adding),
        _ways_in(say, "second"),
        button("link", "close-file", say(File.forget)),
    ]
    content = [
        el("div overall", overall),
        el("section listed-boards", board_list(say, listing, entries, shown == CHOSEN)),
        el("section bringing", more, key=listing.kept.mark),
    ]
    return Sheet(File.boards(n=len(listing.places)), content)


def _ways_in(say: Translator, kind: str) -> Child:
    text = el("label", say(Bring.paste), el("textarea", "", rows="3", spellcheck="false"))
    return [
        file_button("record", say(Bring.choose), kind, takes_several=True),
        el("p help", say(Bring.drop)),
        el("div field", text, button("second", "open-record", say(Bring.open))),
    ]


def _notes(say: Translator, title: Text, notes: Sequence[Message]) -> Node | None:
    def listed() -> Iterator[Node]:
        yield el("summary", say(title(n=len(notes))))
        yield el("ul", [el("li", say(each)) for each in notes[:_NOTES_LISTED]])
        if unlisted := len(notes[_NOTES_LISTED:]):
            yield el("p", say(File.more_problems(n=unlisted)))

    is_short = len(notes) <= _NOTES_IN_SIGHT
    return el("details caution", listed(), key=title.key, open=is_short) if notes else None


def _encodings(say: Translator, file: OpenFile, encodings: Mapping[str, Text]) -> Node:
    """A file's own word is no proof: an editor that saves it again leaves that as it was."""
    names = {name: say(words) for name, words in encodings.items()}
    for name in (file.indicated, file.encoding):
        names.setdefault(name, name.upper().replace("_", "-"))
    options = [
        el("option", words, key=name, value=name, selected=name == file.encoding)
        for name, words in names.items()
    ]
    choice = el("label", say(Encoding.label), el("select", options, name="encoding"))
    help = Encoding.assumed if file.is_assumed else Encoding.used
    return el("div encoding", el("p help", say(help)), el("div field", choice))
