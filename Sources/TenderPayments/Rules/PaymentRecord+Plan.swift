import TenderCore
import TenderRecords

/// What a payment does next by itself, and when.
extension PaymentRecord {
    package var dueAt: Date? {
        let times: [Date?] = operations.map(\.dueAt) + [readAt, deadline?.at]
        return times.compactMap { $0 }.min()
    }

    /// Asks for the payment to end with nothing more taken. The first reason given stands.
    mutating func end(as closed: Phase, _ reason: Failure? = nil) {
        guard requestedClosure == nil, phase != .paid, !phase.isClosed else { return }
        requestedClosure = closed
        failure = reason
    }

    /// Runs before every commit of the record.
    /// - Parameter keepingDeadlines: Only after a look at the provider, where the buyer may have just finished.
    mutating func plan(keepingDeadlines: Bool, _ context: RuleContext) {
        let now: Date = context.now
        guard !isCashOnly else { return settleInCash(at: now) }
        if keepingDeadlines, let deadline, deadline.at <= now { meet(deadline.action, at: now) }
        if let opening = operation(.open), !openingMovesMoney, opening.hasOutlivedKey(context) {
            fail(opening, Failure(.providerUnavailable))
        }
        if let requestedClosure { close(as: requestedClosure, context) }
        // An Apple Pay token is kept, still encrypted, only for as long as it may have to be sent.
        if phase != .starting || requestedClosure != nil { request.source.paymentData = nil }
        dropSentMandate()
        let isStuck: Bool = operations.contains { operation in
            guard !operation.isFirstCall || operation.dueAt <= now, !phase.isClosed else { return false }
            let isOverdue = now >= operation.createdAt + Schedule.attentionAfter
            let isOutOfReach = providerID == nil && !maySend(operation, context) && keyToWithdraw(context) == nil
            return isOverdue || isOutOfReach || operation.hasOutlivedKey(context)
        }
        flag(.outcomeUnknown, isStuck || isRecoveredButUnread)
        let isOldHold: Bool = phase == .held && requestedClosure == nil && now >= createdAt + Schedule.usualHoldLifetime
        flag(.holdMayHaveLapsed, isOldHold && context.abilities.hidesLapsedHolds)
    }

    private mutating func close(as closed: Phase, _ context: RuleContext) {
        removeOperations { $0.kind.isOpening && !$0.isInDoubt }
        switch phase {
        case .starting where providerID == nil:
            guard operation(.open) == nil || !openingMovesMoney else { return }
            // Only the account's list can show that it went on after a backup.
            if context.mayBeOutdated, context.isBehind { return readSoon(at: context.now + Schedule.lease) }
            removeOperations { $0.kind == .open }
            phase = closed
            scheduleRead(context)
        case .starting where !context.abilities.closesAttempts,
            .awaitingBuyer where !context.abilities.closesAttempts:
            guard operation(.complete) == nil else { return }
            if context.mayBeOutdated, readBeforeClosing == nil { requireRead(at: context.now) }
            guard let time = readBeforeClosing else {
                phase = closed
                return
            }
            // Never sooner than the next try of a read that failed.
            if failedReads == 0 { readSoon(at: time) }
        case .starting, .awaitingBuyer, .held:
            let waitsForCapture: Bool = isAbandoned == true ? hasPendingCapture : isCapturing
            if !waitsForCapture, operation(.cancel) == nil { add(.cancel, at: context.now) }
        case .pending where isClearing:
            // The cancel came too late, and would be refused for days. If the debit fails, another is sent.
            removeOperations { $0.kind == .cancel }
        case .pending, .paid, .failed, .canceled, .expired:
            break
        }
    }

    /// The key of an `open` that was called off with no answer, for as long as the provider can cancel by it.
    func keyToWithdraw(_ context: RuleContext) -> String? {
        guard requestedClosure != nil, providerID == nil, let opening = operation(.open),
            !opening.hasOutlivedKey(context),
            context.abilities.withdrawableSources.contains(request.source.type)
        else { return nil }
        return opening.key
    }

    /// Takes in the provider's word that nothing stands under the key. Until the last send has landed, it may yet.
    mutating func noteWithdrawn(askedAt time: Date, _ context: RuleContext) {
        if keyToWithdraw(context) != nil, let arrival = operation(.open)?.lastArrival, time >= arrival {
            removeOperations { $0.kind == .open }
        }
        scheduleRead(context)
    }

    // MARK: Deadlines

    private enum DeadlineAction { case expire, endDelay }

    private var deadline: (at: Date, action: DeadlineAction)? {
        guard requestedClosure == nil else { return nil }
        if phase == .awaitingBuyer {
            let window: Duration = buyerSeconds.map { .seconds($0) } ?? Schedule.buyerWindow
            return ((sentToBuyerAt ?? createdAt) + window, .expire)
        }
        guard status == .authorized, operation(.reauthorize) == nil else { return nil }
        guard let seconds = request.delaySeconds, !isDelayOver else { return hold?.expiresAt.map { ($0, .expire) } }
        let wanted: Date = createdAt + (seconds > 0 ? .seconds(seconds) : isCardPresent ? .hours(36) : .days(7))
        // Over an hour early, which leaves time to get through an outage before the hold lapses.
        let latest: Date? = hold?.expiresAt.map { $0 - .minutes(65) }
        return (min(wanted, latest ?? wanted), .endDelay)
    }

    private var isCardPresent: Bool { [.contactless, .chip, .swiped].contains(method?.entryMethod) }

    private mutating func meet(_ action: DeadlineAction, at now: Date) {
        switch action {
        case .expire:
            end(as: .expired)
        case .endDelay:
            isDelayOver = true
            if request.delayAction == .capture {
                // If the hold has lapsed or nothing is left to take, the next deadline ends it.
                _ = try? requestCapture(of: nil, isFinal: true, tag: Self.delayedTag, at: now)
            } else {
                end(as: .canceled)
            }
        }
    }

    // MARK: Polls

    /// Webhooks get lost, so an unsettled payment is read again unprompted, less often the longer it has been quiet.
    mutating func scheduleRead(_ context: RuleContext) {
        guard !isCashOnly else { return }
        let now = context.now
        if isClearing {
            readAt = Schedule.nextPoll(at: now, quietSince: changedAt, within: .minutes(10) ... .hours(12))
        } else if isWaiting {
            readAt = Schedule.nextPoll(at: now, quietSince: changedAt, within: .seconds(5) ... .hours(1))
        } else if phase == .held || attentionReasons.contains(.disputed) {
            readAt = Schedule.nextPoll(at: now, quietSince: changedAt, within: .hours(1) ... .days(1))
        } else {
            // A fee comes late, and a list can leave something out. With no list, refunds and disputes come for months.
            let paid: [Duration] =
                context.isFollowed ? [.hours(1), .days(30)] : [.hours(1), .days(1), .days(7), .days(30), .days(180)]
            // A closed attempt is watched only while a late send could land.
            let ages = phase.isClosed ? [.hours(1), .hours(12), .days(2)] : paid
            readAt = ages.map { changedAt + $0 }.first { $0 > now + .seconds(1) }
        }
    }

    /// The provider has yet to decide something.
    private var isWaiting: Bool { phase.isOpening || isCapturing || refunds.contains { $0.status == .processing } }

    /// Nobody waits for its job, so that can be put off when the account has no calls to spare.
    func isDueOnlyForPoll(at now: Date) -> Bool {
        let hasDeadline = deadline.map { $0.at <= now } ?? false
        // A new payment that is still being decided has a buyer watching it.
        let isLive = isWaiting && now < changedAt + .minutes(10)
        let isClosing = requestedClosure != nil && !isSettled
        return operations.isEmpty && !isClosing && hasListedChange != true && !hasDeadline && !isLive
    }

    /// Keeps the attempt from closing until the provider has been read at `time` or later.
    mutating func requireRead(at time: Date) {
        readBeforeClosing = max(readBeforeClosing ?? time, time)
        epoch += 1
    }

    mutating func readSoon(at time: Date) {
        readAt = min(readAt ?? time, time)
    }
}
