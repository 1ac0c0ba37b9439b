import TenderCore

typealias StripeFields = [String: StripeShape]

func + (left: StripeFields, right: StripeFields) -> StripeFields { left.merging(right) { $1 } }

/// What a parameter may hold. Reading turns the form's text into typed JSON or refuses it as Stripe does.
indirect enum StripeShape: Sendable {
    case text(limit: Int)
    case integer
    case boolean
    case oneOf([String])
    case list(StripeShape)
    case object(StripeFields)
    case metadata
    case either(StripeShape, StripeShape)
    case required(StripeShape)
    /// May also be empty, which unsets it.
    case unsettable(StripeShape)
    /// Accepted unread, because nothing in the sandbox depends on it.
    case ignored
    /// Stripe has it and the sandbox does not. Refusing is safer than seeming to honor it.
    case notImitated

    static let string: StripeShape = .text(limit: 5_000)
    static let optionalString: StripeShape = .unsettable(.string)
    static let address: StripeShape = .object(all(.optionalString, "city country line1 line2 postal_code state"))

    /// The same shape for each of several names, separated by spaces.
    static func all(_ shape: StripeShape, _ names: String) -> StripeFields {
        Dictionary(names.split(whereSeparator: \.isWhitespace).map { (String($0), shape) }) { first, _ in first }
    }

    func read(_ value: JSON, at param: String) throws -> JSON {
        switch self {
        case .required(let shape): return try shape.read(value, at: param)
        case .unsettable(let shape): return value == "" ? value : try shape.read(value, at: param)
        case .either(let first, let second):
            return try (try? first.read(value, at: param)) ?? second.read(value, at: param)
        case .ignored: return value
        case .notImitated:
            throw StripeError.invalid("Stripe accepts \(param), but the sandbox does not imitate it.", param: param)
        case _ where value == "":
            throw StripeError.invalid(
                "You passed an empty string for '\(param)', which cannot be unset. Remove it or supply a value.",
                code: "parameter_invalid_empty", param: param)
        case .text(let limit):
            guard let text = value.string, text.unicodeScalars.count <= limit else {
                throw StripeError.invalid("Invalid string: must be at most \(limit) characters", param: param)
            }
            return value
        case .integer:
            guard let number = value.string.flatMap({ Int($0) }) else {
                throw StripeError.invalid("Invalid integer: \(param)", code: "parameter_invalid_integer", param: param)
            }
            return number.json
        case .boolean:
            guard let truth = value.string.flatMap({ Bool($0.lowercased()) }) else {
                throw StripeError.invalid("Invalid boolean: \(param) must be true or false", param: param)
            }
            return .bool(truth)
        case .oneOf(let choices):
            guard let text = value.string, choices.contains(text) else {
                let list: String = choices.joined(separator: ", ")
                throw StripeError.invalid("Invalid \(param): must be one of \(list)", param: param)
            }
            return value
        case .list(let shape): return try Self.readList(value, of: shape, at: param)
        case .object(let fields): return try Self.readObject(value, with: fields, at: param)
        case .metadata: return try Self.readMetadata(value, at: param)
        }
    }

    private static func readList(_ value: JSON, of shape: StripeShape, at param: String) throws -> JSON {
        guard let members = value.object, members.keys.allSatisfy({ UInt($0) != nil }) else {
            throw StripeError.invalid("Invalid array: \(param)", param: param)
        }
        let keys: [String] = members.keys.sorted { ($0.count, $0) < ($1.count, $1) }
        return .array(try keys.map { try shape.read(value[$0], at: "\(param)[\($0)]") })
    }

    private static func readObject(_ value: JSON, with fields: StripeFields, at param: String) throws -> JSON {
        guard let members = value.object else { throw StripeError.invalid("Invalid object: \(param)", param: param) }
        let path: (String) -> String = { param.isEmpty ? $0 : "\(param)[\($0)]" }
        if let name = members.keys.filter({ fields[$0] == nil }).min() { throw StripeError.unknown(path(name)) }
        var absent: [String] = []
        for case (let name, .required) in fields where members[name] == nil { absent.append(name) }
        if let name = absent.min() { throw StripeError.missing(path(name)) }
        var typed: [String: JSON] = [:]
        for name in members.keys.sorted() { typed[name] = try fields[name]?.read(value[name], at: path(name)) }
        return .object(typed)
    }

    private static func readMetadata(_ value: JSON, at param: String) throws -> JSON {
        guard let members = value.object else { throw StripeError.invalid("Invalid object: \(param)", param: param) }
        for key in members.keys.sorted() {
            guard key.unicodeScalars.count <= 40 else {
                throw StripeError.invalid("Metadata keys can have up to 40 characters.", param: param)
            }
            guard let text = value[key].string, text.unicodeScalars.count <= 500 else {
                throw StripeError.invalid("Metadata values must be strings of up to 500 characters.", param: param)
            }
        }
        // Refuses too many keys now, so that the request does not use up its idempotency key.
        _ = try JSON.null.mergingStripeMetadata(value)
        return value
    }
}

extension JSON {
    /// This object with the named parameters written over it, an empty one as `null`. Metadata is merged by key.
    func applyingStripe(_ params: JSON, _ names: [String]) throws -> JSON {
        var result: JSON = self
        for name in names where !params[name].isNull {
            result[name] =
                name == "metadata" ? try self[name].mergingStripeMetadata(params[name]) : params[name].emptyAsNull
        }
        return result
    }

    fileprivate func mergingStripeMetadata(_ changes: JSON) throws -> JSON {
        guard let changes = changes.object else { return .object([:]) }
        let merged: [String: JSON] = (object ?? [:]).merging(changes) { $1 }.filter { $0.value != "" }
        guard merged.count <= 50 else {
            throw StripeError.invalid("Metadata can have up to 50 keys.", param: "metadata")
        }
        return .object(merged)
    }

    private var emptyAsNull: JSON {
        self == "" ? .null : object.map { .object($0.mapValues(\.emptyAsNull)) } ?? self
    }
}
