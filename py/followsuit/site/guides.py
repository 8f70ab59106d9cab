"""Turns guides, handouts, the family page and the glossary into HTML with pictures of cards."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup

from followsuit import games
from followsuit.app.texts import Bar
from followsuit.coach.principles import Principle, principles_in
from followsuit.coach.texts import Basic, Taking
from followsuit.core.cards import parse_cards
from followsuit.core.messages import Language
from followsuit.core.seats import PLACES, seat_name
from followsuit.game import Game
from followsuit.presentation.glossary import COMMON_TERMS, Term
from followsuit.presentation.lessons import HANDOUT
from followsuit.presentation.nodes import Node, el, html
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import face, seat_face

from .texts import Site

_READER = 0
"""The seat that a guide calls "you"."""


class Guide(NamedTuple):
    article: Markup
    sections: list[tuple[str, str]]
    """The anchor and the words of each heading."""


def guide(templates: Environment, game: Game, language: Language) -> Guide:
    say, rules = Translator(language, _READER, jargon=game.presenter.jargon), game.rules()

    def seating(caption: str) -> Markup:
        ours, places = rules.team_of(_READER), PLACES[rules.seats]
        names = [
            Site.partner(seat=name) if ours == (_READER, seat) else name
            for seat, name in enumerate(seat_name(seat, rules.seats) for seat in range(rules.seats))
        ]
        seats = [
            el(
                f"div at-{place}{' ours' * (seat in ours)}",
                seat_face(say, seat, rules.seats),
                say(names[seat]),
            )
            for seat, place in enumerate(places)
        ]
        return _figure(el(f"div seating for-{rules.seats}", seats), caption)

    house_rules = [
        (say(rule.label), say(rule.help)) for rule in game.presenter.house_rules.values()
    ]
    source = (games.folder(rules.name) / "learn" / f"guide.{language}.md").read_text(
        encoding="utf-8"
    )
    own = games.part(rules.name, "dev", "guide")
    figures = own.figures(say) if own else {}
    markdown = templates.from_string(source).render(
        {name: partial(_drawn, figure) for name, figure in figures.items()},
        cards=partial(_cards, say),
        seating=seating,
        trump=say.jargon.trump().phrase(language),
        house_rules=house_rules,
        analyser=f"../../../{rules.name}/?learn=analyse&lang={language}"
        if game.is_analysed
        else "",
    )
    return _rendered(markdown)


def handout(templates: Environment, game: Game, language: Language) -> Guide:
    say = Translator(language, _READER, jargon=game.presenter.jargon)

    def setting(*options: str) -> Markup:
        labels = [el("span", say(game.presenter.house_rules[each].label)) for each in options]
        return Markup(html(el("small setting", el("b", say(Bar.settings)), labels)))

    path = games.folder(game.rules.name) / "learn" / f"{HANDOUT}.{language}.md"
    page = templates.from_string(path.read_text(encoding="utf-8"))
    return _rendered(page.render(setting=setting))


def family(templates: Environment, language: Language) -> Guide:
    say = Translator(language, _READER)

    def twig(name: str) -> Node:
        presenter = games.load(name).presenter
        return el("li", face(parse_cards(presenter.emblem)[-1]), el("span", say(presenter.title)))

    def tree(trunk: str, branches: str, caption: str) -> Markup:
        rows = [el("ul", map(twig, names.split())) for names in (trunk, branches)]
        return _figure(el("div tree", rows), caption)

    page = templates.get_template(f"family.{language}.md")
    return _rendered(page.render(cards=partial(_cards, say), tree=tree))


def glossary(language: Language) -> Guide:
    say, other = (
        Translator(language, _READER),
        Translator("ko" if language == "en" else "en", _READER),
    )

    def listed(terms: Iterable[Term | Principle]) -> Node:
        entries = [
            [
                el("dt", say(term.name), el("small", other(term.name), lang=other.language)),
                el("dd", say(term.meaning)),
            ]
            for term in terms
        ]
        return el("dl terms", entries)

    words = listed((*COMMON_TERMS, *(own for name in games.GAMES for own in games.terms(name))))
    sections = {"principles": (Site.principles(), principles_in(Taking, Basic))}
    for name in games.GAMES:
        game = games.load(name)
        sections[name] = Site.principles_of(game=game.presenter.title()), game.coach.principles
    headings = [(key, say(title)) for key, (title, principles) in sections.items() if principles]
    lists = [[el("h2", title, id=key), listed(sections[key][1])] for key, title in headings]
    return Guide(Markup(html(el("div", words, lists))), headings)


def _cards(say: Translator, notation: str, caption: str, winner: str = "") -> Markup:
    shown = [
        el(
            f"span {'wins' * (str(card) == winner)}",
            face(card),
            role="img",
            aria_label=say(card.spoken()),
        )
        for card in parse_cards(notation)
    ]
    return _figure(el("div row", shown), caption)


def _drawn(figure: Callable[..., Node], *arguments: object) -> Markup:
    return Markup(html(figure(*arguments)))


def _figure(picture: Node, caption: str) -> Markup:
    return Markup(html(el("figure", picture, el("figcaption", caption))))


def _rendered(markdown: str) -> Guide:
    parser = MarkdownIt().enable("table")
    parser.add_render_rule("table_open", lambda *_: '<div class="table-room"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    tokens, sections = parser.parse(markdown), []
    for token, words in pairwise(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            sections.append(("-".join(words.content.lower().split()), words.content))
            token.attrSet("id", sections[-1][0])
        elif token.type == "td_open" and not any(map(str.isalpha, words.content)):
            token.attrSet("class", "sum")
    return Guide(Markup(parser.renderer.render(tokens, parser.options, {})), sections)
