import TenderCore
import TenderHTTP

extension PayPal {
    /// Something that a payer is asked to approve.
    protocol Decision {
        var page: BuyerPage { get }
        func decide(_ action: BuyerAction) -> BuyerResult
    }
}

extension PayPalStandIn {
    func page(for request: HTTPRequest) -> HTTPResponse? {
        do throws(ControlError) {
            guard let decision = try decision(path: request.path, query: request.query) else { return nil }
            guard let action = BuyerAction(postedIn: request) else { return decision.page.response() }
            guard let url = decision.decide(action).redirectURL else {
                let message: String = "Your choice is recorded, but the merchant gave no address to return to."
                return BuyerPage(provider: "PayPal", title: "Nowhere to return to", message: message).response()
            }
            return .redirect(to: url)
        } catch {
            return BuyerPage(provider: "PayPal", title: "This link does not work", message: error.detail)
                .response(status: error.status)
        }
    }

    func act(_ action: BuyerAction, onPageAt address: WebAddress) throws(ControlError) -> BuyerResult? {
        try decision(path: address.path, query: address.query)?.decide(action)
    }

    private func decision(path: String, query: String) throws(ControlError) -> (any PayPal.Decision)? {
        let fields: [String: String] = Dictionary(Form.decode(query).map { ($0.name, $0.value) }) { first, _ in first }
        switch path {
        case "/checkoutnow": return try PayPal.OrderApproval(self, query: fields)
        case "/agreements/approve": return try PayPal.WalletApproval(self, query: fields)
        default: return nil
        }
    }
}
