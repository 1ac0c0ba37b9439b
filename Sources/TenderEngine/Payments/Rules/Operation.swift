import TenderCore

/// A request to the provider that is not yet settled. It is committed before every send.
struct Operation: Codable, Sendable {
    enum Kind {
        case open, complete, challenge, capture, cancel, reauthorize, refund

        var isOpening: Bool { self == .open || self == .complete || self == .challenge }
    }

    let request: ProviderOperation
    /// The provider's idempotency key, the same on every send.
    let key: String
    let createdAt: Date
    var dueAt: Date
    var sends: Int = 0
    var lastSentAt: Date?
    /// Sends that may have been carried out. While there is one, only the provider's record can settle the operation.
    var sendsInDoubt: Int = 0
    var doubtedSince: Date?
    /// Nothing has gone wrong yet, so the merchant need not hear of it.
    var isFirstCall: Bool = true

    var isInDoubt: Bool { sendsInDoubt > 0 }

    var kind: Kind {
        switch request {
        case .open: .open
        case .complete: .complete
        case .challenge: .challenge
        case .capture: .capture
        case .cancel: .cancel
        case .reauthorize: .reauthorize
        case .refund: .refund
        }
    }

    /// The provider may have forgotten the key, so that a resend could move the money again.
    func hasOutlivedKey(_ circumstances: Circumstances) -> Bool {
        guard let doubtedSince, kind != .cancel else { return false }
        let abilities: Abilities = circumstances.abilities
        let lifetime: Duration = kind.isOpening ? abilities.openingKeyLifetime : abilities.keyLifetime
        // The margin covers the send's own time and the two clocks' disagreement.
        return circumstances.now >= doubtedSince + lifetime * 9 / 10
    }

    mutating func noteSend(at now: Date) {
        isFirstCall = isFirstCall && sends == 0
        sends += 1
        sendsInDoubt += 1
        lastSentAt = now
        doubtedSince = doubtedSince ?? now
        dueAt = now + Schedule.lease
    }

    /// One send was certainly not carried out.
    mutating func noteNotCarriedOut() {
        sendsInDoubt -= 1
        if !isInDoubt { doubtedSince = nil }
    }
}

/// An operation to send now.
struct Send: Sendable {
    let operation: Operation
    let payment: ProviderPayment
    let account: String
}

extension PaymentRecord {
    func operation(_ kind: Operation.Kind) -> Operation? { operations.first { $0.kind == kind } }

    mutating func add(_ request: ProviderOperation, at now: Date) {
        operationCount += 1
        epoch += 1
        operations.append(Operation(request: request, key: "\(id)-\(operationCount)", createdAt: now, dueAt: now))
    }

    mutating func settle(where isSettled: (Operation) -> Bool) {
        guard operations.contains(where: isSettled) else { return }
        operations.removeAll(where: isSettled)
        epoch += 1
    }

    /// Marks the operations that are due as sent, and returns them.
    /// - Parameter resending: Takes those that were sent before as well as the new ones.
    mutating func takeDueOperations(resending: Bool, _ circumstances: Circumstances) -> [Send] {
        let now: Date = circumstances.now
        var sends: [Send] = []
        for (index, operation) in operations.enumerated() where operation.dueAt <= now {
            guard resending || operation.isFirstCall && operation.sends == 0 else { continue }
            if maySend(operation, circumstances) {
                operations[index].noteSend(at: now)
                sends.append(Send(operation: operations[index], payment: forConnector, account: account))
            } else {
                // Still due from time to time, so that the provider's record is looked at.
                operations[index].isFirstCall = false
                operations[index].dueAt = Schedule.nextLook(
                    at: now, quietSince: operation.createdAt, within: .seconds(2) ... .hours(6))
            }
        }
        return sends
    }

    func maySend(_ operation: Operation, _ circumstances: Circumstances) -> Bool {
        !operation.hasOutlivedKey(circumstances) && !(operation.kind.isOpening && ending != nil)
    }
}
