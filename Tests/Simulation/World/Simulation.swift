import TenderCore
import TenderEngine
import TenderHTTP
import TenderSandbox
import TenderStore

/// One seeded run: a merchant, buyers, tills and providers act at random under faults, the faults stop, and Tender's
/// books are held against the sandbox's.
@MainActor
final class Simulation {
    struct Outage {
        enum Kind { case refusesConnections, hangs, losesReplies }

        let end: Date
        let kind: Kind
    }

    let time: Timeline = .init()
    let random: SeededRandom
    let plan: Plan
    let startedAt: Date
    let network: InProcessTransport = .init()
    let sandbox: Sandbox
    let mailServer: MailServer = .init()
    var store: SQLiteStore
    /// While it is above zero, others may also run between two reads of one request.
    nonisolated let raceCount: Locked<Int> = .init(0)
    var servers: [ServerLife] = []
    var report: Report = .init(seeds: 1)

    var odds: Plan.Odds
    var outages: [String: Outage] = [:]
    var isCalm: Bool = false

    lazy var merchant: Merchant = .init(in: self)
    lazy var staff: ProviderStaff = .init(in: self)
    lazy var bank: Bank = .init(in: self)
    lazy var couponCrowd: CouponCrowd = .init(in: self)
    lazy var subscribers: Subscribers = .init(in: self)
    lazy var routedBuyers: RoutedBuyers = .init(in: self)
    lazy var restores: Restores = .init(in: self)
    lazy var linkBuyers: LinkBuyers = .init(in: self)
    var buyers: [AppBuyer] = []
    var webBuyers: [WebBuyer] = []
    var tills: [Till] = []
    /// The payments, captures and refunds that any reply called failed, canceled or expired.
    var reportedClosed: Set<String> = []
    /// When each payment began to wait for its buyer.
    var sentToBuyers: [String: Date] = [:]
    /// The idempotency keys of which a copy was delayed, duplicated or left unanswered.
    var strayKeys: Set<String> = []

    private let isTraced: Bool
    private var runningCount: Int = 0

    private init(seed: Int, isTraced: Bool) throws {
        self.isTraced = isTraced
        random = SeededRandom(seed: SeededRandom(seed: UInt64(seed)).next())
        plan = Plan(drawnFrom: random)
        odds = plan.odds
        startedAt = time.now
        store = try SQLiteStore(path: ":memory:", livemode: false)
        sandbox = Sandbox(
            origin: ServerLife.sandboxOrigin, time: time, random: SeededRandom(seed: random.next()), transport: network)
    }

    static func run(seed: Int, isTraced: Bool) async -> Report {
        do {
            let simulation = try Simulation(seed: seed, isTraced: isTraced)
            try await simulation.run()
            return simulation.report
        } catch {
            return Report(seeds: 1, failures: ["[harness] \(error)"])
        }
    }

    private func run() async throws {
        note("\(plan.isDense ? "dense" : "busy"), \(plan.serverCount) servers, \(odds)")
        network.mount(ServerLife.origin) { await self.serve($0) }
        defer { network.mount(ServerLife.origin, nil) }
        try await openShop()
        for _ in 0..<plan.stepCount { await step() }
        // The longest outages must end after a provider has forgotten its keys, in a busy seed too.
        if let end = outages.values.map(\.end).max(), end > time.now + .hours(1), chance(50) {
            await runJobs(after: .seconds(Int(end.timeIntervalSince(time.now)) - 60))
        }

        await stopFaults()
        let age: TimeInterval = time.now.timeIntervalSince(startedAt)
        for pause: Duration in [.seconds(10), .minutes(6), .minutes(16)] { await passCalmly(pause) }
        for pause: Duration in [.hours(26), .seconds(10), .minutes(6)] { await passCalmly(pause) }
        if !subscribers.members.isEmpty {
            try await Audit(of: self).checkRenewalsHaveCaughtUp()
            await finish { await self.subscribers.cancelAll() }
            for pause: Duration in [.seconds(10), .minutes(6)] { await passCalmly(pause) }
        }
        // Holds would lapse by themselves in the end, so a forgotten one has to be looked for now.
        var audit = try await Audit(of: self)
        if await audit.checkNoUnknownMoney() {
            await passCalmly(.seconds(10))
            audit = try await Audit(of: self)
        }
        audit.checkHolds()
        // A payment that has been quiet for days is not read daily, so an older shop needs longer. Its holds lapse.
        let waitsForHolds: Bool = age > 40 * 3_600
        if waitsForHolds {
            for pause: Duration in [.days(32), .seconds(10), .minutes(6)] { await passCalmly(pause) }
            audit = try await Audit(of: self)
            if report.failures.isEmpty { _ = await audit.checkNoUnknownMoney() }
        }
        // One refund may have had to wait for another to fail, and then be pending itself.
        for _ in 0..<3 where audit.payments.contains(where: { $0.hasPendingPart && !$0.isFlagged }) {
            await passCalmly(.hours(1))
            audit = try await Audit(of: self)
        }
        // The charge for a subscription's last invoice may have only just begun to wait for its buyer.
        let waiting: [JSON] = audit.payments.filter { $0["status"] == "requires_action" && !$0["invoice"].isNull }
        if waiting.contains(where: { subscribers.lastInvoices.contains($0["invoice"]) }) {
            for pause: Duration in [.hours(3), .seconds(10)] { await passCalmly(pause) }
            audit = try await Audit(of: self)
        }
        await restores.checkSequence()
        try await audit.checkEverything(holdsHaveLapsed: waitsForHolds)
        await audit.checkDisputes()
        await audit.checkLink()
        try await audit.checkSubscriptions()
        try await audit.checkReceipts()
        await bank.payOutSquare()
        for pause: Duration in [.seconds(10), .hours(4), .seconds(10)] { await passCalmly(pause) }
        try await Audit(of: self).checkBalances()

        report.count(plan.isDense ? "dense" : "busy", in: .seeds, times: report.payments)
        await store.close()
    }

    private func openShop() async throws {
        odds = Plan.Odds()
        let settings: ServerLife.Settings = try await ServerLife.settings(of: self)
        servers = (0..<plan.serverCount).map { _ in ServerLife(in: self, settings) }
        try await staff.setUpAccounts()
        try await merchant.addCustomer()
        if plan.steps.contains(.coupons) { try await couponCrowd.stockShop() }
        for number in 0..<(plan.hasTills ? pick([1, 2]) : 0) { tills.append(try await Till(number, in: self)) }
        await changeWebhookDelivery()
        odds = plan.odds
    }

    private func step() async {
        switch pick(plan.steps) {
        case .create: await start { await self.merchant.createPayment() }
        case .change: await start { await self.merchant.changePayment() }
        case .repeatRequest: await start { await self.merchant.repeatRequest() }
        case .buyer: await start { await self.merchant.sendBuyer() }
        case .checkout:
            let buyer = AppBuyer(buyers.count, in: self)
            buyers.append(buyer)
            await start { await buyer.shop() }
        case .till: await start { await self.pick(self.tills).act() }
        case .staff: await start { await self.staff.act() }
        case .bank: await start { await self.bank.act() }
        case .coupons: await start { self.couponCrowd.rush() }
        case .subscribers: await start { await self.subscribers.act() }
        case .routedBuyer: await start { await self.routedBuyers.shop() }
        case .mood: await staff.changeMood()
        case .webhookMode: await changeWebhookDelivery()
        case .outage: beginOutage(at: pick(plan.providers))
        case .webBuyer where chance(35): await start { await self.linkBuyers.arrive() }
        case .webBuyer:
            let buyer = WebBuyer(webBuyers.count, in: self)
            webBuyers.append(buyer)
            await start { await buyer.shop() }
        case .crash where plan.hasRestores:
            strike("restart of the database")
            restores.restart()
        case .crash: crash(pick(servers), "crash at any moment")
        case .backup: await restores.backUp()
        case .restore: await restores.restore()
        case .clock: await setClockWrong()
        case .webhooks: await start { await self.sandbox.deliverWebhooks() }
        case .jobs: await runJobs(after: .seconds(pick([0, 1, 2, 9, 9, 20])))
        case .jump:
            await runJobs(
                after: pick([.minutes(6), .minutes(11), .minutes(70), .hours(4), .hours(26), .days(4), .days(8)]))
        }
        await time.advance(by: .milliseconds(pick([0, 0, 3, 250])))
    }

    private func runJobs(after duration: Duration) async {
        await time.advance(by: duration)
        note("jobs")
        await start { await self.pick(self.servers).engine.jobs.runDue() }
    }

    private func stopFaults() async {
        odds = Plan.Odds()
        outages = [:]
        isCalm = true
        note("the faults stop")
        await control("webhooks", ["mode": "deliver", "copies": 1])
        await finish {}
        if restores.count > 0 {
            // Until the lists have stopped lagging, a request about a lost payment is told to come again.
            await passCalmly(.minutes(2))
            await finish { await self.merchant.repeatForgotten() }
            await finish { await self.staff.lookUpWhatPXPCannotList() }
        }
        await finish { await self.merchant.repeatUnanswered() }
    }

    private func passCalmly(_ duration: Duration) async {
        await time.advance(by: duration)
        note("calm")
        await staff.decideAllThatIsPending()
        for _ in 0..<20 {
            var jobCount: Int = 0
            await finish {
                await self.sandbox.deliverWebhooks()
                jobCount = await self.servers[0].engine.jobs.runDue()
                guard jobCount == 0 else { return }
                for buyer in self.buyers { await buyer.catchUp() }
                for till in self.tills { await till.catchUp() }
            }
            if jobCount == 0 { return }
            // The store rounds due times to a millisecond, so on a stopped clock a job could be early for ever.
            await time.advance(by: .milliseconds(1))
        }
        fail("jobs come to rest", "Jobs keep falling due at once.")
    }

    // MARK: Tasks

    /// Returns when `work` ends or has to wait. The next step then races with it.
    func start(_ work: @escaping @MainActor () async -> Void) async {
        spawn(work)
        await OneThread.rest()
    }

    func spawn(_ work: @escaping @MainActor () async -> Void) {
        runningCount += 1
        Task {
            await work()
            runningCount -= 1
        }
    }

    /// Lets time pass until `work` and all else that is under way has ended.
    func finish(_ work: @escaping @MainActor () async -> Void) async {
        await start(work)
        let limit: Date = time.now + .hours(1)
        while runningCount > 0 {
            if await time.wakeNext(by: limit) { continue }
            await OneThread.rest(turns: 1_000)
            if runningCount == 0 { break }
            if await time.wakeNext(by: limit) { continue }
            // Those tasks could still wake, and would find the simulation gone.
            fatalError("[every call ends] \(runningCount) are still waiting after an hour.")
        }
    }

    // MARK: Chance and records

    func chance(_ percent: Int) -> Bool { random.chance(percent) }

    func pick<Choice>(_ choices: [Choice]) -> Choice { random.pick(choices) }

    func note(_ text: @autoclosure () -> String) {
        if isTraced { Simulate.say("\(time.now.rfc3339) \(text())") }
    }

    func strike(_ fault: String, _ detail: @autoclosure () -> String = "") {
        report.count(fault, in: .faults)
        note("! \(fault) \(detail())")
    }

    func fail(_ check: String, _ detail: String) { report.failures.append("[\(check)] \(detail)") }
}
