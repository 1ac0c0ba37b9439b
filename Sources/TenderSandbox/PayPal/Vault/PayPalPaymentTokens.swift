import TenderCore
import TenderHTTP

extension PayPalStandIn {
    func createPaymentToken(_ call: PayPal.Call) throws(PayPal.Refusal) -> HTTPResponse {
        try requireVault()
        let body: JSON = try call.body(.createPaymentToken)
        let setup: PayPal.SetupToken = try setupToken(body["payment_source"]["token"]["id"].string ?? "")
        guard let payer = setup.payer else {
            throw .unprocessable("PAYER_ACTION_REQUIRED", "The payer has not approved this setup token.")
        }
        guard !setup.isUsed else {
            throw .unprocessable("SETUP_TOKEN_ALREADY_TOKENIZED", "This setup token has been used.")
        }
        setup.isUsed = true
        let token: PayPal.PaymentToken = saveWallet(of: payer, under: setup.agreement)
        if options.vaultWebhook != .never { announce("CREATED", token) }
        return .json(json(token), status: 201)
    }

    func listPaymentTokens(_ call: PayPal.Call) throws(PayPal.Refusal) -> HTTPResponse {
        guard let customerID = call.query("customer_id") else {
            throw .invalid("MISSING_REQUIRED_PARAMETER", "This parameter is required.", at: "customer_id")
        }
        let size: Int = try call.query("page_size", in: 1...5) ?? 5
        let page: Int = try call.query("page", in: 1...10) ?? 1
        guard let tokens = vault.tokensByCustomer[customerID] else {
            throw PayPal.Refusal(status: 404, issue: nil, description: "This customer has never saved a wallet.")
        }
        let path: String = "/v3/vault/payment-tokens?customer_id=\(customerID)&page_size=\(size)&page="
        var links: [JSON] = [link("self", "\(path)\(page)")]
        if page * size < tokens.count { links.append(link("next", "\(path)\(page + 1)")) }
        var list: JSON = ["customer": ["id": customerID] as JSON, "links": links]
        let shown: [JSON] = tokens.dropFirst((page - 1) * size).prefix(size).map { json($0) }
        if !shown.isEmpty { list["payment_tokens"] = .array(shown) }
        if call.query("total_required")?.lowercased() == "true" {
            list["total_items"] = tokens.count.json
            list["total_pages"] = ((tokens.count + size - 1) / size).json
        }
        return .json(list)
    }

    /// Succeeds also when there is nothing to delete.
    func deletePaymentToken(_ call: PayPal.Call) -> HTTPResponse {
        if let token = try? paymentToken(call.id) {
            token.isDeleted = true
            vault.tokensByCustomer[token.agreement.customerID]?.removeAll { $0 === token }
            announce("DELETION-INITIATED", token)
            announce("DELETED", token)
        }
        return HTTPResponse(status: 204)
    }

    func paymentToken(_ id: String) throws(PayPal.Refusal) -> PayPal.PaymentToken {
        guard let token = vault.tokens[id], !token.isDeleted else {
            throw PayPal.Refusal(status: 404, issue: nil, description: "No payment token has this id.")
        }
        return token
    }

    func chargeableToken(_ id: String) throws(PayPal.Refusal) -> PayPal.PaymentToken {
        guard let token = vault.tokens[id] else { throw .unprocessable("INVALID_VAULT_ID", "No token has this id.") }
        guard !token.isDeleted else { throw .unprocessable("AGREEMENT_ALREADY_CANCELLED", "The token was deleted.") }
        return token
    }

    func json(_ token: PayPal.PaymentToken) -> JSON {
        [
            "id": token.id, "customer": token.agreement.customer, "links": links(of: token),
            "payment_source": token.agreement.paymentSource(of: token.payer),
        ]
    }

    func links(of token: PayPal.PaymentToken) -> [JSON] {
        let path: String = "/v3/vault/payment-tokens/\(token.id)"
        return [link("self", path), link("delete", path, method: "DELETE")]
    }

    func announce(_ change: String, _ token: PayPal.PaymentToken, orderID: String? = nil) {
        var resource: JSON = json(token)
        // No sample of this event has `merchant_customer_id`, so a receiver must not come to rely on it.
        resource["customer"] = ["id": token.agreement.customerID]
        if options.followsGuideQuirks {
            resource["time_created"] = .string(token.created.clockFace(hoursFromUTC: -7) + ".000PDT")
        } else {
            resource["create_time"] = .string(token.created.rfc3339)
        }
        if let orderID, options.vaultWebhookNamesOrder { resource["metadata"] = ["order_id": orderID] }
        announce("VAULT.PAYMENT-TOKEN.\(change)", .paymentToken, resource)
    }
}
