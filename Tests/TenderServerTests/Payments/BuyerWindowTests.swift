import TenderCore
import TenderHTTP
import Testing

@testable import TestShop

/// A buyer has three hours from when there is somewhere to go, however long an outage put that off.
struct BuyerWindowTests {
    let shop: Shop

    init() async throws { shop = try await Shop.withoutWebhooks() }

    @Test(arguments: [JSON.paypal(900), .card(900, "pm_card_threeDSecure2Required")])
    func aPaymentThatOpensLate(request: JSON) async throws {
        let payment = try await duringOutage { try await shop.pay(request.with(["return_url": "https://shop.test"])) }
        try await expectThreeHours(at: "/v1/payments/\(payment.id)", then: "expired")
    }

    @Test func aSetupThatOpensLate() async throws {
        let customer = try await shop.post("/v1/customers").json.id
        let path = "/v1/customers/\(customer)/payment-methods"
        let request: JSON = ["source": ["type": "paypal"] as JSON, "return_url": "https://shop.test"]
        let method = try await duringOutage { try await shop.post(path, request).json }
        try await expectThreeHours(at: "\(path)/\(method.id)", then: "removed")
    }

    private func duringOutage(_ start: () async throws -> JSON) async throws -> JSON {
        shop.network.mount(Shop.sandboxOrigin) { [shop] request in
            request.path.hasSuffix("/oauth2/token") ? await shop.sandbox.handle(request) : HTTPResponse(status: 504)
        }
        let started = try await start()
        try #require(started["status"] == "processing", "\(started)")
        shop.time.advance(by: .hours(2))
        shop.network.mount(Shop.sandboxOrigin) { [shop] in await shop.sandbox.handle($0) }
        try await shop.settle()
        return started
    }

    private func expectThreeHours(at path: String, then status: String) async throws {
        try await shop.pass(.minutes(170))
        #expect(try await shop.get(path)["status"] == "requires_action")
        try await shop.pass(.minutes(11))
        #expect(try await shop.get(path)["status"].string == status)
    }
}
