/// One page of a list.
public struct Page<Element: Codable & Sendable>: Codable, Sendable {
    public var data: [Element]
    public var hasMore: Bool

    public init(data: [Element], hasMore: Bool) {
        self.data = data
        self.hasMore = hasMore
    }

    package func map<Other>(_ transform: (Element) -> Other) -> Page<Other> {
        Page<Other>(data: data.map(transform), hasMore: hasMore)
    }

    enum CodingKeys: String, CodingKey {
        case data
        case hasMore = "has_more"
    }
}
