#if canImport(Glibc)
import Glibc
#else
import Darwin
#endif

@main
enum Tender {
    static let version: String = "0.1.0"

    static func main() async {
        exit(await run(Array(CommandLine.arguments.dropFirst())))
    }

    /// Returns the exit status: 0, 1 for a failure, or 2 for a wrong command line.
    static func run(
        _ words: [String], commands: [Command] = Command.all,
        out: (String) -> Void = Console.out, err: (String) -> Void = Console.err
    ) async -> Int32 {
        let asksForHelp: Bool =
            words.first == "help" || words.prefix { $0 != "--" }.contains { ["--help", "-h"].contains($0) }
        let name: String? = words.first { !["help", "--help", "-h"].contains($0) }
        guard let name else {
            if asksForHelp { out(Command.overview(of: commands)) } else { err(Command.overview(of: commands)) }
            return asksForHelp ? 0 : 2
        }
        if name == "--version" {
            out("tender \(version)")
            return 0
        }
        guard let command = commands.first(where: { $0.name == name }) else {
            let kind: String = name.hasPrefix("-") ? "flag" : "command"
            err("tender: unknown \(kind) \(name.prefix { $0 != "=" })\n\n\(Command.overview(of: commands))")
            return 2
        }
        if asksForHelp {
            out(command.help)
            return 0
        }
        do {
            try await command.run(Arguments(Array(words.dropFirst()), for: command))
            return 0
        } catch let error as UsageError {
            err("tender \(name): \(error)\nSee 'tender \(name) --help'.")
            return 2
        } catch {
            err("tender \(name): \(error)")
            return 1
        }
    }
}
