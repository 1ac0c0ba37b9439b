import Foundation
import TenderCheckout

/// A browser whose buyer approves every page of the sandbox, and closes it without waiting to be sent back.
///
/// That is enough: the SDK believes no link, and asks the server what happened however the browser ends.
struct SandboxBuyer: BuyerBrowser {
    private struct Approval: Decodable {}

    func open(_ url: URL, callbackScheme: String) async -> BrowserOutcome {
        guard let control = URL(string: "/_sandbox/buyer", relativeTo: url)?.absoluteURL else {
            return .failed(reason: "\(url) is not a page of the sandbox.")
        }
        do {
            let _: Approval = try await post(["url": url.absoluteString, "action": "approve"], to: control)
            return .closed
        } catch {
            return .failed(reason: "\(error)")
        }
    }

    func close() async {}
}
