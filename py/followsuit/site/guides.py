"""Turns the guides, the family page and the glossary into HTML with pictures of cards."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup

from followsuit import games
from followsuit.app.glossary import TERMS
from followsuit.app.nodes import Node, el, html
from followsuit.app.screens.parts import Voice, face
from followsuit.core.cards import parse_cards
from followsuit.core.game import Game
from followsuit.core.scene import PLACES, seat_name
from followsuit.core.text import Language

from .bytecode import PACKAGE
from .texts import Site


class Guide(NamedTuple):
    article: Markup
    sections: list[tuple[str, str]]
    """The anchor and the words of each heading."""


def guide(templates: Environment, game: Game, language: Language) -> Guide:
    say, rules = Voice(language), game.rules()

    def seating(caption: str) -> Markup:
        ours = rules.side_of(0)
        names = [
            Site.partner(seat=seat_name(seat)) if ours == (0, seat) else seat_name(seat)
            for seat in range(4)
        ]
        seats = [
            el(f"span at-{PLACES[4][seat]}{' ours' * (seat in ours)}", say(names[seat]))
            for seat in range(4)
        ]
        return _figure(el("div seating", seats), caption)

    house_rules = [(say(rule.label), say(rule.help)) for rule in game.table.house_rules.values()]
    source = (PACKAGE / "games" / rules.name / f"guide.{language}.md").read_text(encoding="utf-8")
    markdown = templates.from_string(source).render(
        cards=partial(_cards, say), seating=seating, house_rules=house_rules
    )
    return _rendered(markdown)


def family(templates: Environment, language: Language) -> Guide:
    say = Voice(language)

    def twig(name: str) -> Node:
        table = games.load(name).table
        return el("li", face(parse_cards(table.emblem)[-1]), el("span", say(table.title)))

    def tree(trunk: str, branches: str, caption: str) -> Markup:
        rows = [el("ul", map(twig, names.split())) for names in (trunk, branches)]
        return _figure(el("div tree", rows), caption)

    page = templates.get_template(f"family.{language}.md")
    return _rendered(page.render(cards=partial(_cards, say), tree=tree))


def glossary(language: Language) -> Guide:
    say, other = Voice(language), Voice("ko" if language == "en" else "en")
    entries = [
        [
            el("dt", say(term.name), el("small", other(term.name), lang=other.language)),
            el("dd", say(term.meaning)),
        ]
        for term in TERMS
    ]
    return Guide(Markup(html(el("dl terms", entries))), [])


def _cards(say: Voice, notation: str, caption: str, winner: str = "") -> Markup:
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


def _figure(picture: Node, caption: str) -> Markup:
    return Markup(html(el("figure", picture, el("figcaption", caption))))


def _rendered(markdown: str) -> Guide:
    parser = MarkdownIt().enable("table")
    tokens, sections = parser.parse(markdown), []
    for token, words in pairwise(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            sections.append(("-".join(words.content.lower().split()), words.content))
            token.attrSet("id", sections[-1][0])
    return Guide(Markup(parser.renderer.render(tokens, parser.options, {})), sections)
