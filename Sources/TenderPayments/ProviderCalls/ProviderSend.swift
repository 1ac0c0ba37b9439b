import TenderCore
import TenderProviders
import TenderRecords

/// Sends a stored operation and commits what became of it. No provider is called while a transaction is being decided.
struct ProviderSend: FollowUp {
    let send: PendingSend
    let writer: PaymentWriter

    private var accounts: Accounts { writer.accounts }
    private var runs: DatabaseRuns { writer.runs }

    func reserve() throws { try Capacity.enter(send.account) }

    func run(in records: Transactor) async throws {
        let connector: any Connector = try accounts.connector(for: send.account)
        var veto: SendOutcome?
        if let checkout = send.approvedCheckout {
            veto = try await writer.chargeGuard.requoteBeforeCharge(of: checkout, total: send.payment.total)
        }
        let outcome: SendOutcome = if let veto { veto } else { await outcome(at: connector, in: records.shop) }
        var options = SaveOptions()
        var reread: (reading: ReadResult<PaymentSnapshot>, epoch: Int)?
        switch outcome {
        case .answered(let snapshot):
            options.savedToken = snapshot.savedToken
            // Its buyer can have approved it only through an earlier answer, which the database has lost.
            if send.operation.kind == .open, snapshot.state == .ready, !connector.abilities.closesAttempts {
                runs.noteLoss()
            }
        case .declined, .refused:
            // A no often means that the payment is not as Tender thought: the hold has lapsed, or it is refunded.
            guard send.payment.providerID != nil else { break }
            let payment = try await records.require(PaymentRecord.self, send.payment.id)
            reread = (await connector.read(payment.forConnector), payment.epoch)
            accounts.calls.add(.read, at: send.account, reread?.reading.result)
            options.savedToken = reread?.reading.value?.savedToken
        case .notNow(let reason), .unknown(let reason):
            records.shop.warn("\(send.payment.id): \(send.operation.kind) is not settled: \(reason)")
        }
        try await records.transact { transaction in
            transaction.assumeUnchanged(PaymentRecord.self, send.payment.id)
            try await writer.change(send.payment.id, in: transaction, options: options) { payment, context in
                let isFresh: Bool = reread?.epoch == payment.epoch
                payment.note(outcome, of: send.operation, at: context.now)
                payment.receive(outcome, of: send.operation, context)
                if accounts.isPassedOver(send.account, for: payment.routing?.fallbacks ?? []) {
                    payment.giveWay(after: send.operation)
                }
                if let reread {
                    payment.receive(reread.reading, begunIn: isFresh ? payment.epoch : -1, context)
                }
            }
        }
    }

    /// A rate limit usually passes in a moment, so it gets two quick tries more before it is left to a job.
    private func outcome(at connector: any Connector, in shop: ShopContext) async -> SendOutcome {
        var pauses: [Int] = send.operation.isFirstCall ? [200, 600] : []
        var payment: ProviderPayment = send.payment
        payment.mayRepeat = runs.mayBeRestored
        payment.mayRepeatUnseen = runs.hasJustResumed
        while true {
            let outcome: SendOutcome = await connector.send(
                send.operation.request, key: send.operation.key, for: payment)
            accounts.calls.add(send.operation.request.call.kind, at: send.account, outcome.result)
            // It may have been turned away as a repeat of what a restore has lost, which a lookup will soon show.
            if case .refused = outcome, !connector.abilities.listsChanges, runs.hasJustResumed {
                return .unknown("It was refused just after a restart, and will be looked up again.")
            }
            guard case .notNow = outcome, !pauses.isEmpty else { return outcome }
            try? await shop.time.sleep(for: .milliseconds(pauses.removeFirst() + shop.random.integer(in: 0...100)))
        }
    }
}
