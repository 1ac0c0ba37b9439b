import TenderCore
import TenderStore
import Testing

@testable import TestShop

/// A capture or a refund that a restore has lost is found by its retry, and is not made again.
struct LostChangeTests {
    let shop: Shop

    init() async throws { shop = try await Shop.withoutWebhooks() }

    private var books: [Int] { get async throws { try await shop.pxpBooks() } }

    @Test(arguments: RestoreTests.providers)
    func aLostRefundAnswersItsRetryThoughItsKeyWasCanceledSince(provider: String) async throws {
        let payment = try await shop.take(.sale(at: provider), key: "sale")
        let backup = try await shop.backUp()
        let lost = try await shop.refundAPart(of: payment, key: "lost")
        try await shop.restore(backup)
        for key in ["lost", "unused"] {
            try #require(await shop.post("/v1/payments/cancel", ["idempotency_key": key]).status == 200)
        }

        #expect(try await shop.refundAPart(of: payment, key: "lost").json.id == lost.json.id)
        let barred = try await shop.post("/v1/payments/\(payment.id)/refunds", ["amount": 1000], key: "unused")
        #expect(barred["code"] == "idempotency_key_canceled")
        #expect(try await shop.current(payment)["amount_refunded"] == 1000)
        #expect(try await books == [0, 2500, 1000])
    }

    @Test(arguments: ["stripe", "paypal", "pxp"])
    func aLostCaptureAnswersItsRetryThoughItsKeyWasCanceledSince(provider: String) async throws {
        try await shop.control("options", ["provider": "stripe", "multicapture": true])
        var terms: JSON = ["capture_method": "manual"]
        if provider == "stripe" { terms["provider_options"]["stripe"] = ["multicapture": true] }
        let payment = try await shop.take(.sale(at: provider, terms), key: "hold")
        let path = "/v1/payments/\(payment.id)/capture"
        let backup = try await shop.backUp()
        try await shop.post(path, ["amount": 1000, "final": false], key: "lost")
        try await shop.restore(backup)
        try #require(await shop.post("/v1/payments/cancel", ["idempotency_key": "lost"]).status == 200)

        let retried = try await shop.post(path, ["amount": 1000, "final": false], key: "lost")
        #expect(retried.status == 200 && retried["amount_captured"] == 1000)
        #expect(try await books == [1500, 1000, 0])
    }

    @Test func aLostCaptureAtSquareIsNotRepeatedUnderANewKey() async throws {
        let payment = try await shop.take(.sale(at: "square", ["capture_method": "manual"]), key: "hold")
        let path = "/v1/payments/\(payment.id)/capture"
        let backup = try await shop.backUp()
        try await shop.post(path, ["amount": 1000], key: "lost")
        try await shop.restore(backup)
        try #require(await shop.post("/v1/payments/cancel", ["idempotency_key": "lost"]).status == 200)

        #expect(try await shop.post(path, ["amount": 1000], key: "lost")["code"] == "idempotency_key_canceled")
        #expect(try await shop.post(path, ["amount": 1000], key: "new")["amount_captured"] == 1000)
        #expect(try await books == [0, 1000, 0])
    }

    @Test(arguments: RestoreTests.pauses)
    func aHoldAtPXPThatWasUnansweredInTheBackupGetsItsCaptureBack(pause: Duration) async throws {
        try await shop.control("faults", ["provider": "pxp", "kind": "drop_response", "method": "POST"])
        let payment = try await shop.pay(.sale(at: "pxp", ["capture_method": "manual"]))
        try #require(payment["status"] == "processing")
        let backup = try await shop.backUp()
        try await shop.letPXPSettle()
        let path = "/v1/payments/\(payment.id)"
        try #require(await shop.post(path + "/capture", key: "capture")["status"] == "succeeded")
        shop.time.advance(by: pause)
        try await shop.restore(backup)

        #expect(try await shop.post(path + "/sync")["status"] == "authorized")
        _ = try await shop.post(path + "/capture", key: "capture")
        try await shop.letPXPSettle()
        try await shop.expectAtPXP(payment, "succeeded", [0, 2500, 0])
    }

    @Test func aLostRefundAtPXPIsFoundByItsRetryThoughAnotherHasReservedTheAmount() async throws {
        let payment = try await shop.pay(.pxp(2500))
        let path = "/v1/payments/\(payment.id)/refunds"
        let backup = try await shop.backUp()
        let lost = try await shop.post(path, ["amount": 2000], key: "lost")
        try await shop.restore(backup)
        try await shop.control("faults", ["provider": "pxp", "kind": "drop_request", "method": "POST", "count": 1])
        #expect(try await shop.post(path, ["amount": 1000], key: "new")["status"] == "processing")

        let retried = try await shop.post(path, ["amount": 2000], key: "lost")
        #expect(retried["id"] == lost["id"] && retried["status"] == "succeeded")
        #expect(try await books == [0, 2500, 2000])
    }

    @Test func aLostRefundOfTheRestKeepsItsAmountThoughPXPCannotLookItUpYet() async throws {
        try await shop.control("options", ["provider": "pxp", "lookup_lag_seconds": 30])
        let payment = try await shop.pay(.pxp(2500))
        let path = "/v1/payments/\(payment.id)/refunds"
        let backup = try await shop.backUp()
        let lost = try await shop.post(path, key: "lost")
        try await shop.restore(backup)
        try await shop.control("faults", ["provider": "pxp", "kind": "drop_request", "method": "POST", "count": 1])
        try await shop.post(path, ["amount": 1000], key: "new")
        #expect(try await shop.post(path, key: "lost")["id"] == lost["id"])
        for _ in 0..<4 { try await shop.pass(.seconds(30)) }

        #expect(try await shop.get("/v1/refunds/\(lost.json.id)")["amount"] == 2500)
        #expect(try await shop.current(payment)["amount_refunded"] == 2500)
    }

    @Test func aLostCaptureAtPXPBringsBackTheRaiseBeforeIt() async throws {
        let payment = try await shop.pay(.pxpHold(2500, estimated: true))
        let path = "/v1/payments/\(payment.id)"
        let backup = try await shop.backUp()
        try await shop.post(path, ["tip_amount": 500])
        try await shop.post(path + "/capture", key: "lost")
        try await shop.restore(backup, after: .hours(2))

        let retried = try await shop.post(path + "/capture", key: "lost")
        #expect(retried["amount_captured"] == 3000 && retried["amount_authorized"] == 3000)
        #expect(try await books == [0, 3000, 0])
    }

    @Test func aLostCaptureAtPXPIsFoundByItsRetryThoughTheHoldWasCanceledSince() async throws {
        let payment = try await shop.pay(.pxp(2500, ["capture_method": "manual"]))
        let backup = try await shop.backUp()
        _ = try await shop.post("/v1/payments/\(payment.id)/capture", ["amount": 2000], key: "capture")
        try await shop.restore(backup)
        _ = try await shop.post("/v1/payments/\(payment.id)/cancel")
        try await shop.letPXPSettle()

        let retried = try await shop.post("/v1/payments/\(payment.id)/capture", ["amount": 2000], key: "capture")
        #expect(retried["status"] == "succeeded" && retried["amount_captured"] == 2000)
        #expect(retried["needs_attention"] == false)
        #expect(try await books == [0, 2000, 0])
    }

    @Test(arguments: RestoreTests.providers, RestoreTests.pauses)
    func aLostRefundOfAnOlderPaymentIsNeitherRepeatedNorTakenForANewOne(provider: String, pause: Duration) async throws
    {
        let payment: JSON = try await shop.take(.sale(at: provider), key: "pay")
        let backup: SQLiteStore = try await shop.backUp()
        _ = try await shop.refundAPart(of: payment, key: "lost")

        try await shop.restore(backup, after: pause)
        _ = try await shop.refundAPart(of: payment, key: "new")
        _ = try await shop.refundAPart(of: payment, key: "lost")
        #expect(try await books == [0, 2500, 2000])
        #expect(try await shop.current(payment)["amount_refunded"] == 2000)
    }

    @Test(arguments: RestoreTests.providers, [Duration.seconds(1), .days(2)])
    func aRetriedCaptureIsTheFirstOne(provider: String, pause: Duration) async throws {
        try await shop.control("options", ["provider": "stripe", "multicapture": true])
        var terms: JSON = ["capture_method": "manual"]
        if provider == "stripe" { terms["provider_options"]["stripe"] = ["multicapture": true] }
        let hold: JSON = try await shop.take(.sale(at: provider, terms), key: "pay")
        let backup: SQLiteStore = try await shop.backUp()
        let (path, body): (String, JSON) = (
            "/v1/payments/\(hold.id)/capture", ["amount": 1000, "final": provider == "square"]
        )
        try await shop.post(path, body, key: "capture")

        try await shop.restore(backup, after: pause)
        let retried: Answer = try await shop.post(path, body, key: "capture")
        #expect(retried.status == 200 && retried["amount_captured"] == 1000, "\(retried.json)")
        #expect(try await books[1] == 1000)
    }
}
