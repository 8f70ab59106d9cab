"""Standard American Yellow Card, as data.

A page starts with its auctions (see patterns.py) and a colon, and perhaps `when` and some terms
that all its rules need. Each rule on it is a call, what that shows (see terms.py), perhaps `=name`,
and perhaps a force: `!` for a round, `!!` to game, `?` to invite, `.` to sign off. The first rule
that suits the hand makes the call.
"""

from . import defence, general, no_trump, openings, slams, suits

SHORTHAND = {
    "NT1": ("1N", "(1*) 1N", "(1*) P 1N", "(1*) P (1*) 1N"),
    "NT2": ("2N", "2C 2D 2N", "(2*) 2-N", "(2*) P 2-N", "(1*) P 2N"),
    "NT3": ("3N", "2C 2D 3N"),
}
BOOK = "".join(part.PAGES for part in (slams, openings, no_trump, suits, defence, general))
