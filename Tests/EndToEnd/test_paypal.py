"""PayPal through the real server, with its traffic held against PayPal's OpenAPI files."""

from typing import Any

import pytest
from support import Sandbox, Server, check_wire, eventually, request

RETURN_URL = "https://shop.example/done"


def approve(sandbox: Sandbox, subject: Any) -> None:
    """Approves at PayPal, and follows the buyer through Tender to the shop's page."""
    visit = sandbox.post("/buyer", {"url": subject["next_action"]["url"], "action": "approve"})
    assert request("GET", visit["redirect_url"]).headers["Location"].startswith(RETURN_URL)


def pay(server: Server, sandbox: Sandbox, status: str, **more: Any) -> Any:
    body = {"amount": 2500, "currency": "USD", "source": {"type": "paypal"}, "return_url": RETURN_URL, **more}
    payment = server.post("/v1/payments", body)
    approve(sandbox, payment)
    return server.wait_for_status(payment, status)


def charge(server: Server, customer: str, method: str) -> Any:
    source = {"type": "saved", "id": method}
    return server.post(
        "/v1/payments", {"amount": 900, "currency": "USD", "source": source, "customer": customer, "off_session": True}
    )


def books(sandbox: Sandbox) -> dict[str, tuple[int, int, int]]:
    return {row["id"]: (row["held"], row["captured"], row["refunded"]) for row in sandbox.get("/books")["data"]}


@pytest.mark.parametrize("ending", ["vaulted", "approved"])
def test_a_wallet_approved_once_is_charged_later_with_the_buyer_absent(server, sandbox, ending):
    switches = {"vault": ending, "vault_order_updates": False, "vault_webhook_order_id": False}
    sandbox.post("/options", {"provider": "paypal", **switches})
    customer = server.post("/v1/customers", {})["id"]
    first = pay(server, sandbox, "succeeded", customer=customer, save=True)
    path = f"/v1/customers/{customer}/payment-methods/{first['saved_method']}"
    eventually(lambda: server.get(path)["status"] == "active", "the wallet's token")

    server.restart()
    sandbox.post("/clock", {"advance_seconds": 10 * 86_400})
    second = charge(server, customer, first["saved_method"])

    assert second["status"] == "succeeded"
    assert books(sandbox) == {first["provider_id"]: (0, 2500, 0), second["provider_id"]: (0, 900, 0)}
    check_wire(sandbox)


def test_a_hold_of_25_00_is_captured_as_27_50_once_shipping_is_known(server, sandbox):
    options = {"paypal": {"user_action": "continue", "shipping_preference": "get_from_file"}}
    hold = pay(server, sandbox, "authorized", capture_method="manual", provider_options=options)
    assert hold["shipping"]["address"]["country"] == "US"
    assert books(sandbox) == {hold["provider_id"]: (2500, 0, 0)}

    payment = server.post(f"/v1/payments/{hold['id']}/capture", {"amount": 2750})

    assert (payment["status"], payment["amount_captured"]) == ("succeeded", 2750)
    assert books(sandbox) == {hold["provider_id"]: (0, 2750, 0)}
    check_wire(sandbox)


def test_refunds_reauthorizations_and_voids_fit_paypals_specification(server, sandbox):
    sale = pay(
        server,
        sandbox,
        "succeeded",
        description="ж" * 100,
        breakdown={"items": [{"name": "Tea", "quantity": 3, "amount": 2000}], "tax_amount": 500},
        shipping={"name": "Mei Wong", "address": {"line1": "8 Nathan Road", "city": "Kowloon", "country": "HK"}},
        provider_options={"paypal": {"payee_email": "seller@example.com"}},
    )
    server.post(f"/v1/payments/{sale['id']}/refunds", {"amount": 700, "reason": "Dented"})
    hold = pay(server, sandbox, "authorized", capture_method="manual")
    sandbox.post("/clock", {"advance_seconds": 4 * 86_400})
    path = f"/v1/payments/{hold['id']}"
    eventually(lambda: server.send("POST", f"{path}/reauthorize", {}).status == 200, "the honor period to end")
    server.post(f"{path}/capture", {"amount": 1000, "final": False})
    server.post(f"{path}/cancel", {})
    server.post(f"/v1/payments/{sale['id']}/sync", {})

    assert books(sandbox) == {sale["provider_id"]: (0, 2500, 700), hold["provider_id"]: (0, 1000, 0)}
    check_wire(sandbox)


def test_a_wallets_whole_life_with_no_webhooks_fits_paypals_specification(server, sandbox):
    sandbox.post("/webhooks", {"mode": "drop"})
    sandbox.post("/options", {"provider": "paypal", "vault": "approved", "vault_order_updates": False})
    customer = server.post("/v1/customers", {})["id"]
    methods = f"/v1/customers/{customer}/payment-methods"
    wallet = server.post(methods, {"source": {"type": "paypal"}, "return_url": RETURN_URL})
    approve(sandbox, wallet)
    sandbox.post("/faults", {"provider": "paypal", "kind": "drop_response", "method": "POST"})
    server.wait_for_status(charge(server, customer, wallet["id"]), "succeeded")
    late = pay(server, sandbox, "succeeded", customer=customer, save=True)["saved_method"]
    sandbox.post("/clock", {"advance_seconds": 120})
    eventually(lambda: server.get(f"{methods}/{late}")["status"] == "active", "the second token")

    assert server.send("DELETE", f"/v1/customers/{customer}").status == 200
    assert [call["status"] for call in sandbox.get("/requests")["data"] if call["method"] == "DELETE"] == [204, 204]
    assert sorted(books(sandbox).values()) == [(0, 900, 0), (0, 2500, 0)]
    check_wire(sandbox)
