/// Text that has the form of a client secret. Nothing else is ever sent, so a secret key cannot work in an app.
struct ClientSecret: Sendable {
    typealias Fetch = @MainActor () async throws -> String

    let text: String
    /// The id of the checkout or customer.
    let owner: String

    init(_ text: String, prefixes: [String]) throws(CheckoutError) {
        let parts: [Substring] = text.split(separator: "_", omittingEmptySubsequences: false)
        let isPlain: Bool = parts.allSatisfy {
            !$0.isEmpty && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        guard isPlain, parts.count == 4, prefixes.contains(String(parts[0])), parts[2] == "secret" else {
            throw CheckoutError(
                .invalidClientSecret,
                developer: """
                    This is not a client secret, which looks like \(prefixes.first ?? "")_…_secret_…, so it was not \
                    sent. Have your backend make one. A secret key must never be in an app: if this is one, replace it.
                    """)
        }
        self.text = text
        owner = "\(parts[0])_\(parts[1])"
    }

    @MainActor
    init(fetching fetch: Fetch, prefixes: [String]) async throws(CheckoutError) {
        let text: String
        do { text = try await fetch() } catch {
            throw error as? CheckoutError
                ?? CheckoutError(.clientSecretUnavailable, developer: "Fetching the client secret failed: \(error)")
        }
        try self.init(text, prefixes: prefixes)
    }
}
