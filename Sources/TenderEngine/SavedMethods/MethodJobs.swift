import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// The calls to a provider's vault.
struct MethodJobs: Sendable {
    private let shop: ShopContext
    private let records: Transactor
    private let accounts: Accounts
    private let payments: PaymentServices
    private let tokens: TokenMatcher
    private let inbox: IncomingWebhooks

    init(_ core: Core) {
        shop = core.shop
        records = core.records
        accounts = core.accounts
        payments = core.payments
        tokens = TokenMatcher(core)
        inbox = IncomingWebhooks(core)
    }

    /// Does whatever a method is waiting on the provider for.
    func advanceSavedMethod(_ id: PaymentMethod.ID) async throws {
        guard let method = try await records.get(MethodRecord.self, id),
            let vault = try accounts.connector(for: method.account).vault
        else { return }
        if let setup = method.setup, method.status == .removed {
            let isDone: Bool = await vault.abandon(setup)
            try await records.change(id) { if isDone { $0.setup = nil } }
        } else if let setup = method.setup {
            try await advance(setup, of: method, at: vault)
        } else if let pendingToken = method.pendingToken {
            try await fetchPendingToken(pendingToken, of: method, at: vault)
        } else if let token = method.token, method.mustRemoveToken {
            try await release(token, of: method, at: vault)
        } else if let token = method.token, method.status == .active {
            try await refresh(token, of: method, at: vault)
        } else {
            try await records.change(id) { _ in }
        }
    }

    /// The monthly check that a token still exists waits its turn in the account's budget.
    func runJob(of id: PaymentMethod.ID) async throws {
        let now = shop.time.now
        guard let method = try await records.get(MethodRecord.self, id), method.status == .active,
            let budget = accounts[method.account]?.budget, !budget.admits(at: now)
        else { return try await advanceSavedMethod(id) }
        let turn = budget.nextTurn(after: now)
        try await records.transact { transaction in
            guard var method = try await transaction.get(MethodRecord.self, id), method.status == .active else {
                return
            }
            method.dueAt = turn
            transaction.put(method)
        }
    }

    func advanceAll(of customer: Customer.ID) async throws {
        for method in try await records.all(MethodRecord.self, where: .matching(.customer, customer)) {
            try await advanceSavedMethod(method.id)
        }
    }

    private func advance(_ setup: Setup, of method: MethodRecord, at vault: any Vault) async throws {
        let reading: ReadResult<SetupSnapshot> = await vault.advance(setup)
        var snapshot: SetupSnapshot? = reading.value
        if case .missing = reading {
            snapshot = SetupSnapshot(providerID: nil, state: .failed(Failure(.authorizationExpired)))
        }
        try await records.transact { transaction in
            guard var method = try await transaction.get(MethodRecord.self, method.key) else { return }
            if case .saved(let token) = snapshot?.state,
                try await !MethodWriter(transaction).mayTake(token, for: method)
            {
                let reason: String = "The provider gave a token that belongs to another customer."
                method.status = .removed
                method.failure = Failure(.providerRejected, providerMessage: reason)
                method.setup = nil
            } else if let snapshot {
                method.fold(snapshot, at: transaction.now)
            }
            if method.token == nil, transaction.now >= method.setupDeadline { method.remove() }
            try await MethodWriter(transaction).save(method)
        }
    }

    /// Asks the provider for a promised token: on the payment, among the customer's own, and in its past webhooks.
    private func fetchPendingToken(
        _ pendingToken: MethodRecord.PendingToken, of method: MethodRecord, at vault: any Vault
    ) async throws {
        try await payments.providers.refresh(pendingToken.payment)
        guard try await records.get(MethodRecord.self, method.key)?.pendingToken != nil else { return }
        if let providerCustomer = pendingToken.providerCustomer {
            for token in await vault.tokens(of: providerCustomer).value ?? [] {
                try await tokens.findOwner(of: token, at: method.account)
            }
        }
        let now: Date = shop.time.now
        if now >= method.createdAt + .minutes(1) {
            let start: Date =
                try await records.require(PaymentRecord.self, pendingToken.payment).createdAt - .minutes(1)
            for webhook in await vault.tokenWebhooks(since: start) {
                try await inbox.receive([webhook], for: method.account)
            }
        }
        if now >= method.createdAt + Schedule.attentionAfter { try await tokens.flagUnmatched([method.id]) }
        try await records.change(method.id) { method in
            if method.pendingToken != nil, now >= method.createdAt + .days(30) {
                method.pendingToken = nil
                method.status = .removed
            }
        }
    }

    /// A provider can give a customer the same token twice. It goes when the last method that uses it does.
    private func release(_ token: SavedToken, of method: MethodRecord, at vault: any Vault) async throws {
        let isShared: Bool = try await records.methods(using: token.token, at: method.account).contains {
            $0.status == .active
        }
        var isDone: Bool = isShared
        if !isShared, try await !mayBeInUse(method) { isDone = await vault.remove(token: token.token) }
        try await records.change(method.id) { if isDone { $0.mustRemoveToken = false } }
    }

    /// Whether a payment that began before its method was saved again may still need the older token.
    private func mayBeInUse(_ repeated: MethodRecord) async throws -> Bool {
        guard let id = repeated.sameAs, try await records.get(MethodRecord.self, id)?.status == .active else {
            return false
        }
        return try await records.all(PaymentRecord.self, where: .matching(.customer, repeated.customer)).contains {
            ($0.phase.isOpening || $0.phase == .held) && $0.forConnector.token == repeated.token?.token
        }
    }

    /// Only the provider's definite word removes a method.
    private func refresh(_ token: SavedToken, of method: MethodRecord, at vault: any Vault) async throws {
        var reading: ReadResult<SavedToken> = await vault.token(token.token)
        var isOrphan: Bool = false
        // A card can outlive its customer at the provider, and cannot be charged without one.
        if let owner = reading.value?.providerCustomer, case .missing = await vault.customer(owner) {
            reading = .missing
            isOrphan = true
        }
        switch reading {
        case .found(let current):
            try await records.change(method.id) { $0.update(from: current) }
        case .missing:
            try await records.change(method.id) { method in
                // It may have been saved again meanwhile.
                guard method.token?.token == token.token else { return }
                if isOrphan { method.remove() } else { method.status = .removed }
            }
        case .unavailable:
            try await records.transact { transaction in
                guard var method = try await transaction.get(MethodRecord.self, method.key) else { return }
                method.dueAt = transaction.now + .minutes(5)
                transaction.put(method)
            }
        }
    }
}
