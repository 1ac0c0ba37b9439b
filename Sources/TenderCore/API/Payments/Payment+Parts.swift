/// Money taken from a buyer: a whole sale, or part of a hold.
public struct Capture: Identifiable, Hashable, Codable, Sendable {
    public var id: Identifier<Capture>
    public var amount: Money
    public let currency: Currency
    public var status: OperationStatus
    public var providerID: String?
    public var failure: Failure?
    public var createdAt: Date

    package init(
        id: Identifier<Capture>, amount: Money, status: OperationStatus, providerID: String? = nil,
        failure: Failure? = nil, createdAt: Date
    ) {
        self.id = id
        self.amount = amount
        self.currency = amount.currency
        self.status = status
        self.providerID = providerID
        self.failure = failure
        self.createdAt = createdAt
    }

    enum CodingKeys: String, CodingKey {
        case id, amount, currency, status, failure
        case providerID = "provider_id"
        case createdAt = "created_at"
    }
}

/// A new promise of funds for an existing hold.
public struct Reauthorization: Hashable, Codable, Sendable {
    public var status: OperationStatus
    public var failure: Failure?

    package init(status: OperationStatus, failure: Failure? = nil) {
        self.status = status
        self.failure = failure
    }
}

/// What the buyer has to do next.
public struct NextAction: Hashable, Codable, Sendable {
    /// Always `redirect` in this version.
    public var type: String
    public var url: String

    package init(type: String = "redirect", url: String) {
        self.type = type
        self.url = url
    }
}

/// An amount in the currency that the provider settles in, which need not be the payment's.
public struct Settlement: Hashable, Codable, Sendable {
    public var amount: Money
    public let currency: Currency

    package init(amount: Money) {
        self.amount = amount
        self.currency = amount.currency
    }
}
