import TenderCore
import TenderHTTP

/// Something that goes wrong with the next calls that match.
struct Fault {
    enum Kind: String, CaseIterable {
        case dropRequest = "drop_request"
        case dropResponse = "drop_response"
        case errorBefore = "error_before"
        case errorAfter = "error_after"
        case delay
    }

    let provider: String
    let kind: Kind
    let method: String?
    let pathContains: String?
    let status: Int
    let delayMilliseconds: Int
    /// How many more calls it will strike.
    var count: Int

    func strikes(_ request: HTTPRequest, to provider: String) -> Bool {
        provider == self.provider && (method ?? request.method) == request.method
            && pathContains.map { $0.isEmpty || request.path.firstRange(of: $0) != nil } ?? true
    }

    var json: JSON {
        [
            "provider": provider, "kind": kind.rawValue, "method": method, "path_contains": pathContains,
            "count": count, "status": status, "delay_ms": delayMilliseconds,
        ]
    }
}
