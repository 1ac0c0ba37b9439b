import TenderCore
import TenderEngine
import TenderPayments

/// A machine's clock, which can be set wrong. Its uptime cannot.
struct WrongClock: TimeSource {
    let truth: Timeline
    let error: Locked<Duration>

    var now: Date { truth.now + error.withLock { $0 } }
    var uptime: Duration { .seconds(truth.now.timeIntervalSince1970) }

    func sleep(for duration: Duration) async { await truth.sleep(for: duration) }
}

extension Simulation {
    /// Under a running server, or across its restart.
    func setClockWrong() async {
        let error: Duration = pick([.days(8), .days(8), .days(-8), .hours(1), .hours(-1), .zero])
        let index: Int = random.integer(in: 0...(servers.count - 1))
        strike("clock set wrong", "\(error)")
        guard chance(50) else { return servers[index].clockError.withLock { $0 = error } }
        // A server asks the providers for the time before it takes requests, and here one of them answers.
        let restarted = ServerLife(in: self, servers[index].settings, clockError: error)
        (restarted.engine.shop.time as? ProviderClock)?.noteReply(from: ServerLife.sandboxOrigin, dated: time.now)
        servers[index].wires.sever()
        servers[index] = restarted
    }

    /// An event must not tell of an end that has not come.
    func checkIsNotEarly(_ event: JSON) {
        let id: String = event["data"].id
        if event["type"] == "payment.requires_action", sentToBuyers[id] == nil { sentToBuyers[id] = time.now }
        if event["type"] == "payment.authorized" { sentToBuyers[id] = .distantFuture }
        // A hold that Tender first sees as it closes an attempt is bound by the buyer's time, not by its own.
        if let sent = sentToBuyers[id], time.now >= sent + .hours(3) - .minutes(2) { return }
        let deadline: JSON = event["data"][event["type"] == "checkout.expired" ? "expires_at" : "capture_before"]
        guard event["data"]["status"] == "expired", let end = Date(rfc3339: deadline.text), time.now < end - .minutes(2)
        else { return }
        fail("nothing ends early", "\(id) expired before \(deadline).")
    }
}
