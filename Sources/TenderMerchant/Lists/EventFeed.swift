import TenderCore

/// Every event after a sequence number, oldest first, and then each new one as it happens.
///
/// It ends only by throwing: when its task is canceled, or the server stays out of reach. Store each event's
/// `sequence` along with your handling of it, and follow from there after a restart.
public struct EventFeed: AsyncSequence, Sendable {
    /// What a feed gives.
    public typealias Element = Event

    let events: TenderClient.Events
    let start: Int
    let pollInterval: Duration

    /// Starts after the sequence number that the feed was made with.
    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(feed: self) }

    /// A place in a feed. After an error, it goes on from where it was.
    public struct AsyncIterator: AsyncIteratorProtocol {
        private let feed: EventFeed
        private var unread: ArraySlice<Event> = []
        private var sequence: Int

        fileprivate init(feed: EventFeed) {
            self.feed = feed
            sequence = feed.start
        }

        /// Waits for the next event.
        public mutating func next() async throws -> Event? {
            while unread.isEmpty {
                unread = try await feed.events.list(afterSequence: sequence).page().data[...]
                sequence = unread.last?.sequence ?? sequence
                if unread.isEmpty { try await feed.events.connection.time.sleep(for: feed.pollInterval) }
            }
            return unread.popFirst()
        }
    }
}
