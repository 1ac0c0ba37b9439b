import TenderCore
import TenderHTTP

extension PayPal {
    /// The page at `/checkoutnow`.
    struct OrderApproval: Decision {
        private static let fundingNames: [String: String] = [
            "paypal": "PayPal balance", "paylater": "Pay Later", "credit": "PayPal Credit",
        ]

        private let standIn: PayPalStandIn
        private let order: Order
        private let funding: String
        /// PayPal's mobile SDKs name their own way back, in place of the order's URLs.
        private let appURL: String?

        init(_ standIn: PayPalStandIn, query: [String: String]) throws(ControlError) {
            guard let order = try? standIn.order(query["token"] ?? "") else {
                throw .notFound("There is no such order, or it has expired.")
            }
            guard order.status != .completed else { throw .conflict("This order is already complete.") }
            self.standIn = standIn
            self.order = order
            funding = query["fundingSource"] ?? "paypal"
            appURL = query["native_xo"] == "1" ? query["redirect_uri"] : nil
            guard Self.fundingNames[funding] != nil else {
                throw .invalid("url", "fundingSource must be paypal, paylater or credit.")
            }
            guard appURL.map(Shape.isAbsoluteURL) ?? true else { throw .invalid("url", "redirect_uri is not a URL.") }
        }

        var page: BuyerPage {
            let paysNow: Bool = order.experience["user_action"] == "PAY_NOW"
            let first: JSON = order.purchase.units[0].json
            let address: JSON = shipping(of: first)["address"]
            let place: [String] = ["address_line_1", "admin_area_2", "country_code"].compactMap { address[$0].string }
            let rows: [(label: String, value: String?)] = [
                ("Total", "\(order.currency.code) \(order.currency.text(order.purchase.total))"),
                ("For", first["description"].string),
                ("Account", standIn.options.payer.email),
                ("Pay with", Self.fundingNames[funding]),
                ("Ship to", place.isEmpty ? nil : place.joined(separator: ", ")),
                ("Save for later", order.savesWallet ? "Yes" : nil),
            ]
            return BuyerPage(
                provider: "PayPal", title: "Pay " + (order.experience["brand_name"].string ?? "the merchant"),
                message: paysNow ? "This is the final amount." : "You can review the order before you pay.",
                details: rows.compactMap { row in row.value.map { (row.label, $0) } },
                buttons: [
                    (paysNow ? "Pay now" : "Continue", .approve), ("Use funding that will be declined", .fail),
                    ("Cancel and return", .cancel),
                ])
        }

        func decide(_ action: BuyerAction) -> BuyerResult {
            var fields: [Form.Field] = [("token", order.id)]
            if action != .cancel {
                approve(fundingDeclines: action == .fail)
                fields.append(("PayerID", standIn.options.payer.id))
            }
            if appURL != nil { fields.append(("opType", action == .cancel ? "cancel" : "payment")) }
            let target: String? = appURL ?? order.experience[action == .cancel ? "cancel_url" : "return_url"].string
            return BuyerResult(redirectURL: target.map { Form.appending(fields, to: $0) })
        }

        private func approve(fundingDeclines: Bool) {
            let now: Date = standIn.context.now
            if order.approval == nil { order.expires = now + Order.window }
            order.approval = Order.Approval(
                payer: standIn.options.payer, total: order.purchase.total, isFinanced: funding == "paylater",
                fundingDeclines: fundingDeclines)
            order.status = .approved
            order.updated = now
            for (index, unit) in order.purchase.units.enumerated() {
                var json: JSON = unit.json
                json["shipping"] = shipping(of: unit.json)
                order.purchase.units[index].json = json.withoutNulls
            }
            standIn.announce("CHECKOUT.ORDER.APPROVED", .order, standIn.json(order))
        }

        /// The merchant's address if it sent one, or else the payer's own.
        private func shipping(of unit: JSON) -> JSON {
            guard order.experience["shipping_preference"] != "NO_SHIPPING" else { return .null }
            var shipping: JSON = unit["shipping"]
            for part in ["name", "address"] where shipping[part].isNull { shipping[part] = Payer.shipping[part] }
            return shipping
        }
    }
}
