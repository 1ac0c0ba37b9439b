import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from browsing import Buyer, Watch, chromium_path
from playwright.sync_api import Browser, BrowserContext, expect, sync_playwright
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


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


@pytest.fixture
def context(browser: Browser) -> Iterator[BrowserContext]:
    with browser.new_context(locale="en-US", viewport={"width": 1200, "height": 1400}) as context:
        yield context


@pytest.fixture
def watch(context: BrowserContext) -> Watch:
    return Watch(context)


@pytest.fixture
def buyer(dev: Server, context: BrowserContext, watch: Watch) -> Iterator[Buyer]:
    """A tab in front of `tender dev`. Every test with one also fails on what `Watch` finds, or on a logged secret."""
    yield Buyer(context.new_page(), dev)
    assert watch.faults == []
    assert not re.search(r"(chk|cus)_\w+_secret_|4242 ?4242", dev.process.output)
