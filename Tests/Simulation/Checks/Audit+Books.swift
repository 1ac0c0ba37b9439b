import TenderCore
import TenderHTTP

/// The promises about the ledger as a whole, and about disputes.
extension Audit {
    func checkBalances() async {
        let truth: [JSON] =
            await world.callSandbox(HTTPRequest(method: "GET", path: "/_sandbox/balances"))?["data"].elements ?? []
        let booked: [JSON] = await world.call("GET", "/v1/balances")?.json["data"].elements ?? []
        for provider: JSON in ["stripe", "paypal", "square", "pxp"] {
            let own: [JSON] = payments.filter { $0["provider"] == provider }
            // A statement is read from the account's first payment on, and a flagged payment says that it may be wrong.
            guard !own.isEmpty, !own.contains(where: \.isFlagged) else { continue }
            guard
                provider != "stripe"
                    || !own.contains(where: { $0["status"] == "authorized" && $0["amount_captured"] != 0 })
            else {
                world.report.count(
                    "Stripe hold captured in part, which its balance lacks until the hold ends", in: .limits)
                continue
            }
            let owed: Int = truth.first { $0["provider"] == provider && $0["currency"] == "USD" }?["amount"].number ?? 0
            let ledger: Int =
                booked.first { $0["account"] == provider && $0["currency"] == "USD" }?["amount"].number ?? 0
            guard provider != "square" || owed >= 0 else {
                world.report.count("Square's balance below zero, so that no payout lists its charges", in: .limits)
                continue
            }
            world.report.count("balance compared", in: .changes)
            if owed != ledger {
                world.fail("balances agree", "\(provider.text) owes \(owed), and the ledger has \(ledger).")
            }
            let euros = [truth, booked].map { rows in
                rows.first { [$0["provider"], $0["account"]].contains(provider) && $0["currency"] == "EUR" }?["amount"]
                    ?? 0
            }
            if euros[0] != euros[1] {
                world.fail("balances agree", "In euros, \(provider.text) and the ledger have \(euros).")
            }
        }
    }

    func checkDisputes() async {
        let check: String = "a dispute is answered once"
        for payment in payments {
            for listed in payment["disputes"].elements {
                let dispute: JSON = await world.call("GET", "/v1/disputes/\(listed.id)")?.json ?? .null
                expect(
                    dispute["status"] == listed["status"], check, payment,
                    "Its dispute's own row has \(dispute["status"]).")
                let response: JSON = dispute["response"]
                let answers: Int = await world.staff.answers(
                    to: listed["provider_id"].text, at: payment["provider"].text)
                world.report.count("dispute \(listed["status"].text)", in: .changes)
                expect(answers <= 1, check, payment, "The provider has \(answers) answers.")
                expect(response["status"] != "processing", check, payment, "Its answer is still on its way.")
                guard response["type"] == "submit", world.restores.count == 0 else { continue }
                world.report.count("evidence \(response["status"].text)", in: .changes)
                let isHidden: Bool = payment["provider"] == "square" && ["won", "lost"].contains(dispute["status"])
                let isTrue: Bool =
                    response["status"] == "unknown" ? isHidden : (response["status"] == "succeeded") == (answers == 1)
                expect(isTrue, check, payment, "Its answer is \(response["status"]), and the provider has \(answers).")
            }
        }
    }
}
