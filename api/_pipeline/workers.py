"""Examines files on every core."""

import contextlib
import mmap
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from multiprocessing.connection import Connection

from algoscan._pipeline.setting import Setting
from algoscan.aggregator.checks import ALWAYS, check_of
from algoscan.aggregator.examine import examine
from algoscan.core.model import Examination, Judgement, Lookup, Match
from algoscan.core.sarif import collector_paused
from algoscan.evidence.repository import Repository

_FILES_PER_WORKER = 6  # each worker reads shared evidence again, so a few files are not worth it
_MAX_WORKERS = 8
_STACK_DEPTH = 4000

Work = Mapping[str, Sequence[Match]]
Earlier = Mapping[str, Mapping[str, Judgement]]  # by file
Done = tuple[dict[str, Examination], dict[Lookup, tuple[str, ...]]]


class Ahead:
    """Examines files while Semgrep runs. The workers then start with the evidence that all need."""

    def __init__(self, setting: Setting, earlier: Earlier) -> None:
        self._setting, self._earlier = setting, earlier
        self._done: dict[tuple[Match, ...], Done] = {}

    def read(self, expected: Iterable[tuple[Match, ...]]) -> Iterator[None]:
        """One step for each file's matches."""
        for matches in expected:
            yield
            path = matches[0].location.path
            repository = self._setting.repository
            self._done[matches] = _examine(repository, {path: matches}, self._earlier, [path])

    def finish(self, work: Work) -> Done:
        """As `examine_all`. What was read ahead stands only where the matches came true."""
        ready = {p: done for p, found in work.items() if (done := self._done.get(tuple(found)))}
        rest = {path: matches for path, matches in work.items() if path not in ready}
        return _joined([*ready.values(), examine_all(self._setting, rest, self._earlier)])


def examine_all(setting: Setting, work: Work, earlier: Earlier) -> Done:
    """Each file's examination, and the answer to every search that they made."""
    repository, paths = setting.repository, list(work)
    examined = partial(_examine, repository, work, earlier)
    count = min(setting.jobs, len(work) // _FILES_PER_WORKER, _MAX_WORKERS)
    # Workers inherit the texts that we have read, which needs a fork, and that needs one thread.
    if count < 2 or sys.platform != "linux" or threading.active_count() > 1:
        return examined(paths)
    _import_checks(repository, work)  # once, for all the workers
    taken = mmap.mmap(-1, len(paths))
    own, *shares = (_claims(paths, taken, number, count) for number in range(count))
    context = multiprocessing.get_context("fork")
    pipes = [context.Pipe(duplex=False) for _ in shares]
    workers = [
        context.Process(target=_serve, args=(partial(examined, share), *pipe), daemon=True)
        for share, pipe in zip(shares, pipes, strict=True)
    ]
    try:
        for worker, (_, sender) in zip(workers, pipes, strict=True):
            worker.start()
            sender.close()
        done = [examined(own)]
        for receiver, _ in pipes:
            with contextlib.suppress(EOFError, OSError):
                done.append(receiver.recv())
    finally:
        for worker in workers:
            if worker.pid:
                worker.kill()
                worker.join()
    lost = [path for path in paths if all(path not in files for files, _ in done)]
    done.append(examined(lost))  # what a worker that died had taken
    return _joined(done)


def _import_checks(repository: Repository, work: Work) -> None:
    for rule_id in {match.rule_id for matches in work.values() for match in matches}:
        if (shape := repository.catalogue.shape_of_rule(rule_id)) and shape.check != ALWAYS:
            check_of(shape)


def _joined(done: Sequence[Done]) -> Done:
    return (
        {path: each for examined, _ in done for path, each in examined.items()},
        {lookup: answer for _, answers in done for lookup, answer in answers.items()},
    )


def _claims(paths: Sequence[str], taken: mmap.mmap, number: int, count: int) -> Iterator[str]:
    """A run of neighbours, which read the same evidence, then the others' runs from their ends.

    There is no lock: a race only makes two workers reach the same result.
    """
    start, end = (len(paths) * edge // count for edge in (number, number + 1))
    for at in (*range(start, end), *reversed(range(start)), *reversed(range(end, len(paths)))):
        if not taken[at]:
            taken[at] = 1
            yield paths[at]


def _serve(examined: Callable[[], Done], receiver: Connection, sender: Connection) -> None:
    receiver.close()  # or a send to a parent that was killed would wait for ever
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        if callable(signal.getsignal(ending)):
            signal.signal(ending, signal.SIG_DFL)
    with contextlib.suppress(BrokenPipeError):
        sender.send(examined())


def _examine(repository: Repository, work: Work, earlier: Earlier, paths: Iterable[str]) -> Done:
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, _STACK_DEPTH))
    try:
        with collector_paused():
            examinations = {
                path: examine(repository, path, work[path], earlier.get(path, {})) for path in paths
            }
    finally:
        sys.setrecursionlimit(depth)
    searches = {k for each in examinations.values() for k in each.lookups if k[0] != "text"}
    return examinations, {lookup: repository.answer(lookup) for lookup in searches}
