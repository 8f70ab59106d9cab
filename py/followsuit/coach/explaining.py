"""One move explained: its rival, the idea that tells them apart, and what is at stake.

Every sentence leaves by way of `_say`, which drops it unless the checker bears it out.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from followsuit.core.cards import CARDS, Card, Cards
from followsuit.core.messages import Message
from followsuit.core.thinking import Thinking, finished
from followsuit.core.view import AnyView
from followsuit.players.estimates import CERTAIN, Estimates, best_move
from followsuit.players.lines import Playouts

from .case import Case
from .checking import Checker
from .choice import AnyChoice, Choice
from .coach import Coach
from .odds import Odds, in_words
from .principles import Principle, principle_of
from .sentences import FILLED_IN, Said, sentence_of
from .texts import Basic, Compare, Plain

_TELLING = CERTAIN // 25
"""Two chances are compared only if they differ by this much."""
_RUNNERS_UP, _OUTSIDERS = 2, 3


class Explained(NamedTuple):
    reasons: tuple[Message, ...]
    principle: Principle
    """The one that the move follows or, if it is clearly worse than the best, neglects."""
    rival: str | None = None
    odds: Odds | None = None
    said: tuple[Said, ...] = ()
    """The sentences that the reasons are made of, for an audit."""


class Explainer:
    """For one decision. Moves that differ by less than `noise` are about as good as each other.

    `usual` gives the moves that a person is likely to have thought of.
    """

    def __init__(
        self,
        coach: Coach[Any],
        noise: int,
        view: AnyView,
        estimates: Estimates,
        playouts: Playouts,
        usual: Callable[[], Thinking[Sequence[str]]],
    ) -> None:
        self._coach, self._noise, self.view, self.estimates = coach, noise, view, estimates
        self._playouts, self._usual = playouts, usual
        self.known, self.best = coach.knowledge(view), best_move(estimates)
        self._groups = coach.equals(view, self.known) if self.known.playable else ()
        self._explained: dict[str, Explained] = {}

    @cached_property
    def checker(self) -> Checker:
        seen = Case.as_seen(self._coach, self._noise, self.view, self.estimates)
        return Checker(seen, self._playouts)

    def of(self, move: str) -> Explained:
        """Its reasons speak to the seat of the view."""
        return finished(self.explaining(move))

    def explaining(self, move: str) -> Thinking[Explained]:
        if move not in self._explained:
            self._explained[move] = yield from self._explaining(move)
        return self._explained[move]

    def giving(self, cards: Cards) -> Thinking[Explained]:
        """Several cards that are given away at once, as one choice."""
        first, *rest = map(str, cards)
        choice = self.choice(first, first)._replace(with_it=tuple(rest))
        said: list[Said] = []
        for message in self._coach.gift(self.view, cards):
            if len(said) < 2 and (each := (yield from self._say(message, choice))):
                said.append(each)
        if not said:
            return (yield from self.explaining(first))._replace(rival=None)
        return self._put(said, principle_of(said[0].message))

    @cached_property
    def inferences(self) -> Explained:
        """What is known of the hidden hands, and how."""
        choice = self.choice(self.best, self.best)
        lines = self._coach.inferences(self.view, self.known)
        return self._put([finished(self._say(line, choice)) for line in lines], Basic.judgement)

    def ideas(self, move: str, rival: str) -> list[Message]:
        """Every idea that holds of one move against another, most telling first."""
        choice = self.choice(move, rival)
        ideas = (*self._coach.ideas(choice), *self._coach.causes(choice))
        said = (finished(self._say(idea, choice)) for idea in ideas)
        return [self._worded(each) for each in said if each]

    def is_moot(self) -> bool:
        """Whether the choice cannot matter."""
        return finished(self._moot(self.best)) is not None

    def are_equal(self, move: str, other: str) -> bool:
        pair = {CARDS.get(move), CARDS.get(other)}
        return move == other or any(pair <= {*group} for group in self._groups)

    def choice(self, move: str, rival: str) -> AnyChoice:
        return Choice(self.view, self.known, self.estimates, move, rival)

    def _explaining(self, move: str) -> Thinking[Explained]:
        if moot := (yield from self._moot(move)):
            return self._put([moot], principle_of(moot.message))
        if self.are_equal(move, self.best):
            return (yield from self._recommended(move))
        choice = self.choice(self.best, move)
        if choice.gain < self._noise:
            return (yield from self._allowed(choice))
        return (yield from self._faulted(choice))

    def _moot(self, move: str) -> Thinking[Said | None]:
        own = self._coach.moot(self.view, self.known)
        sentences = [*filter(None, [own]), Plain.forced()]
        if all(self.are_equal(each, self.best) for each in self.view.moves):
            sentences.append(Plain.all_equal())
        if len({each.value for each in self.estimates.values()}) == 1:
            sentences += self._indifference()
        return (yield from self._first(sentences, self.choice(move, move)))

    def _indifference(self) -> list[Message]:
        return [] if self._coach.gives_a_sign(self.known) else [Plain.all_close()]

    def _recommended(self, move: str) -> Thinking[Explained]:
        """The rival is a likely mistake, if there is one: the best that an idea tells apart."""
        likely, unlikely = yield from self._rivals(move)
        if not (mistakes := [choice for choice in likely if choice.gain >= self._noise]):
            return (yield from self._close_call(likely))
        outsiders = [choice for choice in unlikely if choice.gain >= self._noise][:_OUTSIDERS]
        for choices in (mistakes, outsiders):
            if idea := (yield from self._idea(choices)):
                if self._coach.is_far_fetched(idea.choice):
                    return self._put([idea], principle_of(idea.message), idea.choice.rival)
                stake, odds = yield from self._stake(idea.choice, idea.choice, idea)
                return self._put([idea, stake], principle_of(idea.message), idea.choice.rival, odds)
        choice = mistakes[0]
        stake, odds = yield from self._stake(choice, choice)
        no_rule = yield from self._say(Plain.no_rule(), choice)
        return self._put([no_rule, stake], Basic.judgement, choice.rival, odds)

    def _rivals(self, move: str) -> Thinking[tuple[list[AnyChoice], list[AnyChoice]]]:
        """Those that a person would likely weigh, and the rest. Each list has the best first."""
        rated = self.estimates
        ranked = sorted(rated, key=lambda each: (-rated[each].value, -rated[each].nudge))
        choices = [self.choice(move, each) for each in ranked if not self.are_equal(move, each)]
        usual = yield from self._usual()
        likely = [c for n, c in enumerate(choices) if n < _RUNNERS_UP or c.rival in usual]
        is_tempting = self._coach.is_tempting
        unlikely = [each for each in choices if each not in likely and is_tempting(each)]
        weighed = [each for each in likely if each.rival in usual or is_tempting(each)]
        return weighed or likely, unlikely

    def _close_call(self, likely: list[AnyChoice]) -> Thinking[Explained]:
        idea = yield from self._idea(likely, with_causes=False)
        choice = idea.choice if idea else likely[0]
        sentences = [Plain.close()] if idea else [Plain.rival_as_good(), Plain.custom()]
        first = yield from self._first([*self._indifference(), *sentences], choice)
        telling = idea or first
        principle = principle_of(telling.message) if telling else Basic.close_call
        return self._put([first, idea], principle, choice.rival)

    def _allowed(self, choice: AnyChoice) -> Thinking[Explained]:
        """`choice` is of Expert's move against the one that is explained, here and below."""
        fine = yield from self._say(Plain.no_worse(), choice.reversed())
        idea = yield from self._idea([choice], with_causes=False)
        leaning = idea and (yield from self._say(Compare.preferred(), choice))
        principle = principle_of(idea.message) if idea else Basic.close_call
        return self._put([fine, (leaning, idea)], principle, choice.move)

    def _faulted(self, choice: AnyChoice) -> Thinking[Explained]:
        idea = yield from self._idea([choice])
        better = yield from self._say(Compare.better() if idea else Plain.better_anyway(), choice)
        stake, odds = yield from self._stake(choice, choice.reversed(), idea)
        principle = principle_of(idea.message) if idea else Basic.judgement
        return self._put([(better, idea), stake], principle, choice.move, odds)

    def _idea(self, choices: list[AnyChoice], with_causes: bool = True) -> Thinking[Said | None]:
        """A sentence that is as true of the rival is no reason."""
        sources = (self._coach.ideas, self._coach.causes)[: 2 if with_causes else 1]
        for source, choice in ((source, choice) for source in sources for choice in choices):
            yield
            for idea in source(choice):
                if said := (yield from self._say(idea, choice)):
                    turned = choice.reversed()
                    alike = [each for each in source(turned) if each.template is idea.template]
                    if source == self._coach.causes or not (yield from self._first(alike, turned)):
                        return said
        return None

    def _stake(
        self, choice: AnyChoice, explained: AnyChoice, idea: Said | None = None
    ) -> Thinking[tuple[Said | None, Odds | None]]:
        """What the better move gains, and the odds that this states of the explained one."""
        if (own := self._coach.stake(explained)) and (yield from self._say(own[0], explained)):
            return Said(own[0], explained), own[1]
        is_named = not idea or bool({"other", "rival"} & sentence_of(idea.message).blanks)
        if pair := (yield from self._telling_odds(choice)):
            said = yield from self._first(_compared(*pair, is_named), choice)
            return said, pair[explained.move != choice.move] if said else None
        return (yield from self._say(self._coach.margin(choice, is_named), choice)), None

    def _telling_odds(self, choice: AnyChoice) -> Thinking[tuple[Odds, Odds] | None]:
        """Figures are quoted only where they lean the way of the advice, and help to choose."""
        after_the_move = yield from self._coach.foreseeing(choice)
        after_the_rival = yield from self._coach.foreseeing(choice.reversed())
        for ours, theirs in zip(after_the_move, after_the_rival, strict=True):
            is_ahead = ours.chance - theirs.chance >= _TELLING
            if is_ahead and in_words(ours.chance) != in_words(theirs.chance):
                return ours, theirs
        return None

    def _say(self, message: Message, choice: AnyChoice) -> Thinking[Said | None]:
        return Said(message, choice) if (yield from self.checker.holds(message, choice)) else None

    def _first(self, messages: Iterable[Message], choice: AnyChoice) -> Thinking[Said | None]:
        for message in messages:
            if said := (yield from self._say(message, choice)):
                return said
        return None

    def _put(
        self,
        parts: Sequence[Said | tuple[Said | None, Said | None] | None],
        principle: Principle,
        rival: str | None = None,
        odds: Odds | None = None,
    ) -> Explained:
        """Each part is one reason. A pair of sentences is one too."""
        reasons: list[Message] = []
        said: list[Said] = []
        for part in filter(None, parts):
            said += (sentences := [*filter(None, [part] if isinstance(part, Said) else part)])
            match [*map(self._worded, sentences)]:
                case [alone]:
                    reasons.append(alone)
                case [first, why]:
                    reasons.append(Compare.because(first=first, why=why).to(self.view.seat))
        return Explained(tuple(reasons), principle, rival, odds, tuple(said))

    def _worded(self, said: Said) -> Message:
        message, choice = said
        case, sentence = self.checker.case_of(choice), sentence_of(message)
        words = {name: getattr(case, name) for name in FILLED_IN if name in sentence.blanks}
        for name in words.keys() & {"move", "rival"}:
            other = choice.rival if name == "move" else choice.move
            words[name] = self._coach.name_beside(self.view, words[name], other)
        shown = [(name, each) for name, each in message.arguments if name in sentence.blanks]
        whole: Message = self._renamed(Message(sentence, (*shown, *words.items())))
        return whole.to(self.view.seat)

    def _renamed(self, word: Any) -> Any:
        if isinstance(word, Message):
            arguments = tuple((name, self._renamed(each)) for name, each in word.arguments)
            return Message(word.template, arguments)
        if isinstance(word, Card):
            return self._coach.as_called(self.view, word)
        return tuple(map(self._renamed, word)) if type(word) is tuple else word


def _compared(ours: Odds, theirs: Odds, is_rival_named: bool) -> list[Message]:
    """The first of these that holds is said."""
    words = {"ours": ours, "theirs": theirs, "event": ours.event, "less": in_words(theirs.chance)}
    chances = Compare.chances if is_rival_named else Compare.chances_against
    return [Compare.makes_sure(**words), chances(chance=in_words(ours.chance), **words)]
