import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

extension Table {
    package static let payouts: Table = .init("payouts", columns: [.account, .status, .createdAt], isBackdated: true)
}

struct PayoutRecord: Record {
    static let table: Table = .payouts
    static let noun: String = "payout"

    var payout: Payout
    /// The opening balance counts it as sent, so only its return is booked.
    var isInOpeningBalance: Bool?
    /// The provider can list its entries, and has this page next.
    var canBeItemized: Bool = false
    var nextPage: String?
    var dueAt: Date?

    var key: String { payout.id.rawValue }

    var cells: Cells {
        [.account: Cell(payout.account), .status: Cell(payout.status), .createdAt: .time(payout.createdAt)]
    }

    var hasLeftBalance: Bool { payout.status != .failed && payout.status != .canceled }
    var awaitsEntries: Bool { canBeItemized && !payout.isItemized }

    /// A payout that failed keeps the part of its fee that was not given back.
    var flows: [Ledger.Flow] {
        if isInOpeningBalance == true {
            return [Ledger.Flow(payout.amount, debit: .providerBalance, credit: .bank, source: key, at: nil)]
        }
        let sent = hasLeftBalance ? payout.amount : .zero(payout.currency)
        return [
            Ledger.Flow(
                sent, debit: .bank, credit: .providerBalance, source: key, at: hasLeftBalance ? payout.createdAt : nil),
            Ledger.Flow(
                payout.fee, debit: .providerCharges, credit: .providerBalance, source: key, at: payout.createdAt),
        ]
    }

    var forConnector: ProviderPayout {
        ProviderPayout(
            providerID: payout.providerID, amount: payout.amount, fee: payout.fee.minorUnits, status: payout.status,
            createdAt: payout.createdAt, arrivesAt: payout.arrivesAt, failureReason: payout.failureReason,
            bankReference: payout.bankReference, isItemized: canBeItemized)
    }

    /// A payout goes from pending to paid to failed, so anything else is an old copy.
    mutating func fold(_ reported: ProviderPayout) {
        let order: [Payout.Status] = [.pending, .inTransit, .paid, .failed]
        if let known = order.firstIndex(of: payout.status), let told = order.firstIndex(of: reported.status),
            told < known
        {
            return
        }
        guard payout.status != .canceled else { return }
        canBeItemized = canBeItemized || reported.isItemized
        payout.status = reported.status
        payout.fee = Money(minorUnits: reported.fee, currency: payout.currency)
        payout.arrivesAt = reported.arrivesAt?.wholeSecond ?? payout.arrivesAt
        payout.failureReason = reported.failureReason
        payout.bankReference = reported.bankReference ?? payout.bankReference
    }

    /// A bank can send a payout back weeks after it was paid, and that webhook can be lost.
    mutating func scheduleRead(at now: Date) {
        if awaitsEntries {
            dueAt = now + Schedule.lease
        } else if payout.status == .paid || !hasLeftBalance {
            let ages: [Duration] =
                hasLeftBalance ? [.hours(1), .days(1), .days(3), .days(7), .days(14), .days(30)] : []
            dueAt = ages.map { payout.createdAt + $0 }.first { $0 > now }
        } else {
            dueAt = Schedule.nextPoll(at: now, quietSince: payout.createdAt, within: .minutes(10) ... .hours(6))
        }
    }

    private enum CodingKeys: String, CodingKey {
        case payout, isInOpeningBalance, canBeItemized, nextPage, dueAt
    }
}
