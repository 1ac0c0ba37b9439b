import TenderCore
import TenderPayments
import TenderRecords

/// Until a late payment is matched with its entries, the ledger counts its money twice. This has them matched at once.
struct LatePaymentObserver: PaymentObserver {
    func paymentWillChange(_ change: PaymentChange, in transaction: Transaction) async throws {
        let payment = change.after
        // A sale at a terminal has its checkout's id until it has its own.
        let isNewlyKnown = payment.providerID != nil && payment.providerID != change.before?.providerID
        guard isNewlyKnown, transaction.now > payment.soldAt + .minutes(1),
            var cursor = try await transaction.get(StatementCursor.self, payment.account), cursor.start != nil
        else { return }
        cursor.hasLatePayment = true
        cursor.dueAt = transaction.now
        transaction.put(cursor)
    }
}
