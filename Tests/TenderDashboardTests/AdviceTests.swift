import TenderCore
import TenderHTTP
import Testing

@testable import TestShop

/// What the pages tell staff to do, and the amounts that they offer.
struct AdviceTests {
    private let shop: Shop
    private var staff: Staff

    init() async throws {
        shop = try await Shop()
        staff = try Staff(at: shop)
        await staff.signIn()
    }

    @Test func aFailedRefundIsOfferedAgainForItsOwnAmountAndOnlyOnce() async throws {
        let payment: JSON = try await shop.pay(.card(5000, "pm_card_refundFail"))
        let path: String = "/payments/\(payment.id)/refund"
        try await shop.post("/v1\(path)s", ["amount": 1200])
        try await shop.pass(.days(1))
        let before: String = await staff.get("/attention").page
        #expect(before.contains("still owed $12.00") && before.contains(">Refund again<"))
        #expect(await staff.get(path).page.contains("name=\"amount\" value=\"12.00\""))

        _ = await staff.post(path, staff.review(path, amount: "12"))
        let after: String = await staff.get("/attention").page
        #expect(after.contains("$12.00 has been refunded since") && !after.contains(">Refund again<"))
    }

    @Test func staffAreToldWhenNobodyCanSayWhetherTheirAnswerArrived() async throws {
        let path: String = "/disputes/" + (try await shop.dispute(shop.sell(5000, at: "square"))).id
        try await shop.post("/v1\(path)/evidence", ["text": "It was delivered."])
        try await shop.control(
            "faults", ["provider": "square", "kind": "drop_request", "path_contains": "submit-evidence"])
        let dispute: JSON = try await shop.post("/v1\(path)/submit").json
        try await shop.control("settle", ["provider": "square", "id": dispute["provider_id"], "outcome": "fail"])
        try await shop.pass(.minutes(6))
        #expect(await staff.get(path).page.contains("does not say whether your answer arrived"))
    }

    @Test func dinarsAreWrittenPlainlyAndCashIsHandedBack() async throws {
        let cash: JSON = ["type": "cash", "tendered": 1_250_000]
        let payment: JSON = try await shop.pay(["amount": 1_250_000, "currency": "KWD", "source": cash])
        let path: String = "/payments/\(payment.id)/refund"
        for page in ["/payments", "/payments/\(payment.id)"] {
            #expect(await !staff.get(page).page.contains("<small>KWD"))
        }
        _ = await staff.post(path, staff.review(path, amount: "1237.5"))
        let form: HTTPResponse = await staff.get(path)
        #expect(form.page.contains("name=\"amount\" value=\"12.500\""))
        for (text, words) in [("12.500", "Hand the buyer"), ("12,500", "two ways"), ("1.250", "two ways")] {
            #expect(await staff.post(path, form.hiddenFields + [("amount", text)]).page.contains(words), "\(text)")
        }
    }
}
