import TenderConnectors
import TenderCore
import TenderEngine
import TenderHTTP
import TenderPages
import TenderPayments
import TenderProviders
import TenderRecords
import TenderServer

/// One server from its start to its crash. It shares nothing with the next but the store.
@MainActor
final class ServerLife {
    /// The sandbox's credentials, which are the same in every seed.
    struct Settings {
        let config: JSON
        let pxp: PXPConnector.Settings
        let applePay: ApplePayKeyring
    }

    static let origin: String = "https://tender.test"
    static let sandboxOrigin: String = "https://sandbox.test"
    static let secretKey: String = "test_secret_key"
    private static var knownSettings: Settings?

    let settings: Settings
    let wires: Wires
    let engine: Engine
    let server: Server

    /// What its machine's clock is off by.
    let clockError: Locked<Duration>

    init(in simulation: Simulation, _ settings: Settings, clockError error: Duration = .zero) {
        self.settings = settings
        wires = Wires(simulation)
        let machine = WrongClock(truth: simulation.time, error: Locked(error))
        clockError = machine.error
        var time: any TimeSource = simulation.time
        var transport: any HTTPTransport = wires
        if simulation.plan.hasWrongClocks {
            let clock = ProviderClock(machine: machine, uptime: { machine.uptime }, warn: { _ in })
            time = clock
            transport = DateReadingTransport(wires, onReply: clock.noteReply)
        }
        engine = Engine(
            store: wires, accounts: Self.accounts(settings, transport, time, in: simulation), rules: RoutedBuyers.rules,
            livemode: false,
            publicURL: Self.origin, time: time, random: simulation.random, applePay: settings.applePay,
            email: simulation.mailServer.setup)
        server = Server(engine: engine, secretKeys: [Self.secretKey], sites: [BuyerPages()])
    }

    static func settings(of simulation: Simulation) async throws -> Settings {
        if let knownSettings { return knownSettings }
        let config: JSON = await simulation.callSandbox(HTTPRequest(method: "GET", path: "/_sandbox/config")) ?? .null
        guard let pxp = PXPConnector.Settings(sandbox: config["pxp"], at: sandboxOrigin) else { throw NoAnswer() }
        let settings = Settings(
            config: config, pxp: pxp, applePay: try ApplePayKeyring(sandbox: config["apple_pay"]))
        knownSettings = settings
        return settings
    }

    private static func accounts(
        _ settings: Settings, _ transport: any HTTPTransport, _ time: any TimeSource, in simulation: Simulation
    ) -> [Account] {
        // Signatures are only refused on a wrong clock, which is no matter of money.
        let wall: Timeline = simulation.time
        func text(_ provider: String, _ name: String) -> String { settings.config[provider][name].text }
        let makers: [(any HTTPTransport) -> Account] = [
            {
                let keys = StripeConnector.Settings(
                    secretKey: text("stripe", "secret_key"), webhookSecrets: [text("stripe", "webhook_secret")],
                    baseURL: sandboxOrigin, methods: StripeMethods.all)
                return Account(
                    connector: StripeConnector(settings: keys, transport: $0, time: wall),
                    publishableKey: text("stripe", "publishable_key"))
            },
            {
                let keys = PayPalConnector.Settings(
                    clientID: text("paypal", "client_id"), clientSecret: text("paypal", "client_secret"),
                    webhookIDs: [text("paypal", "webhook_id")], baseURL: sandboxOrigin)
                return Account(connector: PayPalConnector(settings: keys, transport: $0, time: time, wallTime: wall))
            },
            {
                let keys = SquareConnector.Settings(
                    accessToken: text("square", "access_token"), locationID: text("square", "location_id"),
                    webhookSecrets: [text("square", "webhook_secret")], webhookURL: "\(origin)/webhooks/square",
                    baseURL: sandboxOrigin)
                return Account(
                    connector: SquareConnector(settings: keys, transport: $0, time: time),
                    publishableKey: text("square", "application_id"))
            },
            {
                Account(
                    connector: PXPConnector(
                        settings: settings.pxp, transport: $0, time: time, wallTime: wall, random: simulation.random,
                        networkTokens: settings.applePay))
            },
        ]
        return makers.map { Account.wired(to: transport, time: time, $0) }
    }
}

/// One server's way to the store and the providers, which is cut when that server dies.
final class Wires: Store, HTTPTransport {
    private unowned let simulation: Simulation
    private let store: any Store
    private let cut: Locked<Bool> = .init(false)
    let lineage: Lineage

    @MainActor
    init(_ simulation: Simulation) {
        self.simulation = simulation
        store = simulation.store
        // The store's own comes from chance and the real clock, which no seed repeats.
        lineage = Lineage(
            secret: "secret", createdAt: simulation.startedAt, run: "run \(simulation.restores.runCount)",
            isFirstRun: simulation.restores.runCount == 0)
    }

    var isCut: Bool { cut.withLock { $0 } }

    func sever() { cut.withLock { $0 = true } }

    func liveStore() throws(StoreError) -> any Store {
        guard !isCut else { throw .unavailable("This server is dead.") }
        return store
    }

    func checkLineage() async throws(StoreError) { try await liveStore().checkLineage() }
    func skipEvents(to position: Int) async throws(StoreError) { try await liveStore().skipEvents(to: position) }
    func commit(_ rows: [Row]) async throws(StoreError) { try await simulation.commit(rows, through: self) }

    func select(_ query: Query) async throws(StoreError) -> [Row] {
        // A payment often comes from the server's cache, but a request always reads its key.
        if [.payments, .claims].contains(query.table), simulation.raceCount.withLock({ $0 > 0 }) {
            await simulation.perhapsPause()
        }
        return try await liveStore().select(query)
    }

    func lease(_ table: Table, dueBy now: Date, until expiry: Date, limit: Int) async throws(StoreError) -> [String] {
        try await liveStore().lease(table, dueBy: now, until: expiry, limit: limit)
    }

    func scrub() async throws(StoreError) { try await liveStore().scrub() }

    func send(_ request: HTTPRequest, to origin: String, timeout: Duration) async throws(TransportError) -> HTTPResponse
    {
        try await simulation.callProvider(request, through: self)
    }
}
