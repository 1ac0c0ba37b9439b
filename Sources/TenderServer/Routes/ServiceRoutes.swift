import TenderCore
import TenderHTTP

extension Route {
    static let service: [Route] = [
        .get("/healthz", .open) { _ in .json(["status": "ok"]) },
        .get("/readyz", .open) { call in
            try await call.engine.checkStore()
            return .json(["status": "ok"])
        },
    ]
}
