"""`tender payments` and `tender checkouts`, against a running server."""

import json
import os
import re
import socket
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from support import BINARY, Sandbox, Server, card

Run = Callable[..., subprocess.CompletedProcess[str]]


@pytest.fixture
def tender(dev: Server, tmp_path: Path) -> Run:
    def run(*words: str, status: int = 0, **settings: str) -> subprocess.CompletedProcess[str]:
        env = {name: value for name, value in os.environ.items() if not name.startswith("TENDER_")}
        env |= {"TENDER_PUBLIC_URL": dev.url, **settings}
        result = subprocess.run(
            [str(BINARY), *words], env=env, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    return run


def books(dev: Server) -> list[tuple[int, int, int]]:
    return [(row["held"], row["captured"], row["refunded"]) for row in Sandbox(dev.process).get("/books")["data"]]


def test_list_filters_and_limits_and_its_json_is_the_apis(dev: Server, tender: Run) -> None:
    assert tender("payments", "list").stdout == "No payments.\n"
    sale = dev.post("/v1/payments", card(1999, reference="order-1"))
    hold = dev.post("/v1/payments", card(500, capture_method="manual"))
    assert json.loads(tender("payments", "list", "--json").stdout) == dev.get("/v1/payments")
    assert json.loads(tender("payments", "list", "--json", "--limit", "1").stdout) == dev.get("/v1/payments?limit=1")
    table = tender("payments", "list", "--status", "succeeded").stdout
    assert re.search(rf"{sale['id']} .* succeeded +USD 19\.99 +stripe +order-1\n", table) and hold["id"] not in table
    assert json.loads(tender("payments", "show", hold["id"], "--json").stdout) == dev.get(f"/v1/payments/{hold['id']}")


def test_capture_and_refund_move_the_typed_amounts_once(dev: Server, tender: Run) -> None:
    payment = dev.post("/v1/payments", card(2000, capture_method="manual"))["id"]
    assert re.search(r"Captured +USD 12\.50", tender("payments", "capture", payment, "--amount", "12.50").stdout)
    key = tender("payments", "refund", payment, "--amount", "0.29").stderr.split()[-1]
    tender("payments", "refund", payment, "--amount", "0.29", "--idempotency-key", key)
    assert books(dev) == [(0, 1250, 29)]
    assert json.loads(tender("payments", "refund", payment, "--json").stdout)["amount"] == 1221


def test_amount_is_read_in_the_payments_own_currency(dev: Server, tender: Run) -> None:
    payment = dev.post("/v1/payments", card(800, currency="JPY"))["id"]
    assert "JPY has 0 decimal places" in tender("payments", "refund", payment, "--amount", "1.50", status=2).stderr
    tender("payments", "refund", payment, "--amount", "150")
    assert books(dev) == [(0, 800, 150)]


def test_cancel_releases_a_hold_and_a_later_capture_is_refused(dev: Server, tender: Run) -> None:
    payment = dev.post("/v1/payments", card(2000, capture_method="manual"))["id"]
    assert re.search(r"Status +canceled", tender("payments", "cancel", payment).stdout)
    assert "payment_not_authorized" in tender("payments", "capture", payment, status=1).stderr
    assert books(dev) == [(0, 0, 0)]


def test_text_of_a_payment_cannot_steer_the_terminal(dev: Server, tender: Run) -> None:
    text = "red\x1b[31m\x9b2J\u202e"
    payment = dev.post("/v1/payments", card(100, description=text))["id"]
    shown, encoded = (tender("payments", "show", payment, *flags).stdout for flags in ([], ["--json"]))
    assert "red" in shown and (shown + encoded).replace("\n", "").isprintable()
    assert json.loads(encoded)["description"] == text


def test_checkouts_create_prints_only_the_link(dev: Server, tender: Run) -> None:
    words = ["--amount", "12.50", "--currency", "eur", "--name", "Mug", "--quantity", "2", "--collect", "email,name"]
    links = {tender("checkouts", "create", *words, "--idempotency-key", "mugs").stdout for _ in range(2)}
    [checkout] = dev.get("/v1/checkouts")["data"]
    assert links == {checkout["url"] + "\n"}
    assert (checkout["total"], checkout["currency"], set(checkout["collect"])) == (2500, "EUR", {"email", "name"})
    assert "--amount is missing" in tender("checkouts", "create", status=2).stderr


def test_wrong_key_is_named_and_not_shown(tender: Run) -> None:
    error = tender("payments", "list", status=1, TENDER_SECRET_KEY="hunter2").stderr
    assert "TENDER_SECRET_KEY" in error and "hunter2" not in error


def test_server_that_does_not_answer_leaves_the_key_to_repeat_with(tender: Run) -> None:
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        server = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        error = tender("payments", "refund", "pay_1", "--server", server, "--idempotency-key", "k1", status=1).stderr
    assert "outcome is unknown" in error and "--idempotency-key k1" in error
