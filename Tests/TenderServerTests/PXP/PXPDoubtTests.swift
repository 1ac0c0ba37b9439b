import TenderCore
import Testing

@testable import TestShop

struct PXPDoubtTests {
    static let switches: [JSON] = [
        [:], ["lookup": "object", "lookup_missing": "empty", "lookup_fields": "full"],
        ["lookup_state": "initial"], ["lookup_modifications": false], ["id_memory_seconds": 1],
        ["lookup_lag_seconds": 30], ["lookup_lag_seconds": 30, "repeat": "error_state"],
        ["lookup_lag_seconds": 30, "repeat": "http_error"], ["repeat": "replay_if_same", "repeat_status": 409],
    ]

    @Test(arguments: switches, ["drop_response", "drop_request"])
    func everyOperationSurvivesALoss(_ switches: JSON, _ loss: String) async throws {
        let shop: Shop = try await .atPXP(switches)
        try await shop.control("webhooks", ["mode": "drop"])
        func losing(_ path: String, _ body: JSON, count: Int = 1) async throws -> JSON {
            try await shop.spoilPXP(loss, count: count)
            let answer: Answer = try await shop.post("/v1/payments" + path, body)
            #expect(answer["status"] == "processing")
            try await shop.letPXPSettle()
            return answer.json
        }
        let voided: JSON = try await losing("", .pxpHold(900))
        try await shop.expectAtPXP(voided, "authorized", [900, 0, 0])
        _ = try await losing("/\(voided.id)/cancel", [:])
        try await shop.expectAtPXP(voided, "canceled", [0, 0, 0])

        let hold: JSON = try await shop.pay(.pxpHold(1_000, estimated: true))
        _ = try await losing("/\(hold.id)/capture", ["amount": 1_200], count: 2)
        try await shop.control("faults", method: "DELETE")
        _ = try await losing("/\(hold.id)/refunds", ["amount": 100])
        try await shop.expectAtPXP(hold, "succeeded", [0, 1_200, 100])
    }

    @Test(arguments: ["error_state", "http_error", "replay"], [false, true])
    func raiseIsBookedWhenItsCaptureIsDeclined(_ repeats: String, _ losesReply: Bool) async throws {
        let shop: Shop = try await .atPXP(["lookup_lag_seconds": 30, "repeat": repeats])
        try await shop.control("webhooks", ["mode": "drop"])
        let hold: JSON = try await shop.pay(.pxpHold(1_000, card: "0901", estimated: true))
        if losesReply { try await shop.spoilPXP() }
        try await shop.post("/v1/payments/\(hold.id)/capture", ["amount": 1_200])
        try await shop.letPXPSettle()
        try await shop.expectAtPXP(hold, "authorized", [1_200, 0, 0])
    }

    @Test(arguments: ["error_state", "http_error", "replay"])
    func anApprovedCaptureTellsOfARaiseWhoseReplyWasLost(_ repeats: String) async throws {
        let shop: Shop = try await .atPXP(["lookup_modifications": false, "repeat": repeats])
        try await shop.control("webhooks", ["mode": "drop"])
        let hold: JSON = try await shop.pay(.pxpHold(1_000, estimated: true))
        try await shop.spoilPXP()
        try await shop.post("/v1/payments/\(hold.id)/capture", ["amount": 1_200])
        try await shop.letPXPSettle()
        try await shop.expectAtPXP(hold, "succeeded", [0, 1_200, 0])
        #expect(try await shop.current(hold)["amount_authorized"] == 1_200)
    }

    @Test(
        arguments: [
            ("full", .pxp(1_000, card: "0002"), "failed", 500),
            ("reference", .pxpHold(1_000, card: "0002"), "failed", 0),
        ] as [(String, JSON, JSON, Int)])
    func partialApprovalWithALostReplyIsSettled(_ fields: String, _ body: JSON, _ status: JSON, _ taken: Int)
        async throws
    {
        let shop: Shop = try await .atPXP(["lookup_fields": fields, "repeat": "http_error"])
        try await shop.spoilPXP(count: 3)
        let payment: JSON = try await shop.pay(body)
        try await shop.letPXPSettle()
        #expect(try await shop.current(payment)["status"] == status)
        #expect(try await shop.pxpBooks() == [0, taken, taken])
    }

    @Test(arguments: [("reference", "0002", 500), ("guide", "0002", 500), ("guide", "0000", 1_000)])
    func approvalOfAnUntoldAmountIsFlaggedAndNothingMoreIsSent(_ fields: String, _ card: String, _ taken: Int)
        async throws
    {
        let shop: Shop = try await .atPXP(["lookup_fields": fields])
        try await shop.spoilPXP()
        let sale: JSON = try await shop.pay(.pxp(1_000, card: card))
        try await shop.letPXPSettle()
        try await shop.pass(.hours(2))
        let now: JSON = try await shop.current(sale)
        #expect(now["status"] == "processing" && now["attention_reasons"] == ["outcome_unknown"])
        #expect(try await shop.pxpBooks() == [0, taken, 0])
        #expect(try await shop.control("requests")["data"].array?.count { $0["method"] == "POST" } == 1)
    }

    @Test(arguments: ["http_error", "error_state"])
    func refundThatPXPWillNotTellOfIsFlaggedAndFoundLater(_ repeats: String) async throws {
        let shop: Shop = try await .atPXP(["repeat": repeats, "lookup_modifications": false])
        let sale: JSON = try await shop.pay(.pxp(1_000))
        try await shop.spoilPXP()
        try await shop.post("/v1/payments/\(sale.id)/refunds", ["amount": 100])
        try await shop.letPXPSettle()
        try await shop.pass(.hours(2))
        let now: JSON = try await shop.current(sale)
        #expect(now["refunds"].array?.first?["status"] == "processing" && now["needs_attention"] == true)

        try await shop.post("/v1/payments/\(sale.id)/resolve", ["not_charged": true])
        try await shop.control("options", ["provider": "pxp", "lookup_modifications": true])
        #expect(try await shop.post("/v1/payments/\(sale.id)/sync")["attention_reasons"] == ["refunded_after_failing"])
        try await shop.expectAtPXP(sale, "succeeded", [0, 1_000, 100])
    }

    @Test(
        arguments: [
            ["webhook_needs_success_body": true],
            ["webhook": "array", "webhook_fields": "flat", "webhook_id": "original", "webhook_timestamp": "iso8601"],
        ] as [JSON])
    func webhookSettlesALostReplyAtOnce(_ switches: JSON) async throws {
        let shop: Shop = try await .atPXP(switches)
        try await shop.spoilPXP(count: 2)
        let sale: JSON = try await shop.pay(.pxp(1_000))
        try await shop.settle()
        #expect(try await shop.post("/v1/payments/\(sale.id)/refunds", ["amount": 100])["status"] == "processing")
        try await shop.settle()
        try await shop.expectAtPXP(sale, "succeeded", [0, 1_000, 100])

        try await shop.letPXPSettle()
        #expect(shop.log.withLock { $0.count { $0.description.contains("/webhooks/") } } == 2)
    }
}
