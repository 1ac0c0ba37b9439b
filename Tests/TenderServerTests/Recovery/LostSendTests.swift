import TenderCore
import TenderHTTP
import Testing

@testable import TestShop

/// A request that a restore has wiped from the record can still be on its way to the provider.
struct LostSendTests {
    let shop: Shop

    init() async throws { shop = try await Shop.withoutWebhooks() }

    @Test func aDeclineJustAfterARestoreWaitsOutTheLostSendsButANewBuyersDoesNot() async throws {
        let old = try await shop.pay(.paypal(900))
        try await shop.restore(shop.backUp())
        for _ in 0..<2 { try await shop.pass(.seconds(5)) }
        let new = try await shop.pay(.paypal(800))
        try await shop.control("options", ["provider": "paypal", "capture": "refused"])
        for payment in [old, new] { try await shop.buyer("approve", at: payment) }
        #expect(try await shop.current(old)["status"] == "processing")
        #expect(try await shop.current(new)["status"] == "failed")

        try await shop.pass(.minutes(6))
        #expect(try await shop.current(old)["status"] == "failed")
    }

    @Test(arguments: [true, false])
    func aLostCaptureThatLandsAfterItsRetryWasDeclinedIsNeverCalledFailed(isInBackup: Bool) async throws {
        var backup = try await shop.backUp()
        let payment = try await shop.pay(.paypal(900), key: "order")
        if isInBackup { backup = try await shop.backUp() }
        let capture = try await approveAndDelayCapture(of: payment)
        try await shop.restore(backup)
        try await shop.control("options", ["provider": "paypal", "capture": "refused"])
        for _ in 0..<2 { try await shop.pass(.seconds(5)) }
        _ = try await shop.pay(.paypal(900), key: "order")
        try await shop.pass(.seconds(30))
        #expect(try await shop.post("/v1/payments/\(payment.id)/cancel")["status"] == "processing")

        try await shop.control("options", ["provider": "paypal", "capture": "completed"])
        try #require(await shop.sandbox.handle(capture).status == 201)
        try await shop.pass(.minutes(6))
        #expect(try await shop.current(payment)["status"] == "succeeded")
        #expect(try await Set(shop.eventTypes(of: payment)).isDisjoint(with: ["payment.failed", "payment.canceled"]))
    }

    @Test(arguments: [(true, "succeeded"), (false, "canceled")])
    func cancelingAnApprovedOrderJustAfterARestoreWaitsOutALostCapture(lands: Bool, status: String) async throws {
        let payment = try await shop.pay(.paypal(900))
        let backup = try await shop.backUp()
        let capture = try await approveAndDelayCapture(of: payment)
        try await shop.restore(backup)
        #expect(try await shop.post("/v1/payments/\(payment.id)/cancel")["status"] == "processing")
        if lands { try #require(await shop.sandbox.handle(capture).status == 201) }
        try await shop.pass(.minutes(6))
        #expect(try await shop.current(payment)["status"].string == status)
    }

    private func approveAndDelayCapture(of payment: JSON) async throws -> HTTPRequest {
        let delayed = Locked<HTTPRequest?>(nil)
        shop.network.mount(Shop.sandboxOrigin) { [shop] request in
            guard request.path.hasSuffix("/capture") else { return await shop.sandbox.handle(request) }
            delayed.withLock { $0 = request }
            return HTTPResponse(status: 504)
        }
        defer { shop.network.mount(Shop.sandboxOrigin) { [shop] in await shop.sandbox.handle($0) } }
        try await shop.buyer("approve", at: payment)
        return try #require(delayed.withLock { $0 })
    }
}
