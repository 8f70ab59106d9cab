"""The typeface has every character that the site shows."""

import io

from fontTools.ttLib import TTFont

from followsuit.site import font
from followsuit.site.bytecode import PACKAGE
from followsuit.site.pages import WWW

ONLY_READ = "\n♢♤♦♧—‐„🃏"
"""They are forgiven in what a person types, and never shown."""
EMOJI = "🟩🟨🟥"
"""In the result that is pasted into a chat. The device draws them, in colour."""


def test_every_character_in_use_is_in_both_weights_under_a_name_of_its_own():
    used, held = font.characters_in(PACKAGE, WWW / "pages"), {}
    for face in font.faces(used):
        cut = TTFont(io.BytesIO(face.data))
        held.setdefault(face.weights, set()).update(map(chr, cut.getBestCmap()))
        assert "SUIT" not in cut["name"].getBestFullName()
    needed = used - {*ONLY_READ, *EMOJI}
    assert [needed - characters for characters in held.values()] == [set(), set()]
