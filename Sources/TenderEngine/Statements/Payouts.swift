import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// Follows each transfer to the bank, books it, and lists what it is made of.
package struct Payouts: Feature {
    static let tables: [Table] = [.payouts]

    private let records: Transactor
    private let accounts: Accounts
    private let entries: BalanceEntries

    init(_ core: Core) {
        records = core.records
        accounts = core.accounts
        entries = BalanceEntries(core)
    }

    package var jobs: [JobHandler] {
        [
            JobHandler(.payouts) {
                try await refresh(Payout.ID($0))
            } account: {
                try await records.get(PayoutRecord.self, $0)?.payout.account
            }
        ]
    }

    package func get(_ id: Payout.ID) async throws -> Payout { try await records.require(PayoutRecord.self, id).payout }

    /// Newest first.
    package func list(
        account: String? = nil, status: Payout.Status? = nil, _ paging: Paging = .init()
    ) async throws -> Page<Payout> {
        // A provider lists the newest first, so they are not stored in order. A bound on the time lists them by it.
        let conditions: [Query.Condition?] = [
            .above(.createdAt, .integer(0)), account.map { .matching(.account, $0) },
            status.map { .matching(.status, $0) },
        ]
        return try await records.page(of: .payouts, where: conditions.compactMap { $0 }, paging) {
            try PayoutRecord($0).payout
        }
    }

    /// The sum of its entries of each type.
    package func summary(of id: Payout.ID) async throws -> PayoutSummary {
        var summary = PayoutSummary()
        try await records.forEachRow(in: .balanceEntries, where: [.matching(.payout, id)]) {
            summary.add(try EntryRecord($0).entry)
        }
        return summary
    }

    func id(of providerID: String, at account: String) -> Payout.ID {
        records.ids.id("pyt", for: "\(account) \(providerID)")
    }

    /// One from before the opening balance matters only if it has come back since.
    func takeIn(_ listed: [ProviderPayout], of cursor: StatementCursor) async throws {
        for payout in listed {
            let isEarlier = cursor.isInOpeningBalance(payout.createdAt)
            if isEarlier, payout.status != .failed, payout.status != .canceled { continue }
            guard try await takeIn(payout, at: cursor.key, isInOpeningBalance: isEarlier) else { continue }
            try await itemize(id(of: payout.providerID, at: cursor.key), at: .routine)
        }
    }

    /// Square does not say which payout came back, so each that it could be is read again.
    static func readSoon(paying amount: Money, at account: String, in transaction: Transaction) async throws {
        let paid = try await transaction.all(
            PayoutRecord.self, where: .matching(.account, account), .matching(.status, Payout.Status.paid))
        for var record in paid where record.payout.amount == amount {
            record.dueAt = transaction.now
            transaction.put(record)
        }
    }

    /// - Returns: Whether its entries are still to be listed.
    @discardableResult
    private func takeIn(_ reported: ProviderPayout, at account: String, isInOpeningBalance: Bool = false) async throws
        -> Bool
    {
        let id = id(of: reported.providerID, at: account)
        let fee = Money(minorUnits: reported.fee, currency: reported.amount.currency)
        try Statements.requirePlausible([reported.amount, fee], in: reported.providerID)
        let new = Payout(
            id: id, account: account, amount: reported.amount, fee: fee, status: reported.status, arrivesAt: nil,
            isItemized: false, failureReason: nil, bankReference: nil, providerID: reported.providerID,
            createdAt: reported.createdAt.wholeSecond)
        return try await records.transact { transaction in
            let stored = try await transaction.get(PayoutRecord.self, id)
            var record = stored ?? PayoutRecord(payout: new, isInOpeningBalance: isInOpeningBalance ? true : nil)
            record.fold(reported)
            save(record, replacing: stored, in: transaction)
            return record.awaitsEntries
        }
    }

    /// Reads the payout, and then its entries.
    /// - Returns: Whether all of that was read.
    @discardableResult
    func refresh(_ id: Payout.ID, at pace: Statements.Pace = .routine) async throws -> Bool {
        let record = try await records.require(PayoutRecord.self, id)
        let account = record.payout.account
        guard let source = accounts[account]?.statements else { return try await putOff(id, by: .days(1)) }
        if record.nextPage == nil {
            switch await source.payout(record.forConnector) {
            case .found(let reported): try await takeIn(reported, at: account)
            case .missing: try await takeIn(record.forConnector, at: account)
            case .unavailable: return try await putOff(id, by: .minutes(1))
            }
        }
        return try await itemize(id, at: pace)
    }

    @discardableResult
    func itemize(_ id: Payout.ID, at pace: Statements.Pace) async throws -> Bool {
        while true {
            let record = try await records.require(PayoutRecord.self, id)
            guard record.awaitsEntries, let account = accounts[record.payout.account], let source = account.statements,
                let cursor = try await records.get(StatementCursor.self, account.name)
            else { return true }
            guard record.nextPage == nil || pace.allowsMore(at: account, records.shop.time) else { return false }
            let reading = await source.entries(inPayout: record.payout.providerID, after: record.nextPage)
            // A provider's cursor can expire, so the next try starts again.
            guard let page = reading.value else {
                return try await putOff(id, by: reading.isAnswer ? .days(1) : .minutes(1))
            }
            try await entries.takeIn(page.items, of: cursor, payout: id)
            try await records.transact { transaction in
                let stored = try await transaction.require(PayoutRecord.self, id)
                guard stored.nextPage == record.nextPage, stored.awaitsEntries else { return }
                var changed = stored
                changed.nextPage = page.next == record.nextPage ? nil : page.next
                changed.payout.isItemized = changed.nextPage == nil
                save(changed, replacing: stored, in: transaction)
            }
        }
    }

    private func putOff(_ id: Payout.ID, by pause: Duration) async throws -> Bool {
        try await records.transact { transaction in
            var record = try await transaction.require(PayoutRecord.self, id)
            record.nextPage = nil
            record.dueAt = transaction.now + pause
            transaction.put(record)
        }
        return false
    }

    private func save(_ changed: PayoutRecord, replacing stored: PayoutRecord?, in transaction: Transaction) {
        var record = changed
        record.scheduleRead(at: transaction.now)
        transaction.put(record)
        Ledger.book(from: stored?.flows ?? [], to: record.flows, at: record.payout.account, in: transaction)
        guard record.payout != stored?.payout else { return }
        let subject = Event.Subject(record.payout)
        let status = record.payout.status
        transaction.emit(status == stored?.payout.status ? .payoutUpdated : .payout(status), subject, customer: nil)
    }
}

/// What a payout is made of, in minor units.
package struct PayoutSummary: Sendable {
    /// By the entries' type. What matches no payment is under `other`.
    package private(set) var gross: [BalanceEntry.Kind: Int] = [:]
    package private(set) var counts: [BalanceEntry.Kind: Int] = [:]
    package private(set) var fees: Int = 0

    package var net: Int { gross.values.reduce(-fees, +) }

    mutating func add(_ entry: BalanceEntry) {
        let type = entry.isUnmatched ? .other : entry.type
        gross[type, default: 0] += entry.gross.minorUnits
        if !entry.gross.isZero { counts[type, default: 0] += 1 }
        fees += entry.fee.minorUnits
    }
}
