import TenderCore

extension PayPal {
    /// What a JSON value must look like. Breaking it is a 400.
    indirect enum Shape: Sendable {
        case anything
        case flag
        /// With the punctuation allowed beside ASCII letters and digits, or nil for any character.
        case text(ClosedRange<Int>, punctuation: String? = nil)
        /// Longer text is accepted up to a limit, and cut.
        case clipped(to: Int, limit: Int)
        case choice([String])
        case decimal
        case quantity
        case country
        case url
        case list(Shape, ClosedRange<Int>)
        case object([String: Shape], required: Set<String> = [])

        /// The value without the members that PayPal does not know, which it ignores.
        func read(_ value: JSON, at path: String) throws(Refusal) -> JSON {
            switch (self, value) {
            case (.anything, _), (.flag, .bool): return value
            case (.list(let element, let counts), .array(let values)):
                return try Self.readList(values, of: element, counts: counts, at: path)
            case (.object(let members, let required), .object):
                return try Self.readObject(value, members: members, required: required, at: path)
            case (_, .string(let text)): return .string(try readText(text, at: path))
            default: throw Self.badSyntax(at: path)
            }
        }

        private func readText(_ text: String, at path: String) throws(Refusal) -> String {
            let isWellFormed: Bool
            switch self {
            case .text(let lengths, let punctuation):
                guard lengths.contains(text.unicodeScalars.count) else {
                    let expected: String = "Must have \(lengths.lowerBound) to \(lengths.upperBound) characters."
                    throw .invalid("INVALID_STRING_LENGTH", expected, at: path)
                }
                isWellFormed = punctuation.map { Self.isAlphanumeric(text, or: $0) } ?? true
            case .clipped(let length, let limit):
                return String(try Shape.text(1...limit).readText(text, at: path).unicodeScalars.prefix(length))
            case .choice(let choices):
                guard choices.contains(text) else {
                    throw .invalid("INVALID_PARAMETER_VALUE", "Must be \(choices.joined(separator: " or ")).", at: path)
                }
                isWellFormed = true
            case .decimal: isWellFormed = text.utf8.count <= 32 && Numeral(text) != nil
            case .quantity: isWellFormed = text.utf8.count <= 10 && Int(text).map { $0 > 0 && "\($0)" == text } == true
            case .country: isWellFormed = text.utf8.count == 2 && text.allSatisfy { $0.isASCII && $0.isUppercase }
            case .url: isWellFormed = Self.isAbsoluteURL(text)
            case .anything, .flag, .list, .object: isWellFormed = false
            }
            guard isWellFormed else { throw Self.badSyntax(at: path) }
            return text
        }

        /// Of any scheme, since an app's own may be a return URL.
        static func isAbsoluteURL(_ text: String) -> Bool {
            text.utf8.count <= 4_000 && URLComponents(string: text, encodingInvalidCharacters: false)?.scheme != nil
        }

        private static func isAlphanumeric(_ text: String, or punctuation: String) -> Bool {
            text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || punctuation.contains($0)) }
        }

        private static func readList(
            _ values: [JSON], of element: Shape, counts: ClosedRange<Int>, at path: String
        ) throws(Refusal) -> JSON {
            guard counts.contains(values.count) else {
                let issue: String = values.isEmpty ? "INVALID_ARRAY_MIN_ITEMS" : "INVALID_ARRAY_MAX_ITEMS"
                throw .invalid(issue, "Must have \(counts.lowerBound) to \(counts.upperBound) items.", at: path)
            }
            var elements: [JSON] = []
            for (index, value) in values.enumerated() {
                elements.append(try element.read(value, at: "\(path)/\(index)"))
            }
            return .array(elements)
        }

        private static func readObject(
            _ value: JSON, members: [String: Shape], required: Set<String>, at path: String
        ) throws(Refusal) -> JSON {
            var known: [String: JSON] = [:]
            for (name, shape) in members.sorted(by: { $0.key < $1.key }) {
                if !value[name].isNull {
                    known[name] = try shape.read(value[name], at: "\(path)/\(name)")
                } else if required.contains(name) {
                    throw .invalid("MISSING_REQUIRED_PARAMETER", "This field is required.", at: "\(path)/\(name)")
                }
            }
            return .object(known)
        }

        private static func badSyntax(at path: String) -> Refusal {
            .invalid(
                "INVALID_PARAMETER_SYNTAX", "The value has the wrong type or format.", at: path.isEmpty ? "/" : path)
        }
    }
}
