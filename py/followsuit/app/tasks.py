"""Runs generators in short slices, since a page has one thread and must stay smooth."""

from collections.abc import Generator

from .host import Host

Task = Generator[float | None, None, None]
"""Yields None where it may be interrupted, or the milliseconds that it wants to sleep."""

_SLICE_MS = 6


class Tasks:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: dict[str, tuple[Task, float]] = {}

    def start(self, name: str, task: Task) -> None:
        """Takes the place of any task of that name."""
        self._tasks[name] = (task, 0)
        self._host.wake_in(0)

    def stop(self, *names: str) -> None:
        for name in names:
            self._tasks.pop(name, None)

    def run(self) -> None:
        """Gives each task that is due one slice."""
        now = self._host.milliseconds()
        for name, (task, due) in list(self._tasks.items()):
            if due <= now + 1:
                self._slice(name, task)
        if self._tasks:
            soonest = min(due for _, due in self._tasks.values())
            self._host.wake_in(max(0, soonest - self._host.milliseconds()))

    def _slice(self, name: str, task: Task) -> None:
        clock = self._host.milliseconds
        deadline = clock() + _SLICE_MS
        while self._is_current(name, task) and clock() < deadline:
            try:
                sleep = next(task)
            except StopIteration:
                if self._is_current(name, task):
                    del self._tasks[name]
                return
            if sleep is not None and self._is_current(name, task):
                self._tasks[name] = (task, clock() + sleep)
                return

    def _is_current(self, name: str, task: Task) -> bool:
        return name in self._tasks and self._tasks[name][0] is task
