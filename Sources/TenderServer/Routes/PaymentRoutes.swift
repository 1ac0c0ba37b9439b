import TenderCore
import TenderEngine
import TenderHTTP

extension Route {
    static let payments: [Route] = [
        .post("/v1/payments") { call in
            let body: Body = try call.body()
            return try await .reply(call.engine.createPayment(body.decode(), key: body.requiredKey()), status: 201)
        },
        .get("/v1/payments", .secretKey, listPayments),
        .post("/v1/payments/cancel", .secretKey, cancelByKey),
        .get("/v1/payments/{id}") { call in
            try await .model(call.engine.payment(call.id()))
        },
        .post("/v1/payments/{id}") { call in
            let body: Body = try call.body()
            return try await .reply(call.engine.update(call.id(), body.decode(), key: body.key()))
        },
        .post("/v1/payments/{id}/capture") { call in
            let body: Body = try call.body()
            return try await .reply(call.engine.capture(call.id(), body.decode(), key: body.requiredKey()))
        },
        .post("/v1/payments/{id}/cancel") { call in
            let body: Body = try call.body()
            try body.expectNoFields()
            return try await .reply(call.engine.cancel(call.id(), key: body.key()))
        },
        .post("/v1/payments/{id}/reauthorize") { call in
            let body: Body = try call.body()
            try body.expectNoFields()
            return try await .reply(call.engine.reauthorize(call.id(), key: body.requiredKey()))
        },
        .post("/v1/payments/{id}/sync") { call in
            let body: Body = try call.body()
            try body.expectNoFields()
            return try await .reply(call.engine.sync(call.id(), key: body.key()))
        },
        .post("/v1/payments/{id}/resolve") { call in
            let body: Body = try call.body()
            return try await .reply(call.engine.resolve(call.id(), body.decode(), key: body.key()))
        },
        .post("/v1/payments/{id}/refunds") { call in
            let body: Body = try call.body()
            return try await .reply(call.engine.refund(call.id(), body.decode(), key: body.requiredKey()), status: 201)
        },
        .get("/v1/refunds/{id}") { call in
            try await .model(call.engine.refund(call.id()))
        },
    ]

    private static func listPayments(_ call: Call) async throws -> HTTPResponse {
        let query: QueryFields = try QueryFields(
            call,
            filters: [
                "reference", "status", "provider", "customer", "location", "amount", "created_after", "created_before",
                "needs_attention",
            ])
        let filter: PaymentFilter = PaymentFilter(
            reference: query["reference"], status: query.name("status"), provider: query.name("provider"),
            customer: query.name("customer"), location: query["location"], amount: try query.integer("amount"),
            createdAfter: try query.time("created_after"), createdBefore: try query.time("created_before"),
            needsAttention: try query.flag("needs_attention"))
        return try await .model(call.engine.payments(filter, query.paging()))
    }

    private static func cancelByKey(_ call: Call) async throws -> HTTPResponse {
        struct Request: Decodable {
            let idempotencyKey: String

            enum CodingKeys: String, CodingKey { case idempotencyKey = "idempotency_key" }
        }
        let body: Body = try call.body()
        let name: String = try body.name(ofKey: body.decode(Request.self).idempotencyKey, param: "idempotency_key")
        let reply: Reply<Payment?> = try await call.engine.cancelPayment(createdWith: name, key: body.key())
        return try .model(["payment": reply.value]).marked(asReplay: reply.isReplay)
    }
}
