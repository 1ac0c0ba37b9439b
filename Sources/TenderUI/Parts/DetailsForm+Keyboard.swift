#if canImport(UIKit)
import SwiftUI
import TenderCheckout
import UIKit

@MainActor
extension DetailsForm.Content {
    var autofill: UITextContentType {
        switch self {
        case .name: .name
        case .email: .emailAddress
        case .phone: .telephoneNumber
        case .line1: .streetAddressLine1
        case .line2: .streetAddressLine2
        case .city: .addressCity
        case .state: .addressState
        case .postalCode: .postalCode
        case .country: .countryName
        }
    }

    var keyboard: UIKeyboardType {
        switch self {
        case .email: .emailAddress
        case .phone: .phonePad
        default: .default
        }
    }

    var capitalization: TextInputAutocapitalization {
        switch self {
        case .email: .never
        case .postalCode: .characters
        default: .words
        }
    }
}
#endif
