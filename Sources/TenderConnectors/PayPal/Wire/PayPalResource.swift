import TenderCore
import TenderHTTP

/// The kinds of thing that PayPal keeps. Their ids all look alike, so an id never travels without its kind.
enum PayPalResource: String {
    case order, authorization, capture, refund, dispute, setupToken, paymentToken

    var collection: String {
        switch self {
        case .order: "/v2/checkout/orders"
        case .authorization: "/v2/payments/authorizations"
        case .capture: "/v2/payments/captures"
        case .refund: "/v2/payments/refunds"
        case .dispute: "/v1/customer/disputes"
        case .setupToken: "/v3/vault/setup-tokens"
        case .paymentToken: "/v3/vault/payment-tokens"
        }
    }

    var idField: String { self == .dispute ? "dispute_id" : "id" }

    func path(_ id: String) -> String { "\(collection)/\(Form.escape(id))" }

    /// The id of the thing of this kind that `child` belongs to, if it tells.
    func id(above child: JSON) -> String? {
        if let id = child["supplementary_data"]["related_ids"]["\(rawValue)_id"].string { return id }
        if self == .capture, let id = child["disputed_transactions"].array?.first?["seller_transaction_id"].string {
            return id
        }
        guard let path = PayPalWire.link("up", in: child).flatMap(WebAddress.init)?.path,
            path.hasPrefix(collection + "/")
        else { return nil }
        return String(path.dropFirst(collection.count + 1))
    }
}
