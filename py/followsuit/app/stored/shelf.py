"""Versioned items in storage that may be blocked, full, damaged or shared with another tab."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from followsuit.core.errors import BadInput
from followsuit.core.record import NewerRecord
from followsuit.core.text import Message

from ..host import Storage, StorageError
from ..texts import Notice
from .reading import Fields, NewerFormat, parsed, versioned

PREFIX = "followsuit:"
SET_ASIDE = f"{PREFIX}damaged:"
VERSION = 1

T = TypeVar("T")


class Item(NamedTuple, Generic[T]):
    name: str
    label: Message
    read: Callable[[Fields], T]
    write: Callable[[T], Fields]

    @property
    def key(self) -> str:
        return PREFIX + self.name

    def value_of(self, data: object) -> T:
        return self.read(versioned(data, VERSION))

    def data_of(self, value: T) -> Fields:
        return {"version": VERSION, **self.write(value)}


class Shelf:
    def __init__(self, storage: Storage, notify: Callable[[Message], None]) -> None:
        self._storage, self._notify = storage, notify
        self._known: dict[str, tuple[str | None, Any]] = {}
        """By key, the text last seen in storage and our value, which is newer if a write failed."""
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str | None] = {}
        """What could not be written yet, to be tried again; None if it never may be."""

    @property
    def is_saving(self) -> bool:
        return not self._unsaved

    def read(self, item: Item[T]) -> T | None:
        text = self._text(item.key)
        if item.key not in self._known or self._known[item.key][0] != text:
            self._untouchable.discard(item.key)
            self._unsaved.pop(item.key, None)
            value = None if text is None else self._checked(item, text)
            self._known[item.key] = (self._text(item.key) if value is None else text, value)
        known: T | None = self._known[item.key][1]
        return known

    def write(self, item: Item[T], value: T) -> None:
        self.read(item)
        self._known[item.key] = (self._known[item.key][0], value)
        if item.key not in self._untouchable:
            self._unsaved.pop(item.key, None)  # so that what has waited longer goes first
            self._unsaved[item.key] = json.dumps(item.data_of(value))
            self._flush()

    def _flush(self) -> None:
        for key, text in list(self._unsaved.items()):
            if text is None:
                continue
            with suppress(StorageError):
                if self._storage.get(key) == self._known[key][0]:  # or another tab has written
                    self._storage.set(key, text)
                    self._known[key] = (text, self._known[key][1])
                del self._unsaved[key]

    def is_untouchable(self, item: Item[Any]) -> bool:
        self.read(item)
        return item.key in self._untouchable

    def replace_all(self, texts: Mapping[str, str]) -> None:
        """Writes every key or, raising StorageError, none."""
        before, written = {key: self._storage.get(key) for key in texts}, []
        try:
            for key, text in texts.items():
                self._storage.set(key, text)
                written.append(key)
        except StorageError:
            for key in reversed(written):
                if (old := before[key]) is None:
                    self._storage.remove(key)
                else:
                    self._storage.set(key, old)
            raise
        for key in texts:
            self._known.pop(key, None)
            self._unsaved.pop(key, None)

    def unreadable(self) -> dict[str, str]:
        """What was set aside or left untouched, as it stands."""
        with suppress(StorageError):
            keys = [
                k
                for k in self._storage.names()
                if k.startswith(SET_ASIDE) or k in self._untouchable
            ]
            return {key: self._text(key) or "" for key in sorted(keys)}
        return {}

    def _set_aside(self, item: Item[Any], text: str, reason: Message) -> None:
        """Moves the item to a key of its own. If there is no room, it stays where it is."""
        mark = crc32(text.encode(errors="replace"))
        try:
            self._storage.set(f"{SET_ASIDE}{item.name}:{mark:08x}", text)
            self._storage.remove(item.key)
        except StorageError:
            self._untouchable.add(item.key)
            self._unsaved[item.key] = None
        self._notify(Notice.damaged(item=item.label, reason=reason))

    def _text(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except StorageError:
            return self._known.get(key, (None,))[0]

    def _checked(self, item: Item[T], text: str) -> T | None:
        try:
            return item.value_of(parsed(text))
        except (NewerFormat, NewerRecord):
            self._untouchable.add(item.key)
            self._notify(Notice.newer(item=item.label))
        except BadInput as error:
            self._set_aside(item, text, error.reason)
        return None
