import TenderBilling
import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

extension Table {
    package static let methods: Table = .init(
        "methods", columns: [.customer, .account, .status, .providerID, .reference])
}

/// A saved method, from before it has a token until after the provider has let go of it.
struct MethodRecord: Record {
    static let table: Table = .methods

    /// The purchase during which the provider promised a token that it has not yet delivered.
    struct PendingToken: Codable, Sendable {
        let payment: Payment.ID
        /// The provider's customer that the purchase named. Without one, the provider makes a new one.
        let providerCustomer: String?
        var payerID: String?
        var wasFlagged: Bool = false

        private enum CodingKeys: String, CodingKey {
            case payment, providerCustomer, payerID, wasFlagged
        }
    }

    let id: PaymentMethod.ID
    let livemode: Bool
    let createdAt: Date
    let customer: Customer.ID
    let provider: Provider
    let account: String

    var status: PaymentMethod.Status = .processing
    @Indirect var token: SavedToken?
    var failure: Failure?
    var pendingToken: PendingToken?
    /// Set until a saving without a purchase has ended at the provider.
    var setup: Setup?
    /// The free order that it is being saved for.
    var checkout: Checkout.ID?
    var returnLink: ReturnLink?
    var buyerURL: String?
    var sentToBuyerAt: Date?
    var returnURL: String?
    var cancelURL: String?
    /// Removed here, and not yet at the provider.
    var mustRemoveToken: Bool = false
    /// The earlier method that this one turned out to repeat, and that its id now stands for.
    var sameAs: PaymentMethod.ID?
    var declines: DeclineHistory?
    var emittedStatus: PaymentMethod.Status?
    var changedAt: Date
    var dueAt: Date?

    var key: String { id.rawValue }
    var hasJustBecomeActive: Bool { status == .active && emittedStatus != .active }
    var isDebit: Bool { token?.details.localMethod != nil }
    var isBeingSaved: Bool { setup != nil && status != .removed }
    var awaitsToken: Bool { setup != nil || pendingToken != nil }
    var setupDeadline: Date { (sentToBuyerAt ?? createdAt) + Schedule.buyerWindow }

    var cells: Cells {
        [
            .customer: Cell(customer), .account: Cell(account), .providerID: Cell(token?.token),
            .reference: Cell(setup?.providerID),
            // Even once it is removed, a method that awaits a token has to be found when that token comes.
            .status: Cell(awaitsToken ? .processing : status),
        ]
    }

    var view: PaymentMethod {
        PaymentMethod(
            id: id, livemode: livemode, createdAt: createdAt, status: status, customer: customer, provider: provider,
            account: account, providerID: token?.token, providerCustomerID: token?.providerCustomer,
            method: token?.details, nextAction: status == .requiresAction ? buyerURL.map { NextAction(url: $0) } : nil,
            failure: failure)
    }

    /// A token that arrives after the method was removed is removed too.
    mutating func receive(_ saved: SavedToken) {
        token = saved
        setup = nil
        pendingToken = nil
        if status == .removed { mustRemoveToken = true } else { status = .active }
    }

    /// Takes in a read of its token, unless it has been given another since.
    mutating func update(from current: SavedToken) {
        guard var known = token, known.token == current.token else { return }
        if known.details.expYear != current.details.expYear || known.details.last4 != current.details.last4 {
            declines?.clear()
        }
        known.details = current.details
        known.fingerprint = current.fingerprint
        known.providerCustomer = current.providerCustomer ?? known.providerCustomer
        token = known
    }

    /// Gives its token to the method that it repeats, since the newer token has the newer expiry and consent. It keeps
    /// the older one only to remove that at the provider.
    mutating func merge(into original: inout MethodRecord) {
        swap(&token, &original.token)
        remove()
        sameAs = original.id
        emittedStatus = status
        // Whoever waits for this saving hears of it as the original becoming active, which must finish no old order.
        original.emittedStatus = nil
        original.checkout = nil
        original.declines?.clear()
    }

    mutating func remove() {
        guard status != .removed else { return }
        status = .removed
        mustRemoveToken = token != nil
    }

    /// Takes in where an unfinished setup stands.
    mutating func fold(_ snapshot: SetupSnapshot, at now: Date) {
        guard token == nil else { return }
        if setup?.providerID == nil { setup?.providerID = snapshot.providerID }
        if setup?.providerCustomer == nil { setup?.providerCustomer = snapshot.providerCustomer }
        if case .saved(let saved) = snapshot.state { return receive(saved) }
        guard status != .removed else { return }
        switch snapshot.state {
        case .saved: break
        case .needsBuyer(let url):
            status = .requiresAction
            if buyerURL == nil { sentToBuyerAt = now }
            buyerURL = url
        case .pending: status = .processing
        case .failed(let reason):
            status = .removed
            failure = reason
        }
    }

    mutating func erasePersonalData() {
        token?.details.erasePersonalData()
        token?.fingerprint = nil
        pendingToken?.payerID = nil
    }

    mutating func schedule(at now: Date) {
        if awaitsToken || mustRemoveToken {
            let poll: Date = Schedule.nextPoll(at: now, quietSince: changedAt, within: .seconds(3) ... .hours(6))
            dueAt = setup != nil && status != .removed ? min(poll, setupDeadline) : poll
        } else {
            // In case the provider's word that the token is gone was lost.
            dueAt = status == .active ? now + .days(30) : nil
        }
    }

    private enum CodingKeys: String, CodingKey {
        case id, livemode, createdAt, customer, provider, account, status, token, failure, setup, checkout
        case buyerURL, sentToBuyerAt, returnURL, cancelURL, mustRemoveToken, sameAs, changedAt, dueAt, declines
        case returnLink = "trip"
        case pendingToken = "promise"
        case emittedStatus = "announcedStatus"
    }
}

extension PaymentMethod {
    package var forBuyer: PaymentMethod {
        var method: PaymentMethod = self
        method.providerID = nil
        method.providerCustomerID = nil
        method.failure = failure?.forBuyer
        return method
    }
}

extension Transaction {
    /// The method that an id stands for.
    func method(_ id: PaymentMethod.ID) async throws -> MethodRecord? {
        let method: MethodRecord? = try await get(MethodRecord.self, id)
        guard let original = method?.sameAs else { return method }
        return try await get(MethodRecord.self, original)
    }
}

extension RecordReader {
    /// The method that an id stands for.
    func method(_ id: PaymentMethod.ID) async throws -> MethodRecord? {
        let method: MethodRecord? = try await get(MethodRecord.self, id)
        guard let original = method?.sameAs else { return method }
        return try await get(MethodRecord.self, original)
    }

    func methods(using token: String, at account: String) async throws -> [MethodRecord] {
        try await all(MethodRecord.self, where: .matching(.account, account), .matching(.providerID, token))
    }
}
