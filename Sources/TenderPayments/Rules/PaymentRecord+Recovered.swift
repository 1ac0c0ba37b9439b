import TenderCore
import TenderProviders

/// A payment that a restore lost, and its provider's record brought back.
extension PaymentRecord {
    init(
        _ id: Payment.ID, from origin: PaymentOrigin, at account: Account, livemode: Bool, returnLink: ReturnLink,
        now: Date
    ) {
        self.init(
            id: id, livemode: livemode, createdAt: min(origin.createdAt, now), provider: account.connector.provider,
            account: account.name, request: origin.request, amount: origin.request.amount.minorUnits,
            tip: origin.request.tipAmount?.minorUnits ?? 0, returnLink: returnLink, providerID: origin.providerID,
            isRecovered: true, changedAt: now)
        setBuyerWindow(by: account.connector.abilities.methods[origin.request.source.method])
    }

    /// The provider has it, and has not told what became of it.
    var isRecoveredButUnread: Bool { isRecovered == true && phase == .starting && failedReads > 0 }

    /// Takes in the retried request, which tells all that the provider could not.
    mutating func complete(from retried: PaymentRequest) throws(Problem) {
        let retriedTip: Int = retried.tipAmount?.minorUnits ?? 0
        let isSameAmount: Bool = [amount, total - retriedTip].contains(retried.amount.minorUnits)
        // A capture can change the amount that a provider shows for a hold.
        let mayHaveChanged: Bool = retried.captureMethod == .manual && captured > 0
        let isSameReference: Bool = request.reference == nil || request.reference == retried.reference
        let isSameProvider: Bool = retried.provider ?? provider == provider && retried.account ?? account == account
        guard isRecovered == true, retried.currency == currency, isSameAmount || mayHaveChanged, isSameReference,
            isSameProvider
        else { throw .keyReused }
        request = retried
        amount = retried.amount.minorUnits
        if tip == 0 { tip = retriedTip }
        savedMethod = retried.source.id
        flag(.recovered, false)
        if isErased { erasePersonalData() }
    }

    /// Whether the request with this tag has made a capture or a refund.
    func hasPart(tagged tag: String) -> Bool {
        captures.contains { $0.id == childID("cap", tag: tag) }
            || refunds.contains { $0.id == childID("ref", tag: tag) }
    }

    /// Whether a request to capture is the retry of one that was carried out before a restore.
    mutating func recognizeCapture(
        tagged tag: String, of amount: Int?, _ context: RuleContext
    ) throws(Problem) -> Bool {
        if let known = captures.first(where: { $0.id == childID("cap", tag: tag) }) {
            guard amount == nil || amount == known.amount.minorUnits else { throw .keyReused }
            return true
        }
        // Such a provider keeps no id of Tender's on a capture, but then there is only one that it can be.
        guard context.abilities.capturesOnce, request.captureMethod == .manual, hasUnclaimedCapture == true,
            amount == nil || amount == captured
        else { return false }
        hasUnclaimedCapture = nil
        return true
    }

    /// A provider with no list can show that a hold was captured, and find the capture only by the key that it had.
    /// - Returns: Whether the next read will look for one more capture.
    mutating func suspectLostCapture(tagged tag: String, _ request: CaptureRequest = .init()) -> Bool {
        guard let hold, !captures.contains(where: { $0.id == childID("cap", tag: tag) })
        else { return false }
        let capture: ProviderOperation = .capture(
            id: childID("cap", tag: tag), amount: request.amount ?? total, isFinal: request.final ?? true, hold: hold.id
        )
        return suspect(capture, tagged: tag)
    }

    /// The same for a refund.
    mutating func suspectLostRefund(tagged tag: String, _ request: RefundRequest) -> Bool {
        let id: Refund.ID = childID("ref", tag: tag)
        guard captured > 0, !refunds.contains(where: { $0.id == id }) else { return false }
        return suspect(.refund(id: id, amount: request.amount ?? captured, capture: nil, reason: nil), tagged: tag)
    }

    private mutating func suspect(_ operation: ProviderOperation, tagged tag: String) -> Bool {
        let key = "\(id)-\(tag)"
        guard !forConnector.unsettled.contains(where: { $0.key == key }) else { return false }
        let suspect = UnsettledOperation(operation, key: key, sends: 1, isAbandoned: true)
        abandonedOperations = (abandonedOperations ?? []) + [suspect]
        return true
    }

    /// The same for the captures that Tender makes by itself, which nobody will retry.
    mutating func suspectOwnCaptures(at now: Date) {
        guard flags.contains(.unrecognizedState) else { return }
        var tags: [String] = request.delayAction == .capture || isRecovered == true ? [Self.delayedTag] : []
        if checkout != nil || isRecovered == true { tags.append(Self.reviewTag) }
        for tag in tags where suspectLostCapture(tagged: tag) { readSoon(at: now) }
    }

    /// The refund that this request made before a restore, if it made one.
    mutating func recognizeRefund(tagged tag: String, _ request: RefundRequest) throws(Problem) -> Refund.ID? {
        guard let known = refunds.first(where: { $0.id == childID("ref", tag: tag) }) else { return nil }
        guard request.amount == nil || request.amount == known.amount.minorUnits else { throw .keyReused }
        if !isErased { refunds.update(known.id) { $0.reason = request.reason } }
        return known.id
    }

    /// Whether a provider's list tells of something that has not been taken in.
    func lacks(_ change: ProviderChange) -> Bool {
        let known: [String?] = captures.map(\.providerID) + refunds.map(\.providerID)
        let isFinal: Bool = phase == .paid || phase.isClosed
        let hasNewPart = change.part.map { !known.contains($0) } ?? false
        let hasEnded = change.endsHold && !isFinal
        return change.needsRead || hasNewPart || hasEnded || change.captured > captured
    }
}
