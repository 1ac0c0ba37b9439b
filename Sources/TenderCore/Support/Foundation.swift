// Every module gets `Data`, `Date` and `URL` from here, so the choice of Foundation is made once.
#if canImport(FoundationEssentials)
@_exported import FoundationEssentials
#else
@_exported import Foundation
#endif
