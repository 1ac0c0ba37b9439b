import TenderCore
import TenderEngine
import TenderHTTP

extension PayPalConnector {
    private static let eventPageLimit: Int = 5

    /// Finds a charge whose reply was lost. Orders cannot be listed, but past events can, and they echo Tender's id.
    func search(for payment: ProviderPayment) async -> Reading<PaymentSnapshot> {
        let start: Date = payment.createdAt - Duration.minutes(1)
        // A busy account has more events than are read here, so the likeliest minutes get a search of their own.
        let soon: Date = payment.createdAt + Duration.minutes(5)
        var event: JSON? = await paymentEvent(of: payment.id, from: start, to: soon)
        if event == nil, time.now > soon {
            event = await paymentEvent(of: payment.id, from: soon, to: soon + abilities.openingKeyLifetime)
        }
        if let event, let orderID = PayPalResource.order.id(above: event["resource"]) {
            var memo: PayPalMemo = PayPalMemo(payment.memo)
            if let kind = event["resource_type"].string.flatMap(PayPalResource.init),
                let id = event["resource"]["id"].string
            {
                memo.note(kind, id)
            }
            if case .found(let snapshot) = await snapshot(orderID, payment, memo: memo),
                snapshot.paymentID == payment.id
            {
                return .found(snapshot)
            }
        }
        return .unavailable("No order for this payment was found among PayPal's events.")
    }

    private func paymentEvent(of id: Payment.ID, from start: Date, to end: Date) async -> JSON? {
        var query: [Form.Field] = [("page_size", "100"), ("start_time", start.rfc3339)]
        if end < time.now { query.append(("end_time", end.rfc3339)) }
        for _ in 0..<Self.eventPageLimit {
            guard case .found(let page) = await client.get("/v1/notifications/webhooks-events", query: query) else {
                return nil
            }
            let match: JSON? = page["events"].array?.first { (event: JSON) -> Bool in
                let resource: JSON = event["resource"]
                return resource["custom_id"].string == id.rawValue && PayPalResource.order.id(above: resource) != nil
            }
            if let match { return match }
            // Only the link's query is used, so the access token goes to no other host.
            guard let next = PayPalWire.link("next", in: page).flatMap(WebAddress.init) else { return nil }
            query = Form.decode(next.query)
        }
        return nil
    }
}
