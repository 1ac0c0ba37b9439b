"""Card payments through the real process, with its sockets, signals and database file."""

import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest
from support import Sandbox, Server, card, check_wire, eventually, request


def captured_at_stripe(sandbox: Sandbox) -> list[int]:
    return [row["captured"] for row in sandbox.get("/books")["data"]]


def posts_to(sandbox: Sandbox, suffix: str) -> list[Any]:
    calls = sandbox.get("/requests")["data"]
    return [call for call in calls if call["method"] == "POST" and call["path"].endswith(suffix)]


def delay_confirm(sandbox: Sandbox, milliseconds: int) -> None:
    """Stripe charges at once and answers late, and no webhook tells Tender sooner."""
    sandbox.post("/webhooks", {"mode": "drop"})
    fault = {"provider": "stripe", "kind": "delay", "path_contains": "/confirm", "delay_ms": milliseconds}
    sandbox.post("/faults", fault)


def test_kill_between_charge_and_commit_heals_unprompted(server: Server, sandbox: Sandbox) -> None:
    delay_confirm(sandbox, 20_000)
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(server.send, "POST", "/v1/payments", card(3000), key="order")
        eventually(lambda: captured_at_stripe(sandbox) == [3000], "the charge")
        [payment] = server.get("/v1/payments")["data"]
        assert payment["status"] == "processing"
        server.process.kill()
        with pytest.raises(ConnectionError):
            reply.result()
    server.restart()

    assert server.wait_for_status(payment, "succeeded")["amount_captured"] == 3000
    assert server.post("/v1/payments", card(3000), key="order")["id"] == payment["id"]
    assert server.event_types(payment) == ["payment.succeeded"]
    assert captured_at_stripe(sandbox) == [3000]
    assert len(posts_to(sandbox, "/confirm")) == 1


def test_fifty_simultaneous_requests_with_one_key_make_one_charge(server: Server, sandbox: Sandbox) -> None:
    with ThreadPoolExecutor(50) as pool:
        replies = list(pool.map(lambda _: server.send("POST", "/v1/payments", card(1999), key="order"), range(50)))

    assert {(reply.status, reply.json["id"]) for reply in replies} == {(201, replies[0].json["id"])}
    assert [reply.headers["Idempotent-Replayed"] for reply in replies].count("true") == 49
    assert captured_at_stripe(sandbox) == [1999]
    assert server.event_types(replies[0].json) == ["payment.succeeded"]


def test_sigterm_lets_a_payment_in_flight_finish(server: Server, sandbox: Sandbox) -> None:
    delay_confirm(sandbox, 1500)
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(server.post, "/v1/payments", card(3000))
        eventually(lambda: captured_at_stripe(sandbox) == [3000], "the charge")
        assert server.process.stop(signal.SIGTERM) == 0
        payment = reply.result()
    server.restart()

    assert payment["status"] == "succeeded"
    assert server.get(f"/v1/payments/{payment['id']}") == payment


def test_two_servers_on_one_file_share_keys_references_and_limits(
    server: Server, sandbox: Sandbox, database: Path
) -> None:
    with Server("serve", "--sandbox", sandbox.url, "--database", str(database)) as other:

        def race(path: str, body: Any, key: str | None = None) -> list[int]:
            with ThreadPoolExecutor(10) as pool:
                replies = pool.map(lambda one: one.send("POST", path, body, key=key), [server, other] * 5)
                return sorted(reply.status for reply in replies)

        assert race("/v1/payments", card(1000), key="order") == [201] * 10
        assert race("/v1/payments", card(5000, reference="order")) == [201] + [409] * 9
        [payment] = other.get("/v1/payments?reference=order")["data"]
        assert race(f"/v1/payments/{payment['id']}/refunds", {"amount": 2000}) == [201] * 2 + [409] * 8
        assert other.event_types(payment) == ["payment.succeeded", "refund.succeeded", "refund.succeeded"]

    books = sorted((row["captured"], row["refunded"]) for row in sandbox.get("/books")["data"])
    assert books == [(1000, 0), (5000, 4000)]


def test_moving_the_sandbox_clock_runs_the_jobs_that_fall_due(server: Server, sandbox: Sandbox) -> None:
    sandbox.post("/webhooks", {"mode": "drop"})
    timed = server.post("/v1/payments", card(5000, capture_method="manual", delay_seconds=3600, delay_action="capture"))
    plain = server.post("/v1/payments", card(7000, capture_method="manual"))

    sandbox.post("/clock", {"advance_seconds": 3601})
    # Watched at the sandbox, so that no request to Tender can be what prompts it.
    eventually(lambda: 5000 in captured_at_stripe(sandbox), "the timed capture")
    server.wait_for_status(timed, "succeeded")
    sandbox.post("/clock", {"advance_seconds": 8 * 86_400})
    server.wait_for_status(plain, "expired")


def test_a_refund_made_at_stripe_arrives_by_webhook(server: Server, sandbox: Sandbox) -> None:
    payment = server.post("/v1/payments", card(5000))
    headers = {"Authorization": "Bearer sk_test_dashboard", "Content-Type": "application/x-www-form-urlencoded"}
    form = f"payment_intent={payment['provider_id']}&amount=700".encode()
    assert request("POST", f"{sandbox.url}/v1/refunds", body=form, headers=headers).status == 200
    eventually(lambda: server.get(f"/v1/payments/{payment['id']}")["amount_refunded"] == 700, "the refund")


def test_traffic_of_every_card_flow_fits_stripes_openapi_file(server: Server, sandbox: Sandbox) -> None:
    def pay(token: str = "pm_card_visa", **more: Any) -> Any:
        return server.post("/v1/payments", card(5000, token, **more))

    def ask(payment: Any, action: str, **body: Any) -> str:
        return server.post(f"/v1/payments/{payment['id']}/{action}", body)["status"]

    sandbox.post("/options", {"provider": "stripe", "multicapture": True, "overcapture": True})
    shipping = {"name": "Zoë", "phone": "+33 1", "address": {"line1": "1 Rue", "city": "Paris", "country": "FR"}}
    sale = pay("tok_visa", description="Tea", receipt_email="a+b@example.com", shipping=shipping)
    assert ask(sale, "refunds", amount=500, reason="duplicate") == "succeeded"
    sandbox.post("/disputes", {"provider": "stripe", "id": sale["provider_id"]})
    assert ask(sale, "sync") == "succeeded"
    assert ask(pay("pm_card_pendingRefund"), "refunds") == "processing"
    assert pay("pm_card_chargeDeclined")["status"] == "failed"

    challenged = pay("pm_card_threeDSecure2Required")
    back = sandbox.post("/buyer", {"url": challenged["next_action"]["url"], "action": "approve"})["redirect_url"]
    assert request("GET", back).status == 200
    server.wait_for_status(challenged, "succeeded")

    assert ask(pay(capture_method="manual"), "cancel") == "canceled"
    over = pay(capture_method="manual", provider_options={"stripe": {"overcapture": True}})
    assert ask(over, "capture", amount=5500) == "succeeded"
    several = pay(capture_method="manual", provider_options={"stripe": {"multicapture": True}})
    assert ask(several, "capture", amount=1000, final=False) == "authorized"
    assert ask(several, "cancel") == "succeeded"

    sandbox.post("/faults", {"provider": "stripe", "kind": "drop_response", "method": "POST"})
    server.wait_for_status(pay(), "succeeded")
    check_wire(sandbox)
