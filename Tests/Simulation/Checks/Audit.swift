import TenderCore
import TenderRecords

/// Tender's payments beside the sandbox's books, at one moment after the faults have stopped.
@MainActor
struct Audit {
    enum Limit: String {
        case lapsedUnseen = "hold lapsed after seven days, and shown as held with a warning"
        case leftToLapse = "hold canceled after a capture, with the rest left to lapse and a warning"
    }

    let world: Simulation
    /// As the API lists them, oldest first.
    private(set) var payments: [JSON] = []
    /// The payments that the merchant has canceled.
    private let calledOff: Set<String>
    private let rows: [JSON]
    private let rowsByID: [String: JSON]

    init(of world: Simulation) async throws {
        self.world = world
        calledOff = Set(
            world.merchant.requests.filter { $0.path.hasSuffix("/cancel") }.compactMap(\.accepted)
                .flatMap { [$0.id, $0["payment"].id] })
        rows = await world.staff.books()
        rowsByID = Dictionary(rows.map { ($0.id, $0) }) { first, _ in first }
        var query: String? = "limit=100"
        while let next = query {
            guard let page = await world.call("GET", "/v1/payments", query: next), page.status == 200 else {
                throw NoAnswer()
            }
            payments += page.json["data"].elements
            query = page.json["has_more"] == true ? payments.last.map { "limit=100&starting_after=\($0.id)" } : nil
        }
        payments.reverse()
    }

    /// What really happened to a payment. For cash in a drawer, the cashier's word is all that there is.
    func truth(of payment: JSON) -> JSON {
        guard payment["provider"] != "cash" else { return ["captured": payment["total"]] }
        var row: JSON = rowsByID[payment["provider_id"].text] ?? .null
        // PXP takes the part of a sale that it approves, and the payment may end only once all of that is given back.
        if payment["provider"] == "pxp", payment.isClosed, row["captured"] == row["refunded"], !row.isNull {
            row = row.with(["captured": 0, "refunded": 0])
        }
        if let reversed = world.bank.reversed[row.id] { row["refunded"] = (row["refunded"].number + reversed).json }
        return row

    }

    func hasMoney(_ payment: JSON) -> Bool { truth(of: payment).hasMoney }

    /// The ways in which PXP's books may differ from Tender's word. Each is counted in the report.
    func limit(of payment: JSON) -> Limit? {
        guard payment["provider"] == "pxp" else { return nil }
        let held: Int = truth(of: payment)["held"].number
        let lapse: Date = (Date(rfc3339: payment["created_at"].text) ?? .distantFuture) + .days(7)
        if held == 0, payment.held != 0, world.time.now >= lapse {
            return payment.isFlagged || payment.needsAttention(for: "hold_may_have_lapsed") ? .lapsedUnseen : nil
        }
        let wasCanceled: Bool = calledOff.contains(payment.id) || payment["delay_action"] == "cancel"
        return held > 0 && wasCanceled && payment.needsAttention(for: "hold_not_released") ? .leftToLapse : nil
    }

    func checkHolds() {
        for payment in payments where !payment.isFlagged && limit(of: payment) == nil {
            let held: Int = truth(of: payment)["held"].number
            guard held > 0 else { continue }
            let isKnown: Bool = payment["status"] == "authorized" && payment["amount_capturable"].number == held
            expect(isKnown, "no forgotten hold", payment, "The provider holds \(held).")
            expect(!calledOff.contains(payment.id), "no forgotten hold", payment, "It was canceled, and is held.")
        }
    }

    /// Every row with money must be one payment's. It may instead be named by a payment that is flagged, and a person
    /// then ties the two together as the docs say, after which every check applies.
    /// - Returns: Whether anything was resolved so.
    func checkNoUnknownMoney() async -> Bool {
        let owners: [String: [JSON]] = Dictionary(grouping: payments) { $0["provider_id"].text }
        var hasResolved: Bool = false
        for row in rows where row.hasMoney && owners[row.id]?.count != 1 {
            let record: String = await world.staff.record(of: row)
            guard
                let lost = payments.first(where: { $0.isFlagged && $0["provider_id"].isNull && record.contains($0.id) })
            else {
                world.fail("no unknown money", "\(row) belongs to \(owners[row.id]?.count ?? 0) payments.")
                continue
            }
            // PXP's lookup does not tell how much of a part was approved, so the person undoes it in the portal.
            if lost["provider"] == "pxp", row["held"].number + row["captured"].number < lost["total"].number {
                continue
            }
            var answer: Answer?
            await world.finish {
                answer = await world.call("POST", "/v1/payments/\(lost.id)/resolve", ["provider_id": row.id])
            }
            expect(answer?.status == 200, "no unknown money", lost, "It cannot be resolved as \(row).")
            world.report.flagged += 1
            world.report.count("\(lost["provider"].text): charged, and resolved by hand", in: .flagged)
            hasResolved = true
        }
        return hasResolved
    }

    func checkEverything(holdsHaveLapsed: Bool) async throws {
        // Read as stored, which costs a tenth of reading them through the API.
        let events: [String: [JSON]] = Dictionary(grouping: try await world.documents(in: .events)) {
            $0["payment"].text
        }
        let ledger: [String: [JSON]] = Dictionary(grouping: try await world.documents(in: .ledger)) {
            $0["payment"].text
        }
        let asked: [String: [Merchant.Request]] = Dictionary(grouping: world.merchant.requests, by: \.path)
        world.report.payments = payments.count
        for payment in payments {
            let own: [JSON] = events[payment.id]?.map { $0["event"] } ?? []
            for event in own {
                world.remember(event["data"])
                world.note("event \(event["type"]) \(payment.id) \(event["created_at"])")
            }
            world.note("\(payment)\n  The provider has \(truth(of: payment))")
            // The merchant repeats its captures, which finds them. Nobody repeats a buyer's, or Tender's own.
            let isRepeated: Bool = !payment["metadata"]["key"].isNull && payment["delay_action"] != "capture"
            let isUntold: Bool = payment["amount_authorized"] == 0 || !isRepeated
            if payment["provider"] == "pxp", payment.isFlagged, isUntold, world.restores.count > 0 {
                world.report.count("lost in a restore, and flagged since its lookup tells too little", in: .limits)
            } else {
                checkAmounts(of: payment, ledger: ledger[payment.id] ?? [])
            }
            checkNothingMovedTwice(payment, asked: asked)
            checkReports(of: payment)
            checkEvents(own, of: payment)
            checkSettled(payment, holdsHaveLapsed: holdsHaveLapsed)
            count(payment)
        }
        checkOneChargeEach(for: "key") { $0["metadata"]["key"].string }
        checkOneChargeEach(for: "reference") { payment in
            // PXP has no list, and the others' lag, so a new key can pay a reference whose payment is still lost.
            let isExcused: Bool = world.restores.count > 0 && payment.needsAttention(for: "duplicate_reference")
            if isExcused, hasMoney(payment) {
                world.report.count("paid again under a new key after a restore, and flagged", in: .limits)
            }
            return payment["allow_duplicate_reference"] == true || isExcused ? nil : payment["reference"].string
        }
        checkDevices()
        try await checkCoupons()
    }

    private func count(_ payment: JSON) {
        let provider = payment["provider"].text
        let source = payment["source"]["type"].text
        world.report.count("\(provider) \(payment["status"].text)", in: .results)
        if let method = payment["method"]["type"].string, payment["currency"] == "EUR", method != "card" {
            world.report.count("\(method) \(payment["status"].text)", in: .sources)
        }
        world.report.count(source == "apple_pay" ? "apple_pay at \(provider)" : source, in: .sources)
        let origin: String = !payment["checkout"].isNull ? "checkout" : payment["location"].isNull ? "backend" : "till"
        world.report.count(origin, in: .origins)
        for refund in payment["refunds"].elements {
            world.report.count("refund \(refund["status"].text)", in: .changes)
        }
        for capture in payment["captures"].elements where payment["capture_method"] != "automatic" {
            world.report.count("capture \(capture["status"].text)", in: .changes)
        }
        if let limit = limit(of: payment) { world.report.count(limit.rawValue, in: .limits) }
        let authorized: Int = payment["amount_authorized"].number
        let facts: [(String, Bool)] = [
            ("reauthorized", payment["reauthorization"]["status"] == "succeeded"), ("tip", payment["tip_amount"] != 0),
            ("partly authorized", authorized > 0 && authorized < payment["amount"].number),
        ]
        for (name, isSo) in facts where isSo { world.report.count(name, in: .changes) }
        for reason in payment["attention_reasons"].elements where !payment.isFlagged {
            world.report.count(reason.text, in: .notices)
        }
    }

    func expect(_ holds: Bool, _ check: String, _ payment: JSON, _ detail: @autoclosure () -> String) {
        guard !holds else { return }
        world.fail(check, "\(payment.id) (\(payment["provider"].text), \(payment["status"].text)): \(detail())")
    }
}

extension JSON {
    /// Tender says that it cannot tell what happened.
    var isFlagged: Bool { needsAttention(for: "outcome_unknown") || needsAttention(for: "unrecognized_state") }

    /// What Tender shows as held. It is not offered for capture while a capture or a cancel is in doubt.
    var held: Int {
        guard self["status"] == "processing" else { return self["amount_capturable"].number }
        return self["amount_authorized"].number - self["amount_captured"].number
    }

    var hasPendingPart: Bool {
        (self["captures"].elements + self["refunds"].elements + [self["reauthorization"]])
            .contains { $0["status"] == "processing" }
    }

    func needsAttention(for reason: JSON) -> Bool { self["attention_reasons"].elements.contains(reason) }

    fileprivate var hasMoney: Bool { self["held"].number != 0 || self["captured"].number != 0 }
}

extension Simulation {
    func paymentIDs(reference: String) async -> [String] {
        let query = Query(.payments, where: [.equal(.reference, .text(reference))], limit: 100)
        return (try? await store.select(query))?.map(\.id) ?? []
    }

    func documents(in table: Table) async throws -> [JSON] {
        try await store.select(Query(table, order: .oldestFirst, limit: 1_000_000)).map { try JSON(parsing: $0.body) }
    }
}
