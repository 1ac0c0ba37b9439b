import TenderCore

/// A route under `/v1`. Whatever is interpolated is escaped, so that an id cannot lead to another route.
struct Path: Sendable, ExpressibleByStringInterpolation {
    struct StringInterpolation: StringInterpolationProtocol {
        var text: String = ""

        init(literalCapacity: Int, interpolationCount: Int) {}

        mutating func appendLiteral(_ literal: String) { text += literal }
        mutating func appendInterpolation<Subject>(_ id: Identifier<Subject>) { text += escape(id.rawValue) }
    }

    private let route: String
    private var query: [String] = []

    init(stringLiteral route: String) { self.route = route }
    init(stringInterpolation: StringInterpolation) { route = stringInterpolation.text }

    /// Leaves out the fields that are nil.
    func filtered(by fields: KeyValuePairs<String, (any CustomStringConvertible)?>) -> Path {
        var path: Path = self
        path.query += fields.compactMap { name, value in value.map { "\(name)=\(Self.escape($0.description))" } }
        return path
    }

    func url(under base: String) throws(Problem) -> String {
        // No escape stops a URL library or a proxy from folding these segments away.
        let segments: [Substring] = route.split(separator: "/", omittingEmptySubsequences: false)
        guard Set(segments).isDisjoint(with: ["", ".", ".."]) else { throw .notFound("id") }
        return "\(base)/v1/\(route)" + (query.isEmpty ? "" : "?" + query.joined(separator: "&"))
    }

    private static func escape(_ text: String) -> String {
        text.utf8.map { byte -> String in
            switch Unicode.Scalar(byte) {
            case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~": String(Unicode.Scalar(byte))
            default: (byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
            }
        }.joined()
    }
}
