/// Runs many tasks, only ever one at a time, so that the caller alone decides how they interleave.
actor Turns {
    private var paused: [CheckedContinuation<Void, Never>] = []
    private var caller: CheckedContinuation<Void, Never>?

    var pausedCount: Int { paused.count }

    /// Returns when `work` ends or pauses.
    func start(_ work: @escaping @Sendable () async -> Void) async {
        await withCheckedContinuation { continuation in
            caller = continuation
            Task {
                await work()
                handBack()
            }
        }
    }

    /// Called by the running task. Returns when it is resumed.
    func pause() async {
        await withCheckedContinuation { continuation in
            paused.append(continuation)
            handBack()
        }
    }

    /// Returns when that task ends or pauses again.
    func resume(_ index: Int) async {
        await withCheckedContinuation { continuation in
            caller = continuation
            paused.remove(at: index).resume()
        }
    }

    private func handBack() {
        caller?.resume()
        caller = nil
    }
}
