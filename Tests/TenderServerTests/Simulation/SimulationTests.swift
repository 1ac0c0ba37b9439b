import TenderCore
import Testing

struct SimulationTests {
    private static let environment: [String: String] = ProcessInfo.processInfo.environment
    private static let firstSeed: UInt64? = environment["TENDER_SIMULATION_SEED"].flatMap { UInt64($0) }
    private static let seedCount: UInt64? = environment["TENDER_SIMULATION_SEEDS"].flatMap { UInt64($0) }

    @Test func randomPaymentsUnderFaultsKeepEveryPromise() async throws {
        let isReplay: Bool = Self.firstSeed != nil && Self.seedCount == nil
        var total: Simulation.Report = Simulation.Report()
        for offset in 0..<(Self.seedCount ?? (isReplay ? 1 : 4)) {
            let seed: UInt64 = (Self.firstSeed ?? 1) &+ offset
            let report: Simulation.Report = try await Simulation.run(seed: seed)
            if isReplay { print(report.trace.joined(separator: "\n")) }
            for violation in report.violations { Issue.record("Seed \(seed): \(violation)") }
            total.payments += report.payments
            total.flagged += report.flagged
            total.tally.merge(report.tally, uniquingKeysWith: +)
        }
        #expect(total.payments > 0)
        guard Self.seedCount != nil else { return }
        for (name, count) in total.tally.sorted(by: <) { print("\(name): \(count)") }
        print("\(total.payments) payments, \(total.flagged) of them unsettled and flagged")
    }

    @Test func theSameSeedGivesTheSameRun() async throws {
        let first: Simulation.Report = try await Simulation.run(seed: 5)
        let second: Simulation.Report = try await Simulation.run(seed: 5)

        #expect(first.tally["pause", default: 0] > 0)
        #expect(zip(first.trace, second.trace).first(where: !=).map { [$0, $1] } == nil)
        #expect(first.trace.count == second.trace.count)
    }
}
