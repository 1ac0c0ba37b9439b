import TenderCore
import TenderHTTP

extension PayPalClient {
    private static let eventPageLimit: Int = 5

    /// PayPal's own record of the webhooks it sent. The list may be incomplete, so absence from it proves nothing.
    func events(ofType type: String? = nil, since start: Date, until end: Date? = nil) async -> [JSON] {
        var query: [Form.Field] = [("page_size", "100"), ("start_time", start.rfc3339)]
        if let end { query.append(("end_time", end.rfc3339)) }
        if let type { query.append(("event_type", type)) }
        var events: [JSON] = []
        for _ in 0..<Self.eventPageLimit {
            guard case .found(let page) = await get("/v1/notifications/webhooks-events", query: query) else { break }
            events += page["events"].array ?? []
            // Only the link's query is used, so the access token goes to no other host.
            guard let next = PayPalWire.link("next", in: page).flatMap(WebAddress.init) else { break }
            query = Form.decode(next.query)
        }
        return events
    }
}
