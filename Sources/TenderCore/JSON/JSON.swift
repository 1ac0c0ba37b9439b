/// A JSON value whose numbers keep their text, so that no amount passes through `Double`.
package enum JSON: Hashable, Sendable {
    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    /// A member of an object, or `null` when there is none. Setting a member of `null` makes it an object.
    package subscript(key: String) -> JSON {
        get { object?[key] ?? .null }
        set {
            var members: [String: JSON] = object ?? [:]
            self = .null  // Leaves `members` unshared, so it is changed in place.
            members[key] = newValue
            self = .object(members)
        }
    }

    package var isNull: Bool { if case .null = self { true } else { false } }
    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
    package var string: String? { if case .string(let value) = self { value } else { nil } }
    package var array: [JSON]? { if case .array(let value) = self { value } else { nil } }
    package var object: [String: JSON]? { if case .object(let value) = self { value } else { nil } }

    /// A number written as a whole number that fits. `19.00` and `1e3` are not.
    package var integer: Int? { if case .number(let text) = self { Int(text) } else { nil } }

    /// The object without its `null` members.
    package var withoutNulls: JSON { object.map { .object($0.filter { !$0.value.isNull }) } ?? self }
}
