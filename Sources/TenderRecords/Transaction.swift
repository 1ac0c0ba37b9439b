import TenderCore

/// Reads records, remembers their versions, and gathers changes for one commit. It holds no lock.
///
/// The commit fails if a record that was read has changed, or one that was missing has appeared. It cannot tell that a
/// query has new matches: for that, every writer of a match must `claim` the same name or `touch` the same record.
package final class Transaction {
    private struct Address: Hashable {
        let table: Table
        let key: String
    }

    package let shop: ShopContext
    /// One moment for all of its decisions.
    package let now: Date
    /// No commit of this decision has met a conflict yet, so it may guess what the commit will check anyway.
    package let isFirstTry: Bool
    /// The run of the database that its decisions hold for.
    package let run: String
    /// The request that it decides was carried out before a restore, and has only been recognized.
    package var isReplay: Bool = false
    package var followUps: [any FollowUp] = []

    private let store: any Store
    private let cache: RecordCache
    private var read: [Address: (version: Int, record: any Record)] = [:]
    private var missing: Set<Address> = []
    private var changed: [Address: any Record] = [:]
    private var deleted: [Row] = []
    /// In the order of their first change, which gives events their sequence.
    private var order: [Address] = []

    init(store: any Store, cache: RecordCache, shop: ShopContext, run: String, isFirstTry: Bool) {
        self.store = store
        self.cache = cache
        self.shop = shop
        self.run = run
        self.isFirstTry = isFirstTry
        now = shop.time.now
    }

    package var ids: DerivedIDs { DerivedIDs(store.lineage) }

    /// Derived from the key, if the request has one.
    package func newID<Subject>(_ prefix: String, for key: IdempotencyKey? = nil) -> Identifier<Subject> {
        key.map { ids.id(prefix, for: $0.name) } ?? shop.newID(prefix)
    }

    // MARK: Reading

    /// A record with this transaction's changes.
    package func get<Kind: Record>(_: Kind.Type, _ key: String) async throws -> Kind? {
        if let known: Kind = current(key) { return known }
        if let row = try await store.row(key, in: Kind.table) { return try remember(row) }
        missing.insert(Address(table: Kind.table, key: key))
        return nil
    }

    package func get<Kind: Record>(_: Kind.Type, _ id: some OpenSet) async throws -> Kind? {
        try await get(Kind.self, id.rawValue)
    }

    /// A record that must exist, and must be at the same version when the commit is made.
    /// - Throws: A 404 if there is none.
    package func require<Kind: Record>(_: Kind.Type, _ id: some OpenSet) async throws -> Kind {
        guard let record = try await get(Kind.self, id) else { throw Problem.notFound(Kind.noun) }
        return record
    }

    /// The records whose stored rows match, with this transaction's changes.
    package func all<Kind: Record>(_: Kind.Type, where conditions: Query.Condition...) async throws -> [Kind] {
        try await store.rows(in: Kind.table, where: conditions).map { try current($0.id) ?? remember($0) }
    }

    /// Stored rows that the commit does not check, for a query that a claim keeps true or that only finds ids.
    package func peek(_ query: Query) async throws -> [Row] { try await store.select(query) }

    /// For settings that a decision may read a moment late, such as tax rates. The commit checks none of it.
    package var unchecked: any RecordReader { store }

    /// Saves a read by taking a record to be as this server last wrote it. The record must then be put.
    package func assumeUnchanged<Kind: Record>(_: Kind.Type, _ id: some OpenSet) {
        guard isFirstTry, let entry = cache[id.rawValue] else { return }
        read[Address(table: Kind.table, key: id.rawValue)] = (entry.version, entry.record)
    }

    /// The same, for a record that was read from that row before the transaction began.
    package func assumeUnchanged<Kind: Record>(_ record: Kind, since row: Row) {
        if isFirstTry { read[Address(table: Kind.table, key: row.id)] = (row.version, record) }
    }

    /// The record as this transaction last saw it, with no call to the store.
    package func current<Kind: Record>(_ key: String) -> Kind? {
        let address = Address(table: Kind.table, key: key)
        return (changed[address] ?? read[address]?.record) as? Kind
    }

    // MARK: Writing

    /// Writes a record, on condition that it is still as it was read, or new if it was not read.
    package func put<Kind: Record>(_ record: Kind, with _: Kind.Permit) {
        let address = Address(table: Kind.table, key: record.key)
        if changed.updateValue(record, forKey: address) == nil { order.append(address) }
    }

    package func put<Kind: Record>(_ record: Kind) where Kind.Permit == Void { put(record, with: ()) }

    /// Raises a record's version, so that whoever has read it and then queried what hangs from it must look again.
    package func touch<Kind: Record>(_ record: Kind) where Kind.Permit == Void { put(record) }

    /// Removes a record that this transaction has read.
    package func delete<Kind: Record>(_ record: Kind) where Kind.Permit == Void {
        guard let version = read.removeValue(forKey: Address(table: Kind.table, key: record.key))?.version else {
            return
        }
        delete(Row(table: Kind.table, id: record.key, version: version, body: Data()))
    }

    /// Removes a row that was peeked at, on condition that it is unchanged.
    package func delete(_ stored: Row) {
        var row = stored
        row.isDeleted = true
        deleted.append(row)
    }

    /// Whether it stores a new record with that key.
    func creates(_ key: String) -> Bool { order.contains { $0.key == key && read[$0] == nil } }

    var hasChanges: Bool { !order.isEmpty || !deleted.isEmpty }

    func commit() async throws {
        guard store.lineage.run == run else { throw StoreError.conflict }
        try await store.commit(checks + deleted + order.compactMap { try changed[$0]?.row(replacing: read[$0]) })
        for (address, record) in changed where type(of: record).isCached {
            cache.note(record, storedAs: (read[address]?.version ?? 0) + 1)
        }
    }

    private var checks: [Row] {
        missing.union(read.keys).filter { changed[$0] == nil }.map { address in
            var row = Row(
                table: address.table, id: address.key, version: read[address]?.version ?? 0, body: Data())
            row.isOnlyChecked = true
            return row
        }
    }

    private func remember<Kind: Record>(_ row: Row) throws -> Kind {
        let address = Address(table: row.table, key: row.id)
        // Otherwise what was decided in its absence would overwrite it.
        guard !missing.contains(address) else { throw StoreError.conflict }
        let record: Kind = try cache.record(in: row)
        read[address] = (row.version, record)
        return record
    }
}

/// Work that a commit calls for, such as a call to a provider. It starts once the commit is on disk.
package protocol FollowUp: Sendable {
    /// Runs before the commit, and prevents it by throwing.
    func reserve() throws
    func run(in records: Transactor) async throws
}
