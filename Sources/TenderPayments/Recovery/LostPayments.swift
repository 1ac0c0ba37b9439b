import TenderCore
import TenderProviders
import TenderRecords

/// Brings back, from a provider's own records, the payments and changes that a restored database lacks.
package struct LostPayments: Sendable {
    let records: Transactor
    let writer: PaymentWriter
    let providers: ProviderReads

    private var shop: ShopContext { records.shop }
    private var accounts: Accounts { writer.accounts }
    private var runs: DatabaseRuns { writer.runs }

    /// Throws unless all of the account's list was gone through.
    func restoreAll(at account: Account, changedIn period: Range<Date>) async throws {
        var cursor: String?
        repeat {
            let reading: ReadResult<ChangeList> = await shop.retrying {
                await account.connector.changes(in: period, after: cursor)
            }
            guard let page = try reading.valueUnlessMissing else { return }
            for change in page.changes { try await restore(change, at: account) }
            guard page.next == nil || page.next != cursor else { throw Problem.unread("Its list does not go on.") }
            cursor = page.next
        } while cursor != nil
    }

    /// At a provider with no list, any new payment may be the retry of a lost one, however long ago the restore was.
    package func lookUp(_ id: Payment.ID, at account: Account) async throws {
        guard !account.connector.abilities.listsChanges, runs.mayBeRestored,
            try await !records.exists(id, in: .payments)
        else {
            return
        }
        try Capacity.enter(account.name)
        try await rebuild(id, providerID: nil, at: account)
    }

    /// Stores a payment of this shop's as its provider has it, unless the provider has none.
    package func rebuild(_ id: Payment.ID, providerID: String?, at account: Account) async throws {
        let found: ReadResult<PaymentOrigin> = await shop.retrying {
            await account.connector.origin(of: id, providerID: providerID)
        }
        guard let origin = try found.valueUnlessMissing,
            (1...Limits.amount).contains(origin.request.amount.minorUnits)
        else { return }
        runs.noteLoss()
        let draft = PaymentRecord(
            id, from: origin, at: account, livemode: shop.livemode,
            returnLink: ReturnLink(for: id, ids: records.ids, in: shop),
            now: shop.time.now)
        let run: String = records.lineage.run
        var question = draft.forConnector
        question.wantsEverything = true
        let reading = await account.connector.read(question)
        try await records.transact { transaction in
            guard try await transaction.get(PaymentRecord.self, id) == nil else { return }
            var payment: PaymentRecord = draft
            payment.note(reading, as: .read, at: transaction.now)
            payment.receive(
                reading, begunIn: payment.epoch,
                RuleContext(
                    now: transaction.now, abilities: account.connector.abilities,
                    isFollowed: accounts.isFollowed(account.name),
                    lastLostArrival: runs.lastLostArrival(forPaymentMadeAt: payment.createdAt)))
            if reading.isAnswer { payment.checkedInRun = run }
            payment.flag(.recovered, !payment.phase.isClosed && payment.requestedClosure == nil)
            let commands = PaymentCommands(writer: writer, transaction: transaction)
            for observer in writer.observers {
                if try await observer.adopt(recovered: payment, in: transaction, payments: commands) { return }
            }
            try await transaction.flagIfReferenceIsTaken(&payment)
            try await writer.save(payment, in: transaction)
        }
    }

    /// Has a payment read if the list tells of something that it lacks.
    func restore(_ change: ProviderChange, at account: Account) async throws {
        var known: PaymentRecord? = try await records.payment(at: account.name, providerID: change.providerID)
        if known == nil, let id = change.paymentID {
            known = try await records.get(PaymentRecord.self, id)
            if known == nil, records.ids.isOwn(id) {
                try await rebuild(id, providerID: change.providerID, at: account)
                // The list can tell of what no read shows, such as a reversal at PayPal.
                known = try await records.get(PaymentRecord.self, id)
            }
        }
        guard var known, known.account == account.name else { return }
        if known.providerID == nil {
            // Its first request was sent after the backup, and must not be sent again.
            _ = try await providers.adopt(change.providerID, as: known.id, onProofOnly: true).valueUnlessMissing
            known = try await records.require(PaymentRecord.self, known.id)
        }
        if known.providerID != nil, known.lacks(change) {
            try await records.transact { transaction in
                try await writer.change(known.id, in: transaction) { payment, context in
                    payment.connectorState.merge(change.connectorState) { known, _ in known }
                    payment.hasListedChange = true
                    // A read that is under way may have been asked before the change.
                    payment.epoch += 1
                    payment.readSoon(at: context.now)
                }
            }
        }
    }
}

extension ReadResult {
    fileprivate var valueUnlessMissing: Value? {
        get throws(Problem) {
            if case .unavailable(let reason) = self { throw .unread(reason) }
            return value
        }
    }
}

extension Problem {
    static func unread(_ reason: String) -> Problem {
        Problem(status: 503, code: .providerUnavailable, detail: reason)
    }
}
