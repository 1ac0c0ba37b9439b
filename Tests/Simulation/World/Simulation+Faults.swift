import TenderCore
import TenderHTTP
import TenderRecords
import TenderSandbox

/// What goes wrong between a server, its store and the providers.
extension Simulation {
    func crash(_ server: ServerLife, _ fault: String) {
        guard let index = servers.firstIndex(where: { $0 === server }) else { return }
        strike(fault)
        server.wires.sever()
        servers[index] = ServerLife(in: self, server.settings)
    }

    func beginOutage(at provider: String, kinds: [Outage.Kind] = [.refusesConnections, .hangs]) {
        guard chance(odds.outage) else { return }
        // PayPal forgets an order's key after six hours, and the others theirs after a day.
        let (name, length): (String, Duration) = pick([
            ("outage under a minute", .seconds(5)), ("outage under a minute", .seconds(15)),
            ("outage under a minute", .seconds(40)), ("outage of 15 minutes", .minutes(15)),
            ("outage of 7 hours", .hours(7)), ("outage of 30 hours", .hours(30)),
        ])
        outages[provider] = Outage(end: time.now + length, kind: pick(kinds))
        strike(name, provider)
    }

    func changeWebhookDelivery() async {
        let mode = pick(plan.webhookModes)
        let copies = pick([1, 2, 3])
        let shuffles = chance(50)
        await control("webhooks", ["mode": mode, "copies": copies, "shuffle": shuffles])
        if mode != "deliver" { strike(mode == "hold" ? "spell of held webhooks" : "spell of dropped webhooks") }
        if mode != "drop", copies > 1 { strike("spell of duplicated webhooks") }
        if mode != "drop", shuffles { strike("spell of reordered webhooks") }
    }

    /// Lets others run. It can outlast a job's lease.
    func perhapsPause() async {
        guard chance(odds.pause) else { return }
        strike("pause while others run")
        await time.sleep(for: .milliseconds(pick([1, 100, 400, 400, 1_500, 4_000, 12_000])))
        note("resume")
    }

    // MARK: The store

    func commit(_ rows: [Row], through wires: Wires) async throws(StoreError) {
        await perhapsPause()
        let store: any Store = try wires.liveStore()
        for row in rows where plan.hasWrongClocks && row.table == .events && row.version == 0 && !row.isOnlyChecked {
            checkIsNotEarly(((try? JSON(parsing: row.body)) ?? .null)["event"])
        }
        guard chance(odds.commit) else { return try await store.commit(rows) }
        let isWritten = chance(50)
        let crashes = chance(50)
        if isWritten { try await store.commit(rows) }
        note("the commit of \(rows.last?.id ?? "") fails")
        if crashes, let server = servers.first(where: { $0.wires === wires }) {
            crash(server, isWritten ? "crash after a commit" : "crash before a commit")
        } else {
            strike(isWritten ? "store error after a commit" : "store error before a commit")
        }
        throw .unavailable("The commit failed.")
    }

    // MARK: The providers

    func callProvider(_ request: HTTPRequest, through wires: Wires) async throws(TransportError) -> HTTPResponse {
        await perhapsPause()
        guard !wires.isCut else { throw .notSent("This server is dead.") }
        let provider = request.provider
        let writes = request.method != "GET"
        if let outage = outages[provider], time.now < outage.end {
            strike("call during an outage", request.gist)
            if outage.kind == .losesReplies { _ = await deliver(request) }
            throw outage.kind == .refusesConnections
                ? .notSent("The provider is down.") : .noReply("The provider hangs.")
        }
        var error: JSON?
        if chance(writes ? odds.network : odds.network / 2) {
            // The worst time for an outage is when a request is in doubt.
            if writes, chance(plan.isDense ? 8 : 2) { beginOutage(at: provider) }
            error = try await spoil(request, to: provider)
        }
        let response: HTTPResponse = await deliver(request, under: error)
        await perhapsPause()
        return response
    }

    /// Loses the call, or gives the error that the provider is to answer with.
    private func spoil(_ request: HTTPRequest, to provider: String) async throws(TransportError) -> JSON {
        switch random.integer(in: 0...7) {
        case 0:
            strike("provider request dropped", request.gist)
        case 1:
            strike("provider reply dropped")
            _ = await deliver(request)
        case 2, 3:
            strike("provider request late", request.gist)
            if request.method != "GET" { spawn { await self.deliverLate(request) } }
            // The resend and the late request may then get different answers.
            if provider == "paypal", chance(50) { await staff.changeMood(at: provider) }
        default:
            let isDone = chance(50)
            let status = pick([429, 500])
            strike("\(status) \(isDone ? "after" : "before") the work")
            return ["provider": provider, "kind": isDone ? "error_after" : "error_before", "status": status]
        }
        throw .noReply("No reply came in time.")
    }

    /// Within the five minutes that Tender allows for, even after every pause on the way.
    private func deliverLate(_ request: HTTPRequest) async {
        await time.sleep(for: .seconds(pick([1, 3, 10, 30, 150])))
        if request.provider == "paypal", chance(50) { await staff.changeMood(at: "paypal") }
        note("a late request arrives")
        _ = await deliver(request)
    }

    private func deliver(_ request: HTTPRequest, under error: JSON? = nil) async -> HTTPResponse {
        let submitted: String? =
            request.path.hasSuffix("/submit-evidence") ? String(request.path.split(separator: "/")[2]) : nil
        let wasOpen: Bool = await staff.squareState(of: submitted) == "EVIDENCE_REQUIRED"
        let response: HTTPResponse = await sandbox.handle(request, under: error)
        if let submitted, wasOpen, await staff.squareState(of: submitted) == "PROCESSING" {
            staff.submittedAtSquare.insert(submitted)
        }

        note("  \(request.gist) \(response.status)")
        if request.path.hasPrefix("/v2/terminals/checkouts") { staff.noticeTerminal(in: response) }
        return response
    }
}

extension Sandbox {
    /// No other task runs between the two calls, so the fault strikes this request.
    fileprivate func handle(_ request: HTTPRequest, under fault: JSON?) async -> HTTPResponse {
        if let fault { _ = await handle(HTTPRequest(method: "POST", path: "/_sandbox/faults", body: fault.data)) }
        return await handle(request)
    }
}

extension HTTPRequest {
    fileprivate var provider: String {
        if path.hasPrefix("/api/") { return "pxp" }
        if headers["Square-Version"] != nil { return "square" }
        return headers["Authorization"]?.hasPrefix("Bearer sk_") == true ? "stripe" : "paypal"
    }

    /// For the trace. A certificate's name is left out, since it differs from one process to the next.
    fileprivate var gist: String {
        let json: JSON = (try? JSON(parsing: body)) ?? .null
        let key: String? =
            headers["Idempotency-Key"] ?? headers["PayPal-Request-Id"] ?? json["idempotency_key"].string
            ?? json["merchantTransactionId"].string ?? (provider == "pxp" ? query : nil)
        return "\(provider) \(method) \(path.contains("/certs/") ? "certificate" : path) \(key ?? "")"
    }
}
