"""Stops the reading of one file's evidence when it takes far longer than any real file's does."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


class OutOfTimeError(BaseException):
    """Not an Exception, so that no handler of a check's own faults swallows it."""


def _expire(_signal: int, _frame: FrameType | None) -> None:
    raise OutOfTimeError


@contextmanager
def processor_limit(seconds: float) -> Iterator[None]:
    """Processor time, so that a busy machine changes no result. Windows and threads get none."""
    if not hasattr(signal, "SIGVTALRM") or threading.current_thread() != threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGVTALRM, _expire)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
