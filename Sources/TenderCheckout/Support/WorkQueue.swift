/// Runs asynchronous work one piece at a time, in the order asked.
@MainActor
final class WorkQueue {
    @TaskLocal private static var entered: Set<ObjectIdentifier> = []
    private var last: Task<Void, Never>?

    /// The work outlives its caller's cancellation, so that a view that goes away leaves nothing half done.
    func run<Value: Sendable>(_ work: @escaping @MainActor () async -> Value) async -> Value {
        // A delegate that calls back in would otherwise wait for itself.
        if Self.entered.contains(ObjectIdentifier(self)), depth > 0 { return await work() }
        let previous: Task<Void, Never>? = last
        let task: Task<Value, Never> = Task {
            await previous?.value
            return await work()
        }
        last = Task { _ = await task.value }
        return await task.value
    }

    private var depth: Int = 0

    /// Calls out to the app from within a piece of work, and lets that call add work without waiting its turn.
    func callingOut<Value: Sendable>(_ call: @escaping @MainActor () async -> Value) async -> Value {
        depth += 1
        defer { depth -= 1 }
        let task: Task<Value, Never> = Self.$entered.withValue(Self.entered.union([ObjectIdentifier(self)])) {
            Task { await call() }
        }
        return await task.value
    }
}
