import TenderCore

/// What a provider's answers do to a payment.
extension PaymentRecord {
    /// Takes in the outcome of one send.
    mutating func receive(_ outcome: Outcome, of sent: Operation, _ circumstances: Circumstances) {
        if case .answered(let snapshot) = outcome {
            // If something else settled the operation meanwhile, this reply may be older than what is known.
            let isFresh: Bool = operations.contains { $0.key == sent.key }
            fold(snapshot, isFresh: isFresh, circumstances)
            if isFresh, sent.kind == .complete, phase == .awaitingBuyer { awaitsNewApproval = true }
        }
        guard let index = operations.firstIndex(where: { $0.key == sent.key }) else { return }
        let now: Date = circumstances.now
        operations[index].isFirstCall = false
        operations[index].dueAt = now + Schedule.backoff(afterTries: operations[index].sends)

        switch outcome {
        case .answered, .unknown:
            break
        case .declined(let failure):
            fail(operations[index], failure)
        case .refused(let failure):
            operations[index].noteNotCarriedOut()
            if !operations[index].isInDoubt { fail(operations[index], failure) }
        case .notNow(let reason):
            operations[index].noteNotCarriedOut()
            if sent.kind.isOpening, !operations[index].isInDoubt, now >= sent.createdAt + Schedule.patience {
                fail(operations[index], Failure(.providerUnavailable, providerMessage: reason))
            }
        }
        if sent.kind == .cancel, sent.sends.isMultiple(of: 3) { renewCancelKey() }
    }

    /// Takes in a full read of the provider.
    /// - Parameter epoch: The record's epoch when the read began.
    /// - Returns: False if the read may be out of date, and is worth repeating.
    @discardableResult
    mutating func receive(
        _ reading: Reading<PaymentSnapshot>, begunIn epoch: Int, _ circumstances: Circumstances
    ) -> Bool {
        let isFresh: Bool = epoch == self.epoch
        switch reading {
        case .found(let snapshot):
            fold(snapshot, isFresh: isFresh, circumstances)
            if isFresh { failRefundsThatCannotFit() }
        case .missing:
            // A provider forgets an attempt that only Tender could have finished. That settles no send in doubt.
            if isFresh, phase.isOpening, phase != .pending, !circumstances.abilities.closesAttempts,
                !operations.contains(where: \.isInDoubt)
            {
                end(as: .expired)
            } else if phase.isOpening || phase == .held {
                flag(.unrecognizedState)
            }
            scheduleRead(at: circumstances.now)
        case .unavailable:
            scheduleRead(at: circumstances.now)
            guard providerID != nil else { break }
            failedReads += 1
            // Whatever prompted the read still wants an answer, but a payment at rest can wait for its next sweep.
            if failedReads <= 12 { readSoon(at: circumstances.now + Schedule.backoff(afterTries: failedReads)) }
        }
        return isFresh
    }

    /// Settles an operation that was certainly not carried out.
    mutating func fail(_ operation: Operation, _ failure: Failure) {
        switch operation.request {
        case .open, .complete, .challenge:
            end(as: .failed, failure)
        case .capture(let id, _, _, _):
            captures.update(id) { ($0.status, $0.failure) = (.failed, failure) }
        case .refund(let id, _, _, _):
            refunds.update(id) { ($0.status, $0.failure) = (.failed, failure) }
        case .reauthorize:
            reauthorization = Reauthorization(status: .failed, failure: failure)
        case .cancel:
            // The attempt or hold has to be closed all the same, so the cancel stays until the provider's record ends it.
            return
        }
        settle { $0.key == operation.key }
    }

    /// A provider can replay an error for as long as it remembers a key, and a cancel is safe under any number of keys.
    private mutating func renewCancelKey() {
        guard let index = operations.firstIndex(where: { $0.kind == .cancel }) else { return }
        let old: Operation = operations[index]
        operationCount += 1
        operations[index] = Operation(
            request: .cancel, key: "\(id)-\(operationCount)", createdAt: old.createdAt, dueAt: old.dueAt,
            sends: old.sends, isFirstCall: false)
    }

    /// The provider's record lacks these refunds and has no room left for them, so no send of theirs can succeed.
    private mutating func failRefundsThatCannotFit() {
        let known: [Refund] = refunds.filter { $0.providerID != nil && $0.status != .failed }
        let room: Int = captured - known.reduce(0) { $0 + $1.amount.minorUnits }
        for operation in operations {
            guard case .refund(_, let amount, _, _) = operation.request, amount > room else { continue }
            fail(operation, Failure(.refundDeclined, providerMessage: "The payment was refunded at the provider."))
        }
    }
}

extension Array where Element: Identifiable {
    mutating func update(_ id: Element.ID, _ change: (inout Element) -> Void) {
        if let index = firstIndex(where: { $0.id == id }) { change(&self[index]) }
    }
}
