import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// Lists disputes, and takes the merchant's evidence and answer.
package struct Disputes: Feature {
    static let tables: [Table] = [.disputes]
    static let observer: (any PaymentObserver)? = DisputeObserver()

    private let records: Transactor
    private let answers: DisputeAnswers

    init(_ core: Core) {
        records = core.records
        answers = DisputeAnswers(core)
    }

    package var jobs: [JobHandler] {
        [
            JobHandler(.disputes) {
                try await answers.resume(Dispute.ID($0))
            } account: {
                try await records.get(DisputeRecord.self, $0)?.account
            }
        ]
    }

    package func get(_ id: Dispute.ID) async throws -> Dispute {
        let record = try await records.require(DisputeRecord.self, id)
        var dispute = record.view
        let payment = try await records.require(PaymentRecord.self, dispute.payment)
        if let limits = try? answers.responder(at: record.account).evidenceLimits, !payment.isErased {
            var fulfillment: Fulfillment?
            if let order = payment.checkout {
                fulfillment = try await records.get(CheckoutRecord.self, order)?.fulfillment
            }
            dispute.draftTracking = fulfillment?.tracking
            dispute.draft = EvidenceDraft(payment: payment.view, fulfillment: fulfillment).text(
                atMost: limits.textLength)
        }
        return dispute
    }

    /// What the provider takes, in a sentence.
    package func describeLimits(of id: Dispute.ID) async throws -> String {
        try await answers.responder(at: records.require(DisputeRecord.self, id).account).evidenceLimits.summary
    }

    /// Those that need a response come first, the soonest deadline at the top. The rest follow, newest first.
    package func list(
        payment: Payment.ID? = nil, status: Dispute.Status? = nil, _ paging: Paging = .init()
    ) async throws -> Page<Dispute> {
        let ofPayment: [Query.Condition] = payment.map { [.matching(.payment, $0)] } ?? []
        var urgent: [Dispute] = []
        if status == nil || status == .needsResponse {
            urgent = try await records.rows(in: .disputes, where: ofPayment + [.equal(.isAnswered, .flag(false))])
                .map { try DisputeRecord($0).view }
                .sorted { $0.respondBy ?? .distantFuture < $1.respondBy ?? .distantFuture }
        }
        var rest = paging
        if let last = paging.startingAfter {
            let index = urgent.firstIndex { $0.id.rawValue == last }
            urgent = index.map { Array(urgent[($0 + 1)...]) } ?? []
            if index != nil { rest.startingAfter = nil }
        }
        let conditions =
            ofPayment + [.equal(.isAnswered, .flag(true))] + (status.map { [.matching(.status, $0)] } ?? [])
        let others = try await records.page(of: .disputes, where: conditions, rest) { try DisputeRecord($0).view }
        let all = urgent + others.data
        return Page(data: Array(all.prefix(paging.limit)), hasMore: all.count > paging.limit || others.hasMore)
    }

    /// Sends nothing. A part that is nil stays as it was.
    package func stage(
        _ change: Dispute.Evidence, for id: Dispute.ID, key: IdempotencyKey?
    ) async throws -> Reply<Dispute> {
        try await records.idempotent(key) { transaction in
            var record = try await transaction.require(DisputeRecord.self, id)
            try record.requireNoPendingAnswer()
            guard record.dispute.status == .needsResponse else { throw Problem.notOpen(record.dispute) }
            let evidence = (record.evidence ?? Dispute.Evidence()).changed(by: change)
            let files = try await check(evidence, of: record, in: transaction)
            guard evidence != record.evidence else { return id }
            record.evidence = evidence
            record.files += files.filter { !record.files.contains($0) }
            record.save(in: transaction)
            return id
        } result: {
            try await get($0)
        }
    }

    /// Submits the staged evidence, or accepts the dispute. Either is final.
    package func answer(_ id: Dispute.ID, with kind: Dispute.Response.Kind, key: IdempotencyKey) async throws -> Reply<
        Dispute
    > {
        let stored: Reply<DisputeRecord> = try await records.idempotent(key) {
            try await answers.progressIfAllowed(kind, records.require(DisputeRecord.self, id))
        } decide: { progress, transaction in
            var record = try await transaction.require(DisputeRecord.self, id)
            try record.requireNoPendingAnswer()
            if kind == .submit {
                guard let evidence = record.evidence, evidence != Dispute.Evidence() else {
                    throw Problem.conflict(.evidenceMissing, "Nothing is staged. Add text, tracking or a file first.")
                }
                _ = try await check(evidence, of: record, in: transaction)
            }
            record.response = Dispute.Response(type: kind, status: .processing, createdAt: transaction.now)
            record.pending = DisputeRecord.PendingAnswer(
                key: String(key.name.prefix(16)), answersBefore: progress.answers ?? 0,
                dueAt: transaction.now + DisputeAnswers.longestTry)
            transaction.put(record)

            return id
        } result: {
            try await records.require(DisputeRecord.self, $0)
        }
        if !stored.isReplay { try await answers.send(stored.value, isFirstTry: true) }
        return Reply(value: try await get(id), isReplay: stored.isReplay)
    }

    /// - Returns: Its files, which are now kept.
    private func check(
        _ evidence: Dispute.Evidence, of record: DisputeRecord, in transaction: Transaction
    ) async throws -> [StoredFile.ID] {
        let limits = try answers.responder(at: record.account).evidenceLimits
        try limits.check(evidence)
        var files: [StoredFile] = []
        for (index, id) in (evidence.files ?? []).enumerated() {
            files.append(try await Files.keep(id, for: .disputeEvidence, param: "files[\(index)]", in: transaction))
        }
        try limits.check(files)
        return files.map(\.id)
    }
}

extension Problem {
    static func notOpen(_ dispute: Dispute, status: Dispute.Status? = nil) -> Problem {
        let status = status ?? dispute.status
        let cause =
            status == .needsResponse ? "The provider does not allow that at this stage." : "Its status is \(status)."
        return .conflict(.disputeNotOpen, "This dispute cannot be answered so. " + cause, payment: dispute.payment)
    }
}
