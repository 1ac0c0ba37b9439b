import TenderCore
import TenderEngine
import TenderHTTP

/// The document around a buyer's page, and the parts that the pages share.
struct Layout {
    let settings: PageSettings
    let isLive: Bool
    /// The path under which a proxy serves Tender. Mostly empty.
    let root: String

    init(_ call: Call) {
        let path: String = WebAddress(call.engine.publicURL)?.path ?? "/"
        settings = call.server.pages
        isLive = call.engine.livemode
        root = path == "/" ? "" : path
    }

    func response(title: String, script: String, body: HTML) -> HTTPResponse {
        var response: HTTPResponse = .html(
            """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="robots" content="noindex">
            <title>\(title)\(settings.shopName.map { " · " + $0 } ?? "")</title>
            <link rel="icon" href="\(root + Assets.path(of: "icon.svg"))">
            <link rel="stylesheet" href="\(root + Assets.path(of: "page.css"))">
            <script type="module" src="\(root + Assets.path(of: script))"></script>
            </head>
            <body>
            <noscript><p class="notice">Turn on JavaScript to pay on this page.</p></noscript>
            \(html: body)
            </body>
            </html>
            """)
        response.headers["Content-Security-Policy"] = settings.contentSecurityPolicy
        // The address holds the client secret.
        response.headers["Referrer-Policy"] = "no-referrer"
        return response
    }

    var header: HTML {
        """
        <header class="shop"><span class="shop-mark">\(html: Icon.bag)</span>
        <span class="shop-name">\(settings.shopName ?? "Checkout")</span>
        \(html: isLive ? nil : "<span class=\"badge\">Test mode</span>")</header>
        """
    }

    /// Stripe.js fills it with a frame, so a card number never reaches this server.
    func cardFields(publishableKey: String) -> HTML {
        let hint: HTML = """
            <details class="test-cards"><summary>Test cards</summary>
            <dl><div><dt>Succeeds</dt><dd>4242 4242 4242 4242</dd></div>
            <div><dt>Is declined</dt><dd>4000 0000 0000 0002</dd></div>
            <div><dt>3-D Secure</dt><dd>4000 0027 6000 3184</dd></div></dl>
            <p>Any future date and any security code.</p></details>
            """
        return """
            <div id="card-fields" data-key="\(publishableKey)" data-script="\(settings.stripeScript)">
            <p class="loading">Loading the card fields…</p></div>
            \(html: isLive ? nil : hint)
            """
    }

    static let saveChoice: HTML = """
        <label class="save"><input type="checkbox" id="save" autocomplete="off">Save for future purchases</label>
        """

    /// Where the script, too, tells what went wrong.
    static func notice(_ content: HTML? = nil, isCalm: Bool = false) -> HTML {
        "<p id=\"notice\" class=\"notice\(isCalm ? " calm" : "")\" role=\"alert\" tabindex=\"-1\">\(html: content)</p>"
    }

    static func outcome(_ icon: HTML, tone: String, title: String, text: String) -> HTML {
        """
        <div class="outcome"><span class="outcome-mark \(tone)">\(html: icon)</span>
        <h1 tabindex="-1">\(title)</h1><p>\(text)</p></div>
        """
    }
}

extension HTML {
    /// An attribute with no value, such as `checked`.
    static func flag(_ name: String, if isSet: Bool) -> HTML? { isSet ? " \(name)" : nil }
}
