"""Starts the real `tender` binary and talks to it over HTTP."""

import json as jsonlib
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import pytest

ROOT: Path = Path(__file__).resolve().parents[2]
BINARY: Path = ROOT / os.environ.get("TENDER_BINARY", ".build/debug/tender")
CHECK_WIRE: Path = ROOT.parent / "shared/tools/check-wire"
DEVELOPMENT_KEY: str = "tender_dev_key"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return jsonlib.loads(self.body)


def request(
    method: str,
    url: str,
    json: Any = None,
    *,
    body: bytes | None = None,
    headers: Mapping[str, str] | None = None,
    timeout: float = 30,
) -> Reply:
    """Sends one request, with no proxy, retry or redirect, and returns the reply whatever its status."""
    fields = dict(headers or {})
    if json is not None:
        body = jsonlib.dumps(json).encode()
        fields.setdefault("Content-Type", "application/json")
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=timeout)
    try:
        connection.request(method, parts.path + (f"?{parts.query}" if parts.query else ""), body, fields)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def eventually(probe: Callable[[], Value | None], what: str = "the condition", timeout: float = 30) -> Value:
    """Returns the probe's first truthy result."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what} after {timeout} s"
        time.sleep(0.02)
    return result


class Process:
    """A running `tender`, in an empty directory and without the developer's own TENDER_ settings."""

    def __init__(
        self, *arguments: str, env: Mapping[str, str] | None = None, cwd: Path | None = None, binary: Path = BINARY
    ) -> None:
        assert binary.exists(), f"{binary} is missing: run `swift build`, or set TENDER_BINARY"
        self._directory = tempfile.TemporaryDirectory(prefix="tender-")
        self._log = Path(self._directory.name) / "output.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TENDER_")}
        # A file, because a pipe that nobody reads would fill up and block the server's log.
        with self._log.open("wb") as log:
            self.popen = subprocess.Popen(
                [str(binary), *arguments],
                cwd=cwd or self._directory.name,
                env={**inherited, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    @property
    def output(self) -> str:
        """Standard output and standard error so far."""
        return self._log.read_text(errors="replace")

    def wait_for(self, pattern: str, timeout: float = 30) -> re.Match[str]:
        """Waits until the output matches a regular expression."""

        def probe() -> re.Match[str] | None:
            status = self.popen.poll()
            match = re.search(pattern, self.output)
            assert match or status is None, f"exited with {status} before printing {pattern!r}:\n{self.output}"
            return match

        return eventually(probe, repr(pattern), timeout)

    def wait(self, timeout: float = 30) -> int:
        """Waits for the process to end, and returns its exit status."""
        return self.popen.wait(timeout)

    def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        self.popen.send_signal(number)
        return self.wait()

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        print(self.output[-4000:])  # pytest shows it when the test failed.
        self._directory.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Sandbox:
    """A running sandbox. `get`, `post` and `delete` take a path such as `/books` or `/_sandbox/books`."""

    def __init__(self, process: Process) -> None:
        self.process = process
        self.url: str = process.wait_for(r"Sandbox listening on (\S+)\s")[1]

    def get(self, path: str) -> Any:
        return self._control("GET", path, None)

    def post(self, path: str, json: Any = None) -> Any:
        return self._control("POST", path, {} if json is None else json)

    def delete(self, path: str) -> Any:
        return self._control("DELETE", path, None)

    def _control(self, method: str, path: str, json: Any) -> Any:
        reply = request(method, f"{self.url}/_sandbox{path.removeprefix('/_sandbox')}", json)
        assert 200 <= reply.status < 300, f"{method} {path} gave {reply.status}: {reply.body!r}"
        return reply.json if reply.body else None


class Server:
    """A running `tender serve` or `tender dev`, called with its secret key."""

    def __init__(
        self,
        *arguments: str,
        secret_key: str = DEVELOPMENT_KEY,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
    ) -> None:
        """The arguments are the command and its flags, except `--port`."""
        self.secret_key = secret_key
        self._launch: Callable[[str], Process] = lambda port: Process(*arguments, "--port", port, env=env, cwd=cwd)
        self._start("0")

    def restart(self) -> None:
        """Kills the process if it still runs, and starts another with the same port and flags."""
        self.process.close()
        self._start(self.url.rpartition(":")[2])

    def send(
        self, method: str, path: str, json: Any = None, *, key: str | None = None, bearer: str | None = None
    ) -> Reply:
        """Returns the reply whatever its status. A POST gets a new idempotency key unless one is given."""
        headers = {"Authorization": f"Bearer {bearer or self.secret_key}"}
        if method == "POST":
            headers["Idempotency-Key"] = key or str(uuid.uuid4())
        return request(method, self.url + path, json, headers=headers)

    def get(self, path: str, *, bearer: str | None = None) -> Any:
        return self._accepted("GET", path, None, None, bearer)

    def post(self, path: str, json: Any = None, *, key: str | None = None, bearer: str | None = None) -> Any:
        return self._accepted("POST", path, json, key, bearer)

    def wait_for_status(self, payment: Mapping[str, Any], status: str, timeout: float = 30) -> Any:
        """Returns the payment once it has that status. Reading a payment prompts no call to its provider."""

        def probe() -> Any:
            current = self.get(f"/v1/payments/{payment['id']}")
            return current if current["status"] == status else None

        return eventually(probe, f"the payment to be {status}", timeout)

    def event_types(self, payment: Mapping[str, Any]) -> list[str]:
        """Oldest first."""
        return [event["type"] for event in self.get(f"/v1/events?after_sequence=0&payment={payment['id']}")["data"]]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        status = self.process.popen.poll()
        self.process.close()
        assert status in (None, 0, -signal.SIGKILL), f"the server crashed with {status}"

    def _start(self, port: str) -> None:
        self.process = self._launch(port)
        try:
            self.url: str = self.process.wait_for(r"Tender listening on (\S+)\s")[1]
        except AssertionError:
            self.process.close()
            raise

    def _accepted(self, method: str, path: str, json: Any, key: str | None, bearer: str | None) -> Any:
        reply = self.send(method, path, json, key=key, bearer=bearer)
        assert 200 <= reply.status < 300, f"{method} {path} gave {reply.status}: {reply.body!r}"
        return reply.json


def card(amount: int, token: str = "pm_card_visa", **more: Any) -> dict[str, Any]:
    """The body of a card payment through Stripe."""
    source = {"type": "token", "token": token}
    return {"amount": amount, "currency": "USD", "provider": "stripe", "source": source, **more}


def check_wire(sandbox: Sandbox) -> None:
    """Holds every provider call that the sandbox has logged against the vendors' OpenAPI files."""
    if not CHECK_WIRE.exists():
        pytest.skip("../shared is absent, so the traffic was not checked against the vendors' OpenAPI files")
    with tempfile.NamedTemporaryFile("w", suffix=".json") as traffic:
        jsonlib.dump(sandbox.get("/requests"), traffic)
        traffic.flush()
        result = subprocess.run(
            [sys.executable, str(CHECK_WIRE), traffic.name], capture_output=True, text=True, check=False
        )
    assert result.returncode == 0, result.stdout + result.stderr
