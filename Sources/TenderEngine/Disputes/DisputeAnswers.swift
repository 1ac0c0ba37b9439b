import TenderCore
import TenderPayments
import TenderProviders
import TenderRecords

/// Gets a stored answer to its provider once. After any try that may have arrived, the provider is read before another.
struct DisputeAnswers: Sendable {
    /// Uploads are slow, and no other server takes an answer up within this time.
    static let longestTry: Duration = .minutes(5)

    private let records: Transactor
    private let accounts: Accounts
    private let providers: ProviderReads
    private let files: Files

    init(_ core: Core) {
        records = core.records
        accounts = core.accounts
        providers = core.payments.providers
        files = Files(core)
    }

    func responder(at account: String) throws(Problem) -> any DisputeResponder {
        guard let responder = try accounts.connector(for: account) as? any DisputeResponder else {
            throw .invalid(nil, "A dispute at \(account) is answered in its own portal.", code: .notSupported)
        }
        return responder
    }

    func progressIfAllowed(_ kind: Dispute.Response.Kind, _ record: DisputeRecord) async throws -> DisputeProgress {
        try record.requireNoPendingAnswer()
        let progress = try await read(record).answer(else: .notFound("dispute"))
        guard progress.allows(kind) else {
            try await providers.refresh(record.dispute.payment)
            throw Problem.notOpen(record.dispute, status: progress.status)
        }
        return progress
    }

    /// The job of an answer whose last try was cut short or went unanswered.
    func resume(_ id: Dispute.ID) async throws {
        let claimed: DisputeRecord? = try await records.transact { transaction in
            guard var record = try await transaction.get(DisputeRecord.self, id), let due = record.pending?.dueAt,
                due <= transaction.now
            else { return nil }
            record.pending?.dueAt = transaction.now + Self.longestTry
            transaction.put(record)
            return record
        }
        if let claimed { try await send(claimed, isFirstTry: false) }
    }

    func send(_ record: DisputeRecord, isFirstTry: Bool) async throws {
        guard let pending = record.pending, let kind = record.response?.type else { return }
        var verdict = try await judge(record, refusal: nil, isFirstTry: isFirstTry)
        if verdict == .unsent {
            let responder = try responder(at: record.account)
            let id = record.dispute.providerID
            let outcome =
                if kind == .submit {
                    await responder.submit(try await evidence(of: record), toDispute: id, key: pending.key)
                } else {
                    await responder.accept(dispute: id, key: pending.key)
                }
            switch outcome {
            case .done: verdict = .arrived
            // An earlier try that has landed since would be the cause.
            case .refused(let reason): verdict = try await judge(record, refusal: reason, isFirstTry: isFirstTry)
            case .unknown: verdict = try await judge(record, refusal: nil)
            case .notNow: break
            }
        }
        try await note(verdict, of: record)
    }

    private enum Verdict: Equatable {
        case arrived, unsent, unread, unknowable
        case failed(String)
    }

    private func judge(_ record: DisputeRecord, refusal: String?, isFirstTry: Bool = false) async throws -> Verdict {
        guard let pending = record.pending, let kind = record.response?.type else { return .unread }
        switch try await read(record) {
        case .unavailable: return .unread
        case .missing: return .failed("The provider no longer has this dispute.")
        case .found(let progress):
            // With no try in doubt, evidence that shows was uploaded but never submitted.
            if kind == .submit, progress.answers == nil, !isFirstTry { return .unknowable }
            if progress.shows(kind, answersBefore: pending.answersBefore) { return .arrived }
            if let refusal { return .failed(refusal) }
            return progress.allows(kind) ? .unsent : .failed("The dispute was \(progress.status) before it arrived.")
        }
    }

    private func note(_ verdict: Verdict, of sent: DisputeRecord) async throws {
        try await records.transact { transaction in
            var record = try await transaction.require(DisputeRecord.self, sent.dispute.id)
            guard var pending = record.pending, pending.key == sent.pending?.key else { return }
            switch verdict {
            case .unsent, .unread:
                pending.tries += 1
                pending.dueAt = transaction.now + Schedule.lease + Schedule.backoff(afterTries: pending.tries)
                record.pending = pending
                return pending.tries == 1 ? record.save(in: transaction) : transaction.put(record)
            case .arrived:
                record.response?.status = .succeeded
                // An answer can cost a fee that only the statement tells of.
                try await Statements.readSoon(record.account, in: transaction)
            case .unknowable:
                record.response?.status = .unknown
                record.response?.message = "The dispute has ended, and its provider does not say whether this arrived."
                try await Statements.readSoon(record.account, in: transaction)
            case .failed(let reason):
                record.response?.status = .failed
                record.response?.message = reason
            }
            record.pending = nil
            record.save(in: transaction)
        }
        if verdict != .unsent, verdict != .unread { try await providers.refresh(sent.dispute.payment) }
    }

    private func read(_ record: DisputeRecord) async throws -> ReadResult<DisputeProgress> {
        try await responder(at: record.account).progress(ofDispute: record.dispute.providerID)
    }

    private func evidence(of record: DisputeRecord) async throws -> ProviderEvidence {
        var evidence = ProviderEvidence(
            text: record.evidence?.text, carrier: record.evidence?.tracking?.carrier,
            trackingNumber: record.evidence?.tracking?.number)
        for id in record.evidence?.files ?? [] {
            // One that another buyer's erasure has just deleted must not hold the rest up past the deadline.
            guard let file = try await records.get(FileRecord.self, id)?.file else { continue }
            evidence.files.append(
                .init(id: id.rawValue, name: file.plainName, type: file.type, bytes: try await files.contents(of: id)))
        }
        return evidence
    }
}

extension DisputeProgress {
    fileprivate func allows(_ kind: Dispute.Response.Kind) -> Bool { kind == .submit ? takesEvidence : canBeAccepted }

    fileprivate func shows(_ kind: Dispute.Response.Kind, answersBefore: Int) -> Bool {
        guard kind == .submit else { return status == .lost }
        return answers ?? 0 > answersBefore || (!takesEvidence && status == .underReview)
    }
}
