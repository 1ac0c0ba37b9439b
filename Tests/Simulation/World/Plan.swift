import TenderCore

/// What one seed is like. Each draws its own odds, since a fault that is always present can hide another.
struct Plan {
    enum Step {
        case create, change, repeatRequest, buyer, checkout, till, staff, mood, webhookMode, outage, crash
        case webhooks, jobs, jump, webBuyer, backup, restore, clock, bank, coupons, subscribers, routedBuyer
    }

    /// Percentages.
    struct Odds {
        /// Of a call to a provider.
        var network: Int = 0
        /// Of a request to Tender.
        var callers: Int = 0
        var commit: Int = 0
        var pause: Int = 0
        var outage: Int = 0
    }

    /// A dense seed has few payments, each changed and raced many times over weeks. A busy one has many in a day.
    let isDense: Bool
    let odds: Odds
    let stepCount: Int
    /// Each as often as its weight.
    let steps: [Step]
    /// The same.
    let providers: [String]
    /// The same.
    let webhookModes: [String]
    let hasTills: Bool
    let hasRestores: Bool
    let hasWrongClocks: Bool
    let serverCount: Int

    init(drawnFrom random: SeededRandom) {
        isDense = random.chance(30)
        odds = Odds(
            network: random.pick([0, 10, 25, 45]), callers: random.pick([0, 5, 20]), commit: random.pick([0, 4, 12]),
            pause: random.pick([0, 8, 25]), outage: random.pick([0, 30, 100]))
        serverCount = random.pick([1, 1, 2])
        hasTills = random.chance(isDense ? 35 : 25)
        let all: [String] = ["stripe", "paypal", "square", "pxp"]
        // Half of the dense seeds keep to one provider, so that its rare paths meet.
        providers = isDense && random.chance(50) ? [random.pick(all)] : all
        webhookModes =
            isDense ? ["deliver", "hold", "drop"] : ["deliver", "hold"] + Array(repeating: "drop", count: 10)
        let checkouts = random.chance(40) ? 4 : 0
        let tills = hasTills ? 10 : 0
        let weights: [(Step, Int)] =
            isDense
            ? [
                (.create, 11), (.change, 25), (.repeatRequest, 6), (.buyer, 10), (.checkout, checkouts), (.till, tills),
                (.staff, 6), (.mood, 5), (.webhookMode, 2), (.outage, 1), (.crash, 1), (.webhooks, 12), (.jobs, 15),
                (.jump, 4),
            ]
            : [
                (.create, 60), (.change, 10), (.repeatRequest, 4), (.buyer, 4), (.checkout, checkouts), (.till, tills),
                (.staff, 2), (.mood, 2), (.webhookMode, 3), (.outage, 1), (.crash, 1), (.webhooks, 5), (.jobs, 4),
            ]
        hasRestores = random.chance(25)
        hasWrongClocks = random.chance(20)
        let rarer: [(Step, Int)] = [
            (.webBuyer, random.chance(40) ? 4 : 0), (.backup, hasRestores ? 3 : 0), (.restore, hasRestores ? 2 : 0),
            (.clock, hasWrongClocks ? 3 : 0), (.bank, random.chance(50) ? 14 : 0),
            (.coupons, random.chance(30) ? 3 : 0), (.subscribers, random.chance(isDense ? 60 : 15) ? 18 : 0),
            (.routedBuyer, random.chance(35) ? 5 : 0),
        ]
        steps = (weights + rarer).flatMap { repeatElement($0, count: $1) }
        stepCount = isDense ? 100 : 120
    }
}

extension RandomSource {
    func chance(_ percent: Int) -> Bool { integer(in: 0...99) < percent }

    func pick<Choice>(_ choices: [Choice]) -> Choice { choices[integer(in: 0...(choices.count - 1))] }
}
