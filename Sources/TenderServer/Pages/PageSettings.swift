import TenderHTTP

/// What the buyer's pages need to know about this installation.
package struct PageSettings: Sendable {
    let shopName: String?
    /// Set when a sandbox stands in for Stripe, and so for Stripe.js too.
    private let standInOrigin: String?

    /// - Parameter stripeBaseURL: Where Stripe's API is called, if a stand-in may be there.
    package init(shopName: String? = nil, stripeBaseURL: String? = nil) {
        self.shopName = shopName
        self.standInOrigin = stripeBaseURL.flatMap(WebAddress.init).flatMap {
            $0.host == "api.stripe.com" ? nil : $0.origin
        }
    }

    var stripeScript: String { (standInOrigin ?? "https://js.stripe.com") + "/dahlia/stripe.js" }

    /// No form is ever submitted by the browser itself: the page's script calls the API.
    var contentSecurityPolicy: String {
        let scripts: String = standInOrigin ?? "https://js.stripe.com https://*.js.stripe.com"
        let directives: [String] = [
            "default-src 'none'", "style-src 'self'", "img-src 'self'", "script-src 'self' \(scripts)",
            "frame-src \(standInOrigin ?? scripts + " https://hooks.stripe.com")",
            "connect-src 'self' \(standInOrigin ?? "https://api.stripe.com")",
            "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'",
        ]
        return directives.joined(separator: "; ")
    }
}
