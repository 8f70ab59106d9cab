"""A campaign's log, and its place in the bar."""

from typing import Any

from followsuit.core.rules import Rules
from followsuit.core.scene import Campaign, Chapter

from ..nodes import Child, Node, el
from ..stored.log import Entry, Log
from ..texts import Journal
from .parts import Voice, button, icon, unseen


def log_button(say: Voice, campaign: Campaign, rules: Rules[Any]) -> Node:
    number = campaign.chapter_of(rules)
    label, value = (Journal.mission, number) if number else (Journal.free, "–")
    cell = el("span side", el("small", say(label)), el("b", str(value)))
    return button("scoreboard", "log", cell, unseen(say(Journal.title)))


def log(say: Voice, campaign: Campaign, kept: Log, free_choices: tuple[object, ...]) -> Child:
    won = sum(entry.won for entry in kept.entries.values())
    free = [
        button("second", "chapter", str(n), value=f"{campaign.free_option}={n}", data_slot=str(n))
        for n in free_choices
    ]
    chapters = [
        _chapter(say, campaign, number, chapter, kept.entry(number), number == kept.upcoming)
        for number, chapter in enumerate(campaign.chapters, 1)
    ]
    return [
        el("p", say(Journal.progress(n=won, of=len(chapters)))),
        el("ol missions", chapters),
        el("h3", say(Journal.free)),
        el("p help", say(Journal.free_help)),
        el("div numbers", free),
    ]


def _chapter(
    say: Voice, campaign: Campaign, number: int, chapter: Chapter, entry: Entry, is_next: bool
) -> Node:
    notes = [*chapter.terms, *[Journal.attempts(n=entry.attempts)] * bool(entry.attempts)]
    choice = button(
        f"entry{' won' * entry.won}",
        "chapter",
        el("span number", str(number)),
        el("span words", el("b", say(chapter.story)), el("small", " ".join(map(say, notes)))),
        [icon("done"), unseen(say(Journal.won))] if entry.won else None,
        value=f"{campaign.option}={number}",
        aria_current="step" if is_next else None,
        autofocus=is_next,
    )
    return el("li", choice)
