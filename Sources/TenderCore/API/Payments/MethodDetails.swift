/// What a buyer paid with, as far as the provider tells.
public struct MethodDetails: Hashable, Codable, Sendable {
    /// `card` or `paypal`.
    public var type: String
    /// Such as `visa`.
    public var brand: String?
    public var last4: String?
    public var expMonth: Int?
    public var expYear: Int?
    /// Such as `credit` or `debit`, in the provider's own words.
    public var funding: String?
    public var country: String?
    /// Such as `apple_pay`.
    public var wallet: String?
    /// In the provider's own words.
    public var cvcCheck: String?
    public var authorizationCode: String?
    public var payer: Payer?
    /// PayPal's verdict, such as `eligible`.
    public var sellerProtection: String?

    public init(
        type: String, brand: String? = nil, last4: String? = nil, expMonth: Int? = nil, expYear: Int? = nil,
        funding: String? = nil, country: String? = nil, wallet: String? = nil, cvcCheck: String? = nil,
        authorizationCode: String? = nil, payer: Payer? = nil, sellerProtection: String? = nil
    ) {
        self.type = type
        self.brand = brand
        self.last4 = last4
        self.expMonth = expMonth
        self.expYear = expYear
        self.funding = funding
        self.country = country
        self.wallet = wallet
        self.cvcCheck = cvcCheck
        self.authorizationCode = authorizationCode
        self.payer = payer
        self.sellerProtection = sellerProtection
    }

    enum CodingKeys: String, CodingKey {
        case type, brand, last4, funding, country, wallet, payer
        case expMonth = "exp_month"
        case expYear = "exp_year"
        case cvcCheck = "cvc_check"
        case authorizationCode = "authorization_code"
        case sellerProtection = "seller_protection"
    }
}

/// The owner of a wallet account.
public struct Payer: Hashable, Codable, Sendable {
    public var id: String?
    public var name: String?
    public var email: String?
    public var phone: String?
    public var country: String?

    public init(
        id: String? = nil, name: String? = nil, email: String? = nil, phone: String? = nil, country: String? = nil
    ) {
        self.id = id
        self.name = name
        self.email = email
        self.phone = phone
        self.country = country
    }
}
