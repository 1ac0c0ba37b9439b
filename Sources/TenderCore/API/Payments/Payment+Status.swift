extension Payment {
    /// Where a payment stands.
    public struct Status: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Sent, or pending at the provider. Money may have moved.
        public static let processing: Self = .init(rawValue: "processing")
        /// The buyer is needed at `nextAction`. Closed after three hours.
        public static let requiresAction: Self = .init(rawValue: "requires_action")
        /// Held, and perhaps partly captured.
        public static let authorized: Self = .init(rawValue: "authorized")
        /// Captured in whole or part, and no hold is left. Stays so after refunds.
        public static let succeeded: Self = .init(rawValue: "succeeded")
        /// Declined or refused. Nothing was taken.
        public static let failed: Self = .init(rawValue: "failed")
        /// Called off. Nothing was taken.
        public static let canceled: Self = .init(rawValue: "canceled")
        /// The buyer never came back, or the hold lapsed. Nothing was taken.
        public static let expired: Self = .init(rawValue: "expired")
    }

    /// Why a person should look at a payment.
    public struct AttentionReason: OpenSet {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The provider has not answered for a request. Clears by itself once it does.
        public static let outcomeUnknown: Self = .init(rawValue: "outcome_unknown")
        /// The provider reports something that this version of Tender cannot read.
        public static let unrecognizedState: Self = .init(rawValue: "unrecognized_state")
        /// Money turned up on a payment that had been reported as failed, canceled or expired.
        public static let chargedAfterClosing: Self = .init(rawValue: "charged_after_closing")
        /// The buyer is still owed a refund.
        public static let refundFailed: Self = .init(rawValue: "refund_failed")
        /// A refund that had been reported as failed was made after all.
        public static let refundedAfterFailing: Self = .init(rawValue: "refunded_after_failing")
        /// A dispute is open.
        public static let disputed: Self = .init(rawValue: "disputed")
        /// The provider saved a method, and Tender cannot tell for certain whose it is.
        public static let savedMethodUnmatched: Self = .init(rawValue: "saved_method_unmatched")
        /// The provider has a sale from a till that never reported it. Clears by itself if the till does.
        public static let unreportedSale: Self = .init(rawValue: "unreported_sale")
        /// A till's reader took this payment for a reference that another payment has, so it may be paid twice.
        public static let duplicateReference: Self = .init(rawValue: "duplicate_reference")
        /// The parts of a split bill came to less than the bill.
        public static let splitShortfall: Self = .init(rawValue: "split_shortfall")
        /// The database was restored from before this payment, so it was rebuilt from the provider's record, which
        /// lacks its metadata and its buyer's details. Clears once its request is sent again under the same key.
        public static let recovered: Self = .init(rawValue: "recovered")
        /// Only a part of a sale was taken.
        public static let partlyPaid: Self = .init(rawValue: "partly_paid")
        /// The provider cannot release the rest of a partly captured hold, so it stays held until it lapses.
        public static let holdNotReleased: Self = .init(rawValue: "hold_not_released")
        /// The hold is a week old, at a provider that tells nothing of a lapse. Clears once it is captured or canceled.
        public static let holdMayHaveLapsed: Self = .init(rawValue: "hold_may_have_lapsed")
    }
}

/// Where a capture, refund or reauthorization stands.
public struct OperationStatus: OpenSet {
    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Sent, or pending at the provider.
    public static let processing: Self = .init(rawValue: "processing")
    /// Done. A refund can still fail afterwards.
    public static let succeeded: Self = .init(rawValue: "succeeded")
    /// It did not take effect.
    public static let failed: Self = .init(rawValue: "failed")
    /// Only for an answer to a dispute: the dispute has ended, and its provider does not say whether the answer arrived.
    public static let unknown: Self = .init(rawValue: "unknown")
}
