import TenderCore
import TenderEngine
import Testing

@testable import TenderStore

struct ScrubTests {
    private let folder: Folder
    private let store: SQLiteStore

    init() throws {
        folder = try Folder()
        store = try folder.open()
    }

    @Test(arguments: [1, 2000])
    func scrubbingLeavesNoTraceOfOverwrittenText(repeats: Int) async throws {
        let email: String = "ada@example.com"
        let body: String = String(repeating: email, count: repeats)
        try await store.commit([row("a", in: .customers, cells: [.reference: .text(email)], body: body)])
        try await store.commit([row("a", in: .customers, version: 1, body: "erased")])
        #expect(try folder.holds(email))

        try await store.scrub()
        #expect(try !folder.holds(email))
        #expect(try await store.all(.customers).map(\.text) == ["erased"])
    }

    /// Rows that grow and shrink make SQLite move their neighbors between pages, which can leave copies behind.
    @Test(arguments: [1, 2, 3])
    func scrubbingLeavesNoTraceOfRowsThatMovedBetweenPages(seed: Int) async throws {
        let count: Int = 600
        func personal(_ index: Int, version: Int) -> Row {
            let length: Int = 1 + (index * index * 31 + version * 17 + seed * index) % 60
            let reference: Cell = .text("ada@example.com \(index * 7919 % count)")
            let body: String = String(repeating: "ada@example.com ", count: length)
            return row("p\(index)", version: version, cells: [.reference: reference], body: body)
        }
        for version in 0..<4 {
            try await store.commit((0..<count).map { personal($0 * 7 % count, version: version) })
        }
        let filler: String = String(repeating: "-", count: 400)
        try await store.commit((0..<count).map { row("p\($0 * 11 % count)", version: 4, body: filler) })

        try await store.scrub()
        #expect(try !folder.holds("ada@example.com"))
        #expect(try await store.all().map(\.position) == Array(1...count))
    }
}
