import TenderCore
import TenderEngine
import Testing

@testable import TenderStore

struct CommitTests {
    private let folder: Folder
    private let store: SQLiteStore

    init() throws {
        folder = try Folder()
        store = try folder.open()
    }

    @Test func committingRaisesTheVersionAndKeepsThePosition() async throws {
        try await store.commit([row("a"), row("b")])
        try await store.commit([row("a", version: 1, body: "[2]")])
        let rows: [Row] = try await store.all()
        #expect(rows.map { "\($0.id) \($0.version) \($0.position) \($0.text)" } == ["a 2 1 [2]", "b 1 2 {}"])
    }

    @Test(arguments: [row("a"), row("a", version: 2), row("absent", version: 1), row("a", version: .max)])
    func oneConflictingRowWritesNothingAndUsesNoPosition(conflicting: Row) async throws {
        try await store.commit([row("a")])
        #expect(await store.failure(committing: [row("b"), row("e", in: .events), conflicting]) == .conflict)
        try await store.commit([row("c")])
        #expect(try await store.all().map { "\($0.id) \($0.version) \($0.position)" } == ["a 1 1", "c 1 2"])
        #expect(try await store.all(.events).isEmpty)
    }

    @Test func deletingTheNewestRowDoesNotFreeItsPosition() async throws {
        try await store.commit([row("a")])
        try await store.sql("DELETE FROM payments")
        try await store.commit([row("b")])
        #expect(try await store.all().map(\.position) == [2])
    }

    @Test func selectingFiltersOrdersAndLimits() async throws {
        try await store.commit((1...5).map { row("p\($0)", cells: [.amount: .integer($0), .status: .text("x")]) })
        try await store.commit([row("p3", version: 1, cells: [.amount: .integer(3)])])
        #expect(try await store.ids(where: .equal(.status, .text("x"))) == ["p5", "p4", "p2", "p1"])
        #expect(try await store.ids(where: .above(.amount, .integer(2)), .below(.position, .integer(4))) == ["p3"])
        #expect(try await store.select(Query(.payments, order: .oldestFirst, limit: 2)).map(\.id) == ["p1", "p2"])
        #expect(try await store.select(Query(.payments, limit: -1)).isEmpty)
    }

    @Test(arguments: ["", "a\0b", "'; DROP TABLE payments; --", "$1", "\u{FEFF}é👩‍👧", "007"])
    func anyTextIsKeptWhole(text: String) async throws {
        try await store.commit([row(text, cells: [.reference: .text(text)], body: text)])
        try await store.commit([row("a", cells: [.reference: .text("a")]), row("7")])
        #expect(try await store.ids(where: .equal(.reference, .text(text))) == [text])
        #expect(try await store.all().first?.body == Data(text.utf8))
    }

    @Test(arguments: Table.allCases)
    func theSchemaHasExactlyTheColumnsThatRowsFill(table: Table) async throws {
        let found: [[Cell?]] = try await store.sql("SELECT name FROM pragma_table_info('\(table.rawValue)')")
        let names: [String] = ["position", "id", "version", "due_at", "body"] + table.columns.map(\.rawValue)
        #expect(Set(found.joined()) == Set(names.map(Cell.text)))
    }

    @Test func aColumnThatTheTableLacksIsNamedInAnError() async throws {
        let expected: StoreError = .unavailable("The table claims has no cell named status.")
        let stray: Row = row("k", in: .claims, cells: [.status: .text("x")])
        #expect(await store.failure(committing: [row("a"), stray]) == expected)
        await #expect(throws: expected) {
            try await store.select(Query(.claims, where: [.equal(.status, .text("x"))], limit: 1))
        }
        #expect(try await store.all().isEmpty)
    }

    @Test func theLedgerRefusesChangesAndUnsoundEntries() async throws {
        let sound: [Column: Cell] = [.debit: .text("provider"), .credit: .text("sales"), .amount: .integer(1)]
        try await store.commit([row("l1", in: .ledger, cells: sound)])

        let rewrite: Row = row("l1", in: .ledger, version: 1, cells: sound)
        let refusal: StoreError = .unavailable("SQLite: the ledger is append-only.")
        #expect(await store.failure(committing: [rewrite]) == refusal)
        await #expect(throws: refusal) { try await store.sql("DELETE FROM ledger") }

        let flaws: [(Column, Cell?)] = [
            (.amount, .integer(0)), (.amount, .integer(-1)), (.amount, nil), (.credit, .text("provider")),
            (.debit, nil),
        ]
        for (column, cell) in flaws {
            var unsound: Row = row("l2", in: .ledger, cells: sound)
            unsound.cells[column] = cell
            #expect(await store.failure(committing: [row("a"), unsound])?.reason.contains("constraint") == true)
        }
        #expect(try await store.all(.ledger).map(\.version) == [1])
        #expect(try await store.all().isEmpty)
    }

    @Test func storesInMemoryWorkAndShareNothing() async throws {
        let store: SQLiteStore = try SQLiteStore(path: ":memory:", livemode: false)
        try await store.commit([row("a", due: 0)])
        #expect(await store.failure(committing: [row("a")]) == .conflict)
        #expect(try await store.lease(.payments, dueBy: time(0), until: time(9), limit: 1) == ["a"])
        try await store.scrub()
        #expect(try await SQLiteStore(path: ":memory:", livemode: true).all().isEmpty)
    }

    @Test func aClosedStoreRefusesCalls() async throws {
        try await store.commit([row("a")])
        await store.close()
        let closed: StoreError = .unavailable("SQLite: the store is closed.")
        #expect(await store.failure(committing: [row("b")]) == closed)
        await #expect(throws: closed) { try await store.all() }
    }
}
