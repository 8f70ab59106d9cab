"""A network's file: the width of its input and of each layer, then each layer's numbers.

A layer is its biases as 16-bit integers, then a row of bytes for each input, all in 128ths. A
weight's byte is raised by 128.
"""

import struct
from pathlib import Path
from typing import NamedTuple

WIDTHS = struct.Struct("<5H")


class Network(NamedTuple):
    name: str
    """Of its file. `play.family` extends `play`: its first rows of weights are that one's."""
    outcome: type[tuple[int, ...]]
    """A named tuple, with a field for each result."""
    chances: int = 0
    """So many of the last results are chances."""
    is_exclusive: bool = False
    """Whether just one of those comes true."""
    are_derived: bool = False
    """Whether the file lacks the chances, since the C's `DERIVE_CHANCES` works them out."""
    gives_logits: bool = True
    """Or else it was fitted to the chances themselves, by least squares, as to plain results."""
    begins_with_a_chance: bool = False
    """In place of any at the end. The kernel takes it for a plain result."""

    @property
    def names(self) -> tuple[str, ...]:
        fields: tuple[str, ...] = self.outcome._fields  # type: ignore[attr-defined]
        return fields

    @property
    def calibrated(self) -> slice:
        """The places of the chances."""
        return (
            slice(1) if self.begins_with_a_chance else slice(len(self.names) - self.chances, None)
        )

    @property
    def base(self) -> str:
        return self.name.rpartition(".")[0]


def whole_network(folder: Path, name: str) -> bytes:
    """With the rows that it shares with its base put in."""
    data = (folder / f"{name}.net").read_bytes()
    if not (base_name := name.rpartition(".")[0]):
        return data
    base = whole_network(folder, base_name)
    inputs, *widths = WIDTHS.unpack_from(data)
    shared = WIDTHS.unpack_from(base)[0]
    rows_at = WIDTHS.size + 2 * widths[0]
    shared_rows = base[rows_at : rows_at + shared * widths[0]]
    header = WIDTHS.pack(shared + inputs, *widths)
    return header + data[WIDTHS.size : rows_at] + shared_rows + data[rows_at:]


def packed_network(number: int, network: Network, data: bytes) -> bytes:
    """For the kernel's `load_network`."""
    header = number, network.chances, network.is_exclusive, network.gives_logits
    return struct.pack("<4H", *header) + data
