import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// Reads each account's entries and payouts every few minutes, from a stored cursor.
struct Statements: Feature {
    enum Pace {
        /// Further pages wait their turn in the account's budget.
        case routine
        /// Somebody is waiting for all of it.
        case whole

        func allowsMore(at account: Account, _ time: any TimeSource) -> Bool {
            self == .whole || account.budget.admits(at: time.now)
        }
    }

    static let tables: [Table] = [.statementCursors]
    static let observer: (any PaymentObserver)? = LatePaymentObserver()
    private static let interval: Duration = .minutes(10)
    /// Each pass goes back this much further than the provider's own lag, since its clock is not ours.
    private static let overlap: Duration = .minutes(10)

    private let records: Transactor
    private let accounts: Accounts
    private let recovery: Recovery
    private let entries: BalanceEntries
    private let payouts: Payouts

    init(_ core: Core) {
        records = core.records
        accounts = core.accounts
        recovery = core.payments.recovery
        entries = BalanceEntries(core)
        payouts = Payouts(core)
    }

    private var time: any TimeSource { records.shop.time }

    var jobs: [JobHandler] { [JobHandler(.statementCursors, run: runJob, account: { $0 })] }

    static func start(following accounts: [Account], in transaction: Transaction) async throws {
        for account in accounts where account.statements != nil {
            guard try await transaction.get(StatementCursor.self, account.name) == nil else { continue }
            transaction.put(StatementCursor(key: account.name, dueAt: transaction.now + interval))
        }
    }

    static func readSoon(_ account: String, in transaction: Transaction) async throws {
        guard var cursor = try await transaction.get(StatementCursor.self, account) else { return }
        cursor.dueAt = transaction.now
        transaction.put(cursor)
    }

    /// No sum of such amounts can overflow.
    static func requirePlausible(_ amounts: [Money?], in providerID: String) throws(Problem) {
        guard amounts.allSatisfy({ ($0?.minorUnits ?? 0).magnitude <= Limits.amount * 100 }) else {
            throw Problem(status: 503, code: .providerUnavailable, detail: "\(providerID) has an impossible amount.")
        }
    }

    /// What a webhook prompts.
    /// - Returns: False if it is worth trying again.
    func follow(_ name: String, toward providerID: String?) async throws -> Bool {
        guard let account = accounts[name] else { return true }
        guard let id = providerID.map({ payouts.id(of: $0, at: name) }) else {
            return try await read(account, at: .routine) == nil
        }
        if try await records.exists(id, in: .payouts) { return try await payouts.refresh(id) }
        _ = try await read(account, at: .routine)
        guard try await firstPayment(at: account) != nil else { return true }
        return try await records.exists(id, in: .payouts)
    }

    /// Goes through one pass, or as much of it as the pace allows.
    /// - Returns: Why it is not whole, if it is not.
    func read(_ account: Account, at pace: Pace) async throws -> String? {
        guard let source = account.statements else { return nil }
        var cursor = try await records.get(StatementCursor.self, account.name) ?? StatementCursor(key: account.name)
        if !cursor.hasOpeningBalance {
            // A restore can bring back an older sale, which the opening balance would count a second time.
            do { try await recovery.catchUp(at: account.name) } catch let problem as Problem { return problem.detail }
        }
        // A till can bring a sale that is older than every other.
        if !cursor.hasOpeningBalance, let first = try await firstPayment(at: account),
            first < cursor.start ?? .distantFuture
        {
            let start = (min(first, time.now) - .minutes(1)).wholeSecond
            let opening = await source.balance(at: start)
            if case .unavailable(let reason) = opening { return reason }
            cursor = try await open(account.name, at: start, with: opening.value)
        }
        repeat {
            guard let start = cursor.start else { return nil }
            var pass = cursor.pass ?? StatementCursor.Pass(end: time.now)
            let from = cursor.readUntil.map { min($0, pass.end) - source.statementLag - Self.overlap } ?? start
            let period = min(max(from, start), pass.end).wholeSecond..<(pass.end + .seconds(1)).wholeSecond
            let next: String?
            switch try await readPage(of: pass, in: period, from: source, cursor) {
            case .found(let page): next = page
            case .missing: next = nil
            case .unavailable(let reason):
                // A provider's cursor can expire, so a pass that keeps failing starts again.
                if time.now > pass.end + .hours(1) { _ = try await move(cursor) { $0.pass = nil } }
                return reason
            }
            let isListOver = next == nil || next == pass.nextPage
            if isListOver, pass.isAtPayouts {
                _ = try await move(cursor) {
                    $0.readUntil = pass.end
                    $0.pass = nil
                }
                return nil
            }
            pass.isAtPayouts = pass.isAtPayouts || isListOver
            pass.nextPage = isListOver ? nil : next
            cursor = try await move(cursor) { $0.pass = pass }
        } while cursor.pass?.nextPage == nil || pace.allowsMore(at: account, time)
        return "It waits its turn among the account's calls."
    }

    private func runJob(_ name: String) async throws {
        let asked = try await records.get(StatementCursor.self, name)
        if asked?.hasLatePayment == true { try await entries.matchAllAgain(at: name) }
        var trouble: String?
        if let account = accounts[name] { trouble = try await read(account, at: .routine) }
        try await records.transact { transaction in
            // Otherwise another read has been asked for meanwhile.
            guard var cursor = try await transaction.get(StatementCursor.self, name), cursor.dueAt == asked?.dueAt,
                cursor.hasLatePayment == asked?.hasLatePayment
            else { return }
            cursor.hasLatePayment = nil
            let pause: Duration =
                cursor.pass?.nextPage != nil ? .seconds(1) : trouble == nil ? Self.interval : .minutes(1)
            cursor.dueAt = transaction.now + pause
            transaction.put(cursor)
        }
    }

    /// - Returns: The cursor of the next page.
    private func readPage(
        of pass: StatementCursor.Pass, in period: Range<Date>, from source: any StatementSource,
        _ cursor: StatementCursor
    ) async throws -> ReadResult<String?> {
        guard pass.isAtPayouts else {
            let reading = await source.entries(createdIn: period, after: pass.nextPage)
            if let page = reading.value {
                try await entries.takeIn(page.items, of: cursor)
                try await payouts.takeIn(page.returnedPayouts, of: cursor)
            }
            return reading.map(\.next)
        }
        let reading = await source.payouts(createdIn: period, after: pass.nextPage)
        try await payouts.takeIn(reading.value?.items ?? [], of: cursor)
        return reading.map(\.next)
    }

    /// Books what the provider owed before Tender's first payment there, once.
    private func open(_ name: String, at start: Date, with balance: ProviderBalance?) async throws -> StatementCursor {
        try Self.requirePlausible(balance?.amounts ?? [], in: "The opening balance")
        return try await records.transact { transaction in
            var cursor =
                try await transaction.get(StatementCursor.self, name)
                ?? StatementCursor(key: name, dueAt: transaction.now)
            guard !cursor.hasOpeningBalance, start < cursor.start ?? .distantFuture else { return cursor }
            cursor.start = min(start, balance?.asOf ?? start)
            cursor.readUntil = nil
            cursor.pass = nil
            cursor.hasOpeningBalance = balance != nil
            transaction.put(cursor)
            let flows = (balance?.amounts ?? []).map {
                Ledger.Flow(
                    $0, debit: .providerBalance, credit: .openingBalance, source: "opening_balance", at: cursor.start)
            }
            Ledger.book(from: [], to: flows, at: name, in: transaction)
            return cursor
        }
    }

    /// Changes nothing if another pass has moved it first.
    /// - Returns: The cursor as it then stands.
    private func move(_ known: StatementCursor, _ change: (inout StatementCursor) -> Void) async throws
        -> StatementCursor
    {
        try await records.transact { transaction in
            guard var cursor = try await transaction.get(StatementCursor.self, known.key) else {
                throw Problem.notFound("account")
            }
            guard cursor.start == known.start, cursor.pass == known.pass, cursor.readUntil == known.readUntil
            else { return cursor }
            change(&cursor)
            transaction.put(cursor)
            return cursor
        }
    }

    /// By date, since a restore or a till can store an older payment later.
    private func firstPayment(at account: Account) async throws -> Date? {
        let conditions: [Query.Condition] = [
            .matching(.provider, account.connector.provider), .above(.createdAt, .integer(0)),
        ]
        let rows = try await records.rows(
            of: Query(.payments, where: conditions, order: .oldestFirst, limit: 1), after: nil)
        return try rows.first.map { try PaymentRecord($0).soldAt }
    }
}

extension Account {
    var statements: (any StatementSource)? { connector as? any StatementSource }
}

extension ReadResult {
    fileprivate func map<Other>(_ transform: (Value) -> Other) -> ReadResult<Other> {
        switch self {
        case .found(let value): .found(transform(value))
        case .missing: .missing
        case .unavailable(let reason): .unavailable(reason)
        }
    }
}
