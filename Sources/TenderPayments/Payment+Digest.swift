import TenderCore
import TenderCrypto

extension Payment {
    /// Stands in for a stored copy, which would be large and would hold the buyer's details a second time.
    var digest: Data? { (try? JSONWriter.data(of: self)).map(Digest.sha256) }
}
