import TenderCore
import TenderProviders

// A cursor is the id of the last element that Stripe listed.
extension StripeConnector: StatementSource {
    /// A charge's balance transaction can be made this long after it.
    package var statementLag: Duration { .hours(1) }

    package func payouts(
        createdIn period: Range<Date>, after cursor: String?
    ) async -> ReadResult<ProviderPage<ProviderPayout>> {
        let query = StripeTime.filter(period) + ProviderPayout.stripeExpansions(under: "data.")
        return await page(of: "payouts", query, after: cursor, ProviderPayout.init(stripe:))
    }

    package func payout(_ known: ProviderPayout) async -> ReadResult<ProviderPayout> {
        await payout(id: known.providerID)
    }

    package func entries(inPayout id: String, after cursor: String?) async -> ReadResult<ProviderPage<ProviderEntry>> {
        await entries(matching: ["payout": id], after: cursor) { $0.isPayout && $0.sourceID == id }
    }

    package func entries(
        createdIn period: Range<Date>, after cursor: String?
    ) async -> ReadResult<ProviderPage<ProviderEntry>> {
        var returned: [String] = []
        let reading = await entries(matching: StripeTime.filter(period), after: cursor) { transaction in
            if transaction.isReturnedPayout, let id = transaction.sourceID { returned.append(id) }
            return transaction.isPayout
        }
        guard var page = reading.value else { return reading }
        for id in returned {
            switch await payout(id: id) {
            case .found(let payout): page.returnedPayouts.append(payout)
            case .missing: break
            case .unavailable(let reason): return .unavailable(reason)
            }
        }
        return .found(page)
    }

    package func balance(at time: Date?) async -> ReadResult<ProviderBalance> {
        do {
            return .found(try await StripeBalance(api: api, clock: accountTime).read(at: time))
        } catch {
            return error.reading()
        }
    }

    private func payout(id: String) async -> ReadResult<ProviderPayout> {
        let reply = await api.get(["payouts", id], ProviderPayout.stripeExpansions(under: ""))
        do {
            return .found(try ProviderPayout(stripe: reply.permittedObject()))
        } catch {
            return error.reading()
        }
    }

    private func entries(
        matching filter: StripeForm, after cursor: String?, leavingOut isLeftOut: (StripeTransaction) -> Bool
    ) async -> ReadResult<ProviderPage<ProviderEntry>> {
        await page(of: "balance_transactions", filter + ["expand[0]": "data.source"], after: cursor) {
            (json: JSON) throws(StripeReadError) -> ProviderEntry? in
            guard let transaction = StripeTransaction(json) else { throw .unreadable("balance transaction") }
            guard transaction.movesPaymentsBalance, !isLeftOut(transaction) else { return nil }
            return try transaction.entry()
        }
    }

    private func page<Item>(
        of list: String, _ query: StripeForm, after cursor: String?, _ item: (JSON) throws(StripeReadError) -> Item?
    ) async -> ReadResult<ProviderPage<Item>> {
        do {
            let page = try await api.page([list], query, after: cursor)
            return .found(ProviderPage(items: try page.items.map(item).compactMap { $0 }, next: page.next))
        } catch {
            return error.reading()
        }
    }
}
