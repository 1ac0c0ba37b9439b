import TenderCore
import TenderEngine

extension PayPalConnector {
    /// Those that can be read. An app needs a permission of its own for disputes, and payments must work without it.
    func disputes(ofCapture capture: String) async -> [ProviderDispute] {
        let listing: Reading<JSON> = await client.get(
            PayPalResource.dispute.collection, query: [("disputed_transaction_id", capture)])
        guard case .found(let page) = listing else { return [] }
        var disputes: [ProviderDispute] = []
        // The list tells neither the outcome nor the deadline.
        for id in (page["items"].array ?? []).compactMap({ $0["dispute_id"].string }) {
            guard case .found(let dispute) = await client.get(.dispute, id),
                let amount = PayPalWire.money(dispute["dispute_amount"])
            else { continue }
            disputes.append(
                ProviderDispute(
                    providerID: id, amount: amount, status: Self.status(ofDispute: dispute),
                    reason: dispute["reason"].string, respondBy: PayPalWire.date(dispute["seller_response_due_date"])))
        }
        return disputes
    }

    private static func status(ofDispute dispute: JSON) -> Dispute.Status {
        switch (dispute["status"].string, dispute["dispute_outcome"]["outcome_code"].string) {
        case ("OPEN", _), ("WAITING_FOR_SELLER_RESPONSE", _): .needsResponse
        case ("RESOLVED", "RESOLVED_SELLER_FAVOUR"), ("RESOLVED", "RESOLVED_SELLER_FAVOR"): .won
        case ("RESOLVED", "RESOLVED_BUYER_FAVOUR"), ("RESOLVED", "RESOLVED_BUYER_FAVOR"): .lost
        case ("RESOLVED", _): .closed
        default: .underReview
        }
    }
}
