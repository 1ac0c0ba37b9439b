import TenderCore

// The request bodies.
extension PayPal.Shape {
    static let createOrder: Self = .object(
        [
            "intent": intent, "purchase_units": purchaseUnits, "payment_source": orderSource,
            "application_context": experience(landingPages: ["LOGIN", "BILLING", "NO_PREFERENCE"]),
        ], required: ["intent", "purchase_units"])

    static let confirmOrder: Self = .object(["payment_source": orderSource], required: ["payment_source"])
    static let intent: Self = .choice(["CAPTURE", "AUTHORIZE"])
    static let purchaseUnits: Self = .list(purchaseUnit, 1...10)

    static let patch: Self = .list(
        .object(
            ["op": .choice(["add", "remove", "replace"]), "path": .text(1...1_000), "value": .anything],
            required: ["op"]), 1...100)

    static let capture: Self = .object([
        "amount": money, "final_capture": .flag, "invoice_id": .text(1...127), "note_to_payer": .text(1...255),
        "soft_descriptor": .text(1...22),
    ])

    static let reauthorize: Self = .object(["amount": money])

    static let refund: Self = .object([
        "amount": money, "invoice_id": .text(1...127), "custom_id": .text(1...127), "note_to_payer": .text(1...255),
    ])

    static let createSetupToken: Self = .object(
        ["customer": customer, "payment_source": .object(["paypal": setupWallet], required: ["paypal"])],
        required: ["payment_source"])

    static let createPaymentToken: Self = .object(
        ["customer": customer, "payment_source": .object(["token": setupToken], required: ["token"])],
        required: ["payment_source"])

    static let verifySignature: Self = .object(
        [
            "auth_algo": .text(1...100), "cert_url": .url, "transmission_id": .text(1...50),
            "transmission_sig": .text(1...500), "transmission_time": .text(1...100), "webhook_id": .text(1...50),
            "webhook_event": .anything,
        ],
        required: [
            "auth_algo", "cert_url", "transmission_id", "transmission_sig", "transmission_time", "webhook_id",
            "webhook_event",
        ])
}

// The parts of a purchase unit.
extension PayPal.Shape {
    private static let purchaseUnit: Self = .object(
        [
            "reference_id": .text(1...256), "amount": amount, "items": .list(item, 0...10_000), "shipping": shipping,
            "payee": .object(["email_address": .text(3...254), "merchant_id": .text(13...13, punctuation: "")]),
            "description": .clipped(to: 127, limit: 3_000), "soft_descriptor": .clipped(to: 22, limit: 1_000),
            "custom_id": .text(1...255), "invoice_id": .text(1...127),
        ], required: ["amount"])

    private static let money: Self = .object(
        ["currency_code": .text(3...3), "value": .decimal], required: ["currency_code", "value"])

    private static let amount: Self = .object(
        ["currency_code": .text(3...3), "value": .decimal, "breakdown": breakdown],
        required: ["currency_code", "value"])

    private static let breakdown: Self = .object([
        "item_total": money, "tax_total": money, "shipping": money, "handling": money, "insurance": money,
        "shipping_discount": money, "discount": money,
    ])

    private static let item: Self = .object(
        [
            "name": .text(1...127), "description": .text(0...127), "sku": .text(0...127), "quantity": .quantity,
            "unit_amount": money, "tax": money, "category": .choice(["DIGITAL_GOODS", "PHYSICAL_GOODS", "DONATION"]),
        ], required: ["name", "quantity", "unit_amount"])

    private static let shipping: Self = .object([
        "name": .object(["full_name": .text(0...300)]), "address": address, "options": .list(shippingOption, 0...10),
        "type": .choice(["SHIPPING", "PICKUP_IN_PERSON", "PICKUP_IN_STORE", "PICKUP_FROM_PERSON"]),
    ])

    private static let shippingOption: Self = .object(
        [
            "id": .text(1...127), "label": .text(1...127), "amount": money, "selected": .flag,
            "type": .choice(["SHIPPING", "PICKUP", "PICKUP_IN_STORE", "PICKUP_FROM_PERSON"]),
        ], required: ["id", "label", "selected"])

    private static let address: Self = .object(
        [
            "address_line_1": .text(0...300), "address_line_2": .text(0...300), "admin_area_1": .text(0...300),
            "admin_area_2": .text(0...120), "postal_code": .text(0...60), "country_code": .country,
        ], required: ["country_code"])
}

// The parts of a payment source.
extension PayPal.Shape {
    private static let orderSource: Self = .object(["paypal": orderWallet], required: ["paypal"])

    private static let orderWallet: Self = .object([
        "vault_id": .text(1...255, punctuation: "_-"), "email_address": .text(3...254),
        "experience_context": experience(landingPages: ["LOGIN", "GUEST_CHECKOUT", "NO_PREFERENCE"]),
        "attributes": .object(["customer": customer, "vault": vaultInstruction]), "stored_credential": storedCredential,
    ])

    private static let vaultInstruction: Self = .object(
        [
            "store_in_vault": .choice(["ON_SUCCESS"]), "usage_type": usageType, "customer_type": customerType,
            "usage_pattern": usagePattern, "description": .text(1...128), "permit_multiple_payment_tokens": .flag,
        ], required: ["store_in_vault", "usage_type"])

    private static let storedCredential: Self = .object(
        [
            "payment_initiator": .choice(["CUSTOMER", "MERCHANT"]), "usage_pattern": usagePattern,
            "usage": .choice(["FIRST", "SUBSEQUENT", "DERIVED"]),
        ], required: ["payment_initiator"])

    private static let setupWallet: Self = .object([
        "usage_type": usageType, "customer_type": customerType, "usage_pattern": usagePattern,
        "description": .text(1...128), "permit_multiple_payment_tokens": .flag,
        "experience_context": experience(landingPages: ["LOGIN", "GUEST_CHECKOUT", "NO_PREFERENCE"]),
    ])

    private static let setupToken: Self = .object(
        ["id": .text(1...255, punctuation: "_-"), "type": .choice(["SETUP_TOKEN"])], required: ["id", "type"])

    private static let customer: Self = .object([
        "id": .text(1...22, punctuation: "_-"), "merchant_customer_id": .text(1...64, punctuation: "-_.^*$@#"),
    ])

    private static let usageType: Self = .choice(["MERCHANT", "PLATFORM"])
    private static let customerType: Self = .choice(["CONSUMER", "BUSINESS"])
    private static let usagePattern: Self = .text(1...30, punctuation: "_")

    private static func experience(landingPages: [String]) -> Self {
        .object([
            "brand_name": .text(1...127), "locale": .text(2...10, punctuation: "-"), "return_url": .url,
            "cancel_url": .url, "landing_page": .choice(landingPages), "user_action": .choice(["CONTINUE", "PAY_NOW"]),
            "shipping_preference": .choice(["GET_FROM_FILE", "NO_SHIPPING", "SET_PROVIDED_ADDRESS"]),
            "payment_method_preference": .choice(["UNRESTRICTED", "IMMEDIATE_PAYMENT_REQUIRED"]),
        ])
    }
}
