/// A buyer's complaint or chargeback. Answer it in the provider's dashboard.
public struct Dispute: Identifiable, Hashable, Codable, Sendable {
    public var id: Identifier<Dispute>
    public var payment: Payment.ID
    public var amount: Money
    public let currency: Currency
    public var status: Status
    /// In the provider's own words.
    public var reason: String?
    public var respondBy: Date?
    public var providerID: String
    public var createdAt: Date

    package init(
        id: Identifier<Dispute>, payment: Payment.ID, amount: Money, status: Status, reason: String? = nil,
        respondBy: Date? = nil, providerID: String, createdAt: Date
    ) {
        self.id = id
        self.payment = payment
        self.amount = amount
        self.currency = amount.currency
        self.status = status
        self.reason = reason
        self.respondBy = respondBy
        self.providerID = providerID
        self.createdAt = createdAt
    }

    enum CodingKeys: String, CodingKey {
        case id, payment, amount, currency, status, reason
        case respondBy = "respond_by"
        case providerID = "provider_id"
        case createdAt = "created_at"
    }
}

extension Dispute {
    /// Where a dispute stands.
    public struct Status: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let needsResponse: Self = Self(rawValue: "needs_response")
        public static let underReview: Self = Self(rawValue: "under_review")
        public static let won: Self = Self(rawValue: "won")
        /// The money went back to the buyer.
        public static let lost: Self = Self(rawValue: "lost")
        /// Ended with no ruling, as an inquiry does.
        public static let closed: Self = Self(rawValue: "closed")
    }
}
