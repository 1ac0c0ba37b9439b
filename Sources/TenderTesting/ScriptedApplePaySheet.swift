/// An Apple Pay sheet that shows nothing. Its buyer takes some actions, and then the sheet finishes.
@MainActor
public final class ScriptedApplePaySheet: ApplePaySheet {
    /// Something that a buyer does in the sheet.
    public enum Action: Sendable {
        /// Picks an address, which is redacted as Apple redacts it.
        case selectAddress(Address)
        /// Picks a shipping method.
        case selectShipping(ShippingChoice.ID)
        /// Types a coupon code.
        case enterCoupon(String)
        /// Authorizes. The default is the simulator's empty token, with no contact.
        case authorize(ApplePayPayment = ApplePayPayment(paymentData: Data(), network: "Visa"))
        /// Anything else, such as finishing in the middle of a callback.
        case custom(@MainActor @Sendable (ApplePaySession) async -> Void)
    }

    /// What the buyer does each time. None is a buyer who cancels.
    public var actions: [Action]
    /// What the device says of itself.
    public var availability: ApplePayAvailability = .available
    /// False stands for a sheet that will not appear, as with a wrong merchant id.
    public var presents: Bool = true

    /// What each showing began with, oldest first.
    public private(set) var requests: [ApplePayRequest] = []
    /// The answers to changes, oldest first.
    public private(set) var updates: [ApplePayUpdate] = []
    /// The answers to authorizations, oldest first.
    public private(set) var verdicts: [ApplePayVerdict] = []
    /// Whether the sheet is up.
    public private(set) var isShowing: Bool = false

    /// Unless given actions, the buyer authorizes at once.
    public init(_ actions: [Action] = [.authorize()]) { self.actions = actions }

    /// Returns ``availability``.
    public func availability(for networks: [CardNetwork]) -> ApplePayAvailability { availability }

    /// Starts the buyer on ``actions``.
    public func present(_ request: ApplePayRequest, session: ApplePaySession) async -> Bool {
        requests.append(request)
        guard presents else { return false }
        isShowing = true
        Task { [actions, showing = requests.count] in
            for action in actions where isShowing && requests.count == showing { await take(action, in: session) }
            session.didFinish()
        }
        return true
    }

    /// Marks the sheet as gone.
    public func dismiss() async { isShowing = false }

    private func take(_ action: Action, in session: ApplePaySession) async {
        switch action {
        case .selectAddress(let address):
            updates.append(await session.didSelectShippingContact(Contact(address: address.redacted)))
        case .selectShipping(let id): updates.append(await session.didSelectShipping(id))
        case .enterCoupon(let code): updates.append(await session.didChangeCoupon(code))
        case .authorize(let payment): verdicts.append(await session.didAuthorize(payment))
        case .custom(let act): await act(session)
        }
    }
}

extension Address {
    /// No street, a country in lower case, and only the start of a US, UK or Canadian postal code.
    fileprivate var redacted: Address {
        var code: String? = postalCode
        if country == "US" { code = code.map { String($0.prefix(5)) } }
        if country == "GB" || country == "CA" { code = code.map { String($0.filter { $0 != " " }.dropLast(3)) } }
        return Address(city: city, state: state, postalCode: code, country: country.lowercased())
    }
}
