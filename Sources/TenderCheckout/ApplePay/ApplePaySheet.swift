/// Shows the Apple Pay sheet. An adapter translates to and from PassKit, and decides nothing.
@MainActor
public protocol ApplePaySheet: Sendable {
    /// What this device can do.
    func availability(for networks: [CardNetwork]) -> ApplePayAvailability
    /// Shows the sheet, and passes each of its callbacks to `session`.
    /// - Returns: Whether it appeared. Do not wait for it to finish.
    func present(_ request: ApplePayRequest, session: ApplePaySession) async -> Bool
    /// Takes the sheet away, and returns when it is gone. Called once for each sheet that appeared.
    func dismiss() async
}

/// The contents of a `PKPaymentRequest`.
public struct ApplePayRequest: Hashable, Sendable {
    /// For `merchantIdentifier`.
    public var merchantID: String
    /// For `countryCode`.
    public var country: String
    /// For `currencyCode`.
    public var currency: Currency
    /// For `supportedNetworks`.
    public var networks: [CardNetwork]
    /// The last is the total, under the business's name.
    public var summary: [SummaryLine]
    /// The first is the selected one.
    public var shippingChoices: [ShippingChoice]
    /// `billingAddress` is asked of the billing contact, and all others of the shipping contact.
    public var requiredFields: Set<Checkout.Field>
    /// What is already known.
    public var shippingContact: Contact?
    /// What is already known.
    public var billingContact: Contact?
    /// For `supportsCouponCode`.
    public var acceptsCoupons: Bool
    /// For `couponCode`.
    public var coupon: String?
    /// For `applicationData`. It ties the token to this checkout, and the server refuses a token without it.
    public var applicationData: Data
}

/// The answer to a change that the buyer made in the sheet.
public struct ApplePayUpdate: Hashable, Sendable {
    /// The last is the total.
    public var summary: [SummaryLine]
    /// The first is the selected one.
    public var shippingChoices: [ShippingChoice]
    /// Empty if the change was accepted. An error on `.shippingAddress` itself means that it is unserviceable.
    public var errors: [FieldError]
}

/// The answer to an authorization.
public enum ApplePayVerdict: Hashable, Sendable {
    /// The sheet shows its check mark.
    case success
    /// The buyer may correct the fields, if there are any, and try again on the same sheet.
    case failure([FieldError])
}

/// The contents of a `PKPayment`.
public struct ApplePayPayment: Hashable, Sendable {
    /// The encrypted token. The simulator's is empty, and works in test mode only.
    public var paymentData: Data
    /// Such as `Visa`.
    public var network: String?
    /// Such as `Visa 4242`.
    public var displayName: String?
    /// The token's `transactionIdentifier`.
    public var transactionID: String?
    /// In full.
    public var shippingContact: Contact?
    /// In full.
    public var billingContact: Contact?
    /// The `identifier` of the selected shipping method.
    public var shippingID: ShippingChoice.ID?

    /// Copies what PassKit gave.
    public init(
        paymentData: Data, network: String? = nil, displayName: String? = nil, transactionID: String? = nil,
        shippingContact: Contact? = nil, billingContact: Contact? = nil, shippingID: ShippingChoice.ID? = nil
    ) {
        self.paymentData = paymentData
        self.network = network
        self.displayName = displayName
        self.transactionID = transactionID
        self.shippingContact = shippingContact
        self.billingContact = billingContact
        self.shippingID = shippingID
    }
}
