/// A browser that shows nothing, and does what its script says with each page.
@MainActor
public final class ScriptedBrowser: BuyerBrowser {
    /// What the buyer does on a page.
    public var script: @MainActor (URL) async -> BrowserOutcome
    /// Every page that was opened, oldest first.
    public private(set) var pages: [URL] = []
    /// Whether a page is up.
    public private(set) var isShowing: Bool = false

    /// Unless given a script, the buyer closes every page.
    public init(_ script: @escaping @MainActor (URL) async -> BrowserOutcome = { _ in .closed }) {
        self.script = script
    }

    /// Runs the script.
    public func open(_ url: URL, callbackScheme: String) async -> BrowserOutcome {
        pages.append(url)
        isShowing = true
        let count: Int = pages.count
        defer { if pages.count == count { isShowing = false } }
        return await script(url)
    }

    /// Marks the page as gone.
    public func close() async { isShowing = false }
}

/// Answers every request for a card with the same token.
@MainActor
public final class ScriptedCardTokenizer: CardTokenizer {
    /// Nil stands for a buyer who backs out.
    public var token: CardToken?
    /// Every request, oldest first.
    public private(set) var requests: [CardRequest] = []

    /// The default is a token that the sandbox, and Stripe in test mode, charge successfully.
    public init(_ token: CardToken? = CardToken("pm_card_visa", brand: "visa", last4: "4242")) { self.token = token }

    /// Returns ``token``.
    public func tokenize(_ request: CardRequest) async -> CardToken? {
        requests.append(request)
        return token
    }
}

/// Storage that lasts as long as the object. Share one between two contexts to act out a relaunch.
public final class InMemoryAttemptStorage: AttemptStorage {
    private let records: Locked<[String: Data]> = Locked([:])

    /// Starts empty.
    public init() {}

    /// The keys of all records.
    public func keys() -> [String] { records.withLock { Array($0.keys) } }
    /// A record, or nil if there is none.
    public func data(forKey key: String) -> Data? { records.withLock { $0[key] } }
    /// Replaces a record.
    public func save(_ data: Data, forKey key: String) { records.withLock { $0[key] = data } }
    /// Removes a record.
    public func remove(key: String) { records.withLock { $0[key] = nil } }
}
