import TenderCore

/// The parts of an order's total, made to add up exactly as PayPal demands.
struct PayPalBreakdown {
    let parts: JSON
    let items: [JSON]

    /// Nil when the parts cannot be made to fit. They are then left out, and the total stands alone.
    init?(_ breakdown: Breakdown, tip: Money?, total: Money) {
        var lines: [Breakdown.Line] = breakdown.items
        if let tip, !tip.isZero { lines.append(Breakdown.Line(name: "Tip", quantity: 1, amount: tip.minorUnits)) }
        let charges: [Int] = lines.map(\.amount) + [breakdown.taxAmount ?? 0, breakdown.shippingAmount ?? 0]
        guard !lines.isEmpty, lines.allSatisfy({ (1...9_999_999_999).contains($0.quantity) }),
            let fitted = try? Self.fit(charges, discount: breakdown.discountAmount ?? 0, to: total)
        else { return nil }

        func amount(_ units: Int) -> JSON? {
            let places: Int = PayPalWire.decimalPlaces(of: total.currency)
            return (try? Money(units: units, decimalPlaces: places, currency: total.currency)).flatMap(
                PayPalWire.amount)
        }
        func optionalAmount(_ units: Int) -> JSON? { units == 0 ? nil : amount(units) }

        // PayPal multiplies a unit price, so three for 10.00 become two at 3.33 and one at 3.34.
        items = zip(lines, fitted.charges).flatMap { (line: Breakdown.Line, units: Int) -> [JSON] in
            let (price, dearer): (Int, Int) = units.quotientAndRemainder(dividingBy: line.quantity)
            let name: String = PayPalWire.text(line.name) ?? "Item"
            var items: [JSON] = [
                ["name": name, "quantity": String(line.quantity - dearer), "unit_amount": amount(price)]
            ]
            if dearer > 0 {
                items.append(["name": name, "quantity": String(dearer), "unit_amount": amount(price + 1)])
            }
            return items
        }
        parts = PayPalWire.object([
            "item_total": amount(fitted.charges.prefix(lines.count).reduce(0, +)),
            "tax_total": optionalAmount(fitted.charges[lines.count]),
            "shipping": optionalAmount(fitted.charges[lines.count + 1]),
            "discount": optionalAmount(fitted.discount),
        ])
    }

    /// Restates the parts in PayPal's units, which for HUF and TWD are coarser than the currency's own.
    private static func fit(
        _ charges: [Int], discount: Int, to total: Money
    ) throws(MoneyError) -> (charges: [Int], discount: Int)? {
        func money(_ units: Int) -> Money { Money(minorUnits: units, currency: total.currency) }
        var sum: Money = money(0)
        for charge in charges { sum = try sum.adding(money(charge)) }
        guard discount >= 0, try sum.subtracting(money(discount)) == total else { return nil }

        let places: Int = PayPalWire.decimalPlaces(of: total.currency)
        let unit: Int = try Money(units: 1, decimalPlaces: places, currency: total.currency).minorUnits
        let gross: Money = try money(total.units(decimalPlaces: places)).adding(money(discount / unit))
        return (try gross.split(weights: charges).map(\.minorUnits), discount / unit)
    }
}
