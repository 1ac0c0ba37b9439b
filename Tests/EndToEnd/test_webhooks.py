"""Tender's own webhooks, as a merchant's endpoint gets them."""

import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from standardwebhooks import Webhook, WebhookVerificationError
from support import Process, Sandbox, Server, card, eventually

OLD_SECRET = "whsec_b2xkX3NlY3JldF8wMTIzNDU2Nzg5YWJjZGVm"
NEW_SECRET = "whsec_bmV3X3NlY3JldF8wMTIzNDU2Nzg5YWJjZGVm"


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.status = 204
        self.received: list[tuple[bytes, dict[str, str]]] = []
        self.may_answer = threading.Event()
        self.may_answer.set()


class Handler(BaseHTTPRequestHandler):
    server: Endpoint

    def do_POST(self) -> None:
        status = self.server.status
        self.server.received.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
        self.server.may_answer.wait()
        try:
            self.send_response(status)
            self.end_headers()
        except ConnectionError:
            pass  # Tender stopped waiting, or was killed.

    def log_message(self, *_: Any) -> None:
        pass


@pytest.fixture
def endpoint() -> Iterator[Endpoint]:
    with Endpoint() as running:
        threading.Thread(target=running.serve_forever, args=(0.02,)).start()
        yield running
        running.may_answer.set()
        running.shutdown()


@pytest.fixture
def sender(sandbox: Sandbox, database: Path, endpoint: Endpoint) -> Iterator[Server]:
    """A server in the middle of replacing its webhook secret."""
    env = {"TENDER_WEBHOOK_URL": endpoint.url, "TENDER_WEBHOOK_SECRET": f"{NEW_SECRET},{OLD_SECRET}"}
    with Server("serve", "--sandbox", sandbox.url, "--database", str(database), env=env) as running:
        yield running


def newest_delivery(server: Server) -> Any:
    event = server.get("/v1/events")["data"][0]
    return server.get(f"/v1/events/{event['id']}/deliveries")["data"][0]


def test_webhook_passes_the_reference_verifier_with_either_secret(sender: Server, endpoint: Endpoint) -> None:
    sender.post("/v1/payments", card(1999, description="Café ☕ </script>"))
    body, headers = eventually(lambda: endpoint.received)[0]
    for secret in (OLD_SECRET, NEW_SECRET):
        assert Webhook(secret).verify(body, headers) == sender.get(f"/v1/events/{headers['webhook-id']}")
    with pytest.raises(WebhookVerificationError):
        Webhook(OLD_SECRET).verify(body.replace(b"1999", b"1"), headers)


def test_secret_that_dev_prints_verifies_its_webhooks(endpoint: Endpoint) -> None:
    with Server("dev", "--sandbox-port", "0", env={"TENDER_WEBHOOK_URL": endpoint.url}) as dev:
        secret = dev.process.wait_for(r"Webhook secret: (whsec_\S+)\s")[1]
        dev.post("/v1/payments", card(1999))
        assert Webhook(secret).verify(*eventually(lambda: endpoint.received)[0])["type"] == "payment.succeeded"


def test_retry_after_the_sandbox_clock_jumps_is_signed_with_the_real_time(
    sender: Server, sandbox: Sandbox, endpoint: Endpoint
) -> None:
    endpoint.status = 500
    sender.post("/v1/payments", card(1999))
    eventually(lambda: endpoint.received)
    sandbox.post("/clock", {"advance_seconds": 2 * 86_400})
    sender.get("/healthz")
    endpoint.status = 204
    eventually(lambda: newest_delivery(sender)["status"] == "succeeded")
    Webhook(NEW_SECRET).verify(*endpoint.received[-1])


def test_event_is_sent_again_after_a_kill_in_mid_attempt(sender: Server, endpoint: Endpoint) -> None:
    endpoint.may_answer.clear()
    sender.post("/v1/payments", card(1999))
    eventually(lambda: endpoint.received)
    sender.restart()
    endpoint.may_answer.set()
    eventually(lambda: newest_delivery(sender)["status"] == "succeeded")
    first, second = (Webhook(NEW_SECRET).verify(*message) for message in endpoint.received)
    assert first == second


def test_hanging_endpoint_holds_up_no_payment_and_no_other_job(
    sender: Server, sandbox: Sandbox, endpoint: Endpoint
) -> None:
    endpoint.may_answer.clear()
    # More events than may be sent at once.
    assert {sender.post("/v1/payments", card(100))["status"] for _ in range(70)} == {"succeeded"}
    eventually(lambda: len(endpoint.received) >= 64)
    hold = sender.post("/v1/payments", card(500, capture_method="manual", delay_seconds=60, delay_action="capture"))
    sandbox.post("/clock", {"advance_seconds": 61})
    sender.wait_for_status(hold, "succeeded")

    oldest = sender.get("/v1/events?after_sequence=0&limit=1")["data"][0]
    attempts = eventually(lambda: sender.get(f"/v1/events/{oldest['id']}/deliveries")["data"][0]["attempts"])
    assert attempts[0]["response_status"] is None and attempts[0]["error"]
    endpoint.may_answer.set()
    eventually(lambda: not sender.get("/v1/events?delivered=false")["data"])


@pytest.mark.parametrize(
    ("url", "named"), [("http://127.0.0.1/hook", "TENDER_WEBHOOK_SECRET"), ("shop/hook", "TENDER_WEBHOOK_URL")]
)
def test_unusable_webhook_setting_stops_the_start_by_name(sandbox: Sandbox, url: str, named: str) -> None:
    env = {"TENDER_WEBHOOK_URL": url, "TENDER_SECRET_KEY": "a_key_of_my_own"}
    with Process("serve", "--port", "0", "--sandbox", sandbox.url, env=env) as process:
        assert process.wait() == 1
        assert process.output.startswith(f"tender serve: {named}")
