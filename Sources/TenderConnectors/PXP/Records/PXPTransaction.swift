import TenderCore
import TenderProviders

/// PXP's record of one request, from a reply, a lookup or a webhook. It keeps nothing secret of the card.
struct PXPTransaction: Sendable {
    private static let partialApprovals: Set<String?> = ["CRD002", "CRD006"]
    private static let reasons: [String?: Failure.Code] = [
        "CRD101": .expiredCard, "CRD109": .accountProblem, "CRD110": .providerRejected, "CRD111": .incorrectNumber,
        "CRD115": .cardNotSupported, "CRD116": .insufficientFunds, "CRD118": .incorrectNumber,
        "CRD119": .cardNotSupported, "CRD120": .cardNotSupported, "CRD121": .limitExceeded, "CRD123": .limitExceeded,
        "CRD180": .authenticationRequired, "CRD182": .providerRejected, "CRD183": .processingError,
    ]

    let systemID: String
    let merchantID: String?
    /// It means little without the operation: a refund that went through is `Authorised`.
    let state: String
    let intent: String?
    let method: MethodDetails?
    /// What the request was for, which only a lookup tells.
    private(set) var asked: Money?
    /// The time that Tender gave it.
    let date: Date?
    private let code: String?
    private let message: String?
    /// One form of lookup has a message in place of `stateData`, and so hides a partial approval.
    private let hasStateData: Bool
    private let authorizedAmount: JSON

    init?(_ json: JSON) {
        guard let id = json["systemTransactionId"].string, !id.isEmpty, let state = json["state"].string
        else { return nil }
        let card: JSON = json["fundingData"]["card"].isNull ? json["fundingData"] : json["fundingData"]["card"]
        self.systemID = id
        self.merchantID = json["merchantTransactionId"].string
        self.state = state
        self.intent = json["transactionMethod"]["intent"].string
        if case .number(let text) = json["amounts"]["transactionValue"],
            let currency = json["amounts"]["currencyCode"].string.flatMap(Currency.init)
        {
            self.asked = try? Money(decimal: text, currency: currency)
        } else {
            self.asked = nil
        }
        self.date = json["merchantTransactionDate"].string.flatMap { Date(rfc3339: $0) }
        self.code = json["stateData"]["code"].pxpCode
        self.message = json["stateData"]["message"].pxpWords ?? json["stateMessage"].pxpWords
        self.hasStateData = json["stateData"].object != nil
        self.authorizedAmount = card["providerResponse"]["authorisedAmount"]
        self.method = card["cardScheme"].pxpWords.map { scheme in
            MethodDetails(
                type: "card", brand: scheme.lowercased(),
                last4: card["primaryAccountNumber"].string.map { String($0.suffix(4)) },
                expMonth: card["expiryMonth"].string.flatMap { Int($0) },
                expYear: card["expiryYear"].string.flatMap { Int($0) },
                authorizationCode: json["approvalCode"].pxpCode)
        }
    }

    var failure: Failure? {
        guard state == "Refused" || state == "Error" else { return nil }
        let fallback: Failure.Code = state == "Error" ? .processingError : .cardDeclined
        return Failure(Self.reasons[code] ?? fallback, providerCode: code, providerMessage: message)
    }

    func withAmount(of lookup: PXPTransaction) -> PXPTransaction {
        var record: PXPTransaction = self
        record.asked = lookup.asked
        return record
    }

    var isPartlyApproved: Bool { Self.partialApprovals.contains(code) }

    /// How much of an approved request was approved, in minor units. Nil when this record does not tell.
    func approved(of asked: Money) -> Int? {
        if case .number(let text) = authorizedAmount {
            guard let amount = try? Money(decimal: text, currency: asked.currency).minorUnits,
                (0...asked.minorUnits).contains(amount)
            else { return nil }
            if amount > 0 { return amount }
        }
        return hasStateData && !isPartlyApproved ? asked.minorUnits : nil
    }
}
