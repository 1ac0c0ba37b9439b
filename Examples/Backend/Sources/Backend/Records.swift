import Foundation

/// Values that are written once and kept on disk, a file each. In your database, this is a table with a primary key.
struct Records<Value: Codable>: Sendable {
    private let directory: String

    init(directory: String) throws {
        try FileManager.default.createDirectory(
            atPath: directory, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        self.directory = directory
    }

    func get(_ id: UUID) throws -> Value? {
        try FileManager.default.contents(atPath: path(of: id)).map { try JSONDecoder().decode(Value.self, from: $0) }
    }

    /// Returns once the id has a value on disk.
    /// - Returns: False if it already had one, which stays. Of several callers at once, one gets true.
    @discardableResult
    func insert(_ value: Value, for id: UUID) throws -> Bool {
        let draft: String = "\(directory)/.\(UUID())"
        defer { unlink(draft) }
        try JSONEncoder().encode(value).write(to: URL(fileURLWithPath: draft))
        try flush(draft)
        // A link appears whole or not at all, and never replaces a file.
        let isNew: Bool = link(draft, path(of: id)) == 0
        guard isNew || errno == EEXIST else { throw lastError }
        try flush(directory)
        return isNew
    }

    private func path(of id: UUID) -> String { "\(directory)/\(id).json" }

    private func flush(_ path: String) throws {
        let descriptor: Int32 = open(path, O_RDONLY)
        guard descriptor >= 0 else { throw lastError }
        defer { close(descriptor) }
        guard fsync(descriptor) == 0 else { throw lastError }
    }

    private var lastError: POSIXError { POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
}
