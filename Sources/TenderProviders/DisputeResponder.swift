import TenderCore

/// A connector whose provider lets a dispute be answered. Disputes are named by the provider's ids.
package protocol DisputeResponder: Sendable {
    var evidenceLimits: EvidenceLimits { get }

    /// What the provider allows now, which also tells whether an answer whose reply was lost arrived.
    func progress(ofDispute id: String) async -> ReadResult<DisputeProgress>

    /// Uploads the evidence and submits it, which may take several calls. Under the same key, what an earlier try
    /// uploaded is not shown to the bank twice.
    func submit(_ evidence: ProviderEvidence, toDispute id: String, key: String) async -> DisputeOutcome

    /// Gives the dispute up for good.
    func accept(dispute id: String, key: String) async -> DisputeOutcome
}

/// What one provider takes as evidence.
package struct EvidenceLimits: Sendable {
    /// Such as `application/pdf`.
    package var fileTypes: Set<String>
    package var fileCount: Int
    package var bytesPerFile: Int
    package var bytesInAll: Int
    /// In UTF-16 units, which no provider's count of characters exceeds.
    package var textLength: Int

    package init(fileTypes: Set<String>, fileCount: Int, bytesPerFile: Int, bytesInAll: Int, textLength: Int) {
        self.fileTypes = fileTypes
        self.fileCount = fileCount
        self.bytesPerFile = bytesPerFile
        self.bytesInAll = bytesInAll
        self.textLength = textLength
    }
}

package struct DisputeProgress: Equatable, Sendable {
    package var status: Dispute.Status
    package var takesEvidence: Bool
    package var canBeAccepted: Bool
    /// Rises with each answer that the provider has taken, so a second request for evidence is not taken for the first.
    /// Nil if the provider no longer shows whether it took one.
    package var answers: Int?

    package init(status: Dispute.Status, takesEvidence: Bool, canBeAccepted: Bool, answers: Int?) {
        self.status = status
        self.takesEvidence = takesEvidence
        self.canBeAccepted = canBeAccepted
        self.answers = answers
    }
}

/// An answer within the provider's `EvidenceLimits`. At least one of its text, tracking and files is there.
package struct ProviderEvidence: Sendable {
    package struct File: Sendable {
        /// Tender's id, which is safe in a key or a header.
        package var id: String
        /// At most 40 ASCII letters, digits, dots, hyphens and underscores.
        package var name: String
        package var type: String
        package var bytes: Data

        package init(id: String, name: String, type: String, bytes: Data) {
            self.id = id
            self.name = name
            self.type = type
            self.bytes = bytes
        }
    }

    package var text: String?
    package var carrier: String?
    package var trackingNumber: String?
    package var files: [File]

    package init(text: String? = nil, carrier: String? = nil, trackingNumber: String? = nil, files: [File] = []) {
        self.text = text
        self.carrier = carrier
        self.trackingNumber = trackingNumber
        self.files = files
    }
}

/// What became of one try to answer a dispute.
package enum DisputeOutcome: Equatable, Sendable {
    case done
    /// This try was turned away, and would be again. The text is for the merchant.
    case refused(String)
    /// It was certainly not submitted or accepted by this try, though files may have been uploaded.
    case notNow(String)
    /// It may have been carried out.
    case unknown(String)
}
