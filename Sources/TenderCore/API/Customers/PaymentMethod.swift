/// A card or wallet saved for one customer.
public struct PaymentMethod: Identifiable, Hashable, Codable, Sendable {
    public var id: Identifier<PaymentMethod>
    public var livemode: Bool
    public var createdAt: Date
    public var status: Status
    public var customer: Customer.ID
    public var provider: Provider
    public var account: String
    /// Stripe's payment method, or PayPal's vault id.
    public var providerID: String?
    public var providerCustomerID: String?
    public var method: MethodDetails?
    /// Where to send the buyer while the status is `requiresAction`.
    public var nextAction: NextAction?
    /// Why it could not be saved.
    public var failure: Failure?
    /// Whether it is the customer's default. Told in a list.
    public var isDefault: Bool?

    package init(
        id: Identifier<PaymentMethod>, livemode: Bool, createdAt: Date, status: Status, customer: Customer.ID,
        provider: Provider, account: String, providerID: String? = nil, providerCustomerID: String? = nil,
        method: MethodDetails? = nil, nextAction: NextAction? = nil, failure: Failure? = nil
    ) {
        self.id = id
        self.livemode = livemode
        self.createdAt = createdAt
        self.status = status
        self.customer = customer
        self.provider = provider
        self.account = account
        self.providerID = providerID
        self.providerCustomerID = providerCustomerID
        self.method = method
        self.nextAction = nextAction
        self.failure = failure
    }

    enum CodingKeys: String, CodingKey {
        case id, livemode, status, customer, provider, account, method, failure
        case isDefault = "is_default"
        case createdAt = "created_at"
        case providerID = "provider_id"
        case providerCustomerID = "provider_customer_id"
        case nextAction = "next_action"
    }
}

extension PaymentMethod {
    /// Where a saved method stands.
    public struct Status: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The buyer is needed at `nextAction`.
        public static let requiresAction: Self = Self(rawValue: "requires_action")
        /// The provider has not yet confirmed it.
        public static let processing: Self = Self(rawValue: "processing")
        /// It can be charged.
        public static let active: Self = Self(rawValue: "active")
        /// Removed here or at the provider, or never saved.
        public static let removed: Self = Self(rawValue: "removed")
    }
}

/// Saves a method without a purchase.
public struct PaymentMethodRequest: Hashable, Codable, Sendable {
    /// A token, or PayPal.
    public var source: PaymentSource
    /// Needed with a token.
    public var provider: Provider?
    public var returnURL: String?
    public var cancelURL: String?

    public init(source: PaymentSource, provider: Provider? = nil, returnURL: String? = nil, cancelURL: String? = nil) {
        self.source = source
        self.provider = provider
        self.returnURL = returnURL
        self.cancelURL = cancelURL
    }

    enum CodingKeys: String, CodingKey {
        case source, provider
        case returnURL = "return_url"
        case cancelURL = "cancel_url"
    }
}
