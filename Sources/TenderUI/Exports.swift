// An app imports one module.
@_exported import TenderCheckout

#if canImport(SwiftUI)
@_exported import SwiftUI
#endif
