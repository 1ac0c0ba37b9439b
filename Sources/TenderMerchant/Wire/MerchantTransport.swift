import TenderCore

/// Sends one request and follows no redirect. It throws when no reply came.
package protocol MerchantTransport: Sendable {
    func send(_ request: MerchantRequest) async throws -> MerchantReply
}

package struct MerchantRequest: Sendable {
    package let method: String
    package let url: String
    package let headers: [String: String]
    package let body: Data
    package let timeout: Duration
}

package struct MerchantReply: Sendable {
    let status: Int
    let retryAfter: String?
    let body: Data

    package init(status: Int, retryAfter: String?, body: Data) {
        self.status = status
        self.retryAfter = retryAfter
        self.body = body
    }
}
