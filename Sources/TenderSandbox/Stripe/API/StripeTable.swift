import TenderCore

protocol StripeObject: AnyObject {
    /// The value of `object`, such as `payment_intent`.
    static var noun: String { get }
    var id: String { get }
    var created: Int { get }
    var json: JSON { get }
}

/// The objects of one kind, oldest first.
struct StripeTable<Object: StripeObject> {
    private(set) var all: [Object] = []
    private var byID: [String: Object] = [:]

    subscript(id: String) -> Object? { byID[id] }

    mutating func add(_ object: Object) {
        all.append(object)
        byID[object.id] = object
    }

    mutating func keepNewest(_ count: Int) {
        for object in all.dropLast(count) { byID[object.id] = nil }
        all = all.suffix(count)
    }

    /// - Parameter param: The parameter that named it, or nil if the path did.
    func find(_ id: String, param: String? = nil) throws -> Object {
        guard let object = byID[id] else { throw StripeError.noSuch(Object.noun, id, param: param) }
        return object
    }

    /// The object that a parameter names, if the parameter is there.
    func find(_ param: String, in call: StripeCall) throws -> Object? {
        try call[param].string.map { try find($0, param: param) }
    }

    /// One page of a list, newest first.
    func page(_ call: StripeCall, among subset: [Object]? = nil, where isListed: (Object) -> Bool) throws -> JSON {
        let limit: Int = try call.limit()
        let after: Object? = try find("starting_after", in: call)
        let before: Object? = try find("ending_before", in: call)
        guard after == nil || before == nil else {
            throw StripeError.invalid("You may only specify one of these parameters: ending_before, starting_after.")
        }
        let pool: [Object] = subset ?? all
        let cursor: Int = pool.lastIndex { $0 === (after ?? before) } ?? pool.count
        // Walks away from the cursor, and one past the page to learn whether there is more.
        let indices: StrideTo<Int> =
            before == nil ? stride(from: cursor - 1, to: -1, by: -1) : stride(from: cursor + 1, to: pool.count, by: 1)
        var found: [Object] = []
        for index in indices where call.admits(created: pool[index].created) && isListed(pool[index]) {
            found.append(pool[index])
            if found.count > limit { break }
        }
        let page: [JSON] = found.prefix(limit).map(\.json)
        let data: [JSON] = before == nil ? page : page.reversed()
        return ["object": "list", "data": data, "has_more": found.count > limit, "url": call.path]
    }
}

extension StripeShape {
    static let paging: StripeFields = ["limit": .integer, "starting_after": .string, "ending_before": .string]
    static let datedPaging: StripeFields =
        paging + ["created": .either(.integer, .object(all(.integer, "gt gte lt lte")))]
}

extension StripeCall {
    func limit() throws -> Int {
        let limit: Int = params["limit"].integer ?? 10
        guard (1...100).contains(limit) else {
            throw StripeError.invalid(
                "Invalid limit: must be between 1 and 100.", code: "parameter_invalid_integer", param: "limit")
        }
        return limit
    }

    fileprivate func admits(created time: Int) -> Bool {
        let filter: JSON = params["created"]
        if let exact = filter.integer { return time == exact }
        let range: (String) -> Int? = { filter[$0].integer }
        return time > range("gt") ?? .min && time >= range("gte") ?? .min && time < range("lt") ?? .max
            && time <= range("lte") ?? .max
    }
}

extension StripeObject {
    /// The members of both objects, and those that every Stripe object has.
    func json(_ members: JSON, adding more: JSON = .null) -> JSON {
        var json: JSON = .object((members.object ?? [:]).merging(more.object ?? [:]) { $1 })
        json["id"] = .string(id)
        json["object"] = .string(Self.noun)
        json["created"] = created.json
        return json
    }
}
