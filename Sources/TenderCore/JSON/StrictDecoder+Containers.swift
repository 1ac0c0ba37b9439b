extension StrictDecoder {
    /// The members of an object.
    struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
        private let members: [String: JSON]
        private let path: FieldPath

        /// Checks the names before any member is read, so a misspelled field is reported as that and not as missing.
        init(_ members: [String: JSON], path: FieldPath) throws(Problem) {
            if let name = members.keys.filter({ Key(stringValue: $0) == nil }).min() {
                throw path.appending(name: name).problem("is not a known field", code: .unknownField)
            }
            if let name = members.keys.filter({ $0.utf8.contains(0) }).min() {
                throw path.appending(name: name).problem("must not have the character U+0000 in its name")
            }
            self.members = members
            self.path = path
        }

        var codingPath: [any CodingKey] { path.keys }
        /// Sorted, so that one body always gets the same refusal.
        var allKeys: [Key] { members.keys.sorted().compactMap(Key.init(stringValue:)) }

        func contains(_ key: Key) -> Bool { members[key.stringValue] != nil }
        func decodeNil(forKey key: Key) -> Bool { members[key.stringValue]?.isNull ?? true }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            try member(key).decode(type)
        }

        func nestedContainer<Nested: CodingKey>(
            keyedBy type: Nested.Type, forKey key: Key
        ) throws -> KeyedDecodingContainer<Nested> {
            try member(key).container(keyedBy: type)
        }

        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
            try member(key).unkeyedContainer()
        }

        func superDecoder() -> any Decoder { StrictDecoder(value: .object(members), path: path) }
        func superDecoder(forKey key: Key) -> any Decoder { member(key) }

        private func member(_ key: Key) -> StrictDecoder {
            StrictDecoder(value: members[key.stringValue] ?? .null, path: path.appending(name: key.stringValue))
        }
    }

    /// The elements of an array.
    struct Elements: UnkeyedDecodingContainer {
        let elements: [JSON]
        let path: FieldPath
        var currentIndex: Int = 0

        var codingPath: [any CodingKey] { path.keys }
        var count: Int? { elements.count }
        var isAtEnd: Bool { currentIndex >= elements.count }

        mutating func decodeNil() -> Bool {
            guard !isAtEnd, elements[currentIndex].isNull else { return false }
            currentIndex += 1
            return true
        }

        mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().decode(type) }

        mutating func nestedContainer<Nested: CodingKey>(
            keyedBy type: Nested.Type
        ) throws -> KeyedDecodingContainer<Nested> {
            try next().container(keyedBy: type)
        }

        mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { try next().unkeyedContainer() }
        mutating func superDecoder() -> any Decoder { next() }

        private mutating func next() -> StrictDecoder {
            defer { currentIndex += 1 }
            return StrictDecoder(value: isAtEnd ? .null : elements[currentIndex], path: path.appending(currentIndex))
        }
    }
}
