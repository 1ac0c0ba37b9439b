import TenderTesting
import Testing

/// Random taps, sheet callbacks, dismissals, network loss and restarts. `TENDER_APP_SEEDS` says how many buyers.
@MainActor
struct AppSimulationTests {
    @Test func everyOrderingEndsInOneResultThatAgreesWithTheBooks() async throws {
        let count: UInt64 = ProcessInfo.processInfo.environment["TENDER_APP_SEEDS"].flatMap { UInt64($0) } ?? 60
        var tally: [String: Int] = [:]
        for seed in 1...max(count, 60) {
            for event in try await RandomBuyer(seed: seed).shop() { tally[event, default: 0] += 1 }
        }
        if count > 60 { print(tally.sorted(by: <)) }
        // Otherwise the faults are too rare, or too many, to show anything.
        #expect(Set(tally.keys).isSuperset(of: ["paid", "canceled", "failed", "pending", "killed"]))
    }
}

@MainActor
private final class RandomBuyer {
    private let seed: UInt64
    private let phone: Phone
    private let random: SeededRandom
    private var outage: Int = 0
    private var extraTaps: [Task<CheckoutResult?, Never>] = []
    private var events: [String] = []

    init(seed: UInt64) async throws {
        self.seed = seed
        phone = try await Phone(seed: seed)
        random = SeededRandom(seed: seed &* 7_919)
    }

    /// Tries up to four times to pay for one order, and returns what happened.
    func shop() async throws -> [String] {
        let capture: String = pick(["automatic", "automatic", "manual", "after_review"])
        var context: CheckoutContext = try await phone.open(4_000, Phone.shipping.with(["capture_method": capture]))
        for _ in 0..<4 {
            await context.update(
                CheckoutDetails(shippingAddress: Phone.home, shippingOption: pick(["post", "courier"])))
            let (launch, told): (Int, Int) = (phone.launch, phone.delegate.results.count)
            misbehave(in: context)
            var result: CheckoutResult? = try await context.pay(by: pick([.newCard, .applePay, .paypal]))
            for tap in extraTaps {
                #expect(await tap.value?.error?.code ?? .alreadyInProgress == .alreadyInProgress, "seed \(seed)")
            }
            #expect(phone.delegate.results.count == told + 1, "seed \(seed)")
            #expect(!phone.sheet.isShowing && !phone.browser.isShowing, "seed \(seed)")

            if phone.launch != launch || result?.isPending == true {
                events.append(phone.launch == launch ? "pending" : "killed")
                result = try await recover(context, wasKilled: phone.launch != launch)
            }
            phone.network = { _ in .none }
            try await check(result)
            if result?.purchase != nil { break }
            context = try await phone.reopen()
        }
        return events
    }

    private func misbehave(in context: CheckoutContext) {
        phone.tokenizer.token = CardToken(
            pick(["pm_card_visa", "pm_card_visa_chargeDeclined", "pm_card_threeDSecure2Required"]))
        phone.network = { [unowned self] _ in await interfere(with: context) }
        phone.delegate.review = { [unowned self] context, _ in chance(70) ? context.confirm() : context.cancel() }
        // A review goes on after a refusal, until the buyer gives up.
        phone.delegate.change = { if $0.isPaying, !$0.isBusy, $0.error != nil { $0.cancel() } }
        phone.browser.script = { [unowned self] page in
            if chance(15) { phone.kill() }
            return chance(20)
                ? .closed : await phone.act(pick(["approve", "approve", "cancel"]), on: page, returning: chance(60))
        }
        let dismissSoon: ScriptedApplePaySheet.Action = .custom { [turns = random.integer(in: 0...40)] session in
            Task {
                for _ in 0..<turns { await Task.yield() }
                session.didFinish()
            }
        }
        let authorize: ScriptedApplePaySheet.Action = .authorize(shippingTo: Phone.home)
        let actions: [ScriptedApplePaySheet.Action] = [
            .selectAddress(Phone.home), .selectAddress(Address(city: "Lyon", country: "FR")), .selectShipping("drone"),
            .selectShipping("post"), authorize, authorize, authorize, dismissSoon,
        ]
        phone.sheet.actions = (0..<random.integer(in: 0...5)).map { _ in pick(actions) }
    }

    private func interfere(with context: CheckoutContext) async -> Phone.Mishap {
        if chance(10) { extraTaps.append(Task { context.isPaying ? await context.pay() : nil }) }
        if chance(4) { context.cancel() }
        if chance(20), !phone.strays.isEmpty { _ = try? await phone.deliver(phone.strays.removeFirst()) }
        if chance(10) { try? await phone.shop.settle() }
        if outage == 0, chance(20) { outage = pick([1, 2, 5, 12]) }
        guard outage > 0 else { return chance(5) ? pick([.killBeforeSending, .killAfterSending]) : .none }
        outage -= 1
        return pick([.loseRequest, .loseReply])
    }

    /// The one final result, or nil if the app died before it had anything to remember.
    private func recover(_ context: CheckoutContext, wasKilled: Bool) async throws -> CheckoutResult? {
        phone.network = { _ in .none }
        if chance(50) { try await deliverStrays() }
        var survivor: CheckoutContext = context
        if wasKilled || chance(50) {
            phone.kill()
            let resumed: [ResumedCheckout] = await CheckoutContext.resumePending(platform: phone.platform)
            #expect(resumed.count == 1 || wasKilled && resumed.isEmpty, "seed \(seed)")
            guard let only = resumed.first else { return nil }
            survivor = only.context
        }
        let result: CheckoutResult? = await survivor.finalResult()
        guard survivor.review != nil else { return result }
        if chance(70) { survivor.confirm() } else { survivor.cancel() }
        return await survivor.finalResult()
    }

    /// A result has to stay true whatever arrives late.
    private func check(_ result: CheckoutResult?) async throws {
        events.append(String(result?.gist.prefix { $0 != " " } ?? "nothing"))
        let total: Int = result?.purchase?.total.minorUnits ?? 0
        let expected: [Int] = if case .authorized = result { [0, total] } else { [total, 0] }
        let note: Comment = "seed \(seed): \(result?.gist ?? "nothing") after \(events)"
        #expect(result?.isPending != true, note)
        #expect(try await phone.books() == expected, note)
        try await deliverStrays()
        try await phone.shop.pass(.minutes(5))
        #expect(try await phone.books() == expected, note)
        #expect(await CheckoutContext.resumePending(platform: phone.platform).isEmpty, note)
    }

    private func deliverStrays() async throws {
        while let stray = phone.strays.popLast() { try await phone.deliver(stray) }
    }

    private func chance(_ percent: Int) -> Bool { random.integer(in: 1...100) <= percent }
    private func pick<Value>(_ values: [Value]) -> Value { values[random.integer(in: 0...values.count - 1)] }
}
