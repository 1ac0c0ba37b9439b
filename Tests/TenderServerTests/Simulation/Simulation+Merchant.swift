import TenderCore
import TenderHTTP

/// The merchant and the buyers, who know only what Tender's API has told them.
extension Simulation {
    private static let cards: [String] = [
        "visa", "visa", "visa", "visa", "chargeDeclined", "threeDSecure2Required", "authenticationRequired",
        "threeDSecureRequiredChargeDeclined", "pendingRefund", "refundFail", "createDispute",
    ]

    func createPayment() async throws {
        let amount: Int = random.integer(in: 20...90) * 100
        let isHold: Bool = chance(55)
        var body: JSON
        if !savedMethods.isEmpty, chance(30) {
            let source: JSON = ["type": "saved", "id": pick(savedMethods)]
            body = JSON.paypal(amount, ["source": source, "customer": customer, "off_session": chance(80)])
        } else {
            body = chance(50) ? .paypal(amount) : .card(amount, "pm_card_" + pick(Self.cards))
            if chance(30) { body = body.with(["customer": customer, "save": true]) }
            if isHold, body["provider"] == "stripe", chance(60) {
                body["provider_options"]["stripe"] = ["multicapture": true, "overcapture": chance(50)]
            }
        }
        if isHold { body["capture_method"] = "manual" }
        if isHold, chance(15) {
            body = body.with(["delay_seconds": pick([60, 7_200]), "delay_action": pick(["cancel", "capture"])])
        }
        if chance(30) { body["reference"] = "order-\(random.integer(in: 1...3))" }
        body["metadata"] = ["key": "key-\(requests.count)"]
        try await request("/v1/payments", body)
        if payments.last?["status"] == "requires_action", chance(60) { try await actAsBuyer(of: payments.last) }
    }

    func changePayment() async throws {
        if chance(7) {
            let keys: [String] = requests.filter { $0.path == "/v1/payments" }.suffix(2).map(\.key)
            let key: String = pick(keys + keys + ["key-\(requests.count + 1)"])
            return try await request("/v1/payments/cancel", ["idempotency_key": key])
        }
        guard let payment = try await look(for: ["authorized", "authorized", "succeeded", "processing"]) else { return }
        let path: String = "/v1/payments/\(payment.id)"
        let total: Int = payment["total"].integer ?? 0
        let honorEnd: Date = payment["honor_period_ends_at"].string.flatMap { Date(rfc3339: $0) } ?? .distantFuture
        let suitable: [String] =
            switch payment["status"] {
            case "authorized" where honorEnd < shop.time.now: ["reauthorize", "reauthorize", "capture"]
            case "authorized": ["capture", "capture", "capture", "capture", "cancel", "refunds"]
            case "succeeded": ["refunds"]
            default: ["cancel", "sync", "sync"]
            }
        switch pick(chance(85) ? suitable : ["capture", "cancel", "reauthorize", "refunds", "sync"]) {
        case "capture":
            let amount: Int? = pick([nil, total / 4, total / 4, total / 2, total + total / 10])
            try await request(path + "/capture", ["amount": amount, "final": chance(40)])
        case "refunds":
            let captures: [String] = payment["captures"].elements.filter { $0["status"] == "succeeded" }.map(\.id)
            let amount: Int? = pick([nil, total / 10, total / 5, total / 2])
            try await request(
                path + "/refunds", ["amount": amount, "capture": captures.isEmpty ? nil : pick(captures)])
        case let action:
            try await request("\(path)/\(action)", [:])
        }
    }

    /// Mostly one that has had no answer yet, and may still be running.
    func repeatRequest() async throws {
        let unanswered: [Int] = requests.indices.filter { !requests[$0].isAnswered }
        guard !requests.isEmpty else { return }
        try await send(pick(unanswered.isEmpty || chance(25) ? Array(requests.indices.suffix(10)) : unanswered))
    }

    func actAsBuyer(of chosen: JSON? = nil) async throws {
        // The buyer may be on a page that Tender has given up on since.
        let waiting: [JSON] = chosen.map { [$0] } ?? payments.filter { !$0["next_action"].isNull }
        guard let payment = waiting.isEmpty ? try await look(for: ["processing"]) : pick(waiting.suffix(3)),
            let page = payment["next_action"]["url"].string
        else { return }
        let action: String = pick(["approve", "approve", "approve", "approve", "approve", "cancel", "fail"])
        let result: JSON = await tryControl("buyer", ["url": page, "action": action])
        let returns: Bool = chance(75)
        note("the buyer of \(payment.id): \(action), \(returns ? "returns" : "wanders off")")
        if returns, let url = result["redirect_url"].string { _ = try await shop.network.send("GET", url) }
        try await look(at: payment.id)
    }

    func send(_ index: Int) async throws {
        let request: Request = requests[index]
        let lifeBefore: Int = life
        note("\(request.key): \(request.path) \(request.body)")
        let answer: Answer = try await shop.post(request.path, request.body, key: request.key)
        guard life == lifeBefore, answer.status < 500 else { return note("\(request.key): no answer") }
        requests[index].isAnswered = true
        note("\(request.key): \(answer.status) \(answer.json.id) \(answer["status"]) \(answer["code"])")

        let earlier: JSON? = requests[index].accepted
        guard answer.status < 300 else {
            if earlier != nil, answer["code"] != "idempotency_key_canceled" {
                violation("one result per key", "\(request.key) was accepted, then refused: \(answer.json)")
            }
            return
        }
        if let earlier, earlier.id != answer.json.id {
            violation("one result per key", "\(request.key) gave \(earlier.id), then \(answer.json.id).")
        }
        requests[index].accepted = earlier ?? answer.json
        see(request.path == "/v1/payments/cancel" ? answer["payment"] : answer.json)
    }

    /// A recent payment as it is now, if possible one that last had one of these statuses.
    func look(for statuses: [JSON]) async throws -> JSON? {
        let status: JSON = pick(statuses)
        let matching: [JSON] = payments.filter { $0["status"] == status }
        guard !payments.isEmpty else { return nil }
        return try await look(at: pick((matching.isEmpty ? payments : matching).suffix(3)).id)
    }

    @discardableResult
    private func look(at id: String) async throws -> JSON {
        let payment: JSON = try await shop.get("/v1/payments/\(id)")
        see(payment)
        return payment
    }

    private func request(_ path: String, _ body: JSON) async throws {
        requests.append(Request(path: path, body: body.withoutNulls, key: "key-\(requests.count)"))
        try await send(requests.count - 1)
    }

    private func see(_ object: JSON) {
        replies.append(object)
        guard object.id.hasPrefix("pay_") else { return }
        if let index = payments.firstIndex(where: { $0.id == object.id }) {
            payments[index] = object
        } else {
            payments.append(object)
        }
        if let method = object["saved_method"].string, !savedMethods.contains(method) { savedMethods.append(method) }
    }
}

extension JSON {
    var elements: [JSON] { array ?? [] }
}
