/// What to pay with.
public struct PaymentSource: Hashable, Codable, Sendable {
    public var type: Kind
    public var token: String?
    public var id: PaymentMethod.ID?

    package init(type: Kind, token: String? = nil, id: PaymentMethod.ID? = nil) {
        self.type = type
        self.token = token
        self.id = id
    }

    /// The buyer approves at the payment's `nextAction`.
    public static let paypal: PaymentSource = PaymentSource(type: .paypal)

    /// A provider's own token for a card, such as Stripe's `pm_…`.
    public static func token(_ token: String) -> PaymentSource { PaymentSource(type: .token, token: token) }

    /// A method saved for the payment's customer.
    public static func saved(_ id: PaymentMethod.ID) -> PaymentSource { PaymentSource(type: .saved, id: id) }
}

extension PaymentSource {
    /// A way to pay.
    public struct Kind: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let token: Self = Self(rawValue: "token")
        public static let paypal: Self = Self(rawValue: "paypal")
        public static let saved: Self = Self(rawValue: "saved")
    }
}
