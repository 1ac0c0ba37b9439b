import TenderCore
import TenderHTTP

/// One seeded run: a merchant, buyers and providers act at random under faults, the faults stop, and Tender's books
/// are held against the sandbox's.
actor Simulation {
    struct Report: Equatable {
        var violations: [String] = []
        var payments: Int = 0
        /// Left for a person, because the provider's record could not settle them.
        var flagged: Int = 0
        /// How often each fault struck and each result was reached.
        var tally: [String: Int] = [:]
        /// All that happened, in order.
        var trace: [String] = []
    }

    /// One request of the merchant's, which may be sent many times under its key.
    struct Request {
        let path: String
        let body: JSON
        let key: String
        /// The first 2xx.
        var accepted: JSON?
        var isAnswered: Bool = false
    }

    private static let steps: Int = 120
    /// Nothing is paused or delayed for much longer than this.
    private static let longestDelay: Duration = .seconds(60)

    let shop: Shop
    let random: SeededRandom
    let turns: Turns = Turns()
    var report: Report = Report()

    // What goes wrong.
    var odds: Odds
    /// Counts restarts. A server of an earlier life is dead.
    var life: Int = 0
    var outages: [String: (end: Date, refusesConnections: Bool)] = [:]
    var lateRequests: [HTTPRequest] = []
    private var nothingDelayedAt: Date

    // What the merchant knows.
    var customer: String = ""
    var requests: [Request] = []
    /// Each payment as it was last seen, oldest first.
    var payments: [JSON] = []
    var savedMethods: [String] = []
    /// Every payment and refund in any reply.
    var replies: [JSON] = []

    // What really happened.
    /// Tender's id for each of the providers' payments, read off the wire.
    var owners: [String: String] = [:]
    var refundsAtProvider: Set<String> = []
    var capturesAtProvider: [String: Int] = [:]

    private init(seed: UInt64) async throws {
        let shop: Shop = try await Shop(seed: seed)
        let random: SeededRandom = SeededRandom(seed: seed ^ 0x5EED_5EED_5EED_5EED)
        (self.shop, self.random) = (shop, random)
        odds = Odds(drawnFrom: random)
        nothingDelayedAt = shop.time.now
    }

    static func run(seed: UInt64) async throws -> Report { try await Simulation(seed: seed).run() }

    private func run() async throws -> Report {
        customer = try await shop.post("/v1/customers").json.id
        try await shop.control("options", ["provider": "stripe", "multicapture": true, "overcapture": true])
        try await restart()
        for _ in 0..<Self.steps { try await step() }

        try await stopFaults()
        for minutes in [0, 1, 5, 6, 60, 180, 360, 1_440, 1_440] { try await passCalmly(.minutes(minutes)) }
        // Holds would lapse by themselves in the end, so a forgotten one has to be looked for now.
        try await checkHolds()
        for days in [7, 15, 15, 15] { try await passCalmly(.days(days)) }
        try await checkEverything()
        // The network and its handlers hold each other.
        shop.network.mount(Shop.origin, nil)
        shop.network.mount(Shop.sandboxOrigin, nil)
        return report
    }

    private func step() async throws {
        let paused: Int = await turns.pausedCount
        if paused == 0, lateRequests.isEmpty { nothingDelayedAt = shop.time.now }
        if shop.time.now > nothingDelayedAt + Self.longestDelay { await finishWhatIsDelayed() }
        if chance(35), await turns.pausedCount > 0 {
            await turns.resume(random.integer(in: 0...(await turns.pausedCount - 1)))
        }
        if chance(10), !lateRequests.isEmpty { await deliverLateRequest() }

        switch random.integer(in: 0...99) {
        case 0..<11: await start { try await $0.createPayment() }
        case 11..<36: await start { try await $0.changePayment() }
        case 36..<42: await start { try await $0.repeatRequest() }
        case 42..<54: await start { try await $0.actAsBuyer() }
        case 54..<60: try await actAtProvider()
        case 60..<65: try await changeProviderMood()
        case 65..<67: try await changeWebhookDelivery()
        case 67..<68: beginOutage(at: pick(["stripe", "paypal"]))
        case 68..<80: await start { await $0.shop.sandbox.deliverWebhooks() }
        case 80..<95: await pass(.seconds(pick([0, 1, 2, 9, 9, 20])))
        default:
            await finishWhatIsDelayed()
            await pass(pick([.minutes(6), .minutes(11), .minutes(70), .hours(4), .hours(26), .days(4), .days(8)]))
        }
    }

    private func start(_ work: @escaping @Sendable (Simulation) async throws -> Void) async {
        await turns.start {
            do { try await work(self) } catch { await self.violation("harness", "\(error)") }
        }
    }

    private func pass(_ duration: Duration) async {
        shop.time.advance(by: duration)
        note("jobs, after \(duration)")
        await start { try await $0.shop.engine.runDueJobs() }
    }

    private func finishWhatIsDelayed() async {
        while await turns.pausedCount > 0 { await turns.resume(0) }
        while !lateRequests.isEmpty { await deliverLateRequest() }
        nothingDelayedAt = shop.time.now
    }

    private func stopFaults() async throws {
        (odds, outages) = (Odds(), [:])
        note("the faults stop")
        await finishWhatIsDelayed()
        try await shop.control("webhooks", ["mode": "deliver"])
        for index in requests.indices where !requests[index].isAnswered { try await send(index) }
    }

    private func passCalmly(_ duration: Duration) async throws {
        shop.time.advance(by: duration)
        note("calm, after \(duration)")
        try await decideAllThatIsPending()
        for _ in 0..<10 {
            await shop.sandbox.deliverWebhooks()
            if try await shop.engine.runDueJobs() == 0 { return }
            // The store rounds due times to a millisecond, so on a stopped clock a job could be early for ever.
            shop.time.advance(by: .milliseconds(1))
        }
        violation("jobs come to rest", "Jobs keep falling due at once.")
    }

    // MARK: Chance and records

    func chance(_ percent: Int) -> Bool { random.integer(in: 0...99) < percent }

    func pick<Choice>(_ choices: [Choice]) -> Choice { choices[random.integer(in: 0...(choices.count - 1))] }

    func note(_ text: String) { report.trace.append("\(shop.time.now.rfc3339) \(text)") }

    func count(_ name: String) { report.tally[name, default: 0] += 1 }

    func violation(_ check: String, _ detail: String) { report.violations.append("[\(check)] \(detail)") }
}
