import TenderCore

/// A movement of the merchant's balance. The imitated account settles in each payment's own currency.
final class StripeBalanceTransaction: StripeObject {
    enum Category: String {
        case charge, refund, dispute
        case refundFailure = "refund_failure"
        case disputeReversal = "dispute_reversal"

        var type: String { self == .dispute || self == .disputeReversal ? "adjustment" : rawValue }
    }

    typealias Fee = (type: String, amount: Int)

    static let noun: String = "balance_transaction"

    let id: String
    let created: Int
    let category: Category
    let source: String
    let amount: Int
    let currency: StripeCurrency
    let fees: [Fee]
    var isAvailable: Bool

    init(
        id: String, created: Int, category: Category, source: String, amount: Int, currency: StripeCurrency, fees: [Fee]
    ) {
        self.id = id
        self.created = created
        self.category = category
        self.source = source
        self.amount = amount
        self.currency = currency
        self.fees = fees
        isAvailable = category != .charge
    }

    var secondsPending: Int { category == .charge ? 2 * 86_400 : 0 }

    var json: JSON {
        let fee: Int = fees.reduce(0) { $0 + $1.amount }
        let details: [JSON] = fees.map {
            ["type": $0.type, "amount": $0.amount, "currency": currency.code, "application": nil, "description": nil]
        }
        let status: String = isAvailable ? "available" : "pending"
        return json([
            "amount": amount, "currency": currency.code, "fee": fee, "fee_details": details, "net": amount - fee,
            "type": category.type, "reporting_category": category.rawValue, "source": source, "status": status,
            "available_on": created + secondsPending, "balance_type": "payments", "exchange_rate": nil,
            "description": nil,
        ])
    }
}

final class StripeEvent: StripeObject {
    static let noun: String = "event"
    /// How many of the newest events can always be read back.
    static let kept: Int = 5_000

    let id: String
    let created: Int
    let type: String
    private let members: JSON

    init(
        id: String, created: Int, type: String, snapshot: JSON, before: JSON?, pendingWebhooks: Int,
        cause: (requestID: String, idempotencyKey: String?)?
    ) {
        self.id = id
        self.created = created
        self.type = type
        var data: JSON = ["object": snapshot]
        if let before = before?.object {
            data["previous_attributes"] = .object(before.filter { snapshot[$0.key] != $0.value })
        }
        members = [
            "type": type, "data": data, "api_version": StripeVersion.current, "livemode": false,
            "pending_webhooks": pendingWebhooks,
            "request": ["id": cause?.requestID, "idempotency_key": cause?.idempotencyKey] as JSON,
        ]
    }

    var json: JSON { json(members) }
}
