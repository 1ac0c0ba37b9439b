import TenderCore
import TenderEngine
import TenderHTTP
import TenderPages

/// One dispute, with the form for its evidence.
struct DisputePage {
    private let staff: StaffRequest
    private let dispute: Dispute
    private let payment: Payment
    private let files: [StoredFile]

    init(_ staff: StaffRequest) async throws {
        self.staff = staff
        dispute = try await staff.engine.disputes.get(staff.context.id())
        payment = try await staff.engine.payments.get(dispute.payment)
        var files: [StoredFile] = []
        for id in dispute.evidence?.files ?? [] {
            // Erasing another buyer deletes a file that was used in their dispute too.
            do { files.append(try await staff.engine.files.get(id)) } catch let problem as Problem
                where problem.status == 404
            {}
        }
        self.files = files
    }

    private var path: String { "/disputes/\(dispute.id)" }
    private var provider: String { payment.provider.title }
    private var isOpen: Bool { dispute.status == .needsResponse && dispute.response?.status != .processing }

    /// - Parameter refusal: Why the form, which is then shown as it was typed, could not be saved.
    func response(refusal: Problem? = nil) async throws -> HTTPResponse {
        let evidence = isOpen ? try await form(asTyped: refusal != nil) : shownEvidence
        let notice: HTML? = refusal.map { .notice($0.plainDetail, .bad) } ?? news
        return try await staff.page(
            "Dispute over \(dispute.amount.pageText)",
            """
            <p class="crumb">\(html: .link("Disputes", to: staff.url("/disputes")))</p>
            <header class="heading"><div><h1 class="amount">\(dispute.amount.pageText) \(html: dispute.badge)</h1>
            <p>\(dispute.reasonText ?? "")</p></div>
            <div class="actions">\(html: isOpen ? staff.button("Accept dispute", to: path + "/accept") : nil)</div></header>
            \(html: notice)<div class="columns"><div>\(html: .section("Evidence", evidence))</div>
            <aside>\(html: .section("Details", details))</aside></div>
            """, status: refusal?.status ?? 200)
    }

    func confirm(_ kind: Dispute.Response.Kind) async throws -> HTTPResponse {
        guard isOpen else { return .redirect(to: staff.url(path)) }
        let content: HTML =
            kind == .accept
            ? "<p>The buyer keeps \(dispute.amount.pageText). This cannot be undone.</p>"
            : "<p>\(provider) takes one answer, and nothing can be added afterwards.</p>\(html: shownEvidence)"
        let button: HTML =
            kind == .accept
            ? "<button class=\"danger\">Accept dispute</button>" : "<button class=\"primary\">Submit evidence</button>"
        let form: HTML =
            "\(html: content)<div class=\"actions\">\(html: button)\(html: .button("Go back", to: staff.url(path)))</div>"
        return try await staff.dialog(
            kind == .accept ? "Accept this dispute?" : "Submit this evidence?",
            back: .link("Dispute over \(dispute.amount.pageText)", to: staff.url(path)),
            staff.form("\(path)/\(kind)", form))
    }

    private var news: HTML? {
        switch dispute.response?.status {
        case .processing: .notice("Tender is sending your answer, and keeps trying until \(provider) has it.", .info)
        case .failed where isOpen:
            .notice("\(provider) did not take your answer. \(dispute.response?.message ?? "")", .bad)
        case .unknown:
            .notice("The dispute has ended, and \(provider) does not say whether your answer arrived.", .info)
        default: nil
        }
    }

    private var details: HTML {
        let answer: HTML? = dispute.response.flatMap {
            $0.status == .succeeded
                ? "\($0.type == .accept ? "Accepted" : "Submitted") \(html: staff.time($0.createdAt))" : nil
        }
        return .facts([
            (
                "Answer by",
                dispute.status == .needsResponse ? dispute.respondBy.map { "<b>\(html: staff.time($0))</b>" } : nil
            ),
            ("Answer", answer), ("Opened", staff.time(dispute.createdAt)),
            ("Payment", .link("\(payment.shownAmount.pageText), \(payment.methodText)", to: staff.url(of: payment.id))),
            ("Order", .text(payment.reference)), ("Buyer", .text(payment.buyer)),
            ("Withdrawn", .text(dispute.withdrawn?.amount.pageText)), ("Fee", .text(dispute.fee?.amount.pageText)),
            ("\(provider)'s id", .code(dispute.providerID)),
        ])
    }

    private var shownEvidence: HTML {
        guard let evidence = dispute.evidence, evidence != Dispute.Evidence() else {
            return .empty("No evidence", "None is kept in Tender.")
        }
        let parcel = evidence.tracking.map { [$0.carrier, $0.number].compactMap { $0 }.joined(separator: " ") }
        return .facts([
            ("Text", evidence.text.map { "<span class=\"typed\">\($0)</span>" }), ("Tracking", .text(parcel)),
            ("Files", files.isEmpty ? nil : "\(html: files.map { "\(html: link(to: $0))<br>" })"),
        ])
    }

    private func form(asTyped: Bool) async throws -> HTML {
        let staged = dispute.evidence
        let text = asTyped ? staff.fields["text"] : (staged == nil ? dispute.draft : staged?.text) ?? ""
        let tracking = staged == nil ? dispute.draftTracking : staged?.tracking
        let carrier = asTyped ? staff.fields["carrier"] : tracking?.carrier ?? ""
        let number = asTyped ? staff.fields["number"] : tracking?.number ?? ""
        let kept: [HTML] = files.map {
            "<label class=\"choice\"><input type=\"checkbox\" name=\"keep-\($0.id.rawValue)\" value=\"yes\" checked>\(html: link(to: $0))</label>"
        }
        let limits = try await staff.engine.disputes.describeLimits(of: dispute.id)
        return staff.form(
            path + "/evidence", hasFiles: true,
            """
            <label>What happened <small>It starts with what Tender knows of the sale. Add what you know.</small>
            <textarea name="text" rows="11">\(text)</textarea></label>
            <div class="pair"><label>Carrier<input name="carrier" maxlength="64" value="\(carrier)"></label>
            <label>Tracking number<input name="number" maxlength="64" value="\(number)"></label></div>
            \(html: kept)<label>Add files <small>\(limits)</small><input type="file" name="file" multiple></label>
            <div class="actions"><button class="primary" name="then" value="review">Review and submit</button>
            <button>Save for later</button></div>
            """)
    }

    private func link(to file: StoredFile) -> HTML { .link(file.name, to: staff.url("/files/\(file.id)")) }
}
