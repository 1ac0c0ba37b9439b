import TenderCore
import TenderEngine
import TenderHTTP

extension Simulation {
    /// Percentages. Each run draws its own, since a fault that is always present can hide another.
    struct Odds {
        var network: Int = 0
        var commit: Int = 0
        var pause: Int = 0
        var outage: Int = 0
    }

    /// One server's way to the store and the providers, which is cut when that server dies.
    private struct Wires: Store, HTTPTransport {
        unowned let simulation: Simulation
        let life: Int

        func commit(_ rows: [Row]) async throws(StoreError) { try await simulation.commit(rows, in: life) }

        func select(_ query: Query) async throws(StoreError) -> [Row] {
            try await simulation.store(in: life).select(query)
        }

        func lease(_ table: Table, dueBy now: Date, until expiry: Date, limit: Int) async throws(StoreError) -> [String]
        {
            try await simulation.store(in: life).lease(table, dueBy: now, until: expiry, limit: limit)
        }

        func scrub() async throws(StoreError) { try await simulation.store(in: life).scrub() }

        func send(_ request: HTTPRequest, to origin: String, timeout: Duration) async throws(TransportError)
            -> HTTPResponse
        {
            try await simulation.callProvider(request, in: life)
        }
    }

    func restart() async throws {
        life += 1
        let wires: Wires = Wires(simulation: self, life: life)
        try await shop.restart(store: wires, transport: wires)
    }

    func beginOutage(at provider: String) {
        guard chance(odds.outage) else { return }
        let length: Duration = pick([.seconds(15), .seconds(40), .minutes(15), .hours(7), .hours(30)])
        outages[provider] = (shop.time.now + length, chance(50))
        strike("outage", "of \(provider) for \(length)")
    }

    func changeWebhookDelivery() async throws {
        let mode: String = pick(["deliver", "hold", "drop"])
        try await shop.control("webhooks", ["mode": mode, "copies": pick([1, 2, 3]), "shuffle": chance(50)])
        strike("webhooks: \(mode)")
    }

    func deliverLateRequest() async {
        let request: HTTPRequest = lateRequests.remove(at: random.integer(in: 0...(lateRequests.count - 1)))
        if chance(50) { try? await changeProviderMood() }
        note("a late request arrives")
        _ = await deliver(request)
    }

    // MARK: The store

    private func store(in life: Int) throws(StoreError) -> any Store {
        guard life == self.life else { throw .unavailable("This server is dead.") }
        return shop.store
    }

    private func commit(_ rows: [Row], in life: Int) async throws(StoreError) {
        await perhapsPause()
        let store: any Store = try store(in: life)
        guard chance(odds.commit) else { return try await store.commit(rows) }
        let (isWritten, crashes): (Bool, Bool) = (chance(50), chance(50))
        if isWritten { try await store.commit(rows) }
        strike("\(crashes ? "crash" : "store error") \(isWritten ? "after" : "before") a commit", rows.last?.id ?? "")
        if crashes { try? await restart() }
        throw .unavailable("The commit failed.")
    }

    // MARK: The providers

    private func callProvider(_ request: HTTPRequest, in life: Int) async throws(TransportError) -> HTTPResponse {
        // Callers share one request for a token or a certificate, so pausing it would stop them all.
        let mayPause: Bool = !request.path.contains("/oauth2/") && !request.path.contains("/certs/")
        if mayPause { await perhapsPause() }
        guard life == self.life else { throw .notSent("This server is dead.") }
        let provider: String = request.headers["Authorization"]?.contains(" sk_") == true ? "stripe" : "paypal"
        if let outage = outages[provider], shop.time.now < outage.end {
            if request.method == "POST" { note("down: \(request.path) \(request.providerKey ?? "")") }
            throw outage.refusesConnections ? .notSent("The provider is down.") : .noReply("The provider hangs.")
        }
        if chance(request.method == "POST" ? odds.network : odds.network / 2) {
            try await injectFault(into: request, at: provider)
        }
        let response: HTTPResponse = await deliver(request)
        if mayPause { await perhapsPause() }
        guard !response.isHangUp else { throw .noReply("The connection closed.") }
        return response
    }

    private func injectFault(into request: HTTPRequest, at provider: String) async throws(TransportError) {
        let (kind, status): (String, Int) = pick([
            ("drop_request", 500), ("drop_response", 500), ("error_before", 429), ("error_before", 500),
            ("error_after", 429), ("error_after", 500), ("late", 0), ("late", 0),
        ])
        // The worst time for an outage is when a request is in doubt.
        if request.method == "POST", chance(8) { beginOutage(at: provider) }
        guard kind != "late" else {
            strike("late request", "\(request.path) \(request.providerKey ?? "")")
            if request.method == "POST" { lateRequests.append(request) }
            // The resend and the late request may then get different answers.
            if chance(50) { try? await changeProviderMood() }
            throw .noReply("No reply came in time.")
        }
        strike(kind.hasPrefix("error") ? "\(kind) \(status)" : kind, request.providerKey ?? "")
        _ = try? await shop.control("faults", ["provider": provider, "kind": kind, "status": status])
    }

    private func deliver(_ request: HTTPRequest) async -> HTTPResponse {
        let opens: Bool =
            request.method == "POST" && ["/v1/payment_intents", "/v2/checkout/orders"].contains(request.path)
        let response: HTTPResponse = await shop.sandbox.handle(request)
        note(
            "  \(request.method) \(request.path.prefix(70).split(separator: "CERT")[0]) \(request.providerKey ?? "") \(response.status)"
        )
        // The reply may have been lost, so the books tell what was made.
        if opens, let key = request.providerKey, let rows = try? await books() {
            for row in rows where owners[row.id] == nil { owners[row.id] = String(key.prefix { $0 != "-" }) }
        }
        return response
    }

    private func perhapsPause() async {
        guard chance(odds.pause) else { return }
        strike("pause")
        await turns.pause()
        note("resume")
    }

    private func strike(_ fault: String, _ detail: String = "") {
        count(fault)
        note("\(fault) \(detail)")
    }
}

extension Simulation.Odds {
    init(drawnFrom random: SeededRandom) {
        func one(of choices: [Int]) -> Int { choices[random.integer(in: 0...(choices.count - 1))] }
        self.init(
            network: one(of: [0, 10, 25, 45]), commit: one(of: [0, 4, 12]), pause: one(of: [0, 8, 25]),
            outage: one(of: [0, 30, 100]))
    }
}

extension HTTPRequest {
    fileprivate var providerKey: String? { headers["Idempotency-Key"] ?? headers["PayPal-Request-Id"] }
}
