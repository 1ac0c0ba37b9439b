import TenderCore
import TenderEngine

/// The promises, held against the sandbox's books.
extension Simulation {
    private static let closed: [JSON] = ["failed", "canceled", "expired"]

    func checkHolds() async throws {
        let payments: [JSON] = try await allPayments()
        for row in try await books() where row["held"] != 0 {
            let payment: JSON = payments.first { $0["provider_id"] == row["id"] } ?? .null
            let isKnown: Bool = payment["status"] == "authorized" && payment["amount_capturable"] == row["held"]
            expect(isKnown || isFlagged(payment), "no forgotten hold", payment, "The provider has \(row).")
            let wasCalledOff: Bool = requests.contains { request in
                request.path.hasSuffix("/cancel")
                    && [request.accepted?.id, request.accepted?["payment"].id].contains(payment.id)
            }
            expect(!wasCalledOff || isFlagged(payment), "no forgotten hold", payment, "It was canceled, and is held.")
        }
    }

    func checkEverything() async throws {
        let payments: [JSON] = try await allPayments()
        let rows: [JSON] = try await books()
        let charged: [JSON] = rows.filter { $0["held"] != 0 || $0["captured"] != 0 }
        report.payments = payments.count
        for row in charged where !payments.contains(where: { $0["provider_id"] == row["id"] }) {
            violation("no unknown money", "\(row), made for \(owners[row.id] ?? "nobody")")
        }
        for payment in payments {
            let events: [JSON] = try await shop.get("/v1/events?after_sequence=0&payment=\(payment.id)")["data"]
                .elements
            let row: JSON = rows.first { $0["id"] == payment["provider_id"] } ?? .null
            try await checkAmounts(of: payment, against: row)
            checkNothingMovedTwice(payment, among: payments, charged: charged)
            checkReports(of: payment, events: events, charged: charged)
            checkEvents(events, of: payment)
            checkSettled(payment)
            count("\(payment["provider"].string ?? "") \(payment["status"].string ?? "")")
            for refund in payment["refunds"].elements { count("refund \(refund["status"].string ?? "")") }
            if payment["source"]["type"] == "saved" { count("saved method") }
            if payment["reauthorization"]["status"] == "succeeded" { count("reauthorized") }
            for event in events { note("event \(event["type"]) \(payment.id) \(event["created_at"])") }
            note("\(payment)")
        }
    }

    private func checkAmounts(of payment: JSON, against row: JSON) async throws {
        let truth: [Int] = ["held", "captured", "refunded"].map { row[$0].integer ?? 0 }
        let told: [Int?] = ["amount_capturable", "amount_captured", "amount_refunded"].map { payment[$0].integer }
        let entries: [LedgerEntry] = try await shop.engine.ledger(of: Payment.ID(payment.id))
        let ledger: [Int] = [entries.balance(of: .holds), -entries.balance(of: .sales), entries.balance(of: .refunds)]
        expect(told == truth, "amounts agree", payment, "The API has \(told), the provider \(truth).")
        expect(ledger == truth, "ledger agrees", payment, "The ledger has \(ledger), the provider \(truth).")
    }

    private func checkNothingMovedTwice(_ payment: JSON, among payments: [JSON], charged: [JSON]) {
        func charges(sharing field: String) -> Int {
            let ids: [String?] = payments.filter { $0[field] == payment[field] }.map(\.id)
            return charged.count { ids.contains(owners[$0.id]) }
        }
        expect(charges(sharing: "metadata") <= 1, "no double charge", payment, "Its key was charged twice.")
        if !payment["reference"].isNull {
            expect(charges(sharing: "reference") <= 1, "no double charge", payment, "Its reference was charged twice.")
        }

        func accepted(_ action: String) -> [JSON] {
            requests.filter { $0.path == "/v1/payments/\(payment.id)/\(action)" }.compactMap(\.accepted)
        }
        // The amounts agree, so whatever the provider did twice shows here as something that nobody asked for.
        for refund in payment["refunds"].elements {
            let wasAsked: Bool =
                accepted("refunds").contains { $0.id == refund.id }
                || refundsAtProvider.contains(refund["provider_id"].string ?? "")
            expect(wasAsked, "no double refund", payment, "Nobody asked for \(refund.id).")
        }
        let isAutomatic: Bool = payment["capture_method"] == "automatic" || payment["delay_action"] == "capture"
        let asked: Int =
            accepted("capture").count + capturesAtProvider[payment["provider_id"].string ?? "", default: 0]
            + (isAutomatic ? 1 : 0)
        expect(payment["captures"].elements.count <= asked, "no double capture", payment, "\(asked) were asked for.")
    }

    /// What any reply or event called over must have stayed so.
    private func checkReports(of payment: JSON, events: [JSON], charged: [JSON]) {
        let told: [JSON] = replies + events.map { $0["data"] }
        let copies: [JSON] = told.filter { $0.id == payment.id }
        if copies.contains(where: { Self.closed.contains($0["status"]) }) {
            let wasCharged: Bool = charged.contains { owners[$0.id] == payment.id }
            expect(!wasCharged, "closed means not charged", payment, "It was reported closed, and was charged.")
        }
        let parts: [JSON] = told + copies.flatMap { $0["captures"].elements + $0["refunds"].elements }
        for part in payment["captures"].elements + payment["refunds"].elements where part["status"] != "failed" {
            let wasFailed: Bool = parts.contains { $0.id == part.id && $0["status"] == "failed" }
            expect(!wasFailed, "closed means not charged", payment, "\(part.id) was reported failed, and was made.")
        }
    }

    private func checkEvents(_ events: [JSON], of payment: JSON) {
        let check: String = "one event per change"
        var last: JSON = .null
        for event in events where event["data"].id == payment.id {
            let told: JSON = event["data"]
            let name: String = told["status"] == last["status"] ? "updated" : told["status"].string ?? ""
            expect(event["type"] == "payment.\(name)", check, payment, "\(event["type"]) should be payment.\(name).")
            expect(told != last, check, payment, "\(event["type"]) at \(event["created_at"]) tells nothing new.")
            let wasOver: Bool = (Self.closed + ["succeeded"]).contains(last["status"])
            expect(!wasOver || name == "updated", "final is final", payment, "\(last["status"]) became \(name).")
            last = told
        }
        for field in ["status", "provider_id", "amount_capturable", "amount_captured", "captures", "failure", "fee"] {
            expect(last[field] == payment[field], check, payment, "The last event has \(field) \(last[field]).")
        }
        for refund in payment["refunds"].elements {
            let statuses: [JSON] = events.map { $0["data"] }.filter { $0.id == refund.id }.map { $0["status"] }
            let isRight: Bool = statuses.last == refund["status"] && Set(statuses).count == statuses.count
            expect(isRight, check, payment, "\(refund.id) was told as \(statuses).")
        }
    }

    private func checkSettled(_ payment: JSON) {
        let parts: [JSON] = payment["captures"].elements + payment["refunds"].elements + [payment["reauthorization"]]
        let isSettled: Bool =
            (Self.closed + ["succeeded"]).contains(payment["status"])
            && parts.allSatisfy { $0["status"] != "processing" }
        expect(
            isSettled != isFlagged(payment), "settled or flagged", payment, isSettled ? "It is both." : "It is neither."
        )
        guard !isSettled else { return }
        report.flagged += 1
        note("flagged: \(payment.id)")
        let what: String =
            payment["status"] == "succeeded" ? "refund" : payment["provider_id"].isNull ? "opening" : "charge"
        count("flagged \(payment["provider"].string ?? "") \(what)")
    }

    private func isFlagged(_ payment: JSON) -> Bool {
        payment["attention_reasons"].elements.contains { $0 == "outcome_unknown" || $0 == "unrecognized_state" }
    }

    private func allPayments() async throws -> [JSON] { try await shop.get("/v1/payments?limit=100")["data"].elements }

    private func expect(_ holds: Bool, _ check: String, _ payment: JSON, _ detail: @autoclosure () -> String) {
        if !holds { violation(check, "\(payment.id) (\(payment["provider"]), \(payment["status"])): \(detail())") }
    }
}
