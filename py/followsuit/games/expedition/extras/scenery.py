"""The pictures on the map. They travel with the game, since the sprite is in every page.

page/style.css colours the ground, and sets the stones on the bends of these routes.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from followsuit.core.messages import Text
from followsuit.presentation.nodes import Node, el

from .texts import Place

_MOTIFS = {
    "oak": "#6b4a2b M-2 0v-10h4V0z|#3f8f4a M-7-7a7 7 0 0 1-2-13 9 9 0 0 1 18 0A7 7 0 0 1 7-7z|#66b35c M-6-19a6 6 0 0 1 9-6 9 9 0 0 0-9 6z",
    "pine": "#5a3f27 M-2 0v-6h4V0z|#2f7350 M0-32l8 13H5l7 14h-24l7-14h-3z|#215a3e M0-32l8 13H5l7 14H0z",
    "house": "#fff4dc M-11 0v-13l11-9 11 9V0z|#c4512f M-15-12 0-26l15 14-3 2L0-20l-12 10z|#6b4a2b M-7 0v-9h5v9zM2-6v-5h5v5z",
    "hut": "#7d8492 M-14 0v-14h28V0zM6-20v-9h5v9z|#fff M-18-12l8-12h20l8 12z|#ffd25e M3-4v-5h6v5z|#3a3f4b M-9 0v-9h7v9z",
    "tent": "#f0623c M-16 0 0-22 16 0z|#c4451f M0-22 16 0H5z|#54230f M-6 0 0-13 5 0z",
    "reeds": "#4c7a3a M-1 0l-6-12L0-4l1-13 1 13 6-7-5 11z|#6b4a2b M0-13v-7h2.5v7z",
    "hill": "#8fae62 M-40 0q20-34 40-34T40 0z|#789a52 M0-34Q20-34 40 0H14Q14-24 0-34z",
    "peak": "#8c9bb0 M-36 0 0-52 36 0z|#6b7b94 M0-52 36 0H8l-6-22z|#fff M0-52l15 22-8-3-5 8-6-8-11 3z",
    "crag": "#3d4678 M-36 0-8-40l6 6 8-14L36 0z|#2c3360 M6-48 36 0H10L4-22z|#dfe3ff M6-48l11 18-7-2-5 6-5-11z",
    "cave": "#2c3140 M-10 0q0-20 10-20T10 0z|#ffd25e M-2-3v-6h4v6z",
    "ice": "#bfe9fa M-16 0l4-20 8 5 6-15L9-14l4-3 4 17z|#7cc4e6 M2-30 9-14l4-3 4 17H3z",
    "cloud": "#ffffffd0 M-22 0a7 7 0 0 1 2-14 11 11 0 0 1 20-5 9 9 0 0 1 15 6A6.5 6.5 0 0 1 20 0z",
    "fog": "#ffffff70 M-34-12h52a3 3 0 0 1 0 6h-52a3 3 0 0 1 0-6zM-18-2h52a3 3 0 0 1 0 6h-52a3 3 0 0 1 0-6z",
    "star": "#ffe08a M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7z",
    "boat": "#6b4a2b M-13-5h26L8 1H-8z|#fff M0-7v-19q10 9 11 19zM-2-7v-13q-6 6-8 13z",
    "wave": "#ffffffb0 M-9 0q4-5 9-1 5-4 9 1-4-2-9 1-5-3-9-1z",
    "light": "#fff M-7 0l3-30h8L7 0z|#d9432f M-6.2-8l.7-7h11l.7 7zM-4.8-22l.6-6h8.4l.6 6zM-6-36l6-7 6 7z|#ffd25e M-4-30v-6h8v6z",
    "cone": "#2e2026 M-46 0-10-46h20L46 0z|#ff7a33 M-10-46h20l8 11-7-2 2 19-9-18-5 9-4-10-12 1z|#ffd25e M-7-46h14l-6 6z|#ffffff38 M-3-49a6 6 0 0 1 1-11 8 8 0 0 1 15-2 6 6 0 0 1-3 12z",
    "rock": "#2e2026 M-12 0l4-11 9-4 8 6 3 9z|#ff7a33 M0-13l3 6-3 7 1-7z",
    "fox": "#f07f2e M-13-25l8 6H5l8-6 1 16L0 2l-14-11z|#fff M-14-9q9-2 14 7 5-9 14-7L0 3z|#2b2118 M-3-1h6L0 3zM-8-12a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM4-12a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM-11-22l4 3-4 3zM11-22l-4 3 4 3z",
}
"""Shapes, each a colour and a path. A motif stands on its origin."""


class Land(NamedTuple):
    kind: str
    name: Text
    ground: str
    """Shapes, as in a motif."""
    things: str
    """Each a motif, its place and its size, from the back to the front."""


STAGES = (
    Land(
        "lowlands",
        Place.lowlands,
        "#6dbbe3 M168 0c-8 40 8 70-12 96S60 112 0 128v24c70-20 150 2 176-42 18-32 6-70 16-110z|#86a86a M120 232q30-12 70-4t30 16q-50 10-100-12z",
        "house 62 36 .9, house 90 32 1.1, house 118 34 .8, oak 142 30 .8, boat 96 130 .9, wave 40 134 1, wave 150 114 .9, oak 214 128 1, tent 252 140 1.1, tent 284 150 .8, oak 196 158 .8, reeds 150 240 1, reeds 178 236 .8, reeds 200 244 1, oak 92 172 .8, pine 84 248 .9, pine 104 246 .7, oak 330 244 1, oak 304 246 .7",
    ),
    Land(
        "foothills",
        Place.foothills,
        "",
        "pine 58 36 1, pine 82 32 .8, oak 104 30 .9, pine 130 26 .7, hill 150 156 1.3, hill 88 160 .9, pine 22 136 1, pine 42 146 1.2, pine 18 164 .9, pine 132 128 .6, house 236 134 .9, house 264 146 1.1, house 292 136 .8, pine 212 152 .8, pine 314 152 .6, peak 320 250 .6, hill 176 250 .6, pine 100 246 .6",
    ),
    Land(
        "glacier",
        Place.glacier,
        "#eaf8ff M176 164q20-52 70-56t76 40q-20 18-70 14t-76 2z|#7cc4e6 M214 150l22-14 10 4 18-14-16 19-11-4zM268 154l16-12 18 3-17 1z",
        "peak 132 160 .9, peak 72 164 1.3, cave 76 164 1, cloud 158 124 .9, ice 204 138 .9, ice 292 132 .8, cloud 98 30 .8, cloud 22 118 .7, ice 104 246 .7, ice 324 242 .9, cloud 196 246 .7",
    ),
    Land(
        "ridge",
        Place.ridge,
        "",
        "peak 44 158 .9, peak 160 158 1, peak 104 164 1.3, peak 214 160 .7, hut 278 144 1.1, fog 96 26 1, fog 50 146 1, fog 196 128 .9, ice 98 246 .8, ice 124 248 .6, fog 300 238 1.1",
    ),
    Land(
        "lake",
        Place.lake,
        "#9db8ff M70 140q0-28 90-30t120 22q4 30-100 32T70 140z|#1d3f94 M74 140q0-25 86-27t116 19q4 27-96 29T74 140z",
        "crag 38 150 .9, crag 300 150 .7, crag 96 38 .6, star 120 134 .9, star 156 148 .5, star 182 128 1.2, star 218 146 .7, star 244 130 .6, star 96 144 .4, star 146 122 .4, star 150 18 .6, star 60 16 .4, star 180 96 .4, star 110 238 .5, star 330 232 .7, tent 262 246 .7",
    ),
)
TRAILS = (
    Land(
        "river",
        Place.river,
        "#6dbbe3 M44 112c50-24 110 4 170-8s100-14 146-6v14z",
        "oak 110 36 .9, oak 134 30 .7, house 196 34 .9, reeds 226 104 .9, reeds 120 104 .8, oak 270 32 1, oak 340 34 .8, wave 290 106 .8",
    ),
    Land(
        "coast",
        Place.coast,
        "#f6e7bd M36 112c60-26 120-6 180-16s100-8 144-10v26z|#2f8fc7 M60 112c50-16 110 0 160-10s100-6 140-9v19z",
        "light 192 46 1, cloud 110 26 .7, cloud 290 24 .8, boat 336 106 .8, wave 260 106 .8, wave 140 108 .7",
    ),
    Land(
        "volcano",
        Place.volcano,
        "#ff7a33 M90 112c40-14 90 0 140-8s90-8 130-4v5c-50-4-80 4-120 7z",
        "cone 192 52 .75, rock 116 32 .9, rock 270 30 .7, rock 340 36 1, rock 70 106 .8",
    ),
)

_STAGE_LEGS = (
    "M24 0q0 66 36 70",
    "M60 70c40 4 40-10 80-10",
    "M140 60c40 0 40 12 80 12",
    "M220 72c40 0 40-10 80-6",
    "M300 66c60 8 60 118 0 124",
    "M300 190c-40 4-40 12-80 12",
    "M220 202c-40 0-40-12-80-12",
    "M140 190c-40 0-40 4-80 10",
    "M60 200q-36 6-36 50",
)
_TRAIL_LEGS = (
    "M24 0q0 64 52 64",
    "M76 64c38 0 38 4 76 4",
    "M152 68c38 0 38-4 76-4",
    "M228 64c38 0 38 4 76 4",
    "M304 68q28 0 56-8",
)


def stage(land: Land, trodden: Sequence[bool]) -> Node:
    """`trodden` is of the way to each stone, and then of the way on."""
    return _picture("land", "0 0 360 250", _scenery(land), *_route(_STAGE_LEGS, trodden))


def trail(land: Land, trodden: Sequence[bool]) -> Node:
    return _picture("land", "0 0 360 112", _scenery(land), *_route(_TRAIL_LEGS, trodden))


@cache
def fox() -> Node:
    return _picture("fox", "-16 -27 32 32", *_shapes(_MOTIFS["fox"]))


def _picture(kind: str, box: str, *content: Node) -> Node:
    return el(f"svg {kind}", content, viewBox=box, aria_hidden="true")


def _route(legs: Sequence[str], trodden: Sequence[bool]) -> Iterator[Node]:
    for leg, is_trodden in zip(legs, trodden, strict=False):
        yield el(f"path leg{' trodden' * is_trodden}", d=leg)


@cache
def _scenery(land: Land) -> Node:
    things = [
        el("g", _shapes(_MOTIFS[motif]), transform=f"translate({x} {y}) scale({size})")
        for motif, x, y, size in map(str.split, land.things.split(","))
    ]
    return el("g", _shapes(land.ground), things)


def _shapes(drawing: str) -> Iterator[Node]:
    for shape in filter(None, drawing.split("|")):
        colour, _, path = shape.partition(" ")
        yield el("path", d=path, fill=colour)
