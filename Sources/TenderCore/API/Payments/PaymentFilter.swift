/// Which payments to list. All that is set must hold.
public struct PaymentFilter: Hashable, Sendable {
    public var reference: String?
    public var status: Payment.Status?
    public var provider: Provider?
    public var customer: Customer.ID?
    public var location: String?
    /// In minor units, without the tip.
    public var amount: Int?
    public var createdAfter: Date?
    public var createdBefore: Date?
    public var needsAttention: Bool?

    public init(
        reference: String? = nil, status: Payment.Status? = nil, provider: Provider? = nil,
        customer: Customer.ID? = nil, location: String? = nil, amount: Int? = nil, createdAfter: Date? = nil,
        createdBefore: Date? = nil, needsAttention: Bool? = nil
    ) {
        self.reference = reference
        self.status = status
        self.provider = provider
        self.customer = customer
        self.location = location
        self.amount = amount
        self.createdAfter = createdAfter
        self.createdBefore = createdBefore
        self.needsAttention = needsAttention
    }
}
