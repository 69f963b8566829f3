"""Child processes with a scrubbed environment and limits. This is not a sandbox."""

import contextlib
import os
import queue
import shutil
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

from algoscan.core.processes import end_with_children

MIB = 2**20
_POLL_SECONDS = 0.1
_TOOL_SECONDS = 300
_KEPT_VARIABLES = ("PATH", "SYSTEMROOT", "PATHEXT", "JAVA_HOME", "NODE_PATH", "PYTHONPATH")


class CannotRunError(Exception):
    """The target could not be put to the test. This says nothing about the target."""


class StoppedError(Exception):
    """The child hung, exited or passed a limit."""

    def __init__(self, cause: str, *, hung: bool = False) -> None:
        super().__init__(cause)
        self.hung = hung


@dataclass(frozen=True)
class Limits:
    seconds: float = 3  # of processor time for one call, which a busy machine does not use up
    memory_mib: int = 1024
    output_mib: int = 64

    @property
    def wall_seconds(self) -> float:
        return self.seconds * 6


def scrubbed_environment(home: Path, extra: Mapping[str, str]) -> dict[str, str]:
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    folders = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(home))
    return {**kept, **folders, "LANG": "C.UTF-8", "TZ": "UTC", **extra}


@cache
def _offline_prefix() -> tuple[str, ...]:
    """The command that starts a child in an empty network namespace, where one is allowed."""
    unshare = shutil.which("unshare")
    for flags in ("-n", "-rn") if unshare else ():
        prefix = (str(unshare), flags)
        if subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode == 0:
            return prefix
    return ()


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise CannotRunError(f"{name} is not on PATH")
    return path


def run_tool(
    command: Sequence[str], folder: Path, extra: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run a compiler or a type checker. These need the user's settings, but no network."""
    try:
        return subprocess.run(
            [*_offline_prefix(), *command],
            cwd=folder,
            env={**os.environ, **(extra or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=_TOOL_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotRunError(f"{Path(command[0]).name} did not finish: {error}") from None


class Child:
    """A process that is sent lines, and whose own lines are read under the limits."""

    def __init__(
        self, command: Sequence[str], folder: Path, environment: Mapping[str, str], limits: Limits
    ) -> None:
        try:
            self._process = subprocess.Popen(
                [*_offline_prefix(), *command],
                cwd=folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            raise CannotRunError(f"{command[0]} could not be started: {error.strerror}") from None
        self._limits = limits
        self._inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._flooded = False
        self._output_bytes = 0
        threading.Thread(target=self._read, args=[self._process.stdout], daemon=True).start()
        threading.Thread(target=self._write, args=[self._process.stdin], daemon=True).start()

    def send(self, data: bytes) -> None:
        self._output_bytes = 0
        self._outbox.put(data)

    def line_with(self, marker: bytes, patience: float = 1) -> bytes:
        """The next line that holds the marker. Any other line is the target's own output."""
        started = time.monotonic()
        next_check, first_cpu, noise = started + _POLL_SECONDS, None, b""
        while True:
            with contextlib.suppress(queue.Empty):
                line = self._inbox.get(timeout=_POLL_SECONDS)
                if line is None:
                    raise StoppedError(self._ending(noise))
                if marker in line:
                    return line
                noise = (noise + line)[-4096:]
            if (now := time.monotonic()) >= next_check:
                next_check = now + _POLL_SECONDS
                cpu, resident = self._usage()
                first_cpu = cpu if first_cpu is None else first_cpu
                self._enforce((cpu - first_cpu) / patience, (now - started) / patience, resident)

    def close(self) -> None:
        self._outbox.put(None)
        end_with_children(self._process)

    def _enforce(self, cpu: float, wall: float, resident: int) -> None:
        limits = self._limits
        if resident > limits.memory_mib * MIB:
            raise StoppedError(f"used more than {limits.memory_mib} MiB of memory")
        if cpu > limits.seconds or wall > limits.wall_seconds:
            raise StoppedError(f"did not return within {limits.seconds:g} s", hung=True)

    def _usage(self) -> tuple[float, int]:
        """Processor seconds and resident bytes; zeros on a system with no /proc."""
        try:
            fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        except OSError:
            return 0, 0
        ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
        return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE")

    def _ending(self, noise: bytes) -> str:
        if self._flooded:
            return f"wrote more than {self._limits.output_mib} MiB"
        if b"out of memory" in noise:
            return f"used more than {self._limits.memory_mib} MiB of memory"
        try:
            code = self._process.wait(self._limits.seconds)
        except subprocess.TimeoutExpired:
            return "closed its output"
        last = noise.decode(errors="replace").strip().rpartition("\n")[2][:200]
        ending = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        return f"{ending}: {last}" if last else ending

    def _read(self, stream: IO[bytes]) -> None:
        limit = self._limits.output_mib * MIB
        with stream:
            while line := stream.readline(limit + 1):
                self._output_bytes += len(line)
                if self._output_bytes > limit:
                    self._flooded = True
                    break
                if line != b"\n":
                    self._inbox.put(line)
        self._inbox.put(None)

    def _write(self, stream: IO[bytes]) -> None:
        with contextlib.suppress(OSError), stream:  # a dead child is noticed by the reader
            while (data := self._outbox.get()) is not None:
                stream.write(data)
                stream.flush()
