extension Date {
    /// UTC in whole seconds, such as `2026-01-31T09:30:00Z`.
    package var rfc3339: String { formatted(.iso8601) }

    /// Reads a time with or without a fraction, in UTC or at an offset.
    package init?(rfc3339 text: String) {
        // Foundation's parser ignores trailing text, so the shape is checked first.
        let shape: String = String(text.prefix(40).map { $0.isASCII && $0.isNumber ? "0" : $0 })
        let afterSeconds: Substring = shape.dropFirst(19)
        let hasFraction: Bool = afterSeconds.hasPrefix(".0")
        let zone: Substring = hasFraction ? afterSeconds.dropFirst().drop { $0 == "0" } : afterSeconds
        guard text.count < 40, shape.hasPrefix("0000-00-00T00:00:00"), ["Z", "+00:00", "-00:00"].contains(zone),
            let date = try? ISO8601FormatStyle(includingFractionalSeconds: hasFraction).parse(text)
        else { return nil }
        self = date
    }
}
