"""Short sounds, synthesised with Web Audio."""

from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

from followsuit.app.host import Sound

_SILENCE = 0.0001


class _Tune(NamedTuple):
    wave: str
    hertz: tuple[int, ...]
    seconds_a_note: float
    volume: float


_TUNES: dict[Sound, _Tune] = {
    "card": _Tune("triangle", (190,), 0.035, 0.22),
    "bid": _Tune("sine", (440,), 0.05, 0.07),
    "trick": _Tune("sine", (330, 392), 0.045, 0.06),
    "refusal": _Tune("triangle", (165, 139), 0.07, 0.14),
    "scored": _Tune("sine", (523, 659, 784), 0.09, 0.09),
    "conceded": _Tune("sine", (392, 311), 0.13, 0.08),
    "twist": _Tune("triangle", (392, 523, 880), 0.08, 0.12),
    "fanfare": _Tune("triangle", (523, 659, 784, 1047, 784, 1047), 0.11, 0.1),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def warm_up(self) -> None:
        """Starts the audio service in the background, or the first sound would stall for it."""
        with suppress(JsException, AttributeError):
            js.navigator.mediaDevices.enumerateDevices()

    def wake(self) -> None:
        """A locked iPhone leaves the sound interrupted, and only a tap may resume it."""
        with suppress(JsException):
            if self._context and self._context.state == "closed":
                self._context = None
            elif self._context and self._context.state != "running":
                self._context.resume()

    def play(self, sound: Sound) -> None:
        """Silent until the person has touched the page, as browsers insist, or with no audio."""
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return
        with suppress(JsException, AttributeError):
            self.wake()
            self._context = self._context or js.AudioContext.new()
            self._schedule(_TUNES[sound])

    def _schedule(self, tune: _Tune) -> None:
        context = self._context
        voice, envelope, at = context.createOscillator(), context.createGain(), context.currentTime
        voice.type = tune.wave
        voice.connect(envelope).connect(context.destination)
        voice.start(at)
        for hertz in tune.hertz:
            voice.frequency.setValueAtTime(hertz, at)
            envelope.gain.setValueAtTime(tune.volume, at)
            at += tune.seconds_a_note
            envelope.gain.exponentialRampToValueAtTime(tune.volume / 3, at)
        envelope.gain.exponentialRampToValueAtTime(_SILENCE, at + tune.seconds_a_note)
        voice.stop(at + tune.seconds_a_note)
