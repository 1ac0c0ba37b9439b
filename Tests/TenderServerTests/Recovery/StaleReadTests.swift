import TenderCore
import Testing

@testable import TenderPayments
@testable import TenderRecords
@testable import TestShop

struct StaleReadTests {
    @Test func aPendingPaymentDoesNotExpireWhenItsFirstReadAfterARestoreIsOvertaken() async throws {
        let shop = try await Shop.withoutWebhooks()
        let payment = try await shop.pay(.paypal(900))
        let backup = try await shop.backUp()
        try await shop.control("options", ["provider": "paypal", "capture": "pending"])
        try await shop.buyer("approve", at: payment)
        shop.time.advance(by: .hours(4))
        try await shop.restore(backup)

        let wasOvertaken = Locked(false)
        shop.network.mount(Shop.sandboxOrigin) { request in
            if request.path.hasPrefix("/v2/checkout/orders/"), !wasOvertaken.withLock({ $0 }) {
                let isDone = (try? await noteNews(of: payment, in: shop)) != nil
                wasOvertaken.withLock { $0 = isDone }
            }
            return await shop.sandbox.handle(request)
        }
        try await shop.pass(.seconds(5))
        #expect(wasOvertaken.withLock { $0 })
        #expect(try await shop.current(payment)["status"] == "processing")
        #expect(try await !shop.eventTypes(of: payment).contains("payment.expired"))
    }

    /// As the account's list does when it tells of a change while a read is under way.
    private func noteNews(of payment: JSON, in shop: Shop) async throws {
        let stored = try #require(await shop.store.row(payment.id, in: .payments))
        var record = try PaymentRecord(stored)
        record.epoch += 1
        var row = try record.row(replacing: nil)
        row.version = stored.version
        try await shop.store.commit([row])
    }
}
