from itertools import pairwise
from math import exp
from random import Random

import pytest

import followsuit as fs
from followsuit.core.thinking import finished
from followsuit.games.whist.players import expert
from followsuit.players.estimates import CERTAIN
from followsuit.players.inputs import Features, fingerprint
from followsuit.players.network import (
    UNIT,
    WEIGHT_SCALE,
    Layer,
    decode_network,
    encode_network,
    loaded,
    softmax,
)


def test_packed_integers_compute_what_floats_do(tmp_path):
    random, sizes = Random(3), (12, 16, 8, 8, 3)
    layers = [
        Layer(
            [random.randint(-127, 127) for _ in range(a * b)],
            [random.randint(-99, 99) for _ in range(b)],
        )
        for a, b in pairwise(sizes)
    ]
    position, move = Features(), Features()
    position.add_set("hand", [0, 3, 7], 8)
    move.add_one("card", 99, 4)
    (tmp_path / "test.net").write_bytes(encode_network(fingerprint(position, move), layers))
    signal = [float(index in (0, 3, 7, 11)) for index in range(12)]
    for weights, biases in layers:
        rows = [weights[at :: len(biases)] for at in range(len(biases))]
        signal = [
            (bias + sum(max(0, x) * w for x, w in zip(signal, row, strict=True))) / WEIGHT_SCALE
            for row, bias in zip(rows, biases, strict=True)
        ]
    (outputs,) = finished(finished(loaded(tmp_path / "test.net")).outputs(position, [move]))
    assert [output / UNIT for output in outputs] == pytest.approx(signal, abs=0.02)


def test_a_network_may_extend_the_first_layer_of_another(tmp_path):
    random = Random(4)
    first, *later = (
        Layer([random.randint(-127, 127) for _ in range(a * b)], [9] * b)
        for a, b in pairwise((12, 16, 8, 8, 3))
    )
    position, move = Features(), Features()
    position.add_set("hand", [0, 3, 7], 8)
    move.add_set("card", [0, 3], 4)
    parts = {"whole": slice(None), "play": slice(160), "play.more": slice(160, None)}
    for name, part in parts.items():
        layers = [Layer(first.weights[part], first.biases), *later]
        data = encode_network(fingerprint(position, move), layers)
        assert decode_network(data) == layers
        (tmp_path / f"{name}.net").write_bytes(data)
    whole, extended = (finished(loaded(tmp_path / f"{n}.net")) for n in ("whole", "play.more"))
    outputs = finished(whole.outputs(position, [move]))
    assert finished(extended.outputs(position, [move])) == outputs


def test_softmax_in_integers():
    total = 1 + exp(-1) + exp(-3)
    expected = [CERTAIN * share / total for share in (1, exp(-1), exp(-3))]
    assert softmax([0, -UNIT, -3 * UNIT]) == pytest.approx(expected, abs=2)


@pytest.mark.parametrize(
    "change",
    [
        lambda position: (position.groups.pop(), position.active.pop()),
        lambda position: position.add_one("one more", None, 4),
        lambda position: position.groups.reverse(),
    ],
    ids=["four inputs fewer", "four more", "another order"],
)
def test_a_network_refuses_features_that_it_was_not_trained_on(monkeypatch, change):
    view, described = fs.new_game("whist").view(0), expert.described
    assert fs.choose(view, "expert")

    def changed(*arguments):
        shown = described(*arguments)
        change(shown.position)
        return shown

    monkeypatch.setattr(expert, "described", changed)
    with pytest.raises(ValueError, match=r"play\.net was trained on other features"):
        fs.choose(view, "expert")
