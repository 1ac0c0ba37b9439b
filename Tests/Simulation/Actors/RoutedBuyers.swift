import TenderCore
import TenderPayments

/// Buyers of orders that name no provider. Each pays at whichever account is offered, and again if that fails.
@MainActor
final class RoutedBuyers {
    /// Stripe comes first for other prices. Its attempts can be closed, while Square charges with the first call.
    static let rules: [RoutingRule] = ["currency=USD amount>=5151 amount<=5151: square, stripe"].compactMap {
        try? RoutingRule($0, among: ["square", "stripe"])
    }

    private unowned let world: Simulation
    private var orderCount: Int = 0

    init(in world: Simulation) { self.world = world }

    func shop() async {
        orderCount += 1
        let reference = "routed-\(orderCount)"
        let price: Int = world.pick([5_150, 5_151])
        let item: JSON = ["name": "Clock", "unit_amount": price, "quantity": 1]
        let order: JSON = ["currency": "USD", "items": [item], "reference": reference]
        guard let made = await world.call("POST", "/v1/checkouts", order, key: reference), made.status == 201 else {
            return
        }
        let secret = made.json["client_secret"].text
        var tried: Set<String> = []
        for round in 0..<8 {
            let checkout = await world.call("GET", "/v1/client/checkout", bearer: secret)?.json ?? .null
            if checkout["status"] == "complete" {
                if tried.count > 1 { world.report.count("paid after a failover", in: .changes) }
                return
            }
            if checkout["status"] == "open",
                let card = checkout["payment_options"].elements.first(where: { $0["type"] == "token" })
            {
                if tried.isEmpty, world.chance(40) {
                    world.beginOutage(at: card["provider"].text, kinds: [.refusesConnections, .hangs, .losesReplies])
                }
                tried.insert(card["account"].text)
                let source: JSON = ["type": "token", "token": TestValues.cards(at: card["provider"].text)[0]]
                _ = await world.call(
                    "POST", "/v1/client/checkout/pay",
                    ["source": source, "account": card["account"], "expected_total": price],
                    key: "\(reference)-\(round)", bearer: secret)
            }
            await world.time.sleep(for: .seconds(2))
            await world.pick(world.servers).engine.jobs.runDue()
        }
    }
}
