import TenderCore
import TenderProviders

extension PaymentRecord {
    /// Takes in a provider's snapshot. A reply, a webhook, a buyer's return and a sweep all end here, and folding
    /// the same snapshot twice changes nothing.
    ///
    /// - Parameter isFresh: Nothing has been learned since the snapshot was asked for. Otherwise it may be older than
    ///   the record, and only what cannot be undone at the provider is taken from it: money moved, and final states.
    mutating func fold(_ snapshot: PaymentSnapshot, isFresh: Bool, _ context: RuleContext) {
        guard providerID == nil || providerID == snapshot.providerID || providerID == snapshot.formerID else { return }
        let now: Date = context.now
        providerID = snapshot.providerID
        connectorState.merge(snapshot.connectorState) { old, new in isFresh ? new : old }
        removeOperations { $0.kind == .open }

        if snapshot.isPlausible(in: currency) {
            let wasPaid: Bool = phase == .paid
            foldDetails(snapshot, isFresh: isFresh)
            foldMoney(snapshot, isFresh: isFresh, at: now)
            if let state = snapshot.state { fold(state, amount: snapshot.amount, isFresh: isFresh, context) }
            // Only once, so that it stays acknowledged.
            if let caveat = snapshot.caveat, !wasPaid, phase == .paid { flag(caveat) }
        } else {
            markUnrecognized()
        }

        // The reply to a refund tells too little to stand in for a read that is wanted.
        guard snapshot.state != nil || failedReads == 0 else { return }
        failedReads = 0
        if isFresh {
            epoch += 1
            hasListedChange = nil
            scheduleRead(context)
            if !context.abilities.listsChanges { suspectOwnCaptures(at: now) }

        } else {
            readSoon(at: now + .seconds(1))
        }
    }

    private mutating func foldDetails(_ snapshot: PaymentSnapshot, isFresh: Bool) {
        func newest<Value>(_ known: Value?, _ reported: Value?) -> Value? {
            isFresh ? reported ?? known : known ?? reported
        }
        // Once there is a hold, the tip is the merchant's to set.
        if hold == nil, captures.isEmpty { tip = snapshot.tip ?? tip }
        hold = newest(hold, snapshot.hold)
        method = newest(method, snapshot.method)
        if method?.wallet == nil, let wallet = request.source.wallet { method?.wallet = wallet }
        chosenShipping = newest(chosenShipping, snapshot.shipping)
        fee = newest(fee, snapshot.fee.map(Settlement.init))
        applicationFee = newest(applicationFee, snapshot.applicationFee.flatMap { $0 == 0 ? nil : $0 })
        net = newest(net, snapshot.net.map(Settlement.init))
        if isErased { erasePersonalData() }
        if case .reauthorize(let old) = operation(.reauthorize)?.request, hold?.id != old {
            reauthorization = Reauthorization(status: .succeeded)
            removeOperations { $0.kind == .reauthorize }
        }
    }

    /// The table of transitions in `docs/contribute/architecture.md` lists what each state does in each phase.
    private mutating func fold(
        _ state: PaymentSnapshot.State, amount: Money?, isFresh: Bool, _ context: RuleContext
    ) {
        if isFresh { flag(.unrecognizedState, false) }
        switch state {
        case .captured: if captured > 0 || hasPendingCapture { finish(as: .paid) } else { markUnrecognized() }
        case .failed(let failure): finish(as: .failed, failure)
        case .canceled: finish(as: .canceled)
        case .expired: finish(as: .expired)
        case .held:
            if phase.isOpening {
                advance(to: .held)
            } else if isFresh, phase.isClosed {
                reopen(as: .held)
            }
        case .unrecognized:
            guard isFresh else { return }
            // What became of its hold may be a capture that was lost too, whose retry needs the hold.
            let mayHaveLostCapture = isRecovered == true || context.mayBeOutdated
            if mayHaveLostCapture, phase == .starting, hold != nil { advance(to: .held) }
            markUnrecognized()
        case .ready, .needsAuthentication, .needsBuyer, .atTerminal, .pending, .declined:
            guard isFresh else { return }
            if phase.isOpening {
                foldWhileOpening(state, amount: amount, context)
            } else if phase.isClosed {
                foldAfterClosing(state, context)
            }
        }
    }

    private mutating func foldWhileOpening(_ state: PaymentSnapshot.State, amount: Money?, _ context: RuleContext) {
        switch state {
        case .atTerminal: advance(to: .starting)
        case .pending: advance(to: .pending)
        case .ready: foldReady(amount: amount, context)
        case .needsAuthentication: foldNeedsAuthentication(at: context.now)
        case .needsBuyer(let url, let reason):
            advance(to: .awaitingBuyer)
            if buyerURL == nil { sentToBuyerAt = context.now }
            buyerURL = url
            awaitsNewApproval = false
            if requestedClosure == nil { failure = reason ?? failure }
        case .declined(let failure):
            // The provider's own deadline for the buyer came a moment before Tender's.
            let hasLapsed = phase == .awaitingBuyer && failure.code == .authorizationExpired
            advance(to: .starting)
            if hasLapsed { end(as: .expired) } else { end(as: .failed, failure) }
        case .held, .captured, .failed, .canceled, .expired, .unrecognized: break
        }
    }

    /// The payment was closed before the provider's id was known, and the provider still has an attempt open.
    private mutating func foldAfterClosing(_ state: PaymentSnapshot.State, _ context: RuleContext) {
        if state == .pending {
            reopen(as: .pending)
        } else if context.abilities.closesAttempts, operation(.cancel) == nil {
            // Nobody can pay it, but it should not be left open.
            add(.cancel, at: context.now)
        }
    }

    /// The provider's record has moved past whatever Tender sent to start the payment.
    private mutating func advance(to next: Phase) {
        if next == .awaitingBuyer, let arrival = operation(.complete)?.lastArrival { requireRead(at: arrival) }
        removeOperations { $0.kind.isOpening }
        phase = next
        if next == .held, requestedClosure == nil { failure = nil }
    }

    private mutating func foldReady(amount: Money?, _ context: RuleContext) {
        if !context.abilities.closesAttempts, let arrival = context.lastLostArrival, context.now < arrival {
            // A send that a restore has wiped may still finish it, and nothing at the provider can stop that.
            requireRead(at: arrival)
        }
        if let completion = operation(.complete) {
            // No more sends will follow, the last has long since landed or been lost, and still nothing has happened.
            guard !maySend(completion, context), let arrival = completion.lastArrival,
                context.now >= arrival
            else { return }
            fail(completion, Failure(.providerUnavailable))
        } else if let amount, amount != money(total) {
            end(as: .failed, Failure(.providerRejected, providerMessage: "The provider's amount is \(amount)."))
        } else if isRecovered == true {
            end(as: .failed, Failure(.providerUnavailable))
        } else if requestedClosure == nil, !awaitsNewApproval {
            phase = .starting
            failure = nil
            add(.complete, at: context.now)
        }
    }

    private mutating func foldNeedsAuthentication(at now: Date) {
        guard operation(.challenge) == nil else { return }
        advance(to: .starting)
        guard requestedClosure == nil else { return }
        guard !wasChallenged else { return end(as: .failed, Failure(.authenticationRequired)) }
        wasChallenged = true
        failure = Failure(.authenticationRequired)
        add(.challenge, at: now)
    }

    /// The provider says that it is over: no hold is left, and nothing more can be taken.
    private mutating func finish(as final: Phase, _ reason: Failure? = nil) {
        let noHold: Failure =
            final == .expired
            ? Failure(.authorizationExpired) : Failure(.providerRejected, providerMessage: "The hold had ended.")
        for operation in operations where operation.kind == .capture || operation.kind == .reauthorize {
            fail(operation, noHold)
        }
        removeOperations { $0.kind != .refund }
        if hasPendingCapture {
            if phase != .held, phase != .paid { phase = .pending }
        } else if captured > 0 {
            phase = .paid
            failure = nil
        } else if !phase.isClosed {
            if requestedClosure == nil { failure = reason }
            phase = requestedClosure ?? final
        }
    }

    /// Something has turned up on a closed payment. A hold is released again; pending money can only be waited for.
    private mutating func reopen(as next: Phase) {
        requestedClosure = phase
        phase = next
        if next == .pending { flag(.chargedAfterClosing) }
    }

    /// Neither paid nor failed, and nothing more is sent to start it.
    private mutating func markUnrecognized() {
        flag(.unrecognizedState)
        if phase.isOpening { advance(to: .pending) }
    }
}

extension PaymentSnapshot {
    /// In the payment's currency, and within bounds under which no sum can overflow.
    fileprivate func isPlausible(in currency: Currency) -> Bool {
        let range: ClosedRange<Int> = 0...(Limits.amount * 10)
        let totals: [Int?] =
            [captured, tip, hold?.amount, hold?.captureLimit, applicationFee] + refunds.map(\.returnedApplicationFee)
        let signed: [Money?] = [fee, net] + refunds.map(\.fee) + disputes.flatMap { [$0.withdrawn, $0.fee] }
        let amounts: [Int] =
            totals.compactMap { $0 } + captures.map(\.amount) + refunds.map(\.amount)
            + disputes.map(\.amount.minorUnits)
        return (amount?.currency ?? currency) == currency && amounts.count < 10_000
            && amounts.allSatisfy(range.contains)
            && signed.allSatisfy { ($0?.minorUnits ?? 0).magnitude <= range.upperBound }
            && (state != .held || hold != nil)
    }
}
