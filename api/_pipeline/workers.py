"""Examines files on every core."""

import contextlib
import multiprocessing
import signal
import sys
import threading
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection

from algoscan._pipeline.setting import Setting
from algoscan.aggregator.checks import all_checks
from algoscan.aggregator.examine import examine
from algoscan.core.model import Examination, Match
from algoscan.core.sarif import collector_paused
from algoscan.evidence.repository import Repository
from algoscan.evidence.workspace import Lookup

_FILES_PER_WORKER = 60  # each worker reads shared evidence again, so a few files are not worth it
_MAX_WORKERS = 8
_STACK_DEPTH = 4000

Work = Mapping[str, Sequence[Match]]
Done = tuple[dict[str, Examination], dict[Lookup, tuple[str, ...]]]


def examine_all(setting: Setting, work: Work) -> Done:
    """Each file's examination, and the answer to every search that they made."""
    all_checks()
    count = min(setting.jobs, len(work) // _FILES_PER_WORKER, _MAX_WORKERS)
    # Workers inherit the texts that we have read, which needs a fork, and that needs one thread.
    if count < 2 or sys.platform != "linux" or threading.active_count() > 1:
        return _examine(setting.repository, work)
    shares = _shares(work, count)
    context = multiprocessing.get_context("fork")
    pipes = [context.Pipe(duplex=False) for _ in shares[1:]]
    workers = [
        context.Process(target=_serve, args=(setting.repository, share, *pipe), daemon=True)
        for share, pipe in zip(shares[1:], pipes, strict=True)
    ]
    try:
        for worker, (_, sender) in zip(workers, pipes, strict=True):
            worker.start()
            sender.close()
        examinations, answers = _examine(setting.repository, shares[0])
        for share, (receiver, _) in zip(shares[1:], pipes, strict=True):
            try:
                more, asked = receiver.recv()
            except (EOFError, OSError):  # the worker died, so do its share here
                more, asked = _examine(setting.repository, share)
            examinations |= more
            answers |= asked
    finally:
        for worker in workers:
            if worker.pid:
                worker.kill()
                worker.join()
    return examinations, answers


def _shares(work: Work, count: int) -> list[Work]:
    """Neighbours stay together, since they read the same evidence."""
    total, done = sum(len(matches) + 5 for matches in work.values()), 0
    shares: list[dict[str, Sequence[Match]]] = [{} for _ in range(count)]
    for path, matches in work.items():
        shares[done * count // total][path] = matches
        done += len(matches) + 5
    return list(shares)


def _serve(repository: Repository, work: Work, receiver: Connection, sender: Connection) -> None:
    receiver.close()  # or a send to a parent that was killed would wait for ever
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with contextlib.suppress(BrokenPipeError):
        sender.send(_examine(repository, work))


def _examine(repository: Repository, work: Work) -> Done:
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, _STACK_DEPTH))
    try:
        with collector_paused():
            examinations = {path: examine(repository, path, found) for path, found in work.items()}
    finally:
        sys.setrecursionlimit(depth)
    searches = {k for each in examinations.values() for k in each.lookups if k[0] != "text"}
    return examinations, {lookup: repository.answer(lookup) for lookup in searches}
