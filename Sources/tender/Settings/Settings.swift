import TenderCore

/// Named values from flags, then the environment, then `.env`. An empty value counts as not set.
struct Settings: Sendable {
    private var entries: [String: (value: String, source: String)] = [:]

    init(arguments: Arguments? = nil, environment: [String: String] = [:], dotEnv: DotEnv = DotEnv()) {
        for entry in dotEnv.entries { entries[entry.name] = (entry.value, ".env line \(entry.line)") }
        for (name, value) in environment where !value.isEmpty { entries[name] = (value, "the environment") }
        for (name, given) in arguments?.settings ?? [:] { entries[name] = (given.value, given.flag) }
    }

    /// Reads this process's environment, and `.env` in the working directory if there is one.
    static func load(_ arguments: Arguments) throws(SettingError) -> Settings {
        Settings(
            arguments: arguments, environment: ProcessInfo.processInfo.environment, dotEnv: try DotEnv(path: ".env"))
    }

    /// Without the space around it: a secret read from a file often ends in a line break.
    subscript(name: String) -> String? {
        guard let value = entries[name]?.value[...].trimmed, !value.isEmpty else { return nil }
        return String(value)
    }

    /// The names of the `TENDER_` settings that are set, in order.
    var names: [String] { entries.keys.filter { $0.hasPrefix("TENDER_") && self[$0] != nil }.sorted() }

    func required(_ name: String) throws(SettingError) -> String {
        guard let value = self[name] else { throw SettingError("\(name) is not set in the environment or in .env") }
        return value
    }

    /// The items of a comma-separated value, such as the old and the new key during a rotation.
    func list(_ name: String) -> [String] {
        (self[name] ?? "").split(separator: ",").map { String($0.trimmed) }.filter { !$0.isEmpty }
    }

    /// Reads a value that may be unset. `expected` finishes the sentence "NAME must be ...".
    func value<Value>(_ name: String, expected: String, _ parse: (String) -> Value?) throws(SettingError) -> Value? {
        guard let text = self[name] else { return nil }
        guard let value = parse(text) else { throw invalid(name, "must be \(expected)") }
        return value
    }

    /// An error that names the setting and where it came from, but not its value.
    func invalid(_ name: String, _ problem: String) -> SettingError {
        SettingError("\(name)\(entries[name].map { " (from \($0.source))" } ?? "") \(problem)")
    }
}

struct SettingError: Error, Equatable, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

extension Substring {
    var trimmed: Substring {
        var text: Substring = drop(while: \.isWhitespace)
        while text.last?.isWhitespace == true { text.removeLast() }
        return text
    }
}
