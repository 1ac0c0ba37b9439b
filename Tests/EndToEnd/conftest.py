from collections.abc import Iterator
from pathlib import Path

import pytest
from support import Process, Sandbox, Server


@pytest.fixture
def sandbox() -> Iterator[Sandbox]:
    """An empty sandbox of the test's own."""
    with Process("sandbox", "--port", "0") as process:
        yield Sandbox(process)
        assert process.popen.poll() in (None, 0), "the sandbox crashed"


@pytest.fixture
def database(tmp_path: Path) -> Path:
    return tmp_path / "tender.db"


@pytest.fixture
def server(sandbox: Sandbox, database: Path) -> Iterator[Server]:
    """`tender serve` on the test's `sandbox` and `database`."""
    with Server("serve", "--sandbox", sandbox.url, "--database", str(database)) as running:
        yield running


@pytest.fixture
def dev() -> Iterator[Server]:
    """`tender dev`. Its sandbox is `Sandbox(dev.process)`."""
    with Server("dev", "--sandbox-port", "0") as running:
        yield running
