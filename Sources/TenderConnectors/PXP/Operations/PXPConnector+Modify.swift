import TenderCore
import TenderProviders

extension PXPConnector {
    func capture(
        _ capture: PXPModification, after known: PXPHistory, isResend: Bool
    ) async throws(PXPSetback) -> PXPHistory {
        var history: PXPHistory = known
        guard let raise = history.raise(before: capture) else {
            try await carryOut(capture, in: &history, isResend: isResend)
            return history
        }
        var isRaiseInDoubt: Bool = false
        do {
            try await carryOut(raise, in: &history, isResend: isResend)
        } catch {
            // It may be turned away as a repeat. PXP captures no more than it holds, so an approved capture will tell.
            guard case .refused = error, isResend else { throw error }
            isRaiseInDoubt = true
        }
        do {
            try await carryOut(capture, in: &history, isResend: isResend)
        } catch {
            // A bare decline would lose the raise, which stays held. The history has both, or a lookup will.
            guard case .declined = error else { throw error }
            if isRaiseInDoubt { throw .unknown("PXP has not told whether the hold was raised.") }
        }
        return history
    }

    func cancel(after known: PXPHistory, isResend: Bool) async throws(PXPSetback) -> PXPHistory {
        var history: PXPHistory = known
        if history.hasCaptures {
            // PXP voids nothing after a capture, so the rest of the hold is left to lapse.
            history.leaveRestToLapse()
        } else if !history.isVoided, !history.isPurchase || history.fallsShort {
            do {
                try await carryOut(history.void, in: &history, isResend: isResend)
            } catch {
                // A decline uses the id up, which the history must remember for the next try.
                guard case .declined = error else { throw error }
            }
        }
        return history
    }

    /// Returns once the modification is done and noted.
    func carryOut(
        _ modification: PXPModification, in history: inout PXPHistory, isResend: Bool
    ) async throws(PXPSetback) {
        let record: PXPTransaction
        // PXP may have forgotten the id, so what it has on record is never sent again.
        if isResend || history.payment.mayRepeat, let found = try await api.lookUp(modification.id) {
            record = found
        } else {
            record = try await submit(modification, after: history)
        }
        guard history.note(record, of: modification) else { throw .unknown("PXP has not told the result.") }
        guard let failure = record.failure else { return }
        throw .declined(modification.operation == "Refund" ? failure.ofRefund : failure)
    }

    private func submit(
        _ modification: PXPModification, after history: PXPHistory
    ) async throws(PXPSetback) -> PXPTransaction {
        let amounts: JSON = ["transaction": history.payment.total.forPXP(modification.amount)]
        let reply: PXPTransaction = try await api.submit(
            ["operation": modification.operation, "amounts": amounts], to: [history.systemID, "modifications"],
            as: modification.id, of: history.payment)
        guard history.payment.mayRepeatUnseen, modification.amountCanVary, reply.failure == nil else { return reply }
        // It may replay a lost request for another amount, as "the rest" can be, and only a lookup tells the amount.
        guard let found = try? await api.lookUp(modification.id) else {
            throw .unknown("It was approved just after a restart, and its amount will be looked up.")
        }
        return reply.withAmount(of: found)
    }
}
