extension Date {
    /// UTC in whole seconds, such as `2026-01-31T09:30:00Z`.
    package var rfc3339: String { formatted(.iso8601) }

    /// Reads a time with or without a fraction, in UTC or at an offset.
    ///
    /// Foundation's parser is not used here because it ignores trailing text and reads April 31 as May 1.
    package init?(rfc3339 text: String) {
        guard text.utf8.count <= 64, text.utf8.allSatisfy({ $0 < 0x80 }) else { return nil }
        let shape: String = text.uppercased().map { $0.isNumber ? "0" : String($0) }.joined()
        let afterSeconds: Substring = shape.dropFirst(19)
        let zone: Substring = afterSeconds.hasPrefix(".0") ? afterSeconds.dropFirst().drop { $0 == "0" } : afterSeconds
        guard shape.hasPrefix("0000-00-00T00:00:00"), ["Z", "+00:00", "-00:00"].contains(zone) else { return nil }

        let fields: [Int] = text.prefix(19).split { !$0.isNumber }.compactMap { Int($0) }
        let offset: [Int] = zone == "Z" ? [0, 0] : text.suffix(5).split(separator: ":").compactMap { Int($0) }
        // Second 60 is a leap second.
        guard let days = Self.daysSince1970(year: fields[0], month: fields[1], day: fields[2]),
            let local = Self.minutes(hour: fields[3], minute: fields[4]), fields[5] <= 60,
            let ahead = Self.minutes(hour: offset[0], minute: offset[1]),
            let fraction = Double("0" + text.dropFirst(19).dropLast(zone.count))
        else { return nil }
        let minutes: Int = days * 1_440 + local + (zone.hasPrefix("-") ? ahead : -ahead)
        self = Date(timeIntervalSince1970: Double(minutes * 60 + fields[5])).addingTimeInterval(fraction)
    }

    private static func minutes(hour: Int, minute: Int) -> Int? {
        hour < 24 && minute < 60 ? hour * 60 + minute : nil
    }

    private static func daysSince1970(year: Int, month: Int, day: Int) -> Int? {
        let isLeapYear: Bool = year.isMultiple(of: year.isMultiple(of: 100) ? 400 : 4)
        let lengths: [Int] = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        guard (1...12).contains(month), (1...lengths[month - 1]).contains(day) else { return nil }
        return days(beforeYear: year) - days(beforeYear: 1970) + lengths.prefix(month - 1).reduce(day - 1, +)
    }

    private static func days(beforeYear year: Int) -> Int {
        let leapDays: Int = (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400
        return year * 365 + leapDays
    }
}
