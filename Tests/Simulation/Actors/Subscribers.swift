import TenderCore

/// Customers of a daily plan, who change it, change how they pay, pause and cancel.
@MainActor
final class Subscribers {
    struct Member {
        /// Nobody else is charged it, so the providers' books alone tell how often they were.
        let amount: Int
        let joinedAt: Date
        let changesPlan: Bool
        let customer: String
        let price: String
        var id: String?
    }

    private(set) var members: [Member] = []
    private(set) var endedAt: Date?
    /// Those of subscriptions that had ended before all were canceled. They are still owed.
    private(set) var lastInvoices: Set<JSON> = []
    private var joinCount: Int = 0
    private var requestCount: Int = 0
    private unowned let world: Simulation

    init(in world: Simulation) { self.world = world }

    func act() async {
        guard !members.isEmpty, joinCount >= 4 || world.chance(60) else { return await join() }
        let index = world.random.integer(in: 0...(members.count - 1))
        let member = members[index]
        // A merchant who got no answer asks again, and so does one whose subscription a restore has lost.
        guard let id = member.id, world.chance(85) else { return await subscribe(index) }
        let path = "/v1/subscriptions/" + id
        switch world.random.integer(in: 0...11) {
        case 0...2:
            if let method = await saveMethod(for: member.customer) { await post(path, ["payment_method": method]) }
        case 3...5 where member.changesPlan:
            let item: JSON = ["price": member.price, "quantity": world.pick([1, 2, 3])]
            await post(path, ["items": [item], "proration": world.pick(["now", "now", "next_invoice", "none"])])
        case 6, 7:
            guard let invoice = await world.call("GET", path)?.json["latest_invoice"].string else { return }
            await post("/v1/invoices/\(invoice)/" + world.pick(["pay", "pay", "pay", "void"]))
        case 8: await post(path + world.pick(["/pause", "/resume", "/resume"]))
        case 9 where world.chance(40): await post(path, ["cancel_at_period_end": true])
        case 10 where world.chance(25): await post(path + "/cancel")
        default:
            let answer = world.pick(["pay", "pay", "pay", "insufficient_funds", "insufficient_funds", "stolen_card"])
            await world.control("options", ["provider": "stripe", "saved_cards": answer])
        }
    }

    /// So that the last payments can come to rest.
    func cancelAll() async {
        await world.control("options", ["provider": "stripe", "saved_cards": "pay"])
        for subscription in await world.call("GET", "/v1/subscriptions")?.json["data"].elements ?? [] {
            if subscription["status"] == "canceled" { lastInvoices.insert(subscription["latest_invoice"]) }
            await post("/v1/subscriptions/\(subscription.id)/cancel")
        }
        endedAt = world.time.now
    }

    private func join() async {
        joinCount += 1
        let amount = 70_000 + joinCount * 1_009
        let recurring: JSON = ["interval": "day"]
        let terms: JSON = ["currency": "USD", "unit_amount": amount, "recurring": recurring]
        guard joinCount <= 4, let customer = await post("/v1/customers", ["email": "member@example.com"])?.id,
            let product = await post("/v1/products", ["name": "Club"])?.id,
            let price = await post("/v1/prices", terms.with(["product": product]))?.id
        else { return }
        await saveMethod(for: customer)
        members.append(
            Member(
                amount: amount, joinedAt: world.time.now, changesPlan: world.chance(40), customer: customer,
                price: price))
        await subscribe(members.count - 1)
    }

    private func subscribe(_ index: Int) async {
        let member = members[index]
        let item: JSON = ["price": member.price]
        let body: JSON = ["customer": member.customer, "items": [item], "trial_days": index % 2]
        let answer = await world.call("POST", "/v1/subscriptions", body, key: "subscribe-\(index)")
        if answer?.status == 201 { members[index].id = answer?.json.id }
    }

    @discardableResult
    private func saveMethod(for customer: String) async -> String? {
        let provider = world.pick(["stripe", "stripe", "square", "paypal"])
        let cards =
            provider == "square"
            ? ["cnon:card-nonce-ok"] : ["pm_card_visa", "pm_card_mastercard", "pm_card_authenticationRequired"]
        let source: JSON = provider == "paypal" ? ["type": "paypal"] : ["type": "token", "token": world.pick(cards)]
        let method = await post(
            "/v1/customers/\(customer)/payment-methods",
            ["provider": provider, "source": source, "return_url": "https://shop.example/saved"])
        if let page = method?["next_action"]["url"].string { await world.visit(page) }
        return method?.id
    }

    @discardableResult
    private func post(_ path: String, _ body: JSON = [:]) async -> JSON? {
        requestCount += 1
        let answer = await world.call("POST", path, body, key: "members-\(requestCount)")
        return answer.flatMap { $0.status < 300 ? $0.json : nil }
    }
}
