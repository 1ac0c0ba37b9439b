import TenderCore
import Testing

@testable import TestShop

extension JSON {
    static func sale(at provider: String, _ more: JSON = [:]) -> JSON {
        let sales: [String: JSON] = [
            "stripe": .card(2500), "paypal": .paypal(2500), "square": .square(2500), "pxp": .pxp(2500),
        ]
        return sales[provider, default: .null].with(more)
    }
}

extension Shop {
    /// Pays, with the buyer's approval if it needs one.
    func take(_ request: JSON, key: String) async throws -> JSON {
        let payment: JSON = try await pay(request, key: key)
        if payment["status"] == "requires_action" { try await buyer("approve", at: payment) }
        return try await current(payment)
    }

    func refundAPart(of payment: JSON, key: String) async throws -> Answer {
        let answer: Answer = try await post("/v1/payments/\(payment.id)/refunds", ["amount": 1000], key: key)
        try #require(answer.status == 201, "\(answer.json)")
        try await pass(.seconds(20))
        return answer
    }
}
