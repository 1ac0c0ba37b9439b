import TenderCore

extension PayPal {
    /// Saving the payer's wallet as part of an order.
    struct Vaulting {
        let payer: Payer
        let agreement: Agreement
        /// The reply said `APPROVED`, with the token to follow.
        let isLate: Bool
        var token: PaymentToken?
        /// Waiting for `/_sandbox/settle`.
        var isPending: Bool = false
    }
}

extension PayPalStandIn {
    /// The part that the reply to authorize or capture shows.
    func beginVaulting(for order: PayPal.Order) {
        let wasDeclined: Bool = order.hold?.state == .denied || order.captures.contains { $0.state == .declined }
        guard order.savesWallet, !wasDeclined, let payer = order.approval?.payer else { return }
        let attributes: JSON = order.wallet["attributes"]
        order.vaulting = PayPal.Vaulting(
            payer: payer, agreement: agreement(attributes["vault"], customer: attributes["customer"]),
            isLate: options.vaultsLate)
        if !options.vaultsLate { makeToken(for: order) }
    }

    /// The part that comes too late for that reply.
    func continueVaulting(for order: PayPal.Order) {
        guard order.vaulting != nil else { return }
        switch options.vaultWebhook {
        case .afterReply:
            settleVaulting(of: order, succeeds: true)
        case .beforeReply:
            settleVaulting(of: order, succeeds: true)
            context.deliversBeforeReply = true
        case .onSettle:
            order.vaulting?.isPending = true
        case .never:
            makeToken(for: order)
        }
    }

    /// PayPal has no event for a failure: the order just goes on saying what it said.
    func settleVaulting(of order: PayPal.Order, succeeds: Bool) {
        order.vaulting?.isPending = false
        guard succeeds else { return }
        makeToken(for: order)
        if let token = order.vaulting?.token { announce("CREATED", token, orderID: order.id) }
    }

    func json(_ vaulting: PayPal.Vaulting, in order: PayPal.Order) -> JSON {
        let parent: [JSON] = [link("up", order.path)]
        guard let token = vaulting.token, !vaulting.isLate || options.ordersShowLateTokens else {
            return ["status": "APPROVED", "links": parent]
        }
        return [
            "id": token.id, "status": "VAULTED", "customer": token.agreement.customer,
            "links": links(of: token) + parent,
        ]
    }

    private func makeToken(for order: PayPal.Order) {
        guard let vaulting = order.vaulting, vaulting.token == nil else { return }
        order.vaulting?.token = saveWallet(of: vaulting.payer, under: vaulting.agreement)
    }
}
