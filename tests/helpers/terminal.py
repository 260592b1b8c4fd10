"""Runs the command in a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time

# Makes the terminal the controlling one, so that typing Ctrl-C sends the signal.
START = """
import fcntl, signal, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
from wildhand.cli.main import main
main()
"""


class Terminal:
    def __init__(self, *arguments, **environment):
        self.screen, child = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-c", START, *map(str, arguments)],
            stdin=child,
            stdout=child,
            stderr=child,
            start_new_session=True,
            env={**os.environ, "TERM": "xterm", "COLUMNS": "120", **environment},
        )
        os.close(child)
        self.seen = ""
        self.matched = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)

    def read(self):
        assert select.select([self.screen], [], [], 60)[0], self.seen
        try:
            data = os.read(self.screen, 65536)
        except OSError:  # the command has ended
            data = b""
        self.seen += data.decode(errors="replace")
        return bool(data)

    def expect(self, text):
        deadline = time.monotonic() + 60
        while text not in self.seen[self.matched :]:
            assert self.read(), self.seen
            assert time.monotonic() < deadline, self.seen
        self.matched = self.seen.index(text, self.matched) + len(text)

    def type(self, text):
        os.write(self.screen, text.encode())

    def finish(self):
        while self.read():
            pass
        return self.process.wait()
