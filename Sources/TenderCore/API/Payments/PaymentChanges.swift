// The bodies of requests about a payment that exists. Amounts are minor units of its currency. A `currency`, where
// one is sent, only guards against a mix-up.

package struct CaptureRequest: Hashable, Codable, Sendable {
    package var amount: Int?
    package var currency: Currency?
    package var final: Bool?

    package init(amount: Int? = nil, currency: Currency? = nil, final: Bool? = nil) {
        self.amount = amount
        self.currency = currency
        self.final = final
    }
}

package struct RefundRequest: Hashable, Codable, Sendable {
    package var amount: Int?
    package var currency: Currency?
    package var reason: String?
    package var capture: Capture.ID?

    package init(amount: Int? = nil, currency: Currency? = nil, reason: String? = nil, capture: Capture.ID? = nil) {
        self.amount = amount
        self.currency = currency
        self.reason = reason
        self.capture = capture
    }
}

package struct PaymentUpdate: Hashable, Codable, Sendable {
    package var amount: Int?
    package var tipAmount: Int?
    package var currency: Currency?
    /// Replaces all of it.
    package var metadata: [String: String]?

    package init(
        amount: Int? = nil, tipAmount: Int? = nil, currency: Currency? = nil, metadata: [String: String]? = nil
    ) {
        self.amount = amount
        self.tipAmount = tipAmount
        self.currency = currency
        self.metadata = metadata
    }

    enum CodingKeys: String, CodingKey {
        case amount, currency, metadata
        case tipAmount = "tip_amount"
    }
}

/// A person's word on a flagged payment. Exactly one field is set.
package struct Resolution: Hashable, Codable, Sendable {
    package var providerID: String?
    package var notCharged: Bool?
    /// Clears the flags that only report something.
    package var acknowledged: Bool?

    package init(providerID: String? = nil, notCharged: Bool? = nil, acknowledged: Bool? = nil) {
        self.providerID = providerID
        self.notCharged = notCharged
        self.acknowledged = acknowledged
    }

    enum CodingKeys: String, CodingKey {
        case acknowledged
        case providerID = "provider_id"
        case notCharged = "not_charged"
    }
}
