import TenderCore

extension PayPal {
    static let merchant: JSON = ["email_address": "merchant@example.com", "merchant_id": "TENDERSELLER2"]

    /// A buyer's PayPal account. Payers differ only in id and email.
    struct Payer {
        static let defaultID: String = "TENDERBUYER22"
        static let fullName: String = "Alex Buyer"
        static let shipping: JSON = ["name": ["full_name": fullName] as JSON, "address": home]

        private static let name: JSON = ["given_name": "Alex", "surname": "Buyer"]
        private static let phone: String = "2025550143"
        private static let country: JSON = ["country_code": "US"]
        private static let home: JSON = [
            "address_line_1": "1 Main St", "admin_area_2": "San Jose", "admin_area_1": "CA", "postal_code": "95131",
            "country_code": "US",
        ]

        let id: String

        var email: String { (id == Self.defaultID ? "buyer" : id.lowercased()) + "@example.com" }

        /// As an order's `payer`, and in a vault token.
        var json: JSON {
            let number: JSON = ["country_code": "1", "national_number": Self.phone]
            return [
                "payer_id": id, "email_address": email, "name": Self.name, "address": Self.country,
                "phone": ["phone_type": "MOBILE", "phone_number": number] as JSON,
            ]
        }

        /// As an order's `payment_source.paypal`.
        var wallet: JSON {
            [
                "account_id": id, "account_status": "VERIFIED", "email_address": email, "name": Self.name,
                "address": Self.country, "phone_number": ["national_number": Self.phone] as JSON,
            ]
        }
    }
}
