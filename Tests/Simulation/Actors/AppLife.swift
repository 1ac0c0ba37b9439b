import TenderTesting

/// One run of an app on a phone or a till. Once it is killed, its network and its storage stop working.
@MainActor
final class AppLife: ServerTransport {
    /// What outlives the app.
    @MainActor
    final class Device {
        let name: String
        let records: InMemoryTillStorage = .init()
        var offlineUntil: Date = .distantPast

        init(_ name: String) { self.name = name }
    }

    private(set) var isAlive: Bool = true
    /// Runs before each request.
    var interfere: @MainActor () -> Void = {}

    private unowned let world: Simulation
    private let device: Device

    init(on device: Device, in world: Simulation) {
        self.device = device
        self.world = world
    }

    func kill() {
        guard isAlive else { return }
        isAlive = false
        interfere = {}
        world.strike("\(device.name) crash")
    }

    func send(_ request: ServerRequest) async throws -> ServerResponse {
        interfere()
        try perhapsDie(percent: 2)
        try perhapsLoseNetwork(percent: 3)
        let response: ServerResponse = try await world.call(request)
        // Silence is hardest to get right just after the buyer has been charged.
        try perhapsLoseNetwork(percent: ["pay", "confirm"].contains(request.url.lastPathComponent) ? 25 : 3)
        try perhapsDie(percent: 2)
        return response
    }

    /// Throws if the device is offline, perhaps from this moment.
    private func perhapsLoseNetwork(percent: Int) throws {
        guard !world.isCalm else { return }
        if world.chance(percent) {
            world.strike("\(device.name) loses the network")
            device.offlineUntil = world.time.now + .seconds(world.pick([1, 3, 15, 90]))
        }
        guard world.time.now >= device.offlineUntil else { throw NoAnswer() }
    }

    /// Throws if the app is dead, perhaps from this moment.
    func perhapsDie(percent: Int) throws {
        if isAlive, !world.isCalm, world.chance(percent) { kill() }
        guard isAlive else { throw NoAnswer() }
    }

    /// The app can die on either side of a write, and the disk can refuse one.
    fileprivate func write(_ data: Data, to name: String) throws {
        try perhapsDie(percent: 1)
        if world.chance(world.odds.commit / 4) {
            world.strike("\(device.name) storage error")
            throw NoAnswer()
        }
        device.records.write(data, to: name)
        try perhapsDie(percent: 1)
    }

    fileprivate func records() throws -> InMemoryTillStorage {
        guard isAlive else { throw NoAnswer() }
        return device.records
    }
}

/// The SDKs use their storage on the main actor only.
struct AppStorage: TillStorage, AttemptStorage {
    let life: AppLife

    func names() throws -> [String] { try records.names() }
    func read(_ name: String) throws -> Data { try records.read(name) }
    func write(_ data: Data, to name: String) throws { try MainActor.assumeIsolated { try life.write(data, to: name) } }
    func remove(_ name: String) throws { try records.remove(name) }

    func keys() throws -> [String] { try names() }
    func data(forKey key: String) throws -> Data? { try names().contains(key) ? read(key) : nil }
    func save(_ data: Data, forKey key: String) throws { try write(data, to: key) }
    func remove(key: String) throws { try remove(key) }

    private var records: InMemoryTillStorage {
        get throws { try MainActor.assumeIsolated { try life.records() } }
    }
}
