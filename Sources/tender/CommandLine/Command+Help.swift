extension Command {
    var help: String {
        let synopses: [String] = flags.count > 5 ? ["[OPTIONS]"] : flags.map { "[\($0.synopsis)]" }
        let list: String =
            subcommands.isEmpty ? "" : "Commands:\n" + Self.table(subcommands.map { ($0.name, $0.summary) })
        let usage: [String] = ["Usage: tender", name] + (subcommands.isEmpty ? positionals : ["COMMAND"]) + synopses
        let options: [(String, String)] = flags.map { flag in
            (flag.synopsis, flag.help + (flag.setting.map { " [\($0)]" } ?? ""))
        }
        let table: String = Self.table(options + [("--help", "Show this help")])
        return [usage.joined(separator: " "), summary + ".", details, list, "Options:\n" + table]
            .filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    static func overview(of commands: [Command]) -> String {
        """
        Usage: tender COMMAND [OPTIONS]

        Commands:
        \(table(commands.map { ($0.name, $0.summary) }))

        Options:
        \(table([("--help", "Show this help, or a command's own"), ("--version", "Show the version")]))
        """
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width: Int = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
    }
}

extension Flag {
    fileprivate var synopsis: String {
        switch value {
        case .none: "--\(name)"
        case .required(let placeholder): "--\(name) \(placeholder)"
        case .optional(let placeholder, _): "--\(name) [\(placeholder)]"
        }
    }
}
