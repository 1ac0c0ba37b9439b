import TenderCore

/// What the card-only form needs to turn a card into a token for an app.
package struct CardForm: Sendable {
    /// Nil if no card can be taken, as when the checkout is over.
    package let publishableKey: String?
    package let offersSaving: Bool
}

extension Engine {
    /// The token goes to `returnURL`, so that has to be on the merchant's allow-list.
    package func cardForm(for secret: String, returningTo returnURL: String) async throws -> CardForm {
        guard let id = try await access(granting: secret).checkout else {
            try checkIsAllowed(returnURL, "return_url")
            return CardForm(publishableKey: try? account(for: .token(""), at: nil).publishableKey, offersSaving: false)
        }
        let checkout: ClientCheckout = try await clientCheckout(id)
        try checkIsAllowed(returnURL, "return_url", besides: checkout.returnURL)
        return CardForm(
            publishableKey: checkout.paymentOptions.first { $0.type == .token }?.publishableKey,
            offersSaving: checkout.canSaveMethod)
    }
}
