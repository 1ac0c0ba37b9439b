import TenderCore
import TenderProviders

/// What PXP has said of each request of an approved payment, added up.
///
/// PXP gives no totals, and some facts only once, so they are kept in the payment's memo. A request's result never
/// changes, so it is safe to tell again.
struct PXPHistory: Sendable {
    private enum Memo {
        static let asked: String = "asked"
        static let approved: String = "approved"
        /// A purchase of which only a part was approved, and taken, so that the part has to be refunded.
        static let isShortPurchase: String = "short_purchase"
        static let raisedTo: String = "raised_to"
        static let isCapturingOver: String = "capturing_over"
        static let isLeftToLapse: String = "left_to_lapse"
        static let refusedVoids: String = "refused_voids"
        /// Each is followed by Tender's id, and holds PXP's id and the amount.
        static let capture: String = "capture:"
        static let refund: String = "refund:"
    }

    /// PXP publishes no ceiling for raising an estimate, so only the issuer and Tender's own largest amount set one.
    private static let largestAmount: Int = 1_000_000_000_000

    let payment: ProviderPayment
    let systemID: String
    private let asked: Int
    private let approved: Int
    private var connectorState: [String: String]
    private var failedCaptures: [ProviderCapture] = []
    private var failedRefunds: [ProviderRefund] = []

    init?(of payment: ProviderPayment) {
        guard let id = payment.providerID, let asked = payment.connectorState[Memo.asked].flatMap({ Int($0) }),
            let approved = payment.connectorState[Memo.approved].flatMap({ Int($0) })
        else { return nil }
        self.payment = payment
        self.systemID = id
        self.asked = asked
        self.approved = approved
        connectorState = payment.connectorState
    }

    init(of payment: ProviderPayment, systemID: String, approved: Int) {
        self.payment = payment
        self.systemID = systemID
        self.approved = approved
        asked = payment.total.minorUnits
        connectorState = [Memo.asked: String(asked), Memo.approved: String(approved)]
        if isPurchase, approved < asked { connectorState[Memo.isShortPurchase] = "true" }
    }

    // MARK: What follows

    var isPurchase: Bool { payment.request.captureMethod != .manual }
    var hasCaptures: Bool { !entries(Memo.capture).isEmpty }
    var hasRefunds: Bool { !entries(Memo.refund).isEmpty }
    var isVoided: Bool { connectorState[ProviderPayment.releasedKey] != nil }
    var fallsShort: Bool {
        approved < asked && (payment.refusesPartOfHold || connectorState[Memo.isShortPurchase] != nil)
    }
    /// PXP captures no more than it holds, so a capture also tells of a raise whose own result was lost.
    private var held: Int { max(connectorState[Memo.raisedTo].flatMap { Int($0) } ?? approved, captured) }
    private var captured: Int { entries(Memo.capture).reduce(0) { $0 + $1.amount } }
    private var canBeRaised: Bool { payment.isEstimatedAtPXP && approved == asked && !hasCaptures }

    /// What must come before a capture of more than is held. It names the new total, so if PXP reads that as a
    /// difference, too much is held only until the capture, which is final.
    func raise(before capture: PXPModification) -> PXPModification? {
        guard canBeRaised, capture.amount > held else { return nil }
        return PXPModification(
            purpose: .raise, operation: "Incremental", amount: capture.amount, id: capture.id + "-raise")
    }

    /// The engine renews a cancel's key at will, which would lose track of this. Its id changes only once PXP has
    /// refused the last.
    var void: PXPModification {
        PXPModification(
            purpose: .void, operation: isPurchase ? "Refund" : "Void", amount: isPurchase ? approved : asked,
            id: "\(payment.id)-void-\(refusedVoids + 1)")
    }

    var snapshot: PaymentSnapshot {
        var snapshot = PaymentSnapshot(providerID: systemID, state: state)
        snapshot.paymentID = payment.id
        snapshot.amount = Money(minorUnits: asked, currency: payment.total.currency)
        snapshot.connectorState = connectorState
        guard !fallsShort else { return snapshot }
        if isPurchase {
            snapshot.captures = [ProviderCapture(providerID: systemID, amount: approved, status: .succeeded)]
        } else {
            if connectorState[Memo.isLeftToLapse] != nil { snapshot.caveat = .holdNotReleased }
            snapshot.hold = Hold(
                amount: held, expiresAt: nil, captureLimit: canBeRaised ? Self.largestAmount : held,
                allowsSeveralCaptures: true)
        }
        snapshot.captures += failedCaptures
        snapshot.captures += entries(Memo.capture).map {
            ProviderCapture(providerID: $0.systemID, id: Capture.ID($0.id), amount: $0.amount, status: .succeeded)
        }
        snapshot.refunds = failedRefunds
        snapshot.refunds += entries(Memo.refund).map {
            ProviderRefund(providerID: $0.systemID, id: Refund.ID($0.id), amount: $0.amount, status: .succeeded)
        }
        return snapshot
    }

    private var state: PaymentSnapshot.State {
        if isVoided { return hasCaptures ? .captured : .canceled }
        if fallsShort { return .declined(Failure(.insufficientFunds, providerMessage: "PXP approved only a part.")) }
        return isPurchase || connectorState[Memo.isCapturingOver] != nil || connectorState[Memo.isLeftToLapse] != nil
            ? .captured : .held
    }

    // MARK: Taking in results

    /// - Returns: False if the record does not yet tell what became of the modification.
    @discardableResult
    mutating func note(_ record: PXPTransaction, of modification: PXPModification) -> Bool {
        if let failure = record.failure {
            noteFailure(failure, of: modification, systemID: record.systemID)
            return true
        }
        // A request that a restore has lost may have had another amount under the same id.
        let wanted: Money = record.asked ?? Money(minorUnits: modification.amount, currency: payment.total.currency)
        guard modification.isDone(in: record),
            let amount = record.isPartlyApproved ? record.approved(of: wanted) : wanted.minorUnits
        else { return false }
        switch modification.purpose {
        case .capture(let id, let isFinal):
            connectorState[Memo.capture + id.rawValue] = "\(amount) \(record.systemID)"
            if isFinal { connectorState[Memo.isCapturingOver] = "true" }
        case .refund(let id): connectorState[Memo.refund + id.rawValue] = "\(amount) \(record.systemID)"
        case .raise: connectorState[Memo.raisedTo] = String(max(amount, held))
        case .void: connectorState[ProviderPayment.releasedKey] = record.systemID
        }
        return true
    }

    mutating func leaveRestToLapse() { connectorState[Memo.isLeftToLapse] = "true" }

    private mutating func noteFailure(_ failure: Failure, of modification: PXPModification, systemID: String) {
        let amount: Int = modification.amount
        switch modification.purpose {
        case .capture(let id, _):
            failedCaptures.append(
                ProviderCapture(providerID: systemID, id: id, amount: amount, status: .failed, failure: failure))
        case .refund(let id):
            failedRefunds.append(
                ProviderRefund(providerID: systemID, id: id, amount: amount, status: .failed, failure: failure.ofRefund)
            )
        case .void: connectorState[Memo.refusedVoids] = String(refusedVoids + 1)
        case .raise: break
        }
    }

    private var refusedVoids: Int { connectorState[Memo.refusedVoids].flatMap { Int($0) } ?? 0 }

    private func entries(_ prefix: String) -> [(id: String, amount: Int, systemID: String)] {
        connectorState.filter { $0.key.hasPrefix(prefix) }.sorted { $0.key < $1.key }.compactMap { key, value in
            let parts: [Substring] = value.split(separator: " ", maxSplits: 1)
            guard parts.count == 2, let amount = Int(parts[0]) else { return nil }
            return (String(key.dropFirst(prefix.count)), amount, String(parts[1]))
        }
    }
}

extension ProviderPayment {
    var isEstimatedAtPXP: Bool { request.captureMethod == .manual && request.providerOptions?.pxp?.estimated == true }
    var refusesPartOfHold: Bool { request.captureMethod == .manual && request.acceptPartialAuthorization != true }
}

extension Failure {
    /// PXP's codes speak of the card, which is no help to a buyer who is owed money.
    var ofRefund: Failure {
        code == .accountProblem
            ? self : Failure(.refundDeclined, providerCode: providerCode, providerMessage: providerMessage)
    }
}
