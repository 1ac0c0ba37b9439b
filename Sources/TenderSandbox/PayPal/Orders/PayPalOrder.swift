import TenderCore

extension PayPal {
    final class Order {
        enum Intent: String {
            case capture = "CAPTURE"
            case authorize = "AUTHORIZE"
        }

        enum Status: String {
            case created = "CREATED"
            case payerActionRequired = "PAYER_ACTION_REQUIRED"
            case approved = "APPROVED"
            case completed = "COMPLETED"
        }

        /// What the payer last agreed to.
        struct Approval {
            let payer: Payer
            let total: Int
            var isFinanced: Bool = false
            var fundingDeclines: Bool = false
        }

        /// Both from creation to the payer's approval, and from there to payment.
        static let window: Duration = .hours(3)

        let id: String
        let created: Date
        var updated: Date
        var expires: Date
        var intent: Intent
        var purchase: Purchase
        var status: Status = .created
        /// The request's `payment_source.paypal`, or null.
        var wallet: JSON
        var experience: JSON
        var approval: Approval?
        /// The `capture` switch sends the payer back only once for each order.
        var wasSentBack: Bool = false
        var hold: Hold?
        var captures: [Capture] = []
        var vaulting: Vaulting?

        init(id: String, intent: Intent, purchase: Purchase, wallet: JSON, experience: JSON, now: Date) {
            self.id = id
            self.intent = intent
            self.purchase = purchase
            self.wallet = wallet
            self.experience = experience
            created = now
            updated = now
            expires = now + Self.window
        }

        var currency: Currency { purchase.currency }
        var path: String { "/v2/checkout/orders/\(id)" }
        var approvalPath: String { "/checkoutnow?token=\(id)" }
        var savesWallet: Bool { !wallet["attributes"]["vault"].isNull }
    }
}

extension PayPalStandIn {
    /// An order that was never paid vanishes when it expires.
    func order(_ id: String) throws(PayPal.Refusal) -> PayPal.Order {
        guard let order = ordersByID[id], order.id == id, order.status == .completed || context.now < order.expires
        else { throw .notFound }
        return order
    }
}
