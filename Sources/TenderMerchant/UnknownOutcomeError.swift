import TenderCore

/// No usable answer came, so the call may or may not have taken effect. Never treat it as a decline.
///
/// Make the same call again with ``idempotencyKey``. That returns what the first call did, or does it now.
public struct UnknownOutcomeError: Error, Hashable, Sendable, CustomStringConvertible {
    /// The key that the call was sent under. Nil for a read or a deletion, which is safe to repeat as it is.
    public let idempotencyKey: String?
    /// What became of the last attempt.
    public let reason: String

    /// The reason, and what to do next.
    public var description: String {
        guard let idempotencyKey else { return "Tender gave no usable answer (\(reason)). It is safe to try again." }
        return "The outcome is unknown (\(reason)). Send the same request again with idempotency key \(idempotencyKey)."
    }
}
