import TenderCore

/// Methods saved during a purchase. The token may come with the payment, or later and with little to say whose it is.
extension Engine {
    /// Runs in every commit of a payment.
    func updateSavedMethod(
        of payment: inout PaymentRecord, was before: PaymentRecord?, token: SavedToken?, in transaction: Transaction
    ) async throws {
        if let id = payment.request.source.id, payment.phase == .failed, before?.phase != .failed,
            var method = try await transaction.get(MethodRecord.self, id.rawValue)
        {
            // The token may be gone at the provider.
            method.dueAt = transaction.now
            transaction.put(method)
        }
        guard payment.request.save == true, let customer = payment.request.customer else { return }

        if let id = payment.savedMethod {
            guard let token, var method = try await transaction.get(MethodRecord.self, id.rawValue),
                method.promise != nil
            else { return }
            method.receive(token)
            payment.flag(.savedMethodUnmatched, false)
            return try await save(method, in: transaction)
        }
        guard token != nil || payment.phase == .held || payment.phase == .paid else { return }
        if let token {
            let known: [MethodRecord] = try await transaction.all(
                MethodRecord.self, where: .matching(.customer, customer))
            payment.savedMethod = known.first { $0.status == .active && $0.token?.token == token.token }?.id
            guard payment.savedMethod == nil else { return }
        }
        var method: MethodRecord = MethodRecord(
            id: newID("pm"), livemode: livemode, createdAt: transaction.now, customer: customer,
            provider: payment.provider, account: payment.account, changedAt: transaction.now)
        method.promise = MethodRecord.Promise(
            payment: payment.id, paymentProviderID: payment.providerID, payerID: payment.method?.payer?.id)
        if let token { method.receive(token) }
        payment.savedMethod = method.id
        try await save(method, in: transaction)
    }

    /// Asks the provider for a promised token: on the payment, then among the tokens of the customer's own.
    func chase(_ promise: MethodRecord.Promise, of method: MethodRecord, at vault: any Vault) async throws {
        try await attend(to: promise.payment)
        guard try await store.get(MethodRecord.self, method.key)?.promise != nil else { return }
        let owner: CustomerRecord? = try await store.get(CustomerRecord.self, method.customer.rawValue)
        if let providerCustomer = owner?.providerCustomers[method.account], let payerID = promise.payerID,
            let tokens = await vault.tokens(of: providerCustomer).value?.filter({ $0.details.payer?.id == payerID }),
            tokens.count == 1, let token = tokens.first
        {
            return try await keep(promiseOf: method.id, with: token)
        }
        let now: Date = time.now
        if method.status == .processing, now >= method.createdAt + Schedule.attentionAfter {
            try await flagUnmatched([method])
        }
        try await change(method.id) { method in
            guard method.promise != nil, now >= method.createdAt + .days(30) else { return }
            (method.promise, method.status) = (nil, .removed)
        }
    }

    /// Finds whose a token is that the provider announced by itself. When that is uncertain, nobody gets it.
    /// - Returns: False if it may become clear later.
    func matchNewToken(_ id: String, at account: String, paymentProviderID: String?) async throws -> Bool {
        guard let vault = try connector(for: account).vault else { return true }
        let reading: Reading<SavedToken> = await vault.token(id)
        if case .missing = reading { return true }
        guard let token = reading.value else { return false }

        if let paymentProviderID {
            guard let payment = try await payment(at: account, providerID: paymentProviderID),
                payment.request.save == true
            else { return true }
            // The notice can overtake the reply that makes the method.
            guard let methodID = payment.savedMethod else { return payment.phase.isClosed }
            if let method = try await store.get(MethodRecord.self, methodID.rawValue), method.couldOwn(token) {
                try await keep(promiseOf: methodID, with: token)
            }
            return true
        }

        // Read before the promises: a saving that ends in between is then seen in at least one of the two.
        let isAnotherUnderWay: Bool = try await isSavingUnderWay(at: account)
        var waiting: [MethodRecord] = try await store.all(
            MethodRecord.self, where: .matching(.account, account), .matching(.status, PaymentMethod.Status.processing)
        ).filter { $0.couldOwn(token) }
        var owned: [MethodRecord] = []
        for method in waiting {
            let known: String? = try await store.get(CustomerRecord.self, method.customer.rawValue)?.providerCustomers[
                account]
            if token.customer == method.customer || known != nil && known == token.providerCustomer {
                owned.append(method)
            }
        }
        if !owned.isEmpty {
            waiting = owned
        } else if try await !methods(using: id, at: account).isEmpty {
            // It is explained already, and only the payer links it to anyone who still waits.
            return true
        } else if isAnotherUnderWay || waiting.contains(where: { $0.promise?.payerID == nil })
            || token.details.payer?.id == nil
        {
            return false
        }
        guard Set(waiting.map(\.customer)).count <= 1 else {
            try await flagUnmatched(waiting)
            return false
        }
        for method in waiting { try await keep(promiseOf: method.id, with: token) }
        return !waiting.isEmpty
    }

    /// Whether a token could belong to a payment or a setup whose result has not been stored yet.
    private func isSavingUnderWay(at account: String) async throws -> Bool {
        let processing: Query.Condition = .matching(.status, Payment.Status.processing)
        if try await store.all(PaymentRecord.self, where: processing, .matching(.account, account))
            .contains(where: { $0.request.save == true && $0.savedMethod == nil && $0.providerID != nil })
        {
            return true
        }
        // A setup stays `requires_action` while its token is being made.
        let approving: Query.Condition = .matching(.status, PaymentMethod.Status.requiresAction)
        let before: [MethodRecord] = try await store.all(
            MethodRecord.self, where: .matching(.account, account), approving)
        guard let vault = try connector(for: account).vault else { return false }
        for method in before {
            guard let setup = method.setup else { continue }
            guard case .needsBuyer = await vault.advance(setup).value?.state else { return true }
        }
        return false
    }

    private func keep(promiseOf id: PaymentMethod.ID, with token: SavedToken) async throws {
        try await transact { transaction in
            guard var method = try await transaction.get(MethodRecord.self, id.rawValue), let promise = method.promise
            else { return }
            method.receive(token)
            try await save(method, in: transaction)
            try await change(promise.payment, in: transaction) { payment, _ in
                payment.flag(.savedMethodUnmatched, false)
            }
        }
    }

    private func flagUnmatched(_ methods: [MethodRecord]) async throws {
        try await transact { transaction in
            for candidate in methods {
                guard var method = try await transaction.get(MethodRecord.self, candidate.key),
                    let promise = method.promise, !promise.wasFlagged
                else { continue }
                method.promise?.wasFlagged = true
                transaction.put(method)
                try await change(promise.payment, in: transaction) { payment, _ in payment.flag(.savedMethodUnmatched) }
            }
        }
    }
}

extension MethodRecord {
    /// It waits for a token, and nothing that this one says rules it out.
    fileprivate func couldOwn(_ token: SavedToken) -> Bool {
        guard let promise, token.customer == nil || token.customer == customer else { return false }
        return promise.payerID == nil || token.details.payer?.id == nil || promise.payerID == token.details.payer?.id
    }
}
