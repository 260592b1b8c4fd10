"""Works a real Firefox, the one that FIREFOX names or the first on the path, over WebDriver BiDi."""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import pytest

ENTER = "\ue007"


class Firefox:
    def __init__(self, connection):
        self.connection, self.numbers = connection, count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": 1200, "height": 900})

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        answer = json.loads(self.connection.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        for address in "about:blank", url:
            self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def value(self, script):
        found = self.send(
            "script.evaluate", expression=f"JSON.stringify({script})", target={"context": self.tab}, awaitPromise=False
        )
        return json.loads(found.get("result", {}).get("value", "null"))

    def expect(self, selector, texts):
        """Waits until the elements have those texts or values, and the page is at rest."""
        read = "each.matches('input, select') ? each.value : each.textContent"
        listed = f"[...document.querySelectorAll({selector!r})].map(each => {read})"
        self.until(f"document.querySelector('[aria-busy=true]') ? null : {listed}", texts)

    def until(self, script, wanted):
        deadline = time.monotonic() + 90
        while (found := self.value(script)) != wanted:
            assert time.monotonic() < deadline, found
            time.sleep(0.05)

    def drag(self, *selectors):
        """With the mouse, from the first through the others. With one it is a click."""
        moves = []
        for selector in selectors:
            box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect()")
            moves.append({"type": "pointerMove", "x": int(box["x"] + 5), "y": int(box["y"] + 5)})
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", [moves[0], down, *moves[1:], up])

    def type(self, text):
        self.act("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def act(self, device, actions):
        self.send(
            "input.performActions", context=self.tab, actions=[{"type": device, "id": device, "actions": actions}]
        )


@contextmanager
def firefox(profile):
    client = pytest.importorskip("websockets.sync.client")
    path = next(filter(None, map(shutil.which, (os.environ.get("FIREFOX", ""), "firefox-esr", "firefox"))), None)
    if path is None:
        pytest.skip("put firefox on the path, or name one in FIREFOX")
    arguments = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"} | {"HOME": str(profile)}
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with client.connect(f"{address}/session", proxy=None) as connection:
                yield Firefox(connection)
        finally:
            process.kill()
