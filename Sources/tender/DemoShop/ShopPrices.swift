import TenderCore

/// The demo shop's answer to its `quote_url`: shipping rates, tax and one coupon.
enum ShopPrices {
    static let coupon: String = "WELCOME10"

    static func quote(for request: QuoteRequest) -> Quote {
        guard request.coupon?.uppercased() ?? coupon == coupon else {
            return Quote(refusal: Quote.Refusal(message: "That code is not valid. Try \(coupon).", param: "coupon"))
        }
        let subtotal: Int = request.items.reduce(0) { $0 + $1.unitAmount * $1.quantity }
        let discount: Int = request.coupon == nil ? 0 : percent(10, of: subtotal)
        let isDomestic: Bool = request.shippingAddress?.country ?? "US" == "US"
        return Quote(
            shippingOptions: isDomestic ? domestic : abroad,
            taxAmount: isDomestic ? percent(8, of: subtotal - discount) : 0, discountAmount: discount)
    }

    private static let domestic: [ShippingOption] = [
        ShippingOption(id: "standard", label: "Standard", detail: "3 to 5 business days", amount: 0),
        ShippingOption(id: "express", label: "Express", detail: "Next business day", amount: 250),
    ]
    private static let abroad: [ShippingOption] = [
        ShippingOption(id: "airmail", label: "Airmail", detail: "1 to 2 weeks", amount: 900),
        ShippingOption(id: "courier", label: "Courier", detail: "3 to 5 business days", amount: 1_200),
    ]

    private static func percent(_ rate: Int, of amount: Int) -> Int { (amount * rate + 50) / 100 }
}
