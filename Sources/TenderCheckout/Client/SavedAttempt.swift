/// What the device remembers of a payment under way. It holds no name or address.
struct SavedAttempt: Codable, Sendable {
    /// A request that can move money, kept byte for byte, and only until the server has answered it.
    struct Request: Codable, Sendable {
        enum Route: String, Codable { case pay, confirm }

        let route: Route
        let key: String
        let body: Data
    }

    private static let currentVersion: Int = 1

    private var version: Int = Self.currentVersion
    let server: URL
    let clientSecret: String
    let total: Money
    var unanswered: Request?

    init(server: URL, clientSecret: String, total: Money, unanswered: Request?) {
        self.server = server
        self.clientSecret = clientSecret
        self.total = total
        self.unanswered = unanswered
    }

    /// Nil also for a record of another version, which is left for the code that understands it.
    static func read(_ key: String, from storage: any AttemptStorage) throws -> SavedAttempt? {
        guard let data = try storage.data(forKey: key) else { return nil }
        let saved: SavedAttempt? = try? JSONDecoder().decode(SavedAttempt.self, from: data)
        return saved?.version == currentVersion ? saved : nil
    }

    func write(_ key: String, to storage: any AttemptStorage) throws {
        try storage.save(JSONEncoder().encode(self), forKey: key)
    }
}
