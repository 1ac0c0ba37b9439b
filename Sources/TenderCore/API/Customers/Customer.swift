/// A buyer who can have saved methods.
public struct Customer: Identifiable, Hashable, Codable, Sendable {
    public var id: Identifier<Customer>
    public var livemode: Bool
    public var createdAt: Date
    /// Your own id for this person.
    public var reference: String?
    public var email: String?
    public var name: String?
    public var defaultPaymentMethod: PaymentMethod.ID?
    /// The personal data has been erased.
    public var deleted: Bool

    package init(
        id: Identifier<Customer>, livemode: Bool, createdAt: Date, reference: String? = nil, email: String? = nil,
        name: String? = nil, defaultPaymentMethod: PaymentMethod.ID? = nil, deleted: Bool = false
    ) {
        self.id = id
        self.livemode = livemode
        self.createdAt = createdAt
        self.reference = reference
        self.email = email
        self.name = name
        self.defaultPaymentMethod = defaultPaymentMethod
        self.deleted = deleted
    }

    enum CodingKeys: String, CodingKey {
        case id, livemode, reference, email, name, deleted
        case createdAt = "created_at"
        case defaultPaymentMethod = "default_payment_method"
    }
}

/// Makes or changes a customer. In a change, what is not set stays as it is, and an empty text clears it.
public struct CustomerRequest: Hashable, Codable, Sendable {
    public var reference: String?
    public var email: String?
    public var name: String?
    public var defaultPaymentMethod: PaymentMethod.ID?

    public init(
        reference: String? = nil, email: String? = nil, name: String? = nil,
        defaultPaymentMethod: PaymentMethod.ID? = nil
    ) {
        self.reference = reference
        self.email = email
        self.name = name
        self.defaultPaymentMethod = defaultPaymentMethod
    }

    enum CodingKeys: String, CodingKey {
        case reference, email, name
        case defaultPaymentMethod = "default_payment_method"
    }
}
