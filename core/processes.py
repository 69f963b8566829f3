"""Ending a child process so that nothing that it started outlives it."""

import contextlib
import os
import signal
import subprocess
import sys


def end_with_children(process: subprocess.Popen[bytes]) -> None:
    """The process must have been started with `start_new_session=True`."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        ending = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        subprocess.run(ending, capture_output=True, check=False)
    process.wait()
