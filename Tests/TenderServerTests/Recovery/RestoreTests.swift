import TenderCore
import TenderEngine
import TenderHTTP
import TenderPayments
import TenderStore
import Testing

@testable import TestShop

/// A database that goes back in time moves no money twice, and gets back what it lost.
struct RestoreTests {
    static let pauses: [Duration] = [.seconds(1), .minutes(30), .days(7)]
    static let providers: [String] = ["stripe", "paypal", "square", "pxp"]

    let shop: Shop

    init() async throws { shop = try await Shop.withoutWebhooks() }

    private var books: [Int] { get async throws { try await shop.pxpBooks() } }

    @Test(arguments: [(true, "succeeded"), (false, "canceled")])
    func anApprovalFromTheBackupIsReadBeforeItIsCalledCanceled(wasPaid: Bool, status: String) async throws {
        let shop = try await Shop.withoutWebhooks()
        let payment = try await shop.pay(.paypal(900))
        let backup = try await shop.backUp()
        if wasPaid { try await shop.buyer("approve", at: payment) }
        try await shop.restore(backup)
        #expect(try await shop.post("/v1/payments/\(payment.id)/cancel")["status"].string == status)
    }

    @Test func anOldOpeningFromTheBackupThatWasPaidSinceIsNeverCalledFailed() async throws {
        try await shop.control("faults", ["provider": "stripe", "kind": "error_after", "method": "POST"])
        let payment = try await shop.pay(.card(2500))
        // Only the search for it goes back to before it was made. The list of changes starts at the backup.
        let before = 1_000_000_000..<Int(shop.time.now.timeIntervalSince1970)
        let isSearchDown = Locked(true)
        shop.network.mount(Shop.sandboxOrigin) { [shop] request in
            let times = request.query.split { !$0.isNumber }.compactMap { Int($0) }
            let isSearch = request.path == "/v1/payment_intents" && times.contains(where: before.contains)
            let isDown = isSearch && isSearchDown.withLock { $0 }
            return isDown ? HTTPResponse(status: 429) : await shop.sandbox.handle(request)
        }
        try await shop.pass(.hours(10))
        let backup = try await shop.backUp()
        try #require(await shop.current(payment)["provider_id"].isNull)
        isSearchDown.withLock { $0 = false }
        for _ in 0..<3 { try await shop.pass(.hours(1)) }
        try #require(await shop.current(payment)["status"] == "succeeded")

        isSearchDown.withLock { $0 = true }
        try await shop.pass(.days(8))
        try await shop.restore(backup)
        for _ in 0..<5 { try await shop.pass(.minutes(2)) }
        #expect(try await !shop.eventTypes(of: payment).contains("payment.failed"))
        #expect(try await shop.current(payment)["status"] == "succeeded")
    }

    @Test func aLostPaymentComesBackWithItsReversal() async throws {
        let backup = try await shop.backUp()
        let payment = try await shop.take(.sale(at: "paypal"), key: "sale")
        try await shop.pass(.minutes(1))
        try await shop.control("reversals", ["provider": "paypal", "id": payment["provider_id"]])
        try await shop.pass(.hours(2))
        try await shop.restore(backup)
        _ = try await shop.pay(.sale(at: "paypal"), key: "sale")
        for _ in 0..<3 { try await shop.pass(.minutes(15)) }
        #expect(try await shop.current(payment)["amount_refunded"] == 2500)
    }

    @Test(arguments: providers, pauses)
    func aRetriedPaymentAndItsRefundAreTheFirstOnes(provider: String, pause: Duration) async throws {
        let backup: SQLiteStore = try await shop.backUp()
        let request: JSON = .sale(at: provider, ["reference": "order-1", "metadata": ["cart": "7"] as JSON])
        let payment: JSON = try await shop.take(request, key: "pay")
        let refunded: Answer = try await shop.refundAPart(of: payment, key: "refund")

        try await shop.restore(backup, after: pause)
        let retried: JSON = try await shop.pay(request, key: "pay")
        #expect(retried.id == payment.id && retried["status"] == "succeeded")
        #expect(retried["metadata"] == ["cart": "7"] && retried["needs_attention"] == false)
        #expect(try await shop.refundAPart(of: payment, key: "refund").json.id == refunded.json.id)
        #expect(try await books == [0, 2500, 1000])

        _ = try await shop.refundAPart(of: payment, key: "another")
        #expect(try await books == [0, 2500, 2000])
        let ledger: [LedgerEntry] = try await shop.engine.payments.ledger(of: Payment.ID(payment.id))
        #expect(ledger.balance(of: .sales) == -2500 && ledger.balance(of: .refunds) == 2000)
        #expect(try await shop.eventTypes(of: payment).count { $0 == "payment.succeeded" } == 1)
    }

    @Test(arguments: providers)
    func aHoldAndItsCaptureComeBackTogether(provider: String) async throws {
        let backup: SQLiteStore = try await shop.backUp()
        let request: JSON = .sale(at: provider, ["capture_method": "manual"])
        let hold: JSON = try await shop.take(request, key: "pay")
        try await shop.post("/v1/payments/\(hold.id)/capture", ["amount": 2000], key: "capture")

        try await shop.restore(backup, after: .days(2))
        _ = try await shop.pay(request, key: "pay")
        let retried: Answer = try await shop.post("/v1/payments/\(hold.id)/capture", ["amount": 2000], key: "capture")
        #expect(retried["status"] == "succeeded" && retried["needs_attention"] == false, "\(retried.json)")
        #expect(try await books == [0, 2000, 0])
    }

    @Test(arguments: ["stripe", "paypal", "square"])
    func whatWasLostComesBackUnasked(provider: String) async throws {
        let older: JSON = try await shop.take(.sale(at: provider), key: "older")
        let hold: JSON = try await shop.take(.sale(at: provider, ["capture_method": "manual"]), key: "hold")
        try await shop.pass(.minutes(20))
        let backup: SQLiteStore = try await shop.backUp()
        let lost: JSON = try await shop.take(
            .sale(at: provider, ["reference": "order-1", "description": "Mug"]), key: "k")
        try await shop.post("/v1/payments/\(hold.id)/cancel")
        _ = try await shop.refundAPart(of: older, key: "refund")

        try await shop.restore(backup)
        try await shop.settle()
        let found: [JSON] = try await shop.get("/v1/payments").listed
        #expect(found.map(\.id) == [lost.id, hold.id, older.id])
        #expect(found[0]["attention_reasons"] == ["recovered"] && found[0]["reference"] == "order-1")
        #expect(found[1]["status"] == "canceled" && found[2]["amount_refunded"] == 1000)
        #expect(try await shop.eventTypes(of: lost).first == "payment.succeeded")
        let again: Answer = try await shop.post("/v1/payments", .pxp(2500, ["reference": "order-1"]))
        #expect(again["code"] == "reference_already_paid")
    }

    @Test(arguments: providers)
    func aLostPaymentIsFoundByItsIDAndItsKeyIsStillTaken(provider: String) async throws {
        let backup: SQLiteStore = try await shop.backUp()
        let payment: JSON = try await shop.take(.sale(at: provider, ["capture_method": "manual"]), key: "pay")

        try await shop.restore(backup, after: .days(1))
        #expect(try await shop.current(payment)["status"] == "authorized")
        let other: Answer = try await shop.post("/v1/payments", .sale(at: provider, ["amount": 9900]), key: "pay")
        #expect(other["code"] == "idempotency_key_reused")

        try await shop.restore(backup)
        let canceled: Answer = try await shop.post("/v1/payments/cancel", ["idempotency_key": "pay"])
        #expect(canceled["payment"]["status"] == "canceled")
        #expect(try await books == [0, 0, 0])
    }

    @Test func aDeclinedCardIsNotTriedAgain() async throws {
        let backup: SQLiteStore = try await shop.backUp()
        let request: JSON = .card(2500, "pm_card_chargeDeclined", ["reference": "order-1"])
        _ = try await shop.pay(request, key: "pay")
        try await shop.restore(backup, after: .days(7))
        #expect(try await shop.pay(request, key: "pay")["status"] == "canceled")
        #expect(try await shop.stripePosts(to: "/confirm").count == 1)
    }

    @Test(arguments: ["replay", "http_error", "error_state"])
    func aRetryThatPXPCannotLookUpYetStillFindsTheFirstPayment(repeat answer: String) async throws {
        try await shop.control("options", ["provider": "pxp", "repeat": answer, "lookup_lag_seconds": 20])
        let backup: SQLiteStore = try await shop.backUp()
        let payment: JSON = try await shop.pay(.pxp(2500), key: "pay")
        try await shop.restore(backup)
        #expect(try await shop.pay(.pxp(2500), key: "pay")["status"] != "failed")
        try await shop.letPXPSettle()
        try await shop.expectAtPXP(payment, "succeeded", [0, 2500, 0])
    }

    @Test func aRetryThatPXPTurnedAwayAsARepeatIsNotCalledCanceled() async throws {
        try await shop.control("options", ["provider": "pxp", "repeat": "http_error", "lookup_lag_seconds": 20])
        let backup: SQLiteStore = try await shop.backUp()
        let payment: JSON = try await shop.pay(.pxp(2500), key: "pay")
        try await shop.restore(backup)
        _ = try await shop.pay(.pxp(2500), key: "pay")
        #expect(try await shop.post("/v1/payments/\(payment.id)/cancel")["status"] != "canceled")
        try await shop.letPXPSettle()
        try await shop.expectAtPXP(payment, "succeeded", [0, 2500, 0])
    }

    @Test func noMoneyMovesAtAnAccountUntilItHasBeenListed() async throws {
        let backup: SQLiteStore = try await shop.backUp()
        _ = try await shop.pay(.card(2500), key: "pay")
        try await shop.restore(backup, after: .days(7))
        try await shop.control("faults", ["provider": "stripe", "kind": "error_before", "method": "GET", "count": 99])

        #expect(try await shop.post("/v1/payments", .card(2500), key: "pay").status == 503)
        #expect(try await shop.pay(.square(100))["status"] == "succeeded")
        try await shop.mendStripe()
        #expect(try await shop.post("/v1/payments", .card(2500), key: "pay").headers["Idempotent-Replayed"] == "true")
        #expect(try await books == [0, 2600, 0])
    }

    @Test func aRequestThatWasWaitingInTheBackupIsNotSentBlind() async throws {
        shop.network.mount(Shop.sandboxOrigin, nil)
        let payment: JSON = try await shop.pay(.square(2500), key: "pay")
        let backup: SQLiteStore = try await shop.backUp()
        try await shop.mendStripe()
        try await shop.pass(.minutes(1))

        try await shop.restore(backup, after: .days(7))
        try await shop.breakSquare("error_before", at: "/v2/", method: "GET", times: 999)
        try await shop.pass(.minutes(1))
        try await shop.mendStripe()
        try await shop.pass(.minutes(10))
        #expect(try await shop.current(payment)["status"] == "succeeded")
        #expect(try await shop.stripePosts(to: "/v2/payments").count == 1)
    }

    @Test func anotherShopOnTheSameAccountStaysForeign() async throws {
        let theirs: JSON = try await shop.pay(.card(2500), key: "order-1")
        try await shop.restore(SQLiteStore(path: ":memory:", livemode: false))
        #expect(try await shop.pay(.card(2500), key: "order-1").id != theirs.id)
        try await shop.settle()
        #expect(try await shop.send("GET", "/v1/payments/\(theirs.id)").status == 404)
        #expect(try await books == [0, 5000, 0])
    }

    @Test func aReaderOfEventsMissesNothingNew() async throws {
        _ = try await shop.pay(.cash(100, tendered: 100))
        let backup: SQLiteStore = try await shop.backUp()
        for _ in 0..<20 { _ = try await shop.pay(.cash(100, tendered: 100)) }
        #expect(try await shop.get("/v1/events").listed[0]["sequence"] == 21)

        try await shop.restore(backup)
        for _ in 0..<20 { _ = try await shop.pay(.cash(200, tendered: 200)) }
        #expect(try await shop.get("/v1/events?after_sequence=21").listed.count == 20)
    }

    @Test(arguments: ["stripe", "pxp"])
    func aBuyerWhoHasPaidIsNeverToldThatTheOrderIsOpen(provider: String) async throws {
        let order = try await Order(shop, ["provider": provider])
        let backup: SQLiteStore = try await shop.backUp()
        try await order.pay(.sale(at: provider)["source"], key: "pay")
        try await shop.restore(backup, after: .hours(2))
        #expect(try await order.buyer("/cancel-key", ["idempotency_key": "pay"])["status"] == "complete")
    }

    @Test(arguments: ["stripe", "paypal", "square", "pxp"], [true, false])
    func aPaidOrderCannotBePaidAgain(provider: String, wasInBackup: Bool) async throws {
        let body: JSON = Order.body(price: 2500).with(["provider": provider == "paypal" ? "stripe" : provider])
        var backup: SQLiteStore = try await shop.backUp()
        var made: JSON = try await shop.post("/v1/checkouts", body, key: "order").json
        if wasInBackup { backup = try await shop.backUp() }
        func pay(_ source: JSON) async throws -> Answer {
            try await shop.post(
                "/v1/client/checkout/pay", ["source": source, "expected_total": 2500],
                bearer: made["client_secret"].string ?? "")
        }
        _ = try await pay(Order.paypal)
        let attempt: JSON = try await pay(.sale(at: provider)["source"])["payment"]
        if provider == "paypal" { try await shop.buyer("approve", at: attempt) }

        try await shop.restore(backup, after: .hours(8))
        try await shop.settle()
        made = try await shop.post("/v1/checkouts", body, key: "order").json
        #expect(try await pay(Order.paypal)["code"] == "checkout_not_open")
        let checkout: JSON = try await shop.get("/v1/checkouts/\(made.id)")
        #expect(checkout["status"] == "complete" && checkout["payments"].elements.last?.id == attempt.id)
    }
}
