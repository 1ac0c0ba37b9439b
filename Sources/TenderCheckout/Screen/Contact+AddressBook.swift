// Apple's contacts keep a street as one text, a name in parts, and an empty text for whatever is missing.

extension Address {
    /// Hong Kong and others may give a district and no city.
    package init(street: String, district: String, city: String, state: String, postalCode: String, country: String) {
        let lines: [String] = street.split(whereSeparator: \.isNewline).compactMap { String($0).trimmed }
        self.init(
            line1: lines.first, line2: lines.dropFirst().joined(separator: ", ").trimmed,
            city: city.trimmed ?? district.trimmed, state: state.trimmed, postalCode: postalCode.trimmed,
            country: country.uppercased())
    }

    package var street: String { [line1, line2].compactMap { $0?.trimmed }.joined(separator: "\n") }
}

extension Contact {
    package init(addressBookName name: String?, email: String?, phone: String?, address: Address?) {
        self.init(name: name?.trimmed, email: email?.trimmed, phone: phone?.trimmed, address: address)
    }

    /// The last word is taken for the family name, so that putting the parts together gives the name back.
    package var nameParts: (given: String, family: String?)? {
        let words: [Substring] = name?.split(whereSeparator: \.isWhitespace) ?? []
        guard let last = words.last else { return nil }
        return words.count == 1 ? (String(last), nil) : (words.dropLast().joined(separator: " "), String(last))
    }
}
