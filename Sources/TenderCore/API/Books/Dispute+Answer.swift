extension Dispute {
    /// What the merchant says in answer.
    public struct Evidence: Hashable, Codable, Sendable {
        /// The merchant's account of the sale.
        public var text: String?
        /// How the goods were sent.
        public var tracking: Tracking?
        /// Files whose purpose is `dispute_evidence`.
        public var files: [StoredFile.ID]?

        /// Makes evidence. When it is staged, a part that is nil stays as it was, and an empty one is taken away.
        public init(text: String? = nil, tracking: Tracking? = nil, files: [StoredFile.ID]? = nil) {
            self.text = text
            self.tracking = tracking
            self.files = files
        }
    }

    /// A parcel's number with its carrier.
    public struct Tracking: Hashable, Codable, Sendable {
        /// Such as `UPS`.
        public var carrier: String?
        /// The carrier's number for the parcel.
        public var number: String

        /// Makes a parcel's details.
        public init(carrier: String? = nil, number: String) {
            self.carrier = carrier
            self.number = number
        }

        /// Reads an object, or a number alone.
        public init(from decoder: any Decoder) throws {
            if let number = try? decoder.singleValueContainer().decode(String.self) {
                self.init(number: number)
                return
            }
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            self.init(
                carrier: try fields.decodeIfPresent(String.self, forKey: .carrier),
                number: try fields.decode(String.self, forKey: .number))
        }
    }

    /// The merchant's latest request to submit evidence or to accept.
    public struct Response: Hashable, Codable, Sendable {
        /// Which of the two it is.
        public struct Kind: OpenSet {
            public let rawValue: String
            public init(rawValue: String) { self.rawValue = rawValue }

            /// The evidence goes to the provider.
            public static let submit: Self = .init(rawValue: "submit")
            /// The dispute is given up.
            public static let accept: Self = .init(rawValue: "accept")
        }

        /// What was asked for.
        public var type: Kind
        /// `processing` until the provider is known to have it. The server keeps trying by itself.
        public var status: OperationStatus
        /// Why it failed, or why its outcome is unknown.
        public var message: String?
        /// When it was asked for.
        public var createdAt: Date

        package init(type: Kind, status: OperationStatus, createdAt: Date) {
            self.type = type
            self.status = status
            self.createdAt = createdAt
        }

        enum CodingKeys: String, CodingKey {
            case type, status, message
            case createdAt = "created_at"
        }
    }
}
