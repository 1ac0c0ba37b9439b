from collections.abc import Iterator

import pytest
from support import Process, Sandbox


@pytest.fixture
def sandbox() -> Iterator[Sandbox]:
    """An empty sandbox of the test's own."""
    with Process("sandbox", "--port", "0") as process:
        yield Sandbox(process)
        assert process.popen.poll() in (None, 0), "the sandbox crashed"
