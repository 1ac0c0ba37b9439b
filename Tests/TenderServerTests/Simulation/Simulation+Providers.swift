import TenderCore
import TenderHTTP

/// What the providers, and staff at the providers' dashboards, do behind Tender's back.
extension Simulation {
    func books() async throws -> [JSON] { try await shop.control("books")["data"].elements }

    func actAtProvider() async throws {
        let rows: [JSON] = try await books().filter { $0["held"] != 0 || $0["captured"] != 0 }
        guard !rows.isEmpty, chance(70) else { return try await decideAllThatIsPending() }
        let row: JSON = pick(rows.suffix(3))
        let action: String = row["held"] == 0 ? "refund" : pick(["capture", "cancel"])
        let dollars: Int? = chance(50) ? random.integer(in: 5...15) : nil
        let made: JSON? =
            row["provider"] == "stripe"
            ? await actAtStripe(action, on: row.id, dollars: dollars)
            : await actAtPayPal(action, on: row.id, dollars: dollars)
        guard let made else { return }
        count("\(action) at the provider")
        note("\(action) of \(owners[row.id] ?? "") at the provider: \(made.id)")
        if action == "refund" { refundsAtProvider.insert(made.id) }
        if action == "capture" { capturesAtProvider[row.id, default: 0] += 1 }
    }

    func changeProviderMood() async throws {
        let options: JSON = [
            "provider": "paypal", "refund": pick(["completed", "pending"]),
            "capture": chance(50)
                ? "completed"
                : pick(["pending", "declined", "refused", "refused", "instrument_declined", "payer_action_required"]),
            "authorization": chance(70) ? "created" : pick(["pending", "denied"]),
        ]
        note("options \(options)")
        try await shop.control("options", options)
    }

    /// Stripe's test cards decide their own refunds as time passes.
    func decideAllThatIsPending() async throws {
        for row in try await books() where row["provider"] == "paypal" {
            while true {
                let outcome: String = pick(["succeed", "succeed", "fail"])
                if await tryControl("settle", ["provider": "paypal", "id": row.id, "outcome": outcome]).isNull {
                    break
                }
                note("PayPal decides on \(owners[row.id] ?? ""): \(outcome)")
            }
        }
    }

    /// Null if the sandbox says that it is too late for that.
    func tryControl(_ route: String, _ body: JSON) async -> JSON {
        await callSandbox(HTTPRequest(method: "POST", path: "/_sandbox/" + route, body: body.data)) ?? .null
    }

    private func actAtStripe(_ action: String, on intent: String, dollars: Int?) async -> JSON? {
        var form: [Form.Field] = action == "refund" ? [("payment_intent", intent)] : []
        if let dollars, action != "cancel" {
            form.append((action == "refund" ? "amount" : "amount_to_capture", "\(dollars)00"))
        }
        let path: String = action == "refund" ? "/v1/refunds" : "/v1/payment_intents/\(intent)/\(action)"
        let headers: HTTPHeaders = [
            "Authorization": "Bearer sk_test_staff", "Content-Type": "application/x-www-form-urlencoded",
        ]
        return await callSandbox(
            HTTPRequest(method: "POST", path: path, headers: headers, body: Data(Form.encode(form).utf8)))
    }

    private func actAtPayPal(_ action: String, on order: String, dollars: Int?) async -> JSON? {
        let headers: HTTPHeaders = [
            "Authorization": "Basic " + Data("staff:secret".utf8).base64EncodedString(),
            "Content-Type": "application/json",
        ]
        let record: JSON? = await callSandbox(
            HTTPRequest(method: "GET", path: "/v2/checkout/orders/\(order)", headers: headers))
        let kind: String = action == "refund" ? "captures" : "authorizations"
        let targets: [JSON] = record?["purchase_units"].elements.first?["payments"][kind].elements ?? []
        guard let target = action == "cancel" ? targets.first : targets.last else { return nil }
        var body: JSON = [:]
        if let dollars { body["amount"] = ["currency_code": "USD", "value": "\(dollars).00"] }
        let path: String = "/v2/payments/\(kind)/\(target.id)/\(action == "cancel" ? "void" : action)"
        return await callSandbox(
            HTTPRequest(method: "POST", path: path, headers: headers, body: action == "cancel" ? Data() : body.data))
    }

    private func callSandbox(_ request: HTTPRequest) async -> JSON? {
        let response: HTTPResponse = await shop.sandbox.handle(request)
        return response.isSuccess ? (try? JSON(parsing: response.body)) ?? [:] : nil
    }
}
