/// What Tender posts to a checkout's `quoteURL`, signed like a webhook.
public struct QuoteRequest: Hashable, Codable, Sendable {
    public var checkout: Checkout.ID
    /// Money moves next, so this is the moment to check stock.
    public var isFinal: Bool
    public var reference: String?
    public var customer: Customer.ID?
    public var currency: Currency
    public var items: [LineItem]
    public var metadata: [String: String]
    public var shippingAddress: Address?
    /// It may lack the street and the end of the postal code. Never so in a final request.
    public var shippingAddressIsPartial: Bool
    public var billingAddress: Address?
    public var email: String?
    public var shippingOption: String?
    public var coupon: String?

    package init(
        checkout: Checkout.ID, isFinal: Bool, reference: String? = nil, customer: Customer.ID? = nil,
        currency: Currency, items: [LineItem], metadata: [String: String], shippingAddress: Address? = nil,
        shippingAddressIsPartial: Bool, billingAddress: Address? = nil, email: String? = nil,
        shippingOption: String? = nil, coupon: String? = nil
    ) {
        self.checkout = checkout
        self.isFinal = isFinal
        self.reference = reference
        self.customer = customer
        self.currency = currency
        self.items = items
        self.metadata = metadata
        self.shippingAddress = shippingAddress
        self.shippingAddressIsPartial = shippingAddressIsPartial
        self.billingAddress = billingAddress
        self.email = email
        self.shippingOption = shippingOption
        self.coupon = coupon
    }

    enum CodingKeys: String, CodingKey {
        case checkout, reference, customer, currency, items, metadata, email, coupon
        case isFinal = "is_final"
        case shippingAddress = "shipping_address"
        case shippingAddressIsPartial = "shipping_address_is_partial"
        case billingAddress = "billing_address"
        case shippingOption = "shipping_option"
    }
}

/// Your answer to a `QuoteRequest`, in minor units. What is not set stays as the checkout was made.
public struct Quote: Hashable, Codable, Sendable {
    public var shippingOptions: [ShippingOption]?
    public var taxAmount: Int?
    public var discountAmount: Int?
    /// Turns down the change, or the payment. Nothing is charged.
    public var refusal: Refusal?

    public init(
        shippingOptions: [ShippingOption]? = nil, taxAmount: Int? = nil, discountAmount: Int? = nil,
        refusal: Refusal? = nil
    ) {
        self.shippingOptions = shippingOptions
        self.taxAmount = taxAmount
        self.discountAmount = discountAmount
        self.refusal = refusal
    }

    enum CodingKeys: String, CodingKey {
        case refusal
        case shippingOptions = "shipping_options"
        case taxAmount = "tax_amount"
        case discountAmount = "discount_amount"
    }
}

extension Quote {
    /// Why an order cannot go ahead as it is.
    public struct Refusal: Hashable, Codable, Sendable {
        /// Shown to the buyer.
        public var message: String
        /// The field at fault, such as `coupon` or `shipping_address.postal_code`.
        public var param: String?

        public init(message: String, param: String? = nil) {
            self.message = message
            self.param = param
        }
    }
}
