/// Lets an app manage one customer's saved methods for a short while.
public struct CustomerSecret: Hashable, Codable, Sendable {
    public var customer: Customer.ID
    public var clientSecret: String
    public var expiresAt: Date

    package init(customer: Customer.ID, clientSecret: String, expiresAt: Date) {
        self.customer = customer
        self.clientSecret = clientSecret
        self.expiresAt = expiresAt
    }

    enum CodingKeys: String, CodingKey {
        case customer
        case clientSecret = "client_secret"
        case expiresAt = "expires_at"
    }
}
