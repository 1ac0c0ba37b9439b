import TenderCore

/// An event, stored in the same commit as the change it tells of. Its row's position is its sequence.
struct EventRecord: Record {
    static let table: Table = .events

    var event: Event
    let payment: Payment.ID?
    /// Whose personal data it may hold.
    let customer: Customer.ID?

    var key: String { event.id.rawValue }
    var dueAt: Date? { nil }
    var cells: [Column: Cell?] { [.payment: Cell(payment), .customer: Cell(customer)] }
}

extension Engine {
    /// Newest first, or oldest first after a sequence number.
    package func events(
        payment: Payment.ID? = nil, afterSequence: Int? = nil, _ paging: Paging = Paging()
    ) async throws -> Page<Event> {
        let conditions: [Query.Condition?] = [
            payment.map { .matching(.payment, $0) }, afterSequence.map { .above(.position, .integer($0)) },
        ]
        let order: Query.Order = afterSequence == nil ? .newestFirst : .oldestFirst
        return try await page(of: .events, where: conditions.compactMap { $0 }, paging, order: order) { row in
            var event: Event = try EventRecord(row).event
            event.sequence = row.position
            return event
        }
    }

    func announce(
        _ type: EventType, _ subject: Event.Subject, payment: Payment.ID? = nil, customer: Customer.ID?,
        in transaction: Transaction
    ) {
        let event: Event = Event(
            id: newID("evt"), type: type, livemode: livemode, sequence: 0, createdAt: transaction.now, data: subject)
        transaction.put(EventRecord(event: event, payment: payment, customer: customer))
    }
}
