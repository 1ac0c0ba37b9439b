import TenderCore
import TenderHTTP

/// Stripe's bracket notation, such as `metadata[order]=42` and `expand[]=customer`.
enum StripeForm {
    static let mediaType: String = "application/x-www-form-urlencoded"
    private static let maximumFields: Int = 1_000
    private static let maximumDepth: Int = 8

    /// Nested objects with text at the leaves. A list is an object keyed by index until its shape is known.
    static func tree(of text: String) throws -> JSON {
        let fields: [Form.Field] = Form.decode(text)
        // Reporting JSON as an unknown parameter would repeat all of it, card number included.
        guard !fields.contains(where: { $0.name.contains("{") && $0.value.isEmpty }) else {
            throw StripeError.invalid("Invalid request: the body must be \(mediaType), not JSON.")
        }
        guard fields.count <= maximumFields else {
            throw StripeError.invalid("Invalid request: more than \(maximumFields) parameters.")
        }
        var root: JSON = .object([:])
        for field in fields {
            root = try inserting(field, at: try steps(of: field.name)[...], into: root)
        }
        return root
    }

    /// The form without its card numbers and security codes, or nil if it holds none but the published test numbers.
    static func hidingCards(in text: String) -> String? {
        guard text.utf8.firstRange(of: "number".utf8) != nil else { return nil }
        guard !text.drop(while: \.isWhitespace).hasPrefix("{") else { return "[redacted]" }
        let fields: [Form.Field] = Form.decode(text)
        let isCard: (Form.Field) -> Bool = {
            ($0.name == "number" || $0.name.hasSuffix("[number]")) && !$0.name.hasPrefix("metadata")
                && StripeTestCard(number: $0.value) == nil
        }
        guard fields.contains(where: isCard) else { return nil }
        return Form.encode(fields.map { isCard($0) || $0.name.hasSuffix("[cvc]") ? ($0.name, "redacted") : $0 })
    }

    private static func steps(of name: String) throws -> [String] {
        let parts: [Substring] = name.split(separator: "[", omittingEmptySubsequences: false)
        let steps: [String] = parts.prefix(1).map(String.init) + parts.dropFirst().map { String($0.dropLast()) }
        guard parts.count <= maximumDepth, parts.dropFirst().allSatisfy({ $0.hasSuffix("]") }),
            !steps.contains(where: { $0.contains("]") })
        else { throw StripeError.invalid("Invalid parameter name: \(name.prefix(100))") }
        return steps
    }

    private static func inserting(_ field: Form.Field, at steps: ArraySlice<String>, into node: JSON) throws -> JSON {
        guard node.isNull || (node.object != nil) == !steps.isEmpty else {
            throw StripeError.invalid("Invalid request: \(field.name) is both a value and a hash.", param: field.name)
        }
        guard let step = steps.first else { return .string(field.value) }
        let key: String = step.isEmpty ? String(node.object?.count ?? 0) : step
        var node: JSON = node
        node[key] = try inserting(field, at: steps.dropFirst(), into: node[key])
        return node
    }
}
