import TenderCore
import TenderHTTP

/// Disputes, payouts and the providers' own charges, and the merchant's answers to those disputes.
@MainActor
final class Bank {
    private static let providers: [String] = ["stripe", "paypal", "square"]

    private unowned let world: Simulation
    private var disputes: [(provider: String, id: String)] = []
    private var payouts: [(provider: String, id: String)] = []

    /// What PayPal took back from each order, which Tender shows as a refund and the sandbox's books do not.
    private(set) var reversed: [String: Int] = [:]

    init(in world: Simulation) { self.world = world }

    func act() async {
        let provider: String = world.pick(Self.providers)
        switch world.random.integer(in: 0...11) {
        case 0...2: await openDispute()
        case 3, 4: await answerDispute()
        case 5, 6: await settle(disputes, as: world.pick(["succeed", "fail", "fail"]), "dispute decided")
        case 7, 10, 11:
            let made: JSON? = await world.control("payouts", ["provider": provider])
            for payout in made?["data"].elements ?? [] {
                world.strike("payout", payout.id)
                payouts.append((provider, payout.id))
            }
        case 8 where world.chance(50): await settle(payouts, as: "fail", "payout failed")
        case 8:
            world.strike("provider's own charge")
            await world.control("charges", ["provider": provider, "currency": "USD", "amount": 250])
        default: await answerDispute()
        }
    }

    /// Square tells of its own charges only in a payout, and pays out only what is above zero.
    func payOutSquare() async { await world.control("payouts", ["provider": "square"]) }

    private func openDispute() async {
        let paid: [JSON] = world.merchant.payments.filter {
            $0["status"] == "succeeded" && Self.providers.contains($0["provider"].text)
        }
        guard !paid.isEmpty else { return }
        let payment: JSON = world.pick(paid.suffix(6))
        let route: String = payment["provider"] == "paypal" && world.chance(20) ? "reversals" : "disputes"
        let before: Int = await owedByPayPal()

        guard let made = await world.control(route, ["provider": payment["provider"], "id": payment["provider_id"]])
        else {
            return
        }
        world.strike(route == "disputes" ? "dispute opened" : "capture reversed", "\(payment.id) \(made.id)")
        guard route == "disputes" else {
            let amount: Int = before - (await owedByPayPal())
            reversed[payment["provider_id"].text, default: 0] += amount
            return world.staff.noteRefund(made.id)
        }
        disputes.append((payment["provider"].text, made.id))
        // Left to chance, few disputes would be known to Tender while the merchant is still at work.
        guard world.chance(50) else { return }
        _ = await world.call("POST", "/v1/payments/\(payment.id)/sync", [:])
        await answerDispute()
    }

    private func owedByPayPal() async -> Int {
        let balances: JSON? = await world.callSandbox(HTTPRequest(method: "GET", path: "/_sandbox/balances"))
        return balances?["data"].elements.first { $0["provider"] == "paypal" && $0["currency"] == "USD" }?["amount"]
            .number ?? 0
    }

    private func settle(_ known: [(provider: String, id: String)], as outcome: String, _ name: String) async {
        guard !known.isEmpty else { return }
        let (provider, id) = world.pick(known.suffix(3))
        guard await world.control("settle", ["provider": provider, "id": id, "outcome": outcome]) != nil else { return }
        world.strike(name, "\(id) \(outcome)")
    }

    private func answerDispute() async {
        let open: [JSON] =
            await world.call("GET", "/v1/disputes", query: "status=needs_response")?.json["data"].elements ?? []
        guard !open.isEmpty else { return }
        let path: String = "/v1/disputes/" + world.pick(open).id
        guard world.chance(70) else {
            await world.merchant.request(path + "/accept", [:])
            return
        }
        await world.merchant.request(path + "/evidence", ["text": "It was delivered."])
        await world.merchant.request(path + "/submit", [:])
    }
}
