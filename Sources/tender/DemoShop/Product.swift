import TenderCore
import TenderHTTP

/// Something that the demo shop sells.
struct Product: Sendable {
    let id: String
    let name: String
    let blurb: String
    let price: Money
    /// SVG shapes on a canvas of 240 by 200.
    let art: HTML

    static let all: [Product] = [
        Product(
            id: "mug", name: "Stoneware mug", blurb: "Holds 350 ml, and the heat.",
            price: Money(minorUnits: 2_500, currency: .usd),
            art: """
                <rect width="240" height="200" fill="#f4e3d3"/><ellipse cx="120" cy="160" rx="58" ry="6" fill="#e3cbb4"/>
                <path d="M150 94h10a20 20 0 0 1 0 42h-10" fill="none" stroke="#a9502f" stroke-width="10"/>
                <path d="M76 78h78v64a18 18 0 0 1-18 18H94a18 18 0 0 1-18-18z" fill="#c4633c"/>
                <path d="M76 78h78v26c-14 8-24-6-39 0s-26 6-39 0z" fill="#fffaf2"/>
                <path d="M104 64c-8-10 8-14 0-26M126 64c-8-10 8-14 0-26" fill="none" stroke="#cfae90" stroke-width="4"
                  stroke-linecap="round"/>
                """),
        Product(
            id: "beans", name: "House blend", blurb: "Whole beans, 340 g. Cocoa and plum.",
            price: Money(minorUnits: 1_800, currency: .usd),
            art: """
                <rect width="240" height="200" fill="#dde8dc"/><ellipse cx="120" cy="164" rx="58" ry="6" fill="#c2d3c1"/>
                <path d="M86 52h68l8 104a8 8 0 0 1-8 8H86a8 8 0 0 1-8-8z" fill="#35604a"/>
                <rect x="84" y="38" width="72" height="16" rx="3" fill="#264736"/>
                <rect x="94" y="84" width="52" height="58" rx="4" fill="#fffaf2"/>
                <ellipse cx="120" cy="106" rx="10" ry="13" fill="#7a4a2b"/>
                <path d="M121 93c-7 9 5 17-2 26" fill="none" stroke="#fffaf2" stroke-width="2"/>
                <path d="M106 130h28" stroke="#35604a" stroke-width="3" stroke-linecap="round"/>
                """),
        Product(
            id: "kettle", name: "Pour-over kettle", blurb: "A slow, steady pour. One liter.",
            price: Money(minorUnits: 6_400, currency: .usd),
            art: """
                <rect width="240" height="200" fill="#dee5f2"/><ellipse cx="124" cy="160" rx="64" ry="6" fill="#c3cee3"/>
                <g fill="none" stroke-linecap="round" stroke-linejoin="round">
                <path d="M88 144c-30 0-10-58-40-62" stroke="#27334d" stroke-width="7"/>
                <path d="M150 88h26" stroke="#27334d" stroke-width="7"/>
                <path d="M178 88l16 44" stroke="#b98352" stroke-width="12"/></g>
                <path d="M98 78h52l14 74a7 7 0 0 1-7 8H91a7 7 0 0 1-7-8z" fill="#34436a"/>
                <rect x="96" y="72" width="56" height="8" rx="4" fill="#27334d"/><circle cx="124" cy="65" r="8" fill="#b98352"/>
                """),
    ]
}
