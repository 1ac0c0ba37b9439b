import TenderCore
import TenderHTTP

extension PayPal {
    /// The page at `/agreements/approve`, which saves a wallet without a purchase.
    struct WalletApproval: Decision {
        private let token: SetupToken
        private let payer: Payer

        init(_ standIn: PayPalStandIn, query: [String: String]) throws(ControlError) {
            guard let token = try? standIn.setupToken(query["approval_session_id"] ?? ""), !token.experience.isNull
            else { throw .notFound("There is no such setup token, or it has expired.") }
            guard !token.isUsed else { throw .conflict("This wallet is already saved.") }
            self.token = token
            payer = standIn.options.payer
        }

        var page: BuyerPage {
            let merchant: String = token.experience["brand_name"].string ?? "The merchant"
            return BuyerPage(
                provider: "PayPal", title: "Save your PayPal account",
                message: "\(merchant) can then charge it without asking you again.",
                details: [("Account", payer.email)], buttons: [("Agree", .approve), ("Cancel and return", .cancel)])
        }

        /// Both ways back carry the same ids, so only the URL itself tells them apart.
        func decide(_ action: BuyerAction) -> BuyerResult {
            if action == .approve { token.payer = payer }
            let fields: [Form.Field] = [("approval_token_id", token.id), ("approval_session_id", token.id)]
            let target: String? = token.experience[action == .approve ? "return_url" : "cancel_url"].string
            return BuyerResult(redirectURL: target.map { Form.appending(fields, to: $0) })
        }
    }
}
