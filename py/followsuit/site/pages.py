"""Renders the site's HTML."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from followsuit import games
from followsuit.app.learn.basics.game import DECK as BASICS_DECK
from followsuit.app.texts import Bar, Learn
from followsuit.core.cards import CARDS, Card
from followsuit.core.messages import LANGUAGES, Language, Message
from followsuit.core.options import choices_of, with_options
from followsuit.core.texts import Name
from followsuit.presentation.lessons import HANDOUT

from . import licences
from .bytecode import PACKAGE
from .font import FAMILY, Face
from .guides import Guide, family, glossary, guide, handout
from .text_size import adjustable
from .texts import Site, Start

_INSTALLED = Path(__file__).with_name("www")
WWW = _INSTALLED if _INSTALLED.exists() else PACKAGE.parent.parent / "www"
_STYLES = """base text_size frame table seats middle hand asking result side_panel study overview
open_hands dialogs menu passages analysis editor progress friends pages front today"""
PREVIEW = "preview.png"
"""What a chat shows for a link. No page fetches it."""


def _published_at() -> str:
    """Some chats fetch a preview only from a whole address."""
    address = os.environ.get("FOLLOWSUIT_URL", "")
    return address and f"{address.rstrip('/')}/"


class Pages:
    def __init__(self, version: str) -> None:
        self._version = version
        loader = FileSystemLoader([WWW / "pages", WWW, PACKAGE / "games"])
        self._templates = Environment(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(
            Site=Site, Start=Start, Bar=Bar, Learn=Learn, Name=Name, languages=LANGUAGES
        )
        self._templates.globals.update(version=version, language=None, start=None, deck=())
        self._templates.globals.update(game_names=games.GAMES, preview=PREVIEW, preview_title=None)
        self._templates.globals["published_at"] = _published_at()

    def style(self, faces: dict[str, Face]) -> str:
        names = [f"styles/{name}.css" for name in _STYLES.split()]
        names += [f"{game}/page/style.css" for game in games.GAMES]
        sheets = "{% for name in names %}{% include name ignore missing %}{% endfor %}"
        style = self._templates.from_string(sheets).render(names=names, faces=faces, family=FAMILY)
        return adjustable(re.sub(r"/\*.*?\*/|^ +", "", style, flags=re.DOTALL | re.MULTILINE))

    def all(self, assets: dict[str, str], start: dict[str, Any]) -> Iterator[tuple[str, str]]:
        """Each page with its folder. `start` is what the boot script needs for Python."""
        self._templates.globals["assets"] = assets
        yield "licences/", self._licences()
        yield from self._screens(start)
        for language in LANGUAGES:
            yield from self._articles(language)

    def _render(self, template: str, **values: object) -> str:
        return self._templates.get_template(template).render(values)

    def _screens(self, start: dict[str, Any]) -> Iterator[tuple[str, str]]:
        """The front page and the tables. Each holds them all, so that any can become another."""
        listed = {name: games.load(name).presenter for name in games.GAMES}
        titles = {name: Bar.page_title(game=game.title()) for name, game in listed.items()}
        titles[""] = Site.title()
        deck = sorted({card for name in listed for card in _every_card(name)})
        akin = tuple(game.akin_to() for game in listed.values() if game.akin_to)
        for name, title in titles.items():
            page = self._render(
                "screen.html",
                root="../" if name else "./",
                screen=name,
                games=listed,
                not_ours=Site.not_ours(titles=akin),
                titles=titles,
                title=title.text("en"),
                preview_title=name and f"{listed[name].title.en} · {title.text('ko')}",
                description=(listed[name].blurb if name else Site.lead).en,
                start=start,
                deck=deck,
            )
            yield f"{name}/".lstrip("/"), page

    def _articles(self, language: Language) -> Iterator[tuple[str, str]]:
        def page(
            path: str, heading: Message, lead: Message, body: Guide, name: str | None = None
        ) -> tuple[str, str]:
            play = Site.play_game(game=games.load(name).presenter.title()) if name else None
            return f"{language}/{path}", self._render(
                "guide.html",
                root="../" * (1 + path.count("/")),
                path=path,
                name=name,
                language=language,
                heading=heading.text(language),
                title=f"{heading.text(language)} · Follow Suit",
                description=lead.text(language),
                play=play and play.text(language),
                deck=[CARDS[card] for card in sorted({*re.findall(r"#card-(..)", body.article)})],
                **body._asdict(),
            )

        yield page("family/", Site.family(), Site.family_lead(), family(self._templates, language))
        yield page("glossary/", Learn.glossary(), Site.glossary_lead(), glossary(language))
        for name in games.GAMES:
            game = games.load(name)
            heading, body = (
                Site.how_to_play(game=game.presenter.title()),
                guide(self._templates, game, language),
            )
            yield page(f"guide/{name}/", heading, game.presenter.blurb(), body, name)
            if sheet := games.handout(name):
                body = handout(self._templates, game, language)
                yield page(f"guide/{name}/{HANDOUT}/", sheet.title(), sheet.lead(), body, name)

    def _licences(self) -> str:
        groups = licences.components(WWW / "licences", self._version)
        about = {
            "title": "Licences · Follow Suit",
            "description": "The software that this site uses.",
        }
        return self._render("licences.html", root="../", language="en", groups=groups, **about)


def _every_card(name: str) -> list[Card]:
    """Under any one house rule, or in the first lesson."""
    kind = games.load(name).rules
    variants = [
        with_options(kind, {option: value})
        for option, values in choices_of(kind).items()
        for value in values
    ]
    return sorted({*BASICS_DECK, *(card for rules in variants for card in rules.deck())})
