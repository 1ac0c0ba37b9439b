import TenderCore
import TenderHTTP

extension PayPalStandIn {
    func orderReply(_ order: PayPal.Order, to call: PayPal.Call, status: Int) -> HTTPResponse {
        let whole: JSON = json(order)
        guard !call.wantsWholeResource else { return .json(whole, status: status) }
        var short: JSON = whole.keeping(["id", "status", "links", "payment_source", "payer"])
        if order.status == .completed, let units = whole["purchase_units"].array {
            short["purchase_units"] = .array(units.map { $0.keeping(["reference_id", "shipping", "payments"]) })
        }
        return .json(short, status: status)
    }

    func json(_ order: PayPal.Order) -> JSON {
        let units: [JSON] = order.purchase.units.enumerated().map { index, unit in
            var json: JSON = unit.json
            if order.status == .completed { json["payments"] = payments(of: order, unit: index) }
            return json
        }
        let whole: JSON = [
            "id": order.id, "intent": order.intent.rawValue, "status": order.status.rawValue, "purchase_units": units,
            "payment_source": paymentSource(of: order), "payer": order.approval?.payer.json, "links": links(of: order),
            "create_time": order.created.rfc3339, "update_time": order.updated.rfc3339,
        ]
        return whole.withoutNulls
    }

    private func payments(of order: PayPal.Order, unit: Int) -> JSON {
        let captures: [PayPal.Capture] = order.captures.filter { $0.unit == unit }
        var lists: [String: [JSON]] = [:]
        lists["authorizations"] = order.hold.map { hold in hold.authorizations.map { json($0, of: hold, in: order) } }
        lists["captures"] = captures.map { json($0, in: order) }
        lists["refunds"] = captures.flatMap { capture in capture.refunds.map { json($0, of: capture, in: order) } }
        return lists.filter { !$0.value.isEmpty }.json
    }

    private func paymentSource(of order: PayPal.Order) -> JSON? {
        guard var wallet = order.approval?.payer.wallet else {
            return order.wallet.isNull ? nil : ["paypal": order.wallet.keeping(["email_address"])]
        }
        if let vaulting = order.vaulting {
            wallet[options.followsGuideQuirks ? "attribute" : "attributes"] = ["vault": json(vaulting, in: order)]
        }
        return ["paypal": wallet]
    }

    private func links(of order: PayPal.Order) -> [JSON] {
        let own: JSON = link("self", order.path)
        let action: String = order.intent.rawValue.lowercased()
        let next: [JSON] = [
            link("update", order.path, method: "PATCH"), link(action, "\(order.path)/\(action)", method: "POST"),
        ]
        switch order.status {
        case .created: return [own, link("approve", order.approvalPath)] + next
        case .payerActionRequired: return [own, link("payer-action", order.approvalPath)]
        case .approved: return [own] + next
        case .completed: return [own]
        }
    }
}
