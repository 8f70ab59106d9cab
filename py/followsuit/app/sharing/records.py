"""A game's record: sending the one in sight, and opening one that is brought."""

from collections.abc import Sequence
from functools import partial

from followsuit.core.errors import BadInput
from followsuit.core.record import is_record, write_record
from followsuit.core.texts import Refuse
from followsuit.presentation.extras import Brought, Reader, Sheet, drawn
from followsuit.presentation.nodes import el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import file_button

from ..address.links import link_to
from ..app import App
from ..dialogs import Panel
from ..review.modes import open_review
from ..review.place import InReview
from ..screens.modes import Reading
from ..storage.json_text import text_of
from ..storage.played import state_of
from ..texts import Share
from ..ui import bar
from ..ui.fields import field, link_field


def sending(app: App, say: Translator) -> Sheet:
    whole = app.mode.whole_game
    record, rounds = write_record(whole), len(whole.past)
    is_partway = rounds and not whole.over and whole == whole.finished_rounds()
    text = el("textarea", record, readonly=True, rows="7")
    content = [
        el("p", say(say.rounds.shared_so_far(n=rounds) if is_partway else Share.share_help)),
        link_field(say, link_to(app.host.address(), InReview(record, seat=app.mode.seat))),
        field(say, Share.record, text, "copy", Share.copy),
        drawn(app.extras, "sharing", bar.sight(say, app.mode)),
    ]
    return Sheet(Share.share, content)


def ask_for_one(app: App) -> None:
    app.dialog = Panel("record", partial(_asking, app))


def make_room_to_answer(app: App) -> None:
    """A drop or a paste may come at the table, which has no place for a refusal."""
    if not (app.dialog or isinstance(app.mode, Reading)):
        ask_for_one(app)


def open_brought(app: App, files: Sequence[Brought]) -> None:
    """A record of ours, or else whatever format the game shares with other programs."""
    read = next(iter(_readers(app).values()), None)
    text = text_of(files[0].data, "replace")  # a record is ASCII, whatever the greeting round it
    if is_record(text) and not (read and files[1:]):
        open_review(app, state_of(app.name, text))
    elif read:
        read(files)
    else:
        raise BadInput(Refuse.record_header())


def _readers(app: App) -> dict[str, Reader]:
    return {name: read for extra in app.extras for name, read in extra.readers().items()}


def _asking(app: App, say: Translator) -> Sheet:
    formats = tuple(_readers(app))
    label = Share.paste_either(format=formats) if formats else Share.paste
    text = el("textarea", "", rows="8", spellcheck="false")
    file = el(
        "div buttons", file_button("record", say(Share.from_file), takes_several=bool(formats))
    )
    return Sheet(Share.open_record, [field(say, label, text, "open-record", Share.open), file])
