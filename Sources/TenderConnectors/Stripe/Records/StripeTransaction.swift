import TenderCore
import TenderProviders

/// A balance transaction. Its amounts are in the currency that the account settles in.
struct StripeTransaction {
    let json: JSON
    let amount: Money
    /// With whatever an application took.
    let fee: Money
    let net: Money

    /// Nil too for one that was not expanded, or is not there yet.
    init?(_ json: JSON) {
        guard let amount = StripeAmount.money(json["amount"], in: json["currency"]),
            let fee = StripeAmount.money(json["fee"], in: json["currency"]), let net = try? amount.subtracting(fee)
        else { return nil }
        self.json = json
        self.amount = amount
        self.fee = fee
        self.net = net
    }

    var type: String { json["type"].string ?? "unknown" }
    var isSale: Bool { type == "charge" || type == "payment" }
    var isPayout: Bool { type == "payout" || isReturnedPayout }
    var isReturnedPayout: Bool { type == "payout_cancel" || type == "payout_failure" }

    /// Stripe keeps reserves and the funds of issued cards in balances of their own.
    var movesPaymentsBalance: Bool {
        [nil, "payments", "refund_and_dispute_prefunding"].contains(json["balance_type"].string)
    }

    /// Stripe's own part of the fee, and an application's. The second can be told apart only in the payment's currency.
    func fees(ofPaymentIn currency: Currency) -> (own: Money, application: Money?) {
        let parts: [Money?] = (json["fee_details"].array ?? []).filter { $0["type"] == "application_fee" }
            .map { StripeAmount.money($0["amount"], in: json["currency"]) }
        guard !parts.isEmpty, fee.currency == currency, let application = Money.sum(parts, orZeroIn: currency),
            let own = try? fee.subtracting(application)
        else { return (fee, nil) }
        return (own, application)
    }
}

extension PaymentSnapshot {
    /// Fills in the fees and the net, unless the transactions do not yet cover all that was captured.
    mutating func settle(by transactions: [StripeTransaction]) {
        guard let currency = amount?.currency, !transactions.isEmpty,
            let gross = Money.sum(transactions.map(\.amount), orZeroIn: currency),
            gross.currency != currency || gross.minorUnits == captured
        else { return }
        let fees = transactions.map { $0.fees(ofPaymentIn: currency) }
        let applicationFees: [Money] = fees.compactMap(\.application)
        fee = Money.sum(fees.map(\.own), orZeroIn: currency)
        applicationFee = applicationFees.isEmpty ? nil : Money.sum(applicationFees, orZeroIn: currency)?.minorUnits
        net = Money.sum(transactions.map(\.net), orZeroIn: currency)
    }
}
