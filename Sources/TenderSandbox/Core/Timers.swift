import TenderCore

/// Things to do later, handed out earliest first, and in the order added when their times are equal.
struct Timers<Job> {
    private struct Entry {
        let due: Date
        let sequence: Int
        let job: Job

        func precedes(_ other: Entry) -> Bool { (due, sequence) < (other.due, other.sequence) }
    }

    /// A binary heap, so that a long load test does not slow down as timers pile up.
    private var heap: [Entry] = []
    private var added: Int = 0

    var count: Int { heap.count }

    mutating func add(_ job: Job, at due: Date) {
        added += 1
        heap.append(Entry(due: due, sequence: added, job: job))
        var child: Int = heap.count - 1
        while child > 0, heap[child].precedes(heap[(child - 1) / 2]) {
            heap.swapAt(child, (child - 1) / 2)
            child = (child - 1) / 2
        }
    }

    /// Removes and returns the earliest job that is due by `now`.
    mutating func takeNext(dueBy now: Date) -> Job? {
        guard let first = heap.first, first.due <= now else { return nil }
        heap.swapAt(0, heap.count - 1)
        heap.removeLast()
        var parent: Int = 0
        while true {
            var earliest: Int = parent
            for child in [2 * parent + 1, 2 * parent + 2] where child < heap.count {
                if heap[child].precedes(heap[earliest]) { earliest = child }
            }
            guard earliest != parent else { return first.job }
            heap.swapAt(parent, earliest)
            parent = earliest
        }
    }
}
