import TenderCore

/// A test card as one buyer gave it.
struct StripeCard {
    let test: StripeTestCard
    var expiryMonth: Int
    var expiryYear: Int
    var hasSecurityCode: Bool = true
    var isApplePay: Bool = false

    /// The members that a payment method and a charge both show.
    func json(securityCodeCheck: String) -> JSON {
        let wallet: JSON = ["type": "apple_pay", "dynamic_last4": test.last4, "apple_pay": JSON.object([:])]
        let checks: JSON = [
            "cvc_check": hasSecurityCode ? securityCodeCheck : nil, "address_line1_check": nil,
            "address_postal_code_check": nil,
        ]
        return [
            "brand": test.brand, "last4": test.last4, "exp_month": expiryMonth, "exp_year": expiryYear,
            "funding": test.funding, "country": "US", "fingerprint": test.fingerprint, "checks": checks,
            "wallet": isApplePay ? wallet : nil,
        ]
    }
}

final class StripePaymentMethod: StripeObject {
    static let noun: String = "payment_method"

    let id: String
    let created: Int
    var card: StripeCard
    /// Members that are stored and shown as given.
    var fields: JSON = [
        "metadata": JSON.object([:]), "allow_redisplay": "unspecified",
        "billing_details": ["address": nil, "email": nil, "name": nil, "phone": nil] as JSON,
    ]
    var customer: StripeCustomer?
    /// Used without a customer, or detached from one. It can never be used again.
    var isSpent: Bool = false
    /// Authenticated for off-session use.
    var isSetUp: Bool = false

    init(id: String, created: Int, card: StripeCard) {
        self.id = id
        self.created = created
        self.card = card
    }

    var json: JSON {
        var details: JSON = card.json(securityCodeCheck: customer == nil && !isSpent ? "unchecked" : "pass")
        details["display_brand"] = .string(card.test.brand == "amex" ? "american_express" : card.test.brand)
        details["networks"] = ["available": [card.test.brand], "preferred": nil]
        details["three_d_secure_usage"] = ["supported": true]
        return json(fields, adding: ["type": "card", "card": details, "customer": customer?.id, "livemode": false])
    }
}

final class StripeToken: StripeObject {
    static let noun: String = "token"

    let id: String
    let created: Int
    let card: StripeCard
    let cardID: String
    let holder: String?
    var isUsed: Bool = false

    init(id: String, created: Int, card: StripeCard, cardID: String, holder: String?) {
        self.id = id
        self.created = created
        self.card = card
        self.cardID = cardID
        self.holder = holder
    }

    var json: JSON {
        let brands: [String: String] = [
            "visa": "Visa", "mastercard": "MasterCard", "amex": "American Express", "discover": "Discover",
            "jcb": "JCB", "diners": "Diners Club", "unionpay": "UnionPay",
        ]
        let details: JSON = [
            "id": cardID, "object": "card", "brand": brands[card.test.brand], "last4": card.test.last4,
            "exp_month": card.expiryMonth, "exp_year": card.expiryYear, "funding": card.test.funding, "country": "US",
            "name": holder, "tokenization_method": card.isApplePay ? "apple_pay" : nil,
        ]
        return json(["type": "card", "card": details, "used": isUsed, "livemode": false, "client_ip": nil])
    }
}

final class StripeCustomer: StripeObject {
    static let noun: String = "customer"

    let id: String
    let created: Int
    /// Members that are stored and shown as given.
    var fields: JSON = [
        "address": nil, "description": nil, "email": nil, "name": nil, "phone": nil, "shipping": nil,
        "metadata": JSON.object([:]), "preferred_locales": JSON.array([]), "tax_exempt": "none",
    ]
    var defaultPaymentMethod: String?
    var isDeleted: Bool = false

    init(id: String, created: Int) {
        self.id = id
        self.created = created
    }

    var json: JSON {
        guard !isDeleted else { return ["id": id, "object": Self.noun, "deleted": true] }
        let settings: JSON = ["default_payment_method": defaultPaymentMethod]
        return json(fields, adding: ["invoice_settings": settings, "balance": 0, "livemode": false])
    }
}
