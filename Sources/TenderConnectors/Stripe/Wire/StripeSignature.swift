import TenderCore
import TenderCrypto

/// Checks the `Stripe-Signature` header of a webhook.
struct StripeSignature: Sendable {
    private static let toleranceSeconds: Double = 300

    private let secrets: [String]
    private let time: any TimeSource

    init(secrets: [String], time: any TimeSource) {
        // Anyone can sign with an empty secret.
        self.secrets = secrets.filter { !$0.isEmpty }
        self.time = time
    }

    func verify(_ header: String?, of body: Data) throws(Problem) {
        guard !secrets.isEmpty else { throw refusal("No webhook secret is set for Stripe.") }
        guard let header else { throw refusal("The Stripe-Signature header is missing.") }
        guard let timestamp = values(of: "t", in: header).first, let seconds = Int(timestamp) else {
            throw refusal("The Stripe-Signature header has no timestamp.")
        }
        let message: Data = Data("\(timestamp).".utf8) + body
        let expected: [String] = secrets.map { Digest.hmacSHA256(message, key: Data($0.utf8)).hex }
        let isSigned: Bool = values(of: "v1", in: header).contains { offered in
            expected.contains { Digest.secretsMatch($0, offered) }
        }
        guard isSigned else { throw refusal("No signature in the Stripe-Signature header matches the body.") }
        guard abs(time.now.timeIntervalSince1970 - Double(seconds)) <= Self.toleranceSeconds else {
            throw refusal("The signature's timestamp is more than five minutes from now.")
        }
    }

    private func values(of name: String, in header: String) -> [String] {
        header.split(separator: ",").map { $0.drop(while: \.isWhitespace) }
            .filter { $0.hasPrefix("\(name)=") }.map { String($0.dropFirst(name.count + 1)) }
    }

    private func refusal(_ detail: String) -> Problem { .invalid(nil, detail, code: .invalidSignature) }
}
