/// Text in a fixed-width font, where an East Asian character or an emoji takes two columns.
extension StringProtocol {
    var columns: Int { reduce(0) { $0 + $1.columns } }

    /// Broken at spaces, and within a word that is longer than a line.
    func wrapped(to width: Int) -> [String] {
        var lines: [String] = []
        var rest: Substring = String(self)[...]
        while true {
            var used: Int = 0
            let fitting: Substring = rest.prefix { character in
                used += character.columns
                return used <= width
            }
            guard fitting.endIndex < rest.endIndex else { return lines + [String(rest)] }
            let end: String.Index = rest[...fitting.endIndex].lastIndex(of: " ") ?? fitting.endIndex
            // One character can be wider than a line, if it is a pile of vowel signs.
            lines.append(end == rest.startIndex ? "?" : String(rest[..<end]))
            rest = (end == rest.startIndex ? rest.dropFirst() : rest[end...]).drop { $0 == " " }
        }
    }
}

extension Character {
    fileprivate var columns: Int {
        if isASCII { return 1 }
        if unicodeScalars.contains(where: { $0.properties.isEmojiPresentation || $0 == "\u{FE0F}" }) { return 2 }
        // A mark with no letter to sit on, such as the Arabic number sign, is drawn in a column of its own.
        return max(unicodeScalars.reduce(0) { $0 + $1.columns }, 1)
    }
}

extension Unicode.Scalar {
    /// The blocks that are wide or full-width in Unicode's East_Asian_Width, a property that Swift does not offer.
    private static let wide: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3, 0xF900...0xFAFF,
        0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x1AFF0...0x1B2FF, 0x1F200...0x1F2FF,
        0x20000...0x3FFFD,
    ]

    fileprivate var columns: Int {
        let endsHangulSyllable: Bool = (0x1160...0x11FF).contains(value)
        if endsHangulSyllable || [.nonspacingMark, .enclosingMark, .format].contains(properties.generalCategory) {
            return 0
        }
        return Self.wide.contains { $0.contains(value) } ? 2 : 1
    }
}
