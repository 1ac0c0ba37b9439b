import TenderCore

/// A connector whose provider tells what moved in and out of the account's balance. Periods are in whole seconds, of any
/// length, and a cursor is the `next` of the page before. Any result is `missing` if these credentials may never read it.
package protocol StatementSource: Sendable {
    /// How late a movement can appear in the lists.
    var statementLag: Duration { get }

    /// The transfers to the bank that were begun in a period, from every location. An earlier one that failed in the
    /// period may be among them.
    func payouts(createdIn period: Range<Date>, after cursor: String?) async -> ReadResult<ProviderPage<ProviderPayout>>

    /// One payout as it stands now.
    func payout(_ known: ProviderPayout) async -> ReadResult<ProviderPayout>

    /// What an itemized payout is made of. The entries' nets, less the payout's fee, add up to its amount.
    func entries(inPayout id: String, after cursor: String?) async -> ReadResult<ProviderPage<ProviderEntry>>

    /// Every movement of the balance in a period, but for the payouts themselves and their failures.
    /// - Returns: `missing` where the provider itemizes only its payouts.
    func entries(createdIn period: Range<Date>, after cursor: String?) async -> ReadResult<ProviderPage<ProviderEntry>>

    /// What the provider owes the shop, whether or not it is available yet, and without funds held for disputes.
    /// A reserve is left out too, and is told by an `other` entry when it is taken and when it is released.
    /// - Parameter time: Nil for the latest that the provider can tell.
    /// - Returns: `missing` where the provider does not tell.
    func balance(at time: Date?) async -> ReadResult<ProviderBalance>
}

package struct ProviderPage<Item: Sendable>: Sendable {
    package var items: [Item]
    /// The cursor of the next page, or nil on the last.
    package var next: String?
    /// Beside a page of entries: the payouts, of any age, whose money came back among them.
    package var returnedPayouts: [ProviderPayout] = []

    package init(items: [Item], next: String?) {
        self.items = items
        self.next = next
    }
}

package struct ProviderPayout: Equatable, Sendable {
    package var providerID: String
    /// What reaches the bank. It is negative when the provider takes money from there.
    package var amount: Money
    /// What the balance loses for the transfer, besides `amount`, unless an entry tells of it. In minor units.
    /// After a failure it is the part that was not given back.
    package var fee: Int
    package var status: Payout.Status
    package var createdAt: Date
    package var arrivesAt: Date?
    /// In the provider's words.
    package var failureReason: String?
    /// What the bank's statement may show for it.
    package var bankReference: String?
    /// Its entries can be listed now.
    package var isItemized: Bool

    package init(
        providerID: String, amount: Money, fee: Int = 0, status: Payout.Status, createdAt: Date, arrivesAt: Date? = nil,
        failureReason: String? = nil, bankReference: String? = nil, isItemized: Bool
    ) {
        self.providerID = providerID
        self.amount = amount
        self.fee = fee
        self.status = status
        self.createdAt = createdAt
        self.arrivesAt = arrivesAt
        self.failureReason = failureReason
        self.bankReference = bankReference
        self.isItemized = isItemized
    }
}

/// One movement of the balance, which changes it by `gross` less `fee`.
package struct ProviderEntry: Equatable, Sendable {
    /// Unique in the account, and the same in every list and at every reading.
    package var providerID: String
    /// A `sale`, `refund` or `dispute` is what a read of its payment accounts for, fees included. What the read leaves
    /// out, such as a dispute's fee that is charged apart, is a `fee` or an `other`.
    package var type: BalanceEntry.Kind
    /// Negative when money leaves the balance.
    package var gross: Money
    /// In minor units of the same currency. Negative when a fee is given back.
    package var fee: Int
    package var createdAt: Date
    /// The `providerID` of the payment's snapshot, where the provider tells.
    package var payment: String?
    /// Tender's id for the payment, where the provider echoes it.
    package var paymentID: Payment.ID?
    /// What `Connector.locate` can follow to the payment, where the provider tells neither of those.
    package var hint: String?
    /// The `gross` of a sale or a refund in the payment's own currency, if the provider converted it.
    package var original: Money?
    /// The provider's own word for it, with no personal data.
    package var label: String

    package init(
        providerID: String, type: BalanceEntry.Kind, gross: Money, fee: Int, createdAt: Date, payment: String? = nil,
        paymentID: Payment.ID? = nil, hint: String? = nil, original: Money? = nil, label: String
    ) {
        self.providerID = providerID
        self.type = type
        self.gross = gross
        self.fee = fee
        self.createdAt = createdAt
        self.payment = payment
        self.paymentID = paymentID
        self.hint = hint
        self.original = original
        self.label = label
    }
}

package struct ProviderBalance: Sendable {
    /// One for each currency.
    package var amounts: [Money]
    /// Every movement up to this time is in it, and none after.
    package var asOf: Date

    package init(amounts: [Money], asOf: Date) {
        self.amounts = amounts
        self.asOf = asOf
    }
}
