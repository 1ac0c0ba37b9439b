import TenderCore

/// All that a connector is told about a payment.
package struct ProviderPayment: Sendable {
    /// Set in `connectorState` once nothing is held, for a provider whose record may never show that. A person's word sets it too.
    package static let releasedKey: String = "released"
    /// Set in `connectorState` to a `providerCustomer` that the provider no longer has.
    package static let goneCustomerKey: String = "gone_customer"
    /// Set in `connectorState` to an id that the provider shows to staff, and that no other field has.
    package static let shownIDKey: String = "shown_id"
    /// Set in `connectorState` to the name of the debit that the payment is, which its source need not say.
    package static let debitKey: String = "debit"

    package var id: Payment.ID
    package var createdAt: Date
    /// As the merchant sent it.
    @Indirect package var request: PaymentRequest
    /// What to charge or hold: the amount and the tip.
    package var total: Money
    /// The part of `total` that is a tip.
    package var tip: Int
    /// The provider's token for the card or the saved method.
    package var token: String?
    /// The provider's id for `request.customer`, if it has one yet.
    package var providerCustomer: String?
    /// Tender's own pages, which settle the payment and then pass the buyer on.
    package var returnURL: String
    package var cancelURL: String
    /// Nil until `open` is answered.
    package var providerID: String?
    /// Every `connectorState` that the connector's snapshots have carried, merged.
    package var connectorState: [String: String]
    /// For a provider that finds a request only by its key.
    package var unsettled: [UnsettledOperation] = []
    /// The database may have been restored, so even a first send can be a repeat.
    package var mayRepeat: Bool = false
    /// What a restore has lost may be too new for a lookup to show it.
    package var mayRepeatUnseen: Bool = false
    /// A read also looks for disputes that nothing has told of, which takes more calls.
    package var wantsEverything: Bool = false
    /// Tender emails the buyer, so the provider must not be asked to.
    package var sendsOwnReceipt: Bool = false
    /// It starts or renews a subscription.
    package var isRecurring: Bool = false

    package init(
        id: Payment.ID, createdAt: Date, request: PaymentRequest, total: Money, tip: Int = 0, token: String? = nil,
        providerCustomer: String? = nil, returnURL: String, cancelURL: String, providerID: String? = nil,
        connectorState: [String: String] = [:]
    ) {
        self.id = id
        self.createdAt = createdAt
        self.request = request
        self.total = total
        self.tip = tip
        self.token = token
        self.providerCustomer = providerCustomer
        self.returnURL = returnURL
        self.cancelURL = cancelURL
        self.providerID = providerID
        self.connectorState = connectorState
    }
}

/// An operation whose result the provider has not told.
package struct UnsettledOperation: Hashable, Codable, Sendable {
    package var request: ProviderOperation
    package var key: String
    /// Counting the one under way.
    package var sends: Int
    /// A person said that it did not happen, so it is sent no more. It may still turn up.
    package var isAbandoned: Bool

    package init(_ request: ProviderOperation, key: String, sends: Int, isAbandoned: Bool = false) {
        self.request = request
        self.key = key
        self.sends = sends
        self.isAbandoned = isAbandoned
    }

    private enum CodingKeys: String, CodingKey {
        case request, key, sends
        case isAbandoned = "isGivenUp"
    }
}

/// One request to a provider. It is stored before it is sent. Amounts are ISO minor units of the payment's currency.
package enum ProviderOperation: Hashable, Codable, Sendable {
    /// Creates the payment at the provider.
    case open
    /// Charges or holds a payment that is `ready`.
    case complete
    /// Turns `needsAuthentication` into `needsBuyer`, in a way that cannot charge without the buyer.
    case challenge
    /// `hold` is the snapshot's `Hold.id` when the capture was asked for, so that a resend goes to the same place.
    case capture(id: Capture.ID, amount: Int, isFinal: Bool, hold: String?)
    /// Closes an unfinished attempt, or releases what is left of a hold.
    case cancel
    case reauthorize(hold: String?)
    /// `capture` is the provider's id for the capture, where it refunds per capture.
    case refund(id: Refund.ID, amount: Int, capture: String?, reason: String?)

    private enum CodingKeys: String, CodingKey {
        case open, complete, challenge, capture, cancel, reauthorize, refund
    }
}
