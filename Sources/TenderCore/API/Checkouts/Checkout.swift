/// One order, as the merchant sees it. It may take many attempts to pay, and never collects more than its total.
public struct Checkout: Identifiable, Hashable, Codable, Sendable {
    public var id: Identifier<Checkout>
    public var createdAt: Date
    public var livemode: Bool
    public var status: Status
    public var expiresAt: Date
    public var reference: String?
    public var captureMethod: CaptureMethod
    public var currency: Currency
    public var items: [LineItem]
    public var subtotal: Money
    public var shippingAmount: Money
    public var taxAmount: Money
    public var discountAmount: Money
    /// Only the server computes it.
    public var total: Money
    public var collect: [Field]
    /// Those on offer for the address, or for any address while there is none.
    public var shippingOptions: [ShippingOption]
    /// The id of the chosen one.
    public var shippingOption: String?
    public var coupon: String?
    public var shippingAddress: Address?
    public var billingAddress: Address?
    public var name: String?
    public var email: String?
    public var phone: String?
    /// Where the hosted page sends the buyer when the order is complete.
    public var returnURL: String?
    /// When the hold is released if the buyer has not confirmed.
    public var reviewEndsAt: Date?
    public var customer: Customer.ID?
    public var provider: Provider?
    public var providerOptions: ProviderOptions?
    public var quoteURL: String?
    public var metadata: [String: String]
    /// Its attempts, oldest first.
    public var payments: [Payment]
    /// For the buyer's app. Left out of events.
    public var clientSecret: String?
    /// The hosted page. It holds the client secret, and is left out of events too.
    public var url: String?

    package init(
        id: Identifier<Checkout>, createdAt: Date, livemode: Bool, status: Status, expiresAt: Date,
        reference: String? = nil, captureMethod: CaptureMethod, currency: Currency, items: [LineItem], subtotal: Money,
        shippingAmount: Money, taxAmount: Money, discountAmount: Money, total: Money, collect: [Field],
        shippingOptions: [ShippingOption], shippingOption: String? = nil, coupon: String? = nil,
        shippingAddress: Address? = nil, billingAddress: Address? = nil, name: String? = nil, email: String? = nil,
        phone: String? = nil, returnURL: String? = nil, reviewEndsAt: Date? = nil, customer: Customer.ID? = nil,
        provider: Provider? = nil, providerOptions: ProviderOptions? = nil, quoteURL: String? = nil,
        metadata: [String: String], payments: [Payment], clientSecret: String? = nil, url: String? = nil
    ) {
        self.id = id
        self.createdAt = createdAt
        self.livemode = livemode
        self.status = status
        self.expiresAt = expiresAt
        self.reference = reference
        self.captureMethod = captureMethod
        self.currency = currency
        self.items = items
        self.subtotal = subtotal
        self.shippingAmount = shippingAmount
        self.taxAmount = taxAmount
        self.discountAmount = discountAmount
        self.total = total
        self.collect = collect
        self.shippingOptions = shippingOptions
        self.shippingOption = shippingOption
        self.coupon = coupon
        self.shippingAddress = shippingAddress
        self.billingAddress = billingAddress
        self.name = name
        self.email = email
        self.phone = phone
        self.returnURL = returnURL
        self.reviewEndsAt = reviewEndsAt
        self.customer = customer
        self.provider = provider
        self.providerOptions = providerOptions
        self.quoteURL = quoteURL
        self.metadata = metadata
        self.payments = payments
        self.clientSecret = clientSecret
        self.url = url
    }

    enum CodingKeys: String, CodingKey {
        case id, livemode, status, reference, currency, items, subtotal, total, collect
        case coupon, name, email, phone, customer, provider, metadata, payments, url
        case createdAt = "created_at"
        case expiresAt = "expires_at"
        case captureMethod = "capture_method"
        case shippingAmount = "shipping_amount"
        case taxAmount = "tax_amount"
        case discountAmount = "discount_amount"
        case shippingOptions = "shipping_options"
        case shippingOption = "shipping_option"
        case shippingAddress = "shipping_address"
        case billingAddress = "billing_address"
        case returnURL = "return_url"
        case reviewEndsAt = "review_ends_at"
        case providerOptions = "provider_options"
        case quoteURL = "quote_url"
        case clientSecret = "client_secret"
    }
}

extension Checkout {
    /// Where an order stands.
    public struct Status: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// It can be paid. The buyer may be away approving an attempt.
        public static let open: Self = Self(rawValue: "open")
        /// An attempt's outcome is not known yet. Money may have moved.
        public static let processing: Self = Self(rawValue: "processing")
        /// The money is held, and the buyer has yet to confirm.
        public static let requiresReview: Self = Self(rawValue: "requires_review")
        /// Paid, held for you to capture, or free.
        public static let complete: Self = Self(rawValue: "complete")
        public static let canceled: Self = Self(rawValue: "canceled")
        public static let expired: Self = Self(rawValue: "expired")
    }

    /// Something to ask the buyer for.
    public struct Field: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let shippingAddress: Self = Self(rawValue: "shipping_address")
        public static let billingAddress: Self = Self(rawValue: "billing_address")
        public static let name: Self = Self(rawValue: "name")
        public static let email: Self = Self(rawValue: "email")
        public static let phone: Self = Self(rawValue: "phone")
    }
}
