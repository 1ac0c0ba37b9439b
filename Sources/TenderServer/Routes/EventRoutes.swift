import TenderCore
import TenderEngine
import TenderHTTP

extension Route {
    static let events: [Route] = [
        .get("/v1/events") { call in
            let query: QueryFields = try QueryFields(call, filters: ["payment", "after_sequence"])
            return try await .model(
                call.engine.events(
                    payment: query.name("payment"), afterSequence: query.integer("after_sequence"), query.paging()))
        }
    ]
}
