#if canImport(SwiftUI)
import PassKit
import SwiftUI
import TenderCheckout

/// Apple's own button, which opens the Apple Pay sheet. Style it with `payWithApplePayButtonStyle(_:)`.
///
/// It is empty when Apple Pay is not on offer, and the checkout's `applePayAvailability` says why.
public struct ApplePayButton: View {
    private let checkout: CheckoutContext
    @ScaledMetric private var height: CGFloat = 50

    /// Makes a button whose outcome is the checkout's `result`.
    public init(_ checkout: CheckoutContext) { self.checkout = checkout }

    /// The button, as wide as it may be.
    public var body: some View {
        if let choice = checkout.paymentChoice(.applePay) {
            PayWithApplePayButton(.plain, action: { Task { _ = await checkout.pay(with: choice) } })
                .frame(maxWidth: .infinity)
                .frame(height: height)
                .disabled(!checkout.isReady(toPayWith: choice))
        }
    }
}
#endif
