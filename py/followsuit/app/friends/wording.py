"""What must be said of a game for a comparison to be fair."""

from followsuit.core.messages import Message

from ..play.levels import has_opponents, has_partners
from ..storage.played import Played
from ..texts import Setting
from .texts import Rank


def players_met(played: Played) -> tuple[Message, ...]:
    """Only the levels that had a seat in it."""
    rules, (level, partner) = played.state.rules, played.levels
    opponents = Rank.opponents(level=getattr(Setting, level)())
    partners = (Rank.partner if has_opponents(rules) else Rank.crew)(
        level=getattr(Setting, partner)()
    )
    return (*[opponents] * has_opponents(rules), *[partners] * has_partners(rules))


def marks(played: Played, is_later: bool = False) -> tuple[Message, ...]:
    """`is_later` where an earlier game of the same person's is known."""
    hints = len(played.help.hinted)
    return (*[Rank.hints(n=hints)] * bool(hints), *[Rank.repeat()] * (played.is_repeat or is_later))
