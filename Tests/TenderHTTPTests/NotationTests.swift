import TenderCore
import TenderHTTP
import Testing

struct NotationTests {
    @Test(arguments: ["", "a b+c", "&=?#/%", "Zoë 🧾", "\r\n\0", "%41"])
    func formFieldSurvivesEncodingAndDecoding(text: String) {
        let fields: [Form.Field] = Form.decode(Form.encode([("k" + text, text)]))
        #expect(fields.map(\.name) == ["k" + text])
        #expect(fields.map(\.value) == [text])
    }

    @Test func formDecodingFollowsBrowsers() {
        let fields: [String] = Form.decode("a=1+2&&b&c=%zz%4&d=x=y&e=%c3%A9&f=%FF&g=%").map { "\($0.name):\($0.value)" }
        #expect(fields == ["a:1 2", "b:", "c:%zz%4", "d:x=y", "e:é", "f:\u{FFFD}", "g:%"])
    }

    @Test func appendingFieldsKeepsTheQueryAndTheFragment() {
        #expect(Form.appending([("a", "1 2")], to: "app://done") == "app://done?a=1%202")
        #expect(
            Form.appending([("a", "1")], to: "https://shop.example/?x=y#top?") == "https://shop.example/?x=y&a=1#top?")
    }

    @Test func interpolatedTextStaysTextInHTML() {
        let name: String = "<b a=\"1\" b='2'>&"
        let inner: HTML = "<i>\(name)</i>"
        let page: HTML = "<p>\(html: inner)\(3)</p>"
        #expect(page.markup == "<p><i>&#60;b a=&#34;1&#34; b=&#39;2&#39;&#62;&#38;</i>3</p>")
    }

    @Test func webAddressIsSplitWithoutDecoding() throws {
        let address: WebAddress = try #require(WebAddress("HTTPS://Shop.Example:8443/a%2Fb?x=%26#top"))
        #expect([address.origin, address.path, address.query] == ["https://shop.example:8443", "/a%2Fb", "x=%26"])
        #expect(WebAddress("http://[::1]:80")?.origin == "http://[::1]:80")
        #expect(WebAddress("http://shop.example")?.path == "/")
    }

    @Test(arguments: [
        "", "shop.example", "/path", "ftp://shop.example", "javascript:alert(1)", "http://", "http://a@shop.example",
        "http://shop.example/a b", "http://shop.example/\r\n", "http://shop.example:65536",
        "http://shop.example:99999999999999999999", "http://shop.example:0",
    ])
    func textThatIsNoWebAddressIsRefused(text: String) {
        #expect(WebAddress(text) == nil)
    }

    @Test func loopbackIsToldFromLookalikes() {
        for host in ["localhost", "127.0.0.1", "127.8.8.8", "[::1]"] {
            #expect(WebAddress("http://\(host)")?.isLoopback == true)
        }
        for host in ["127.0.0.1.example", "127.a.b.example", "localhost.example", "192.0.2.127"] {
            #expect(WebAddress("http://\(host)")?.isLoopback == false)
        }
    }

    @Test func pathPatternGivesTheValuesInItsBraces() {
        let pattern: PathPattern = "/v1/{kind}/{id}/capture"
        #expect(pattern.match("/v1/payments/pay_1/capture") == ["payments", "pay_1"])
        #expect(pattern.match("/v1/payments/pay_1/cancel") == nil)
        #expect(pattern.match("/v1/payments//capture") == nil)
    }

    @Test func settingAHeaderReplacesItInAnyCase() {
        var headers: HTTPHeaders = ["Accept": "a", "ACCEPT": "b"]
        #expect(headers["accept"] == "a")
        headers["accept"] = "c"
        #expect(headers.fields.map(\.value) == ["c"])
    }
}
