import TenderCore

/// One request to change a payment that PXP has approved.
struct PXPModification: Sendable {
    enum Purpose: Sendable {
        case capture(Capture.ID, isFinal: Bool)
        case raise
        case refund(Refund.ID)
        case void
    }

    let purpose: Purpose
    /// In PXP's words.
    let operation: String
    let amount: Int
    /// Its `merchantTransactionId`.
    let id: String

    var amountCanVary: Bool { if case .void = purpose { false } else { true } }

    static func capture(_ id: Capture.ID, amount: Int, isFinal: Bool, key: String) -> PXPModification {
        PXPModification(
            purpose: .capture(id, isFinal: isFinal), operation: isFinal ? "FinalCapture" : "Capture", amount: amount,
            id: key)
    }

    static func refund(_ id: Refund.ID, amount: Int, key: String) -> PXPModification {
        PXPModification(purpose: .refund(id), operation: "Refund", amount: amount, id: key)
    }

    func isDone(in record: PXPTransaction) -> Bool {
        switch operation {
        case "Capture", "FinalCapture": record.state == "Captured"
        case "Void": record.state == "Cancelled"
        case "Refund": record.state == "Authorised" || record.state == "Refunded"
        default: record.state == "Authorised"
        }
    }
}
