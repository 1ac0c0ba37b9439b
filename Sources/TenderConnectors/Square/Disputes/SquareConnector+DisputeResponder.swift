import TenderCore
import TenderProviders

extension SquareConnector: DisputeResponder {
    /// Square publishes no sizes, so those are Tender's own.
    package var evidenceLimits: EvidenceLimits {
        EvidenceLimits(
            fileTypes: ["application/pdf", "image/heic", "image/heif", "image/jpeg", "image/png", "image/tiff"],
            fileCount: 10, bytesPerFile: 5_000_000, bytesInAll: 20_000_000, textLength: 5_000)
    }

    package func progress(ofDispute id: String) async -> ReadResult<DisputeProgress> {
        do {
            let status = try await ProviderDispute(square: api.get(["disputes", id]).object("dispute")).status
            // Square does not count answers. A second request for evidence starts from nothing again, so the worst
            // that can follow is that it too gets the first one's evidence.
            var answers: Int? = status == .underReview ? 1 : 0
            if status == .won || status == .lost {
                // A dispute can end unanswered, and uploaded evidence looks the same as submitted evidence.
                let evidence = try await api.pages(of: "evidence") {
                    await api.get(["disputes", id, "evidence"], cursor: $0)
                }
                if !evidence.isEmpty { answers = nil }
            }
            return .found(
                DisputeProgress(
                    status: status, takesEvidence: status == .needsResponse, canBeAccepted: status == .needsResponse,
                    answers: answers))
        } catch {
            return error.reading()
        }
    }

    package func submit(_ evidence: ProviderEvidence, toDispute id: String, key: String) async -> DisputeOutcome {
        var upload = SquareEvidenceUpload(api: api, dispute: id, key: key)
        let outcome: DisputeOutcome
        do {
            try await upload.send(evidence)
            outcome = await api.post(["disputes", id, "submit-evidence"]).disputeOutcome
        } catch {
            outcome = if case .rejected = error { .refused(error.description) } else { .notNow(error.description) }
        }
        // Square submits all that it holds, so this would go to the bank with the merchant's next answer.
        if case .refused = outcome { await upload.takeBack() }
        return outcome
    }

    package func accept(dispute id: String, key: String) async -> DisputeOutcome {
        await api.post(["disputes", id, "accept"]).disputeOutcome
    }
}

extension SquareReply {
    fileprivate var disputeOutcome: DisputeOutcome {
        switch self {
        case .done: .done
        case .rejected: .refused(description)
        case .notNow: .notNow(description)
        case .unknown: .unknown(description)
        }
    }
}
