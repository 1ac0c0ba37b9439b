/// A value that may stand in a `JSON` literal. Write a nested literal as `["inner": 1] as JSON`.
package protocol JSONConvertible {
    var json: JSON { get }
}

extension JSON: JSONConvertible {
    package var json: JSON { self }
}

extension String: JSONConvertible {
    package var json: JSON { .string(self) }
}

extension Int: JSONConvertible {
    package var json: JSON { .number(String(self)) }
}

extension Bool: JSONConvertible {
    package var json: JSON { .bool(self) }
}

extension Array: JSONConvertible where Element: JSONConvertible {
    package var json: JSON { .array(map(\.json)) }
}

extension Dictionary: JSONConvertible where Key == String, Value: JSONConvertible {
    package var json: JSON { .object(mapValues(\.json)) }
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral {
    package init(dictionaryLiteral members: (String, (any JSONConvertible)?)...) {
        self = .object(Dictionary(members.map { ($0, $1?.json ?? .null) }) { _, last in last })
    }

    package init(arrayLiteral elements: JSON...) { self = .array(elements) }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral {
    package init(stringLiteral value: String) { self = .string(value) }
    package init(integerLiteral value: Int) { self = value.json }
    package init(booleanLiteral value: Bool) { self = .bool(value) }
}
