/// A route's path, such as `/v1/payments/{id}/capture`.
package struct PathPattern: Sendable, ExpressibleByStringLiteral {
    package let text: String
    private let segments: [Substring]

    package init(stringLiteral text: String) {
        self.text = text
        segments = text.split(separator: "/")
    }

    /// The values that stand where the pattern has braces, in order, or nil if the path is another one.
    package func match(_ path: String) -> [String]? {
        let parts: [Substring] = path.split(separator: "/")
        guard parts.count == segments.count else { return nil }
        var values: [String] = []
        for (segment, part) in zip(segments, parts) {
            if segment.hasPrefix("{") {
                values.append(String(part))
            } else if segment != part {
                return nil
            }
        }
        return values
    }
}
