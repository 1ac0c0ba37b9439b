import TenderCore
import TenderHTTP
import Testing

@testable import TestShop

struct PayoutTests {
    @Test(arguments: [("stripe", 3575), ("square", 3575)], [true, false])
    func aDepositListsItsSaleRefundAndCharge(expected: (provider: String, amount: Int), hasWebhooks: Bool) async throws
    {
        let shop = hasWebhooks ? try await Shop() : try await Shop.withoutWebhooks()
        let provider = expected.provider
        let payment = try await shop.sell(5000, at: provider)
        try await shop.post("/v1/payments/\(payment.id)/refunds", ["amount": 1000])
        try await shop.pass(.hours(1))
        try await shop.control("charges", ["provider": provider, "currency": "USD", "amount": 250])
        let made = try await shop.control("payouts", ["provider": provider])
        try await shop.pass(hasWebhooks ? .seconds(1) : .minutes(15))

        let payout = try #require(await shop.get("/v1/payouts").listed.first)
        #expect(payout["provider_id"] == made["id"] && payout["status"] == "paid" && payout["itemized"] == true)
        #expect(payout["amount"].integer == expected.amount)
        let entries = try await shop.get("/v1/payouts/\(payout.id)/entries").listed
        let lines = entries.map {
            "\($0["type"].string ?? "") \($0["gross"]) \($0["fee"]) \($0["payment"] == payment["id"])"
        }
        #expect(lines.sorted() == ["fee -250 0 false", "refund -1000 0 true", "sale 5000 175 true"])
        #expect(try await shop.balances(at: provider) == [0, 0])
        #expect(try await shop.reconcile() == [])
    }

    @Test(arguments: BalanceTests.providers, [true, false])
    func aPayoutThatTheBankReturnsIsOwedAgain(provider: String, hasWebhooks: Bool) async throws {
        let shop = hasWebhooks ? try await Shop() : try await Shop.withoutWebhooks()
        _ = try await shop.sell(5000, at: provider)
        let made = try await shop.control("payouts", ["provider": provider])
        for _ in 0..<2 { try await shop.pass(.hours(1)) }
        #expect(try await shop.balances(at: provider) == [0, 0])

        try await shop.control("settle", ["provider": provider, "id": made["id"], "outcome": "fail"])
        try await shop.pass(.days(1))
        let owed: JSON = provider == "paypal" ? 4776 : 4825
        #expect(try await shop.balances(at: provider) == [owed, owed])

        try await shop.control("payouts", ["provider": provider])
        for _ in 0..<30 { try await shop.pass(.minutes(1)) }
        #expect(try await shop.balances(at: provider) == [0, 0])
        #expect(try await shop.reconcile() == [])
    }

    @Test(arguments: BalanceTests.providers, [4, 20])
    func aLateReturnIsBookedAsSoonAsTheStatementShowsIt(provider: String, days: Int) async throws {
        let shop = try await Shop.withoutWebhooks()
        _ = try await shop.sell(5000, at: provider)
        let made = try await shop.control("payouts", ["provider": provider])
        for _ in 0..<days { try await shop.pass(.days(1)) }
        try await shop.control("settle", ["provider": provider, "id": made["id"], "outcome": "fail"])
        try await shop.control("payouts", ["provider": provider])
        for _ in 0..<5 { try await shop.pass(.hours(1)) }
        #expect(try await shop.balances(at: provider) == [0, 0])
    }

    @Test func aPayoutFromBeforeTheFirstPaymentIsOwedAgainIfItComesBack() async throws {
        let shop = try await Shop.withoutWebhooks()
        _ = try await shop.inStripeDashboard(
            "payment_intents",
            "amount=5000&currency=usd&confirm=true&payment_method=pm_card_visa&allowed_payment_method_types[]=card")
        let made = try await shop.control("payouts", ["provider": "stripe"])
        try await shop.pass(.days(2))
        _ = try await shop.sell(1000, at: "stripe")
        try await shop.pass(.minutes(15))
        #expect(try await shop.balances(at: "stripe") == [941, 941])

        try await shop.control("settle", ["provider": "stripe", "id": made["id"], "outcome": "fail"])
        for _ in 0..<2 { try await shop.pass(.minutes(15)) }
        #expect(try await shop.balances(at: "stripe") == [5766, 5766])
        try await shop.control("payouts", ["provider": "stripe"])
        try await shop.pass(.minutes(15))
        #expect(try await shop.balances(at: "stripe") == [0, 0])
    }

    @Test func aTerminalsSaleThatIsPaidOutBeforeTenderHearsOfItIsCountedOnce() async throws {
        let shop = try await Shop.withoutWebhooks()
        let source: JSON = ["type": "terminal", "device_id": SquareTerminalTests.approvesUpTo2500]
        let payment = try await shop.pay(["amount": 2000, "currency": "USD", "source": source])
        let isDown = Locked(true)
        shop.network.mount(Shop.sandboxOrigin) { request in
            let isRefused = request.path.hasPrefix("/v2/terminals") || request.path.hasPrefix("/v2/payments/")
            return isRefused && isDown.withLock { $0 } ? HTTPResponse(status: 500) : await shop.sandbox.handle(request)
        }
        try await shop.pass(.hours(1))
        try await shop.control("payouts", ["provider": "square"])
        for _ in 0..<3 { try await shop.pass(.hours(1)) }
        try #require(await shop.get("/v1/balance-entries?unmatched=true").listed.count == 1)

        isDown.withLock { $0 = false }
        try #require(await shop.post("/v1/payments/\(payment.id)/sync")["status"] == "succeeded")
        try await shop.pass(.seconds(1))
        #expect(try await shop.balances(at: "square") == [0, 0])
    }

    @Test func aSaleThatTenderDoesNotKnowIsShownAsUnmatchedUntilATillReportsIt() async throws {
        let shop = try await Shop()
        _ = try await shop.sell(1000, at: "square")
        let onReader = try await shop.chargeOnReader(4000)
        try await shop.control("payouts", ["provider": "square"])
        try await shop.pass(.seconds(5))
        #expect(try await shop.get("/v1/balance-entries?unmatched=true").each("gross") == [4000])
        #expect(try await shop.balances(at: "square") == [0, 0])

        let payment = try await shop.pay(.reported(4000, onReader))
        try await shop.pass(.hours(2))
        #expect(try await shop.get("/v1/balance-entries?unmatched=true").listed == [])
        #expect(try await shop.get("/v1/balance-entries?payment=\(payment.id)").each("gross") == [4000])
        #expect(try await shop.balances(at: "square") == [0, 0])
    }

    @Test func eachLineOfPayPalsReportNamesItsPayment() async throws {
        let shop = try await Shop()
        let payment = try await shop.sell(5000, at: "paypal")
        try await shop.post("/v1/payments/\(payment.id)/refunds", ["amount": 1000])
        try await shop.pass(.minutes(15))
        let entries = try await shop.get("/v1/balance-entries?account=paypal")
        #expect(
            entries.each("type") == ["refund", "sale"] && entries.each("payment") == [payment["id"], payment["id"]])
    }

    @Test(arguments: BalanceTests.providers)
    func aRestoreBooksNoPayoutTwice(provider: String) async throws {
        let shop = try await Shop()
        _ = try await shop.sell(5000, at: provider)
        let backup = try await shop.backUp()
        _ = try await shop.sell(7000, at: provider)
        try await shop.control("payouts", ["provider": provider])
        try await shop.pass(.hours(1))
        let before = try await shop.get("/v1/payouts").each("id")

        try await shop.restore(backup)
        for _ in 0..<3 { try await shop.pass(.hours(2)) }
        #expect(try await shop.get("/v1/payouts").each("id") == before && before.count == 1)
        #expect(try await shop.balances(at: provider) == [0, 0])
    }
}
