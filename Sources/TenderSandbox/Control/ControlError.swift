import TenderCore
import TenderHTTP

/// Why a request under `/_sandbox` was refused. Sent as RFC 9457 problem details.
struct ControlError: Error {
    let status: Int
    let code: String
    let detail: String
    var param: String?

    static func invalid(_ param: String?, _ detail: String) -> ControlError {
        ControlError(status: 400, code: "invalid_request", detail: detail, param: param)
    }

    static func notFound(_ detail: String) -> ControlError {
        ControlError(status: 404, code: "not_found", detail: detail)
    }

    /// The thing exists, but is past the point where this could be done to it.
    static func conflict(_ detail: String) -> ControlError {
        ControlError(status: 409, code: "invalid_state", detail: detail)
    }

    var response: HTTPResponse {
        let problem: JSON = ["status": status, "code": code, "detail": detail, "param": param]
        return HTTPResponse(
            status: status, headers: ["Content-Type": "application/problem+json"], body: problem.withoutNulls.data)
    }
}
