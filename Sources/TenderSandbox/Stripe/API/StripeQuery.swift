import TenderCore

/// A query in Stripe's search language, such as `status:"succeeded" AND metadata["order"]:"42"`.
struct StripeQuery {
    private struct Clause {
        let isNegated: Bool
        let path: [String]
        let comparison: String
        /// Nil stands for `null`.
        let value: String?

        func matches(_ object: JSON) -> Bool {
            let found: JSON = path.reduce(object) { $0[$1] }
            guard let value else { return found.isNull != isNegated }
            if let number = found.integer, let bound = Int(value) {
                let order: Character = number < bound ? "<" : number > bound ? ">" : "="
                return (comparison == ":" ? "=" : comparison).contains(order) != isNegated
            }
            let text: String = (found.string ?? found.description).lowercased()
            let isMatch: Bool = comparison == "~" ? text.firstRange(of: value) != nil : text == value
            return (isMatch && !found.isNull) != isNegated
        }
    }

    private static let numericFields: [String] = ["amount", "created"]

    private var clauses: [Clause] = []
    private var joiners: Set<String> = []
    private var rest: Substring

    init(_ text: String, fields: [String]) throws {
        rest = text.drop(while: \.isWhitespace)
        while true {
            clauses.append(try clause(over: fields))
            rest = rest.drop(while: \.isWhitespace)
            if rest.isEmpty { break }
            joiners.insert(take("OR ") ? "OR" : "AND")
            _ = take("AND ")
            rest = rest.drop(while: \.isWhitespace)
        }
        guard joiners.count < 2 else { throw Self.refusal("AND and OR cannot be combined") }
        guard clauses.count <= 10 else { throw Self.refusal("it has more than 10 clauses") }
    }

    func matches(_ object: JSON) -> Bool {
        joiners == ["OR"] ? clauses.contains { $0.matches(object) } : clauses.allSatisfy { $0.matches(object) }
    }

    private mutating func clause(over fields: [String]) throws -> Clause {
        let isNegated: Bool = take("-")
        let field: String = take { $0.isLetter || $0 == "_" }
        guard fields.contains(field) else { throw Self.refusal("`\(field)` is not a search field of this resource") }
        var path: [String] = [field]
        if field == "metadata" {
            guard take("["), let key = quoted(), take("]") else { throw Self.refusal("write metadata[\"key\"]") }
            path.append(key)
        }
        let isNumeric: Bool = Self.numericFields.contains(field)
        let comparisons: [String] = isNumeric ? [":", "=", ">=", "<=", ">", "<"] : [":", "~"]
        guard let comparison = comparisons.first(where: { take($0) }) else {
            throw Self.refusal("`\(field)` must be followed by one of \(comparisons.joined(separator: " "))")
        }
        if take("null") { return Clause(isNegated: isNegated, path: path, comparison: comparison, value: nil) }
        guard let value = quoted() ?? (isNumeric ? take(while: \.isNumber) : nil), !isNumeric || Int(value) != nil
        else { throw Self.refusal("`\(field)` needs \(isNumeric ? "a number" : "a quoted string")") }
        return Clause(isNegated: isNegated, path: path, comparison: comparison, value: value.lowercased())
    }

    private mutating func quoted() -> String? {
        guard let quote = rest.first, quote == "\"" || quote == "'" else { return nil }
        rest.removeFirst()
        var text: String = ""
        while let character = rest.popFirst() {
            if character == quote { return text }
            text.append(character == "\\" ? rest.popFirst() ?? character : character)
        }
        return nil
    }

    private mutating func take(_ word: String) -> Bool {
        guard rest.prefix(word.count).lowercased() == word.lowercased() else { return false }
        rest = rest.dropFirst(word.count)
        return true
    }

    private mutating func take(while isWanted: (Character) -> Bool) -> String {
        let taken: Substring = rest.prefix(while: isWanted)
        rest = rest[taken.endIndex...]
        return String(taken)
    }

    private static func refusal(_ reason: String) -> StripeError {
        .invalid("We were unable to parse your search query: \(reason).", param: "query")
    }
}
