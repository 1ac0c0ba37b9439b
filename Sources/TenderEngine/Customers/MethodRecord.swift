import TenderCore

/// A saved method, from before it has a token until after the provider has let go of it.
struct MethodRecord: Record {
    static let table: Table = .methods

    /// The purchase during which the provider promised a token that it has not yet delivered.
    struct Promise: Codable, Sendable {
        let payment: Payment.ID
        let paymentProviderID: String?
        var payerID: String?
        var wasFlagged: Bool = false
    }

    let id: PaymentMethod.ID
    let livemode: Bool
    let createdAt: Date
    let customer: Customer.ID
    let provider: Provider
    let account: String

    var status: PaymentMethod.Status = .processing
    var token: SavedToken?
    var failure: Failure?
    var promise: Promise?
    /// Set until a saving without a purchase has ended at the provider.
    var setup: Setup?
    var trip: BuyerTrip?
    var buyerURL: String?
    var returnURL: String?
    var cancelURL: String?
    /// Removed here, and not yet at the provider.
    var mustRemoveToken: Bool = false
    var announcedStatus: PaymentMethod.Status?
    var changedAt: Date
    var dueAt: Date?

    var key: String { id.rawValue }

    var cells: [Column: Cell?] {
        [
            .customer: Cell(customer), .account: Cell(account), .status: Cell(status), .providerID: Cell(token?.token),
            .reference: Cell(setup?.providerID ?? promise?.paymentProviderID),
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
        (token, setup, promise) = (saved, nil, nil)
        if status == .removed { mustRemoveToken = true } else { status = .active }
    }

    mutating func remove() {
        guard status != .removed else { return }
        status = .removed
        mustRemoveToken = token != nil
    }

    mutating func schedule(at now: Date) {
        if setup != nil || promise != nil || mustRemoveToken {
            dueAt = Schedule.nextLook(at: now, quietSince: changedAt, within: .seconds(3) ... .hours(6))
        } else {
            // In case the provider's word that the token is gone was lost.
            dueAt = status == .active ? now + .days(30) : nil
        }
    }
}

extension Engine {
    /// The one way a method is written: with its customer's default and its event.
    /// - Parameter quietly: Its first call is still to come, so the merchant need not hear of it yet.
    func save(_ changed: MethodRecord, in transaction: Transaction, quietly: Bool = false) async throws {
        var method: MethodRecord = changed
        if var owner = try await transaction.get(CustomerRecord.self, method.customer.rawValue) {
            if owner.customer.deleted {
                method.remove()
                method.erasePersonalData()
            }
            owner.learn(method.token?.providerCustomer, at: method.account, now: transaction.now)
            let isDefault: Bool = owner.customer.defaultPaymentMethod == method.id
            if method.status == .active, method.announcedStatus != .active, owner.customer.defaultPaymentMethod == nil {
                owner.customer.defaultPaymentMethod = method.id
            } else if method.status == .removed, isDefault {
                owner.customer.defaultPaymentMethod = nil
            }
            transaction.put(owner)
        }
        if !quietly, method.announcedStatus != method.status {
            (method.announcedStatus, method.changedAt) = (method.status, transaction.now)
            announce(
                .paymentMethod(method.status), Event.Subject(paymentMethod: method.view), customer: method.customer,
                in: transaction)
        }
        method.schedule(at: transaction.now)
        transaction.put(method)
    }

    /// Changes a stored method in a commit of its own.
    func change(_ id: PaymentMethod.ID, _ rule: (inout MethodRecord) -> Void) async throws {
        try await transact { transaction in
            guard var method = try await transaction.get(MethodRecord.self, id.rawValue) else { return }
            rule(&method)
            try await save(method, in: transaction)
        }
    }
}
