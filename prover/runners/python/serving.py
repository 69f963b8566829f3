"""One JSON request a line, one JSON reply a line."""

from __future__ import annotations

import json
import os
import random
import sys
from typing import Any

from . import meter
from .calls import Call, event_loop
from .clock import FakeClock, ShiftedClock
from .loading import load_target
from .purity import Watcher, identity_of, mutables_in
from .values import CannotError, Decoder, Record, encode

Message = dict[str, Any]


class Runner:
    """Each public method answers the request of that name."""

    def load(self, request: Message) -> Message:
        _limit_memory(request["memory_mib"])
        random.seed(request["seed"])
        if request["mode"] == "scenario":
            event_loop()  # imported while the clock is real: threading keeps its own reference
            self._fake_clock = FakeClock()
        else:
            self._shifted_clock = ShiftedClock()
        if request["mode"] == "metered":
            meter.install()
        loading = Call.start(lambda: load_target(request))
        self._target = loading.value
        return loading.report() if loading.state == "threw" else {"returned": None}

    def call(self, request: Message) -> Message:
        self._shifted_clock.ms = request.get("later_ms", 0)
        args, named = _decoder(request).arguments(request["args"])
        facts: Message = {}
        if request.get("trap"):
            watcher = Watcher()
            args = [watcher.watched(arg, f"argument {n}") for n, arg in enumerate(args, 1)]
            named = {key: watcher.watched(arg, f"argument {key}") for key, arg in named.items()}
            facts["writes"] = watcher.writes
        every = [*args, named] if named else args
        if request.get("watch"):
            before, facts["given"] = mutables_in(every), encode(every)
        function = self._function()
        call = Call.start(lambda: function(*args, **named)).finish()
        if request.get("watch"):
            facts.update(identity_of(call.value if call.state == "returned" else None, before))
        return {**call.report(), "args": encode(every), **facts}

    def methods(self, request: Message) -> Message:
        decoder = _decoder(request)

        def script() -> list[Any]:
            args, named = decoder.arguments(request["create"])
            subject = self._target(*args, **named)
            for name, _ in request["calls"]:
                if not hasattr(subject, name):
                    raise CannotError(f"it has no method {name}")
            return [getattr(subject, name)(*decoder.value(a)) for name, a in request["calls"]]

        return Call.start(script).report()

    def scenario(self, request: Message) -> Message:
        from .scenario import run_scenario

        playing = run_scenario(request, self._target, self._fake_clock)
        reply: Message = event_loop().run_until_complete(playing)
        return reply

    def measure(self, request: Message) -> Message:
        return meter.measure(request, self._function())

    def _function(self) -> Any:
        if not callable(self._target):
            raise CannotError("it is not a function")
        return self._target


def _decoder(request: Message) -> Decoder:
    return Decoder(mapping=Record if request.get("records") else dict)


def _limit_memory(mib: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (mib * 2**21, mib * 2**21))


def serve() -> None:
    # The target gets the null device for its standard streams; the protocol keeps the pipes.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    null = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(null, stream)
    getattr(sys, "set_int_max_str_digits", lambda _: None)(0)
    runner = Runner()
    for line in requests:
        request = json.loads(line)
        try:
            reply = getattr(runner, request["op"])(request)
        except CannotError as error:
            reply = {"cannot": str(error)}
        except Exception as error:
            reply = {"cannot": f"the runner failed: {error!r}"}
        replies.write(json.dumps({"id": request["id"], **reply}) + "\n")
        replies.flush()
