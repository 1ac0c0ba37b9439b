import TenderCore
import TenderEngine
import Testing

@testable import TenderStore

struct LeaseTests {
    private let folder: Folder
    private let store: SQLiteStore

    init() throws {
        folder = try Folder()
        store = try folder.open()
    }

    @Test func leasingTakesTheLongestOverdueUntilTheExpiry() async throws {
        try await store.commit([
            row("now", due: 5), row("oldest", due: 1), row("soon", due: 5.001), row("never"), row("old", due: 2),
        ])
        #expect(try await store.lease(.payments, dueBy: time(5), until: time(60), limit: 2) == ["oldest", "old"])
        #expect(try await store.lease(.payments, dueBy: time(5), until: time(90), limit: 9) == ["now"])
        #expect(try await store.lease(.payments, dueBy: time(59), until: time(90), limit: 9) == ["soon"])
        #expect(try await store.lease(.payments, dueBy: time(60), until: time(90), limit: 9) == ["oldest", "old"])
        #expect(try await store.all().allSatisfy { $0.version == 1 })
    }

    @Test func committingWithNoDueTimeEndsTheJob() async throws {
        try await store.commit([row("done", due: 0), row("far", due: .infinity), row("past", due: -.infinity)])
        try await store.commit([row("done", version: 1)])
        #expect(try await store.lease(.payments, dueBy: .distantFuture, until: time(0), limit: 9) == ["past"])
    }

    @Test func anIdlePollWritesNothingAndNeedsNoLock() async throws {
        try await store.commit([row("a", due: 10)])
        let other: SQLiteConnection = try SQLiteConnection(path: folder.database)
        try other.run("BEGIN IMMEDIATE")
        let log: Data = try #require(try folder.contents()["tender.db-wal"])
        #expect(try await store.lease(.payments, dueBy: time(9), until: time(60), limit: 9).isEmpty)
        #expect(try folder.contents()["tender.db-wal"] == log)
        other.close()
    }

    @Test func twoStoresNeverLeaseTheSameRow() async throws {
        let second: SQLiteStore = try folder.open()
        let ids: [String] = (0..<60).map { "p\($0)" }
        try await store.commit(ids.map { row($0, due: 0) })
        let leased: [String] = try await withThrowingTaskGroup(of: [String].self) { group in
            for poll in 0..<30 {
                let server: SQLiteStore = poll.isMultiple(of: 2) ? store : second
                group.addTask { try await server.lease(.payments, dueBy: time(0), until: time(60), limit: 3) }
            }
            return try await group.reduce([], +)
        }
        #expect(leased.sorted() == ids.sorted())
        await second.close()
    }
}
