"""Examples/Backend, run against the real server. It also takes TenderMerchant through URLSession."""

import json
import re
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import pytest
from standardwebhooks import Webhook
from support import BINARY, DEVELOPMENT_KEY, Process, Reply, Sandbox, Server, eventually, request

SECRET = "whsec_ZXhhbXBsZV9zZWNyZXRfMDEyMzQ1Njc4OWFi"


class Backend:
    def __init__(self, tender_url: str, data: Path, key: str = DEVELOPMENT_KEY) -> None:
        self.env = {"TENDER_URL": tender_url, "TENDER_SECRET_KEY": key, "TENDER_WEBHOOK_SECRET": SECRET}
        self.env |= {"DATA_DIRECTORY": str(data), "PORT": "0"}
        self.start()

    def start(self) -> None:
        self.process = Process(env=self.env, binary=BINARY.with_name("ExampleBackend"))
        self.env["PORT"] = self.process.wait_for(r"listening on port (\d+)\s")[1]
        self.url = f"http://127.0.0.1:{self.env['PORT']}"

    def send(self, method: str, path: str, body: Any = None, token: str = "") -> Reply:
        return request(method, self.url + path, body, headers={"Authorization": f"Bearer {token}"})

    def sign_up(self) -> str:
        return self.send("POST", "/users", {"email": "ada@example.com"}).json["token"]

    def hear(self, event: Any, secret: str = SECRET) -> int:
        body, now = json.dumps(event), datetime.now(UTC)
        headers = {"webhook-id": event["id"], "webhook-timestamp": str(int(now.timestamp()))}
        headers["webhook-signature"] = Webhook(secret).sign(event["id"], now, body)
        return request("POST", self.url + "/webhooks/tender", body=body.encode(), headers=headers).status

    @property
    def fulfilled(self) -> list[str]:
        return re.findall(r"Fulfilled (\S+)", self.process.output)


@pytest.fixture
def pair(sandbox: Sandbox, database: Path, tmp_path: Path) -> Iterator[tuple[Server, Backend]]:
    env = {"TENDER_WEBHOOK_SECRET": SECRET}
    with Server("serve", "--sandbox", sandbox.url, "--database", str(database), env=env) as server:
        backend = Backend(server.url, tmp_path)
        try:
            # Each needs the other's port.
            env["TENDER_WEBHOOK_URL"] = backend.url + "/webhooks/tender"
            server.restart()
            yield server, backend
        finally:
            backend.process.close()


def new_cart(**items: int) -> dict[str, Any]:
    return {"id": str(uuid.uuid4()), "items": items}


def pay(server: Server, client_secret: str, total: int) -> Any:
    """Returns the event that tells of it."""
    body = {"source": {"type": "token", "token": "pm_card_visa"}, "expected_total": total}
    assert server.post("/v1/client/checkout/pay", body, bearer=client_secret)["status"] == "complete"
    return next(event for event in server.get("/v1/events")["data"] if event["type"] == "checkout.complete")


def test_cart_is_priced_by_the_shop_and_fulfilled_once_through_a_crash(
    pair: tuple[Server, Backend], sandbox: Sandbox
) -> None:
    server, backend = pair
    token, cart = backend.sign_up(), new_cart(bread=2, knots=1)
    first, again = (backend.send("POST", "/checkouts", {**cart, "total": 1}, token).json for _ in range(2))
    assert first == again
    assert backend.send("GET", f"/orders/{cart['id']}", token=token).status == 404

    backend.process.close()
    event = pay(server, first["client_secret"], 3300)
    backend.start()
    assert eventually(lambda: backend.fulfilled) == [event["data"]["id"]]
    assert [row["captured"] for row in sandbox.get("/books")["data"]] == [3300]

    backend.process.close()
    backend.start()
    server.post(f"/v1/events/{event['id']}/resend")
    eventually(lambda: not server.get("/v1/events?delivered=false")["data"])
    assert backend.fulfilled == []
    order = backend.send("GET", f"/orders/{cart['id']}", token=token).json
    assert [item["quantity"] for item in order["items"]] == [2, 1]
    assert backend.send("GET", f"/orders/{cart['id']}", token=backend.sign_up()).status == 404


def test_event_with_a_wrong_signature_fulfills_nothing_and_copies_at_once_fulfill_once(
    server: Server, tmp_path: Path
) -> None:
    backend = Backend(server.url, tmp_path)
    with backend.process:
        checkout = backend.send("POST", "/checkouts", new_cart(knots=1), backend.sign_up()).json
        event = pay(server, checkout["client_secret"], 800)
        assert (backend.hear(event, secret="whsec_d3Jvbmdfc2VjcmV0"), backend.fulfilled) == (400, [])
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(backend.hear, [event] * 16)) == {204}
        assert backend.fulfilled == [event["data"]["id"]]


def test_bad_cart_or_stranger_gets_no_checkout(server: Server, tmp_path: Path) -> None:
    backend = Backend(server.url, tmp_path)
    with backend.process:
        token, cart = backend.sign_up(), new_cart(bread=1)
        for bad in (new_cart(caviar=1), new_cart(bread=-1), new_cart(), {"id": "7", "items": {"bread": 1}}):
            assert backend.send("POST", "/checkouts", bad, token).status == 400
        assert backend.send("POST", "/checkouts", cart, str(uuid.uuid4())).status == 401
        assert server.get("/v1/checkouts")["data"] == []
        assert backend.send("POST", "/checkouts", cart, token).status == 201
        assert backend.send("POST", "/checkouts", {**cart, "items": {"bread": 2}}, token).status == 409


def test_wrong_secret_key_is_logged_as_a_refusal_without_the_key(server: Server, tmp_path: Path) -> None:
    backend = Backend(server.url, tmp_path, key="hunter2")
    with backend.process:
        assert backend.send("POST", "/users", {"email": "ada@example.com"}).status == 503
        assert "unauthorized (401)" in backend.process.output and "hunter2" not in backend.process.output


def test_client_repeats_its_key_after_a_lost_reply_and_follows_no_redirect(tmp_path: Path) -> None:
    heard: list[tuple[str, str]] = []

    class Flaky(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            heard.append((self.path, self.headers["Idempotency-Key"]))
            if len(heard) > 1:
                self.send_response(307)
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Flaky) as flaky:
        threading.Thread(target=flaky.serve_forever, args=(0.02,), daemon=True).start()
        backend = Backend(f"http://127.0.0.1:{flaky.server_port}", tmp_path)
        with backend.process:
            assert backend.send("POST", "/users", {"email": "ada@example.com"}).status == 503
            assert "HTTP 307" in backend.process.output
        flaky.shutdown()
    assert heard == [("/v1/customers", heard[0][1])] * 2
