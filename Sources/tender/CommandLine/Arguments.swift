/// What followed a command's name, checked against what the command takes.
///
/// Errors name flags but never repeat their values, which may be secrets.
struct Arguments: Sendable {
    /// As many as the command names.
    private(set) var positionals: [String] = []
    /// The values of the flags that override a setting, by the setting's name.
    private(set) var settings: [String: (value: String, flag: String)] = [:]
    private var values: [String: String] = [:]

    init(_ words: [String], for command: Command) throws(UsageError) {
        var rest: ArraySlice<String> = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                positionals += rest
                break
            } else if Self.isFlag(word) {
                try readFlag(word, rest: &rest, of: command)
            } else {
                positionals.append(word)
            }
        }
        if let missing = command.positionals.dropFirst(positionals.count).first {
            throw UsageError("\(missing) is missing")
        }
        guard positionals.count == command.positionals.count else {
            let expected: String = command.positionals.isEmpty ? "flags" : command.positionals.joined(separator: " ")
            throw UsageError("too many arguments: \(command.name) takes only \(expected)")
        }
    }

    /// A flag's value, by its name without the dashes.
    subscript(name: String) -> String? { values[name] }

    func has(_ name: String) -> Bool { values[name] != nil }

    var host: String { self[Flag.host.name] ?? "127.0.0.1" }

    func port(_ name: String = "port", default standard: Int) throws(UsageError) -> Int {
        try integer(name, in: 0...65_535) ?? standard
    }

    func integer(_ name: String, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
        guard let text = self[name] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw UsageError("--\(name) must be a whole number from \(range.lowerBound) to \(range.upperBound)")
        }
        return number
    }

    private mutating func readFlag(
        _ word: String, rest: inout ArraySlice<String>, of command: Command
    ) throws(UsageError) {
        let spelling: Substring = word.prefix { $0 != "=" }
        guard let flag = command.flags.first(where: { "--\($0.name)" == spelling }) else {
            throw UsageError("unknown flag \(spelling)")
        }
        guard !has(flag.name) else { throw UsageError("\(spelling) is given twice") }
        var value: String? = word.contains("=") ? String(word.dropFirst(spelling.count + 1)) : nil
        if value == nil, flag.value != .none, let next = rest.first, !Self.isFlag(next) { value = rest.popFirst() }

        switch (flag.value, value) {
        case (.none, nil): value = ""
        case (.none, _): throw UsageError("\(spelling) takes no value")
        case (.optional(_, let implied), nil): value = implied
        case (_, nil), (_, ""): throw UsageError("\(spelling) needs a value")
        default: break
        }
        values[flag.name] = value
        if let setting = flag.setting, let value { settings[setting] = (value, String(spelling)) }
    }

    /// A lone dash and a negative number are values.
    private static func isFlag(_ word: String) -> Bool {
        word.hasPrefix("-") && word != "-" && Int(word) == nil
    }
}
