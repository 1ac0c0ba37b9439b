"""A short run of `make simulate`."""

import re
import subprocess

import pytest
from planted_bugs import BUGS
from support import ROOT


def simulate(*arguments: str) -> str:
    result = subprocess.run([ROOT / ".build/debug/simulate", *arguments], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-5000:]
    return result.stdout


def test_a_short_run_reaches_every_provider_and_device_and_breaks_no_check() -> None:
    report = simulate("--payments", "3000", "--jobs", "2")
    for name in ("stripe", "paypal", "square", "pxp", "ideal", "bancontact", "klarna", "sepa_debit"):
        assert f"{name} succeeded" in report
    for event in (
        "app: paid",
        "till: paid",
        "crash after a commit",
        "provider reply dropped",
        "invoice paid",
        "paid after a failover",
    ):
        assert event in report
    assert re.search(r"^3\d\d\d payments in \d+ seeds\. .* 0 seeds failed\.$", report, re.MULTILINE)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_a_seed_replays_exactly(seed: int) -> None:
    assert simulate("--seed", str(seed)) == simulate("--seed", str(seed))


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_can_still_be_planted(name: str) -> None:
    assert (ROOT / BUGS[name].file).read_text().count(BUGS[name].right) == 1
