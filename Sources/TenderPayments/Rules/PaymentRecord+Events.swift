import TenderCore

/// What the merchant has been told of a payment.
struct EmittedState: Codable, Sendable {
    var status: Payment.Status?
    /// Something has changed since the last event.
    var isBehind: Bool = false
    /// Of what was last told, while a change waits. That change may be undone before its turn comes.
    var digest: Data?
    var refunds: [String: OperationStatus] = [:]

    private enum CodingKeys: String, CodingKey {
        case status, isBehind, digest, refunds
    }
}

extension PaymentRecord {
    /// One event for each visible change. Nothing is told while an operation's first call is under way, so the
    /// merchant hears of its result alone.
    mutating func takePendingEvents(since before: PaymentRecord?) -> [(type: EventType, subject: Event.Subject)] {
        var events: [(type: EventType, subject: Event.Subject)] = []
        let firstCalls: [PendingOperation] = operations.filter(\.isFirstCall)

        let mustWait: Bool = firstCalls.contains { $0.kind != .refund }
        if !emitted.isBehind {
            emitted.isBehind = before.map { $0.view.ownFields != view.ownFields } ?? true
            if emitted.isBehind, mustWait { emitted.digest = before?.view.ownFields.digest }
        }
        if emitted.isBehind, !mustWait {
            let payment: Payment = view
            if emitted.status != payment.status {
                events.append((.payment(payment.status), Event.Subject(payment)))
            } else if emitted.digest == nil || emitted.digest != payment.ownFields.digest {
                events.append((.paymentUpdated, Event.Subject(payment)))
            }
            emitted = EmittedState(status: payment.status, refunds: emitted.refunds)
        }
        for refund in refunds where emitted.refunds[refund.id.rawValue] != refund.status {
            let isFirstCall: Bool = firstCalls.contains {
                if case .refund(refund.id, _, _, _) = $0.request { true } else { false }
            }
            guard !isFirstCall else { continue }
            events.append((.refund(refund.status), Event.Subject(refund)))
            emitted.refunds[refund.id.rawValue] = refund.status
        }
        for dispute in disputes where before?.disputes.contains(dispute) != true {
            events.append((.disputeUpdated, Event.Subject(dispute)))
        }
        return events
    }
}

extension Payment {
    /// Without what refunds and disputes change, as they have events of their own.
    fileprivate var ownFields: Payment {
        var own: Payment = self
        own.refunds = []
        own.disputes = []
        own.net = nil
        own.needsAttention = false
        own.amountRefunded = total
        own.amountRefundable = total
        own.attentionReasons.removeAll { $0 == .refundFailed || $0 == .disputed }
        return own
    }
}
