import TenderCore

/// The end of a review before capture.
extension Engine {
    /// Captures the reviewed total from the hold.
    package func confirm(_ id: Checkout.ID, _ wish: CheckoutConfirmation, key: IdempotencyKey) async throws -> Reply<
        ClientCheckout
    > {
        if try await !isUsed(key) {
            let checkout: CheckoutRecord = try await record(id)
            try await unlessUsed(key) {
                try checkCanConfirm(checkout, at: time.now)
                try await checkLastTime(checkout)
                try await releaseHoldIfTooSmall(of: record(id), expecting: wish.expectedTotal)
            }
        }
        return try await changeOnce(id, key, result: clientCheckout) { checkout, transaction in
            // An order that became free has its hold released first, and this rule then finds it open.
            if checkout.total == 0, checkout.capturesAfterReview, checkout.status == .open, !checkout.attempts.isEmpty {
                try checkout.checkIsLive(at: transaction.now)
            } else {
                try checkCanConfirm(checkout, at: transaction.now)
            }
            try checkout.checkIsPayable(expecting: wish.expectedTotal)
            guard checkout.total > 0, let attempt = checkout.attempts.last else {
                try await demandNoAttempt(of: checkout, in: transaction)
                checkout.status = .complete
                return
            }
            let order: CheckoutRecord = checkout
            try await saving(&checkout, in: transaction) {
                try await change(attempt, in: transaction) { payment, circumstances in
                    try payment.apply(PaymentUpdate(amount: order.total), at: circumstances.now)
                    (payment.request.breakdown, payment.request.billing) = (order.breakdown, order.billing)
                    (payment.request.shipping, payment.request.receiptEmail) = (order.shipping, order.details.email)
                    let amount: Money = try payment.requestCapture(of: nil, isFinal: true, at: circumstances.now)
                    try connector(for: payment.account).check(amount)
                }
            }
        }
    }

    private func checkCanConfirm(_ checkout: CheckoutRecord, at now: Date) throws(Problem) {
        try checkout.checkIsLive(at: now)
        guard checkout.capturesAfterReview, !checkout.attempts.isEmpty else {
            throw .conflict(.checkoutNotInReview, "The checkout has no hold to confirm.")
        }
        guard checkout.status == .requiresReview, now < checkout.reviewEndsAt ?? .distantFuture else {
            throw Problem.conflict(.approvalRequired, "No hold is left to capture. The buyer has to pay again.")
                .telling(buyer: "Your approval has expired, and nothing was charged. Please pay again.")
        }
    }

    private func releaseHoldIfTooSmall(of checkout: CheckoutRecord, expecting expected: Int) async throws {
        try checkout.checkIsPayable(expecting: expected)
        guard let attempt = checkout.attempts.last, let limit = try await record(attempt).hold?.captureLimit,
            checkout.total > limit
        else { return }
        try await close(attempt, ifStill: .authorized)
        throw Problem.conflict(
            .approvalRequired,
            "The hold covers at most \(checkout.money(limit)), so it was released. The buyer has to pay again."
        ).telling(buyer: "The new total needs your approval, and nothing was charged. Please pay again.")
    }
}
