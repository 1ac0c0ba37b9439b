import TenderCore
import TenderHTTP

extension PayPal.Refusal {
    static let instrumentDeclined: Self = .unprocessable("INSTRUMENT_DECLINED", "The payer's funding was declined.")
    static let transactionRefused: Self = .unprocessable("TRANSACTION_REFUSED", "PayPal refused the transaction.")
    static let duplicateInvoice: Self = .unprocessable("DUPLICATE_INVOICE_ID", "This invoice_id has been used before.")
}

extension PayPalStandIn {
    /// Authorizes or captures an approved order.
    func completeOrder(_ call: PayPal.Call, as action: PayPal.Order.Intent) throws(PayPal.Refusal) -> HTTPResponse {
        let order: PayPal.Order = try order(call.id)
        _ = try call.body(.object([:]))
        guard order.intent == action else {
            throw .unprocessable("ACTION_DOES_NOT_MATCH_INTENT", "The order's intent is \(order.intent.rawValue).")
        }
        try requireUnpaid(order)
        try requireGoodApproval(of: order)
        try checkInvoices(of: order.purchase)
        if action == .capture { try applyCaptureSwitch(to: order) }
        takePayment(for: order)
        beginVaulting(for: order)
        let reply: HTTPResponse = orderReply(order, to: call, status: 201)
        continueVaulting(for: order)
        return reply
    }

    func takePayment(for order: PayPal.Order) {
        order.status = .completed
        order.updated = context.now
        guard order.intent == .capture else { return placeHold(on: order) }
        for (index, unit) in order.purchase.units.enumerated() {
            addCapture(to: order, unit: index, amount: unit.amount, isFinal: true, invoiceID: nil)
        }
    }

    func requireUnpaid(_ order: PayPal.Order) throws(PayPal.Refusal) {
        guard order.status == .completed else { return }
        let issue: String = order.intent == .capture ? "ORDER_ALREADY_CAPTURED" : "ORDER_ALREADY_AUTHORIZED"
        throw .unprocessable(issue, "An order is paid only once.")
    }

    func checkInvoices(of purchase: PayPal.Purchase) throws(PayPal.Refusal) {
        let invoiceIDs: [String] = purchase.units.compactMap { $0.json["invoice_id"].string }
        guard !invoiceIDs.contains(where: isCaptured), Set(invoiceIDs).count == invoiceIDs.count else {
            throw .duplicateInvoice
        }
    }

    func isCaptured(invoiceID: String) -> Bool {
        capturesByInvoice[invoiceID].map { $0.state != .declined } ?? false
    }

    private func requireGoodApproval(of order: PayPal.Order) throws(PayPal.Refusal) {
        guard let approval = order.approval else {
            throw .unprocessable("ORDER_NOT_APPROVED", "The payer has not approved this order.")
        }
        if order.status != .approved || order.purchase.total > approval.total { throw askForApproval(of: order) }
        if approval.fundingDeclines { throw askForOtherFunding(for: order) }
    }

    private func applyCaptureSwitch(to order: PayPal.Order) throws(PayPal.Refusal) {
        switch options.capture {
        case .refused:
            throw .transactionRefused
        case .instrumentDeclined where !order.wasSentBack:
            order.wasSentBack = true
            throw askForOtherFunding(for: order)
        case .payerActionRequired where !order.wasSentBack:
            order.wasSentBack = true
            throw askForApproval(of: order)
        default:
            return
        }
    }

    private func askForApproval(of order: PayPal.Order) -> PayPal.Refusal {
        order.status = .payerActionRequired
        var refusal: PayPal.Refusal = .unprocessable("PAYER_ACTION_REQUIRED", "The payer must approve again.")
        refusal.links = [link("payer-action", order.approvalPath)]
        return refusal
    }

    /// The order stays `APPROVED`, but is declined until the payer has been back.
    private func askForOtherFunding(for order: PayPal.Order) -> PayPal.Refusal {
        order.approval?.fundingDeclines = true
        var refusal: PayPal.Refusal = .instrumentDeclined
        refusal.links = [link("redirect", order.approvalPath)]
        return refusal
    }
}
