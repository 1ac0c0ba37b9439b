import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// Keeps the lines of each provider's statement, matches them with payments, and books what no payment accounts for.
package struct BalanceEntries: Feature {
    static let tables: [Table] = [.balanceEntries]
    /// A till or a restore can bring a payment long after its money moved.
    private static let matchingAges: [Duration] = [.minutes(1), .minutes(15), .hours(2), .days(1), .days(7), .days(30)]

    private let records: Transactor
    private let accounts: Accounts

    init(_ core: Core) {
        records = core.records
        accounts = core.accounts
    }

    package var jobs: [JobHandler] {
        [
            JobHandler(.balanceEntries) {
                try await matchAgain($0)
            } account: {
                try await records.get(EntryRecord.self, $0)?.entry.account
            }
        ]
    }

    /// Newest first, in the order in which they were read.
    package func list(
        account: String? = nil, payout: Payout.ID? = nil, payment: Payment.ID? = nil, isUnmatched: Bool = false,
        _ paging: Paging = .init()
    ) async throws -> Page<BalanceEntry> {
        let conditions: [Query.Condition?] = [
            account.map { .matching(.account, $0) }, payout.map { .matching(.payout, $0) },
            payment.map { .matching(.payment, $0) }, isUnmatched ? .equal(.isUnmatched, .flag(true)) : nil,
        ]
        return try await records.page(of: .balanceEntries, where: conditions.compactMap { $0 }, paging) {
            try EntryRecord($0).entry
        }
    }

    /// Taking in the same entries again changes nothing.
    func takeIn(_ listed: [ProviderEntry], of cursor: StatementCursor, payout: Payout.ID? = nil) async throws {
        var news: [EntryRecord] = []
        for item in listed.sorted(by: { $0.createdAt < $1.createdAt }) {
            let id: BalanceEntry.ID = records.ids.id("ben", for: "\(cursor.key) \(item.providerID)")
            let stored = try await records.get(EntryRecord.self, id)
            guard stored == nil || (payout != nil && stored?.entry.payout == nil) else { continue }
            news.append(try await matched(stored ?? EntryRecord(id, item, of: cursor)))
        }
        try await records.transact { transaction in
            for new in news { try await save(new, payout: payout, in: transaction) }
        }
    }

    /// An entry that takes a call to the provider to match is left out once its own tries are over.
    func matchAllAgain(at account: String) async throws {
        try await records.forEachRow(in: .balanceEntries, where: [.equal(.isUnmatched, .flag(true))]) { row in
            let record = try EntryRecord(row)
            guard record.entry.account == account, let clues = record.clues, clues.hint == nil || record.dueAt != nil
            else { return }
            try await matchAgain(row.id)
        }
    }

    private func matchAgain(_ key: String) async throws {
        guard let stored = try await records.get(EntryRecord.self, key) else { return }
        let record = try await matched(stored)
        try await records.transact { try await save(record, payout: nil, in: $0) }
    }

    /// Only ever adds a payment or a payout to what is stored, so two passes can overlap.
    private func save(_ new: EntryRecord, payout: Payout.ID?, in transaction: Transaction) async throws {
        let stored = try await transaction.get(EntryRecord.self, new.key)
        var record = stored ?? new
        record.entry.payment = record.entry.payment ?? new.entry.payment
        record.entry.payout = record.entry.payout ?? payout
        if record.entry.payment != nil { record.clues = nil }
        let times = record.clues == nil ? [] : Self.matchingAges.map { record.entry.createdAt + $0 }
        record.dueAt = times.first { $0 > transaction.now }
        transaction.put(record)
        Ledger.book(from: stored?.flows ?? [], to: record.flows, at: record.entry.account, in: transaction)
        if stored == nil, record.entry.type == .payout {
            try await Payouts.readSoon(paying: record.entry.gross, at: record.entry.account, in: transaction)
        }
    }

    private func matched(_ unmatched: EntryRecord) async throws -> EntryRecord {
        guard let clues = unmatched.clues else { return unmatched }
        var record = unmatched
        let account = record.entry.account
        var providerID = clues.providerID
        if providerID == nil, let id = clues.id, let payment = try await records.get(PaymentRecord.self, id),
            payment.account == account
        {
            providerID = payment.providerID
        }
        if providerID == nil, let hint = clues.hint, let connector = accounts[account]?.connector {
            providerID = await records.shop.retrying { await connector.locate(hint) }.value
        }
        if let providerID { record.entry.payment = try await records.payment(at: account, providerID: providerID)?.id }
        return record
    }
}

extension EntryRecord {
    fileprivate init(_ id: BalanceEntry.ID, _ item: ProviderEntry, of cursor: StatementCursor) throws {
        let fee = Money(minorUnits: item.fee, currency: item.gross.currency)
        try Statements.requirePlausible([item.gross, fee, item.original], in: item.providerID)
        let hasClues = item.payment != nil || item.paymentID != nil || item.hint != nil
        self.init(
            entry: BalanceEntry(
                id: id, account: cursor.key, type: item.type, label: item.label, gross: item.gross, fee: fee,
                net: try item.gross.subtracting(fee), providerID: item.providerID, createdAt: item.createdAt),
            original: item.original, isInOpeningBalance: cursor.isInOpeningBalance(item.createdAt),
            clues: hasClues ? Clues(providerID: item.payment, id: item.paymentID, hint: item.hint) : nil)
    }
}
