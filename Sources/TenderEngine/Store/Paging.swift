import TenderCore

/// Which page of a list to give, newest first.
package struct Paging: Sendable {
    package static let largestLimit: Int = 100

    package var limit: Int
    /// The id of the last element of the page before.
    package var startingAfter: String?

    package init(limit: Int = Paging.largestLimit, startingAfter: String? = nil) {
        self.limit = limit
        self.startingAfter = startingAfter
    }
}

extension Engine {
    func page<Element>(
        of table: Table, where conditions: [Query.Condition], _ paging: Paging, order: Query.Order = .newestFirst,
        element: (Row) throws -> Element
    ) async throws -> Page<Element> {
        var query: Query = Query(table, where: conditions, order: order, limit: paging.limit + 1)
        if let id = paging.startingAfter {
            guard let last = try await store.row(id, in: table) else {
                throw Problem.invalid("starting_after", "`starting_after` must be an id from this list.")
            }
            let position: Cell = .integer(last.position)
            query.conditions.append(order == .newestFirst ? .below(.position, position) : .above(.position, position))
        }
        let rows: [Row] = try await store.select(query)
        return Page(data: try rows.prefix(paging.limit).map(element), hasMore: rows.count > paging.limit)
    }
}
