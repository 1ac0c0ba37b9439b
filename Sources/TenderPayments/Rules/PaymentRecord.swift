import TenderCore
import TenderProviders
import TenderRecords

extension Table {
    package static let payments: Table = .init(
        "payments",
        columns: [
            .reference, .status, .provider, .account, .providerID, .customer, .location, .amount, .createdAt,
            .needsAttention,
        ], isBackdated: true)
}

extension Column {
    package static let needsAttention: Column = .init("needs_attention")
}

/// All that Tender knows of one payment. Everything on it is a pure function, so the rules of money can be read and
/// tested with no store and no provider. Amounts are minor units of `currency`.
///
/// Other modules can read it, and can neither change nor store it.
package struct PaymentRecord: Record {
    package typealias Permit = PaymentWriter.Permit

    package static let table: Table = .payments
    package static let noun: String = "payment"
    package static let isCached: Bool = true

    /// How far the payment has come at the provider.
    package enum Phase: String, Codable, Sendable {
        case starting, awaitingBuyer, pending
        case held
        case paid
        case failed, canceled, expired

        /// No money is held or taken yet, and some may be.
        package var isOpening: Bool { self == .starting || self == .awaitingBuyer || self == .pending }
        /// Ended with nothing taken.
        package var isClosed: Bool { self == .failed || self == .canceled || self == .expired }
    }

    // What was asked for.
    package let id: Payment.ID
    let livemode: Bool
    /// When the provider was first asked, which is what deadlines run from.
    package let createdAt: Date
    package let provider: Provider
    package let account: String
    @Indirect package internal(set) var request: PaymentRequest
    var amount: Int
    var tip: Int
    var token: String?
    package internal(set) var providerCustomer: String?
    package let returnLink: ReturnLink
    package internal(set) var checkout: Checkout.ID?
    package internal(set) var invoice: Invoice.ID?
    /// It starts or renews a subscription, which some providers want to be told.
    var isRecurring: Bool?
    package internal(set) var routing: RoutingNote?
    package internal(set) var device: Device.ID?
    /// When a till made the sale, if that was before `createdAt`.
    var takenAt: Date?
    var openingMovesMoney: Bool = true
    /// How long the buyer has to approve, if the method has a limit of its own.
    var buyerSeconds: Int?
    /// The buyer's time runs from here, since an outage can keep a payment from opening for hours.
    var sentToBuyerAt: Date?
    /// Tender had email when the payment was made. It is stored so that a resend is the same request under any setting.
    package internal(set) var sendsOwnReceipt: Bool?

    // What the provider has said.
    package internal(set) var phase: Phase = .starting { didSet { if phase != oldValue { epoch += 1 } } }
    package internal(set) var providerID: String?
    var connectorState: [String: String] = [:]
    var buyerURL: String?
    package internal(set) var failure: Failure?
    package internal(set) var hold: Hold?
    var reauthorization: Reauthorization?
    package internal(set) var captures: [Capture] = []
    package internal(set) var refunds: [Refund] = []
    package internal(set) var disputes: [Dispute] = []
    @Indirect package internal(set) var method: MethodDetails?
    @Indirect var chosenShipping: Contact?
    var fee: Settlement?
    var applicationFee: Int?
    /// What the captures came to after both of those.
    var net: Settlement?
    /// By the refund's id.
    var refundDetails: [String: RefundDetails]?
    /// The provider refuses refunds while one of its disputes is open.
    var isRefundBlocked: Bool?

    package internal(set) var savedMethod: PaymentMethod.ID?

    // What Tender is doing about it.
    var operations: [PendingOperation] = []
    /// Those that a person resolved as not carried out.
    var abandonedOperations: [UnsettledOperation]?
    var operationCount: Int = 0
    /// The closed phase that the payment takes once the provider agrees that nothing was, or can be, taken.
    package internal(set) var requestedClosure: Phase?
    /// The provider sent the buyer back, yet may go on saying `ready` about their old approval.
    var awaitsNewApproval: Bool = false
    /// A `complete` went unanswered, so the attempt cannot be called closed before a read at this time or later.
    var readBeforeClosing: Date?
    /// The buyer backed out after confirming, so their capture is sent no more.
    var isAbandoned: Bool?
    var wasChallenged: Bool = false
    var isDelayOver: Bool = false
    package internal(set) var isErased: Bool = false
    /// The sweep found this sale, and its till may still report it.
    var awaitsReport: Bool?
    /// It was rebuilt from the provider's record, so Tender does nothing to start it.
    var isRecovered: Bool?
    /// The provider's total grew with no request of Tender's to account for it.
    var hasUnclaimedCapture: Bool?
    /// The last `Lineage.run` in which it was made or read at its provider.
    var checkedInRun: String?
    /// Its ledger entries have tax, tips and cash apart. Nil until an older record is next saved.
    var isItemized: Bool?
    var flags: [Payment.AttentionReason] = []
    var emitted: EmittedState = .init()
    package internal(set) var history: [ProviderCall]?

    /// Rises whenever the picture changes. A snapshot asked for in an earlier epoch may be out of date.
    var epoch: Int = 0
    var changedAt: Date
    var readAt: Date?
    var failedReads: Int = 0
    /// Its account's list has told of a change that has not been read yet.
    var hasListedChange: Bool?

    package var key: String { id.rawValue }
    /// When the sale was made, which is what lists, receipts and the books go by. It never changes.
    package var soldAt: Date { takenAt ?? createdAt }
    var currency: Currency { request.currency }
    package var total: Int { amount + tip }
    /// No provider has a record of it.
    package var isCashOnly: Bool { account == Account.cash.name }

    package var cells: Cells {
        [
            .reference: Cell(request.reference), .status: Cell(status), .provider: Cell(provider),
            .account: Cell(account), .providerID: Cell(providerID), .customer: Cell(request.customer),
            .location: Cell(request.location), .amount: .integer(amount), .createdAt: .time(soldAt),
            .needsAttention: .flag(!attentionReasons.isEmpty),
        ]
    }

    package var forConnector: ProviderPayment {
        var payment = ProviderPayment(
            id: id, createdAt: createdAt, request: request, total: money(total), tip: tip, token: token,
            providerCustomer: providerCustomer, returnURL: returnLink.returnURL, cancelURL: returnLink.cancelURL,
            providerID: providerID, connectorState: connectorState)
        payment.sendsOwnReceipt = sendsOwnReceipt == true
        payment.isRecurring = isRecurring == true
        payment.unsettled =
            operations.map { UnsettledOperation($0.request, key: $0.key, sends: $0.sends) }
            + (abandonedOperations ?? [])
        // A dispute whose id the connector has not kept can be followed only by searching for it.
        payment.wantsEverything = disputes.contains { connectorState["dispute:\($0.providerID)"] == nil }
        return payment
    }

    package func money(_ minorUnits: Int) -> Money { Money(minorUnits: minorUnits, currency: currency) }

    mutating func flag(_ reason: Payment.AttentionReason, _ isSet: Bool = true) {
        if !isSet { flags.removeAll { $0 == reason } } else if !flags.contains(reason) { flags.append(reason) }
    }

    /// The id of a capture or refund: the payment's own and a tag, so that it leads back here.
    func childID<Child>(_ prefix: String, tag: String) -> Identifier<Child> {
        Identifier("\(prefix)_\(id.rawValue.dropFirst(4))\(tag)")
    }

    /// The id of one that the provider tells of: the one that Tender gave it, if any, or else the next number.
    func childID<Child: Identifiable>(
        _ prefix: String, among siblings: [Child], given: Child.ID? = nil
    ) -> Child.ID where Child.ID: OpenSet {
        if let given, given.rawValue.hasPrefix("\(prefix)_\(id.rawValue.dropFirst(4))"),
            !siblings.contains(where: { $0.id == given })
        {
            return given
        }
        var number: Int = siblings.count
        while true {
            number += 1
            let candidate = Child.ID(rawValue: "\(prefix)_\(id.rawValue.dropFirst(4))\(number)")
            if !siblings.contains(where: { $0.id == candidate }) { return candidate }
        }
    }

    package static func parentID(of refund: Refund.ID) -> Payment.ID {
        Payment.ID("pay_" + refund.rawValue.dropFirst(4).prefix(Payment.ID.randomLength))
    }

    private enum CodingKeys: String, CodingKey {
        case id, livemode, createdAt, provider, account, request, amount, tip, token, providerCustomer
        case checkout, device, openingMovesMoney, phase, providerID, buyerURL, failure, hold, reauthorization
        case captures, refunds, disputes, method, chosenShipping, fee, net, savedMethod, operations
        case operationCount, awaitsNewApproval, readBeforeClosing, isAbandoned, wasChallenged, isDelayOver
        case isErased, awaitsReport, isRecovered, hasUnclaimedCapture, checkedInRun, flags, history, epoch
        case changedAt, readAt, failedReads, hasListedChange, takenAt
        case applicationFee, refundDetails, isRefundBlocked, isItemized, buyerSeconds, sentToBuyerAt
        case sendsOwnReceipt, invoice, isRecurring, routing
        case returnLink = "trip"
        case connectorState = "memo"
        case abandonedOperations = "givenUp"
        case requestedClosure = "ending"
        case emitted = "announced"
    }
}
