import TenderCore
import TenderHTTP
import TenderSandbox

extension Command {
    static let sandbox: Command = Command(
        name: "sandbox",
        summary: "Run the providers' sandbox alone",
        details: """
            Point a provider's SDK at the printed URL with any test credential. The routes under /_sandbox move time,
            inject faults and show the books. Everything is kept in memory and is gone when the sandbox stops.
            """,
        flags: [.host, .port(default: 4243)]
    ) { arguments in
        let server: HTTPServer = try HTTPServer(host: arguments.host, port: arguments.port(default: 4243))
        let sandbox: Sandbox = Sandbox(
            origin: server.networkOrigin, time: SystemTime(), random: SystemRandom(), transport: CurlTransport())
        Shutdown.prepare()
        try server.start { await sandbox.handle($0) }
        let background: Task<Void, Never> = Task { await sandbox.run() }
        Console.out("Sandbox listening on \(server.networkOrigin)")

        await Shutdown.signal()
        await server.drain()
        background.cancel()
        await background.value
    }
}
