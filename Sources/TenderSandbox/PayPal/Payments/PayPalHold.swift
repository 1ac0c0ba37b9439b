import TenderCore

extension PayPal {
    /// The money held for an order: one authorization, and perhaps a reauthorization that takes its place.
    final class Hold {
        enum State {
            case open, pending, denied, voided, lapsed
        }

        struct Authorization {
            let id: String
            let amount: Int
            let created: Date
        }

        static let lifetime: Duration = .days(29)
        static let honorPeriod: Duration = .days(3)

        let original: Authorization
        var renewal: Authorization?
        var state: State
        var updated: Date
        var attempts: [Capture] = []

        init(original: Authorization, state: State) {
            self.original = original
            self.state = state
            updated = original.created
        }

        var authorizations: [Authorization] { [original] + (renewal.map { [$0] } ?? []) }
        var newest: Authorization { renewal ?? original }
        var expires: Date { original.created + Self.lifetime }
        /// Pending ones count. One that is declined gives its share back to the hold.
        var captures: [Capture] { attempts.filter { $0.state != .declined } }
        var taken: Int { captures.reduce(0) { $0 + $1.amount } }
        var hasFinalCapture: Bool { captures.contains(where: \.isFinal) }
        var isUsedUp: Bool { hasFinalCapture || taken >= newest.amount }
        var remaining: Int { state == .open && !isUsedUp ? newest.amount - taken : 0 }

        var status: String {
            if isUsedUp { return "CAPTURED" }
            switch state {
            case .open: return captures.isEmpty ? "CREATED" : "PARTIALLY_CAPTURED"
            case .pending: return "PENDING"
            case .denied: return "DENIED"
            case .voided, .lapsed: return "VOIDED"
            }
        }

        /// Refuses a capture or a reauthorization unless the hold can still give money.
        func requireOpen() throws(Refusal) {
            guard !hasFinalCapture else {
                throw .unprocessable("AUTHORIZATION_ALREADY_CAPTURED", "A final capture has been made.")
            }
            switch state {
            case .open: return
            case .pending: throw .unprocessable("TRANSACTION_REFUSED", "The authorization is still under review.")
            case .denied: throw .unprocessable("AUTHORIZATION_DENIED", "The authorization was denied.")
            case .voided: throw .unprocessable("AUTHORIZATION_VOIDED", "The authorization was voided.")
            case .lapsed: throw .unprocessable("AUTHORIZATION_EXPIRED", "The authorization has expired.")
            }
        }
    }
}
