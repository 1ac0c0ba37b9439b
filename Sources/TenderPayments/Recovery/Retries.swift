import TenderCore
import TenderProviders
import TenderRecords

/// What a request does first, in case it is the retry of one that a restore has lost.
package struct Retries: Sendable {
    let records: Transactor
    let writer: PaymentWriter
    let providers: ProviderReads
    let recovery: Recovery
    let lost: LostPayments

    private var accounts: Accounts { writer.accounts }
    private var runs: DatabaseRuns { writer.runs }

    /// - Returns: Whether there is a payment with that id.
    func recoverBeforeCreating(_ id: Payment.ID, _ request: PaymentRequest, by route: Router.Route?) async throws
        -> Bool
    {
        guard runs.mayBeRestored else { return false }
        try await runs.noteRun()
        let account: Account? =
            if let route { route.account } else if let method = request.source.id {
                try await account(holding: method)
            } else {
                try? accounts.account(for: request.source, at: request.provider, named: request.account)
            }
        // A saved method that is not known may have been lost as well.
        let places: [Account] = account.map { [$0] } ?? (request.source.id == nil ? [] : accounts.all)
        let mustLook: Bool = places.contains { runs.isBehind($0.name) || !$0.connector.abilities.listsChanges }
        if mustLook, try await records.exists(id, in: .payments) { return true }
        for account in places {
            try await recovery.catchUp(at: account.name)
            try await lost.lookUp(id, at: account)
        }
        // The first time, it may have been routed elsewhere.
        if request.reference != nil || route?.note != nil {
            try await recovery.catchUpEverywhere(among: accounts.all.map(\.name))
        }
        guard request.save == true else { return false }
        return try await records.exists(id, in: .payments)
    }

    /// Nil if it is nowhere, which the request's own checks will explain.
    package func account(holding method: PaymentMethod.ID) async throws -> Account? {
        let name: String? = try await writer.payers.account(holding: method, in: records)
        return accounts.all.first { $0.name == name }
    }

    /// Takes a request as the one that made a recovered payment.
    func claimRecovered(
        _ recovered: PaymentRecord, for request: PaymentRequest, in transaction: Transaction
    ) async throws -> PaymentRecord {
        var payment: PaymentRecord = recovered
        var request: PaymentRequest = request
        if let id = request.customer {
            let isErased = try await writer.payers.isErased(id, in: transaction)
            if isErased == nil { request.save = nil }
            if isErased == true { payment.isErased = true }
        }
        try payment.complete(from: request)
        try await transaction.flagIfReferenceIsTaken(&payment)
        transaction.isReplay = true
        return payment
    }

    /// Finds what the payment made under a key has become, before the key is called off.
    func recoverBeforeCanceling(_ id: Payment.ID) async throws {
        guard runs.mayBeRestored, try await !records.exists(id, in: .payments) else { return }
        for account in accounts.all {
            try await recovery.catchUp(at: account.name)
            try await lost.lookUp(id, at: account)
        }
    }

    /// Reads the provider once in each run before more money moves on a payment, since a list may be incomplete.
    func recoverBeforeChanging(_ id: Payment.ID, key: IdempotencyKey) async throws {
        guard runs.mayBeRestored else { return }
        let payment: PaymentRecord = try await recovery.payment(id)
        guard payment.checkedInRun != records.lineage.run, payment.providerID != nil,
            try accounts.connector(for: payment.account).abilities.listsChanges
        else { return }
        if try await records.isUsed(key), try await !records.isCanceled(key) { return }
        for _ in 0..<3 {
            if try await providers.refresh(id) { return }
        }
        throw Problem.notCaughtUp(with: payment.account, "The payment could not be read.")
    }

    func recoverBeforeCapturing(_ id: Payment.ID, _ request: CaptureRequest, key: IdempotencyKey) async throws {
        try await recoverBeforeRefusing(id, key: key) { payment, context in
            _ = try payment.requestCapture(of: request.amount, isFinal: true, tag: key.tag, at: context.now)
        } suspect: {
            $0.suspectLostCapture(tagged: key.tag, request)
        }
        try await reinstate(key, ifUsedOn: id)
    }

    func recoverBeforeRefunding(_ id: Payment.ID, _ request: RefundRequest, key: IdempotencyKey) async throws {
        try await recoverBeforeRefusing(id, key: key) { payment, context in
            _ = try payment.requestRefund(request, tag: key.tag, context)
        } suspect: {
            $0.suspectLostRefund(tagged: key.tag, request)
        }
        try await reinstate(key, ifUsedOn: id)
    }

    /// A key whose use was lost can be canceled. A caller who was then told to use a new one would move the money twice.
    private func reinstate(_ key: IdempotencyKey, ifUsedOn id: Payment.ID) async throws {
        guard runs.mayBeRestored, try await records.isCanceled(key) else { return }
        try await records.transact { transaction in
            guard let claim = try await transaction.get(Claim.self, Claim.key(forIdempotency: key.name)),
                claim.resource == nil, try await transaction.require(PaymentRecord.self, id).hasPart(tagged: key.tag)
            else { return }
            transaction.delete(claim)
        }
    }

    /// Before a request is refused at a provider with no list, looks whether a time that is lost carried it out.
    /// - Parameter trial: Throws if the payment would refuse the request.
    /// - Parameter suspect: Marks the request to be looked for, and returns whether it can be.
    private func recoverBeforeRefusing(
        _ id: Payment.ID, key: IdempotencyKey, trial: (inout PaymentRecord, RuleContext) throws -> Void,
        suspect: (inout PaymentRecord) -> Bool
    ) async throws {
        try await recoverBeforeChanging(id, key: key)
        guard runs.mayBeRestored else { return }
        var payment = try await records.require(PaymentRecord.self, id)
        guard !payment.isCashOnly else { return }
        let abilities = try accounts.connector(for: payment.account).abilities
        guard !abilities.listsChanges else { return }
        var copy = payment
        let isRefused =
            if try await records.isUsed(key) {
                // It may have been canceled only because its use was lost.
                try await records.isCanceled(key)
            } else {
                (try? trial(&copy, RuleContext(now: records.shop.time.now, abilities: abilities))) == nil
            }
        guard isRefused, suspect(&payment) else { return }
        guard try await providers.refresh(payment) else {
            throw Problem.notCaughtUp(with: payment.account, "The payment could not be read.")
        }
    }
}

extension IdempotencyKey {
    /// Ends the id and the provider's key of a capture, refund or reauthorization, so that a retry finds the same one.
    var tag: String { String(name.prefix(12)) }
}
