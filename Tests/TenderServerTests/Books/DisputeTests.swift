import TenderCore
import TenderEngine
import Testing

@testable import TestShop

struct DisputeTests {
    /// The call at each provider that cannot be taken back.
    static let submissions = ["stripe": "/v1/disputes/", "paypal": "provide-evidence", "square": "submit-evidence"]
    static let acceptances = ["stripe": "/close", "paypal": "accept-claim", "square": "/accept"]
    static let faults = ["drop_response", "drop_request", "error_after", "error_before"]

    let shop: Shop

    init() async throws { shop = try await Shop() }

    private func staged(at provider: String) async throws -> String {
        let path = "/v1/disputes/" + (try await shop.dispute(shop.sell(5000, at: provider))).id
        let evidence: JSON = [
            "text": "It was delivered.", "tracking": ["carrier": "UPS", "number": "1Z999"] as JSON,
            "files": [try await shop.upload()["id"]],
        ]
        try #require(await shop.post(path + "/evidence", evidence).status == 200)
        return path
    }

    /// The calls that the provider carried out, whatever became of their replies.
    private func arrivals(at part: String) async throws -> Int {
        try await shop.control("requests").listed.count {
            $0["method"] == "POST" && $0["path"].string?.contains(part) == true
                && ($0["status"] == 200 || $0["fault"] == "error_after")
        }
    }

    @Test func evidenceThatIsUploadedJustBeforeTheBuyerWithdrawsIsNotCalledSubmitted() async throws {
        let path = try await staged(at: "square")
        let withdrawal: JSON = [
            "provider": "square", "id": try await shop.get(path)["provider_id"], "outcome": "succeed",
        ]
        shop.network.mount(Shop.sandboxOrigin) { [shop] request in
            if request.path.hasSuffix("submit-evidence") { _ = try? await shop.control("settle", withdrawal) }
            return await shop.sandbox.handle(request)
        }
        #expect(try await shop.post(path + "/submit")["response"]["status"] == "failed")
    }

    @Test(arguments: ["succeed", "fail"], ["drop_request", "error_before"])
    func anAnswerInDoubtWhenSquaresDisputeEndsIsUnknown(outcome: String, fault: String) async throws {
        let path = try await staged(at: "square")
        try await shop.control(
            "faults", ["provider": "square", "kind": fault, "method": "POST", "path_contains": "submit-evidence"])
        let dispute = try await shop.post(path + "/submit")
        try #require(dispute["response"]["status"] == "processing")
        try await shop.control("settle", ["provider": "square", "id": dispute["provider_id"], "outcome": outcome])
        try await shop.pass(.minutes(6))
        #expect(try await shop.get(path)["response"]["status"] == "unknown")
    }

    @Test(arguments: BalanceTests.providers, faults)
    func evidenceIsSubmittedOnce(provider: String, fault: String) async throws {
        let path = try await staged(at: provider)
        let call = try #require(Self.submissions[provider])
        #expect(try await arrivals(at: call) == 0)
        try await shop.control(
            "faults", ["provider": provider, "kind": fault, "method": "POST", "path_contains": call])
        #expect(try await shop.post(path + "/submit", key: "submit").status == 200)
        try await shop.restart()
        for _ in 0..<3 { try await shop.pass(.minutes(6)) }

        let dispute = try await shop.post(path + "/submit", key: "submit")
        #expect(dispute["status"] == "under_review" && dispute["response"]["status"] == "succeeded")
        #expect(try await shop.post(path + "/submit")["code"] == "dispute_not_open")
        #expect(try await arrivals(at: call) == 1)
        #expect(Set(try await shop.balances(at: provider)).count == 1)
    }

    @Test(arguments: BalanceTests.providers, faults)
    func aDisputeIsAcceptedOnce(provider: String, fault: String) async throws {
        let path = try await staged(at: provider)
        let call = try #require(Self.acceptances[provider])
        try await shop.control(
            "faults", ["provider": provider, "kind": fault, "method": "POST", "path_contains": call])
        try await shop.post(path + "/accept")
        for _ in 0..<3 { try await shop.pass(.minutes(6)) }

        let dispute = try await shop.get(path)
        #expect(dispute["status"] == "lost" && dispute["response"]["status"] == "succeeded")
        #expect(try await arrivals(at: call) == 1)
        #expect(Set(try await shop.balances(at: provider)).count == 1)
    }

    @Test func twoAnswersThatRaceSendOne() async throws {
        let path = try await staged(at: "stripe")
        async let submitted = shop.post(path + "/submit")
        async let accepted = shop.post(path + "/accept")
        _ = try await (submitted, accepted)
        #expect(try await arrivals(at: "/v1/disputes/") == 1)
    }

    @Test func anAnswerThatMissesItsDeadlineSaysSo() async throws {
        let path = try await staged(at: "stripe")
        try await shop.control(
            "faults", ["provider": "stripe", "kind": "drop_request", "method": "POST", "count": 1000])
        #expect(try await shop.post(path + "/submit")["response"]["status"] == "processing")
        #expect(try await shop.post(path + "/evidence", ["text": "More."])["code"] == "dispute_not_open")
        try await shop.pass(.days(10))
        let dispute = try await shop.get(path)
        #expect(dispute["status"] == "lost" && dispute["response"]["status"] == "failed")
    }

    @Test func theListGoesByDeadlineAndPagesThroughEverything() async throws {
        var ids: [String: JSON] = [:]
        for provider in ["paypal", "stripe", "square"] {
            ids[provider] = try await shop.dispute(shop.sell(5000, at: provider))["id"]
        }
        let decided = try await shop.dispute(shop.sell(6000, at: "stripe"))
        try await shop.decide(decided, at: "stripe", won: true)
        let expected = [ids["square"], ids["stripe"], ids["paypal"], decided["id"]]
        #expect(try await shop.get("/v1/disputes").each("id") == expected)

        var paged: [JSON] = []
        var page = try await shop.get("/v1/disputes?limit=1")
        while let last = page.listed.last {
            paged.append(last["id"])
            #expect(page["has_more"].bool == (paged.count < 4))
            page = try await shop.get("/v1/disputes?limit=1&starting_after=\(last.id)")
        }
        #expect(paged == expected)
        #expect(try await shop.get("/v1/disputes?status=won").each("id") == [decided["id"]])
    }

    @Test func theDraftTellsOfTheSale() async throws {
        let address: JSON = [
            "line1": "1 Main St", "city": "Austin", "state": "TX", "postal_code": "78701", "country": "US",
        ]
        let item: JSON = ["name": "Tea", "quantity": 2, "amount": 5000]
        let terms: JSON = [
            "reference": "order-7", "shipping": ["name": "Ada", "address": address] as JSON,
            "breakdown": ["items": [item]] as JSON,
        ]
        let dispute = try await shop.dispute(shop.sell(5000, at: "stripe", terms))
        let draft = try #require(await shop.get("/v1/disputes/\(dispute.id)")["draft"].string)
        for part in [
            "USD 50.00", "Visa ending in 4242", "Order: order-7", "Ada, 1 Main St, Austin", "check: pass", "2 x Tea",
        ] {
            #expect(draft.contains(part), "\(part)")
        }
        #expect(try await shop.post("/v1/disputes/\(dispute.id)/submit")["code"] == "evidence_missing")
    }

    @Test func whatTheProviderWouldRefuseIsRefusedWhenStagedAndLosesNothing() async throws {
        let path = try await staged(at: "stripe")
        let before = try await shop.get(path)["evidence"]
        let gif = try await shop.upload(Data("GIF89a....".utf8))["id"]
        let large = try await shop.upload(Shop.pdf + Data(count: 6_000_000))["id"]
        let logo = try await shop.upload(Data("GIF89a....".utf8), "purpose=image")["id"]
        let cases: [(JSON, JSON)] = [
            (["files": [gif]], "unsupported_file"), (["files": [large]], "limit_exceeded"),
            (["files": [logo]], "invalid_field"),
            (["files": ["fil_none"]], "invalid_field"),
            (["text": String(repeating: "a", count: 200_000)], "limit_exceeded"),
        ]
        for (body, code) in cases { #expect(try await shop.post(path + "/evidence", body)["code"] == code) }
        #expect(try await shop.get(path)["evidence"] == before)

        let changed = try await shop.post(path + "/evidence", ["tracking": " 1Z000 ", "text": ""])["evidence"]
        #expect(
            changed["tracking"]["number"] == "1Z000" && changed["text"].isNull && changed["files"] == before["files"])
    }

    @Test func erasingTheBuyerTakesTheEvidenceAndItsFiles() async throws {
        let path = try await staged(at: "stripe")
        let dispute = try await shop.get(path)
        let file = try #require(dispute["evidence"]["files"].array?.first?.string)
        try await shop.post("/v1/payments/\(dispute["payment"].string ?? "")/erase")

        #expect(try await shop.get(path)["evidence"].isNull)
        #expect(try await shop.send("GET", "/v1/files/\(file)/content").status == 404)
        for table in Engine.tables {
            #expect(try await !shop.storedText(of: table).contains("It was delivered"), "\(table)")
        }
        #expect(try await shop.storedText(of: .fileContents) == "")
    }
}
