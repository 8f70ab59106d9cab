"""What a game tells the coach. The defaults serve any game in which tricks are wanted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic

from followsuit.core.cards import CARDS, Card, Cards
from followsuit.core.messages import Message
from followsuit.core.rules import POINT, Hands
from followsuit.core.thinking import Thinking
from followsuit.players.knowledge import Knowledge
from followsuit.players.playouts import points_lead

from . import differences, following, inferences, leading
from .choice import Choice, V
from .odds import Odds
from .principles import Principle
from .texts import Compare


class Coach(Generic[V]):
    principles: tuple[Principle, ...] = ()
    """The game's own, for the glossary."""

    def knowledge(self, view: V) -> Knowledge:
        return Knowledge(view)

    def ideas(self, choice: Choice[V]) -> Iterable[Message]:
        """Why the move may be better than its rival, most telling first. Each is a `Reason`.

        One whose claims fail is dropped, and so is one that also holds the other way round.
        """
        if not choice.is_of_cards:
            return ()
        return following.ideas(choice) if choice.known.best else leading.ideas(choice)

    def causes(self, choice: Choice[V]) -> Iterable[Message]:
        """Where the move matters and no idea holds: `Reason`s that only say what then differs."""
        return differences.of_tricks(choice) if choice.is_of_cards else ()

    def is_tempting(self, choice: Choice[V]) -> bool:
        """Whether anybody who weighs the move would think of this rival."""
        return True

    def is_far_fetched(self, choice: Choice[V]) -> bool:
        """Whether a hint should give no stake, since even its likeliest rival is not worth one."""
        return False

    def is_weighty(self, choice: Choice[V]) -> bool:
        """Whether a clear gain on the rival is of the kind that makes a puzzle."""
        return True

    def gift(self, view: V, cards: Cards) -> Iterable[Message]:
        """`Reason`s for several cards that are given away at once. Two at most are said."""
        return ()

    def prospects(self, choice: Choice[V]) -> Iterable[Odds]:
        """The chances after the move, most telling first. The rival's must list the same events."""
        return ()

    def foreseeing(self, choice: Choice[V]) -> Thinking[Iterable[Odds]]:
        """The same, with pauses, for a coach whose chances take a search."""
        yield
        return self.prospects(choice)

    def stake(self, choice: Choice[V]) -> tuple[Message, Odds | None] | None:
        """A `Sentence` for a stake that is better put otherwise than by two chances or a margin.

        The move may be the worse of the two. The odds are those that it states of the move.
        """
        return None

    def margin(self, choice: Choice[V], is_rival_named: bool) -> Message:
        """A `Sentence` on what the move gains."""
        sentence = Compare.gains if is_rival_named else Compare.gains_on
        return sentence(amount=self.amount(choice.view, choice.gain))

    def moot(self, view: V, known: Knowledge) -> Message | None:
        """A `Reason` why the choice cannot matter, if the position shows one."""
        return None

    def gives_a_sign(self, known: Knowledge) -> bool:
        """Whether the move tells an ally something, and so matters even if no value shows it."""
        return False

    def equals(self, view: V, known: Knowledge) -> Sequence[Cards]:
        """The playable cards, in groups that do just the same."""
        return known.runs()

    def name(self, view: V, move: str) -> Message:
        """A move as a noun, to fit "with …"."""
        return Compare.card(card=CARDS[move]) if move in CARDS else Compare.quoted(move=move)

    def name_beside(self, view: V, move: str, other: str) -> Message:
        """In a sentence that weighs it against the other."""
        return self.name(view, move)

    def as_called(self, view: V, card: Card) -> Card:
        """The same card, spoken of by what it is in this round."""
        return card

    def amount(self, view: V, value: int) -> Message:
        """A difference in value, with its unit."""
        return Compare.points(n=self.figure(view, value).lstrip("+"))

    def has_unit(self, view: V) -> bool:
        """Whether an amount means anything for this decision."""
        return True

    def figure(self, view: V, value: int) -> str:
        """A move's value, beside its bar."""
        return signed(value, 1)

    def scale(self, view: V) -> Message:
        """What the bars measure."""
        return Compare.scale()

    def inferences(self, view: V, known: Knowledge) -> Iterator[Message]:
        """`Sentence`s on what is known of the hidden hands, and how."""
        return inferences.from_the_play(known)

    def is_plausible(self, view: V, hands: Hands) -> bool:
        """Whether an imagined layout fits the bids so far."""
        return True

    def score(self, view: V, board: Any) -> int:
        """What a round that ended so is worth to the seat."""
        return points_lead(view, board)

    def result(self, view: V, board: Any) -> Message:
        """How that round ended, as a clause. Rounds with different scores must read differently."""
        return Compare.lead(n=signed(self.score(view, board), 1).removesuffix(".0"))


def signed(value: int, decimals: int) -> str:
    """In points, with a true minus sign."""
    rounded = round(value / POINT, decimals)
    return f"{rounded:+.{decimals}f}".replace("-", "−") if rounded else f"{0:.{decimals}f}"
