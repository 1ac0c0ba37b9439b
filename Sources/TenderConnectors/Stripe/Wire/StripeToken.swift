/// What stands for a card: a PaymentMethod, a card token or a ConfirmationToken.
struct StripeToken {
    private let text: String

    /// Fails for no token, and for a card number, which must not be passed on.
    init?(_ text: String?) {
        guard let text, !text.isEmpty, !Self.looksLikeCardNumber(text) else { return nil }
        self.text = text
    }

    /// How to name it when confirming an intent.
    var form: StripeForm {
        if text.hasPrefix("ctoken_") { return ["confirmation_token": text] }
        if text.hasPrefix("tok_") {
            return ["payment_method_data[type]": "card", "payment_method_data[card][token]": text]
        }
        return ["payment_method": text]
    }

    /// Twelve digits or more, except in an id, whose random part has letters among its digits.
    static func looksLikeCardNumber(_ text: String) -> Bool {
        let isID: Bool =
            text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
            && text.drop { $0 != "_" }.contains(where: \.isLetter)
        return !isID && text.filter(\.isNumber).count >= 12
    }
}
