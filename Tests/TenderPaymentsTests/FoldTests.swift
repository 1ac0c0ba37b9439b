import TenderCore
import TenderProviders
import Testing

@testable import TenderPayments

/// The one function through which all news of a payment passes, with no store and no provider.
struct FoldTests {
    private let context = RuleContext.sample

    /// A challenge, a hold, two captures, and a refund that succeeds and then fails beside one that stands.
    private var history: [PaymentSnapshot] {
        [
            snapshot(.needsBuyer(url: "https://bank.test", because: nil)),
            snapshot(.held),
            snapshot(.held, captured: 1000),
            snapshot(.captured, captured: 4000, refunds: [.succeeded]),
            snapshot(.captured, captured: 4000, refunds: [.failed, .succeeded]),
        ]
    }

    @Test(arguments: [true, false])
    func foldingASnapshotAgainChangesNothing(isFresh: Bool) {
        var record = PaymentRecord.sample
        for snapshot in history {
            record.fold(snapshot, isFresh: true, context)
            _ = record.takePendingEvents(since: nil)
            let before: PaymentRecord = record
            record.fold(snapshot, isFresh: isFresh, context)

            #expect(record.view == before.view)
            #expect(entries(from: before, to: record).isEmpty)
            #expect(record.takePendingEvents(since: before).isEmpty)
        }
    }

    @Test(arguments: [true, false])
    func aChangeThatIsUndoneDuringAFirstCallIsNotTold(isUndone: Bool) {
        var record = PaymentRecord.sample
        _ = record.takePendingEvents(since: nil)
        var before = record
        record.add(.cancel, at: context.now)
        record.flag(.outcomeUnknown)
        #expect(record.takePendingEvents(since: before).isEmpty)

        before = record
        record.operations[0].isFirstCall = false
        record.flag(.outcomeUnknown, !isUndone)
        #expect(record.takePendingEvents(since: before).map(\.type) == (isUndone ? [] : [.paymentUpdated]))
    }

    @Test(arguments: [true, false])
    func everyOrderOfTheSameSnapshotsEndsTheSameAndTheLedgerFollows(isFresh: Bool) {
        let orders: [[PaymentSnapshot]] = permutations(of: history)
        #expect(orders.count == 120)
        for order in orders {
            var record = PaymentRecord.sample
            var ledger: [LedgerEntry] = []
            for snapshot in order {
                let before: PaymentRecord = record
                record.fold(snapshot, isFresh: isFresh, context)
                ledger += entries(from: before, to: record)
                let booked: [Int] = [
                    ledger.balance(of: .holds), -ledger.balance(of: .sales), ledger.balance(of: .refunds),
                ]
                #expect(booked == [record.held, record.captured, record.refunded])
            }
            #expect(record.status == .succeeded)
            #expect([record.held, record.captured, record.refunded] == [0, 4000, 500])
            #expect(record.refunds.map(\.status) == [.failed, .succeeded])
            #expect(ledger.allSatisfy { $0.amount.minorUnits > 0 })
        }
    }

    @Test(arguments: [PaymentSnapshot.State.canceled, .expired, .failed(Failure(.cardDeclined))])
    func moneyThatTurnsUpOnAClosedPaymentMakesItSucceededAndFlagged(closing: PaymentSnapshot.State) {
        var record = PaymentRecord.sample
        record.fold(snapshot(closing), isFresh: true, context)
        #expect(record.phase.isClosed)
        record.fold(snapshot(.captured, captured: 5000), isFresh: true, context)

        #expect(record.status == .succeeded && record.view.failure == nil)
        #expect(record.attentionReasons == [.chargedAfterClosing])
    }

    @Test func aStaleHoldDoesNotReviveACanceledPayment() {
        var record = PaymentRecord.sample
        record.fold(snapshot(.canceled), isFresh: true, context)
        record.fold(snapshot(.held), isFresh: false, context)
        #expect(record.status == .canceled && record.held == 0)
    }

    @Test func aSnapshotOfAnotherPaymentIsIgnored() {
        var record = PaymentRecord.sample
        record.fold(snapshot(.held), isFresh: true, context)
        var stranger: PaymentSnapshot = snapshot(.captured, captured: 5000)
        stranger.providerID = "other"
        record.fold(stranger, isFresh: true, context)
        #expect(record.status == .authorized && record.captured == 0)
    }

    @Test(arguments: [-1, 0, Int.max])
    func aCaptureOfAnImpossibleAmountIsFlaggedAndNotBooked(amount: Int) {
        var record = PaymentRecord.sample
        record.fold(snapshot(.captured, captured: amount), isFresh: true, context)
        #expect(record.status == .processing && record.attentionReasons == [.unrecognizedState])
        #expect(entries(from: PaymentRecord.sample, to: record).isEmpty)
    }

    private func entries(from before: PaymentRecord, to after: PaymentRecord) -> [LedgerEntry] {
        after.ledgerEntries(since: before, at: context.now) { "entry" }
    }

    private func permutations<Element>(of elements: [Element]) -> [[Element]] {
        guard !elements.isEmpty else { return [[]] }
        return elements.indices.flatMap { index in
            var rest: [Element] = elements
            let first: Element = rest.remove(at: index)
            return permutations(of: rest).map { [first] + $0 }
        }
    }
}
