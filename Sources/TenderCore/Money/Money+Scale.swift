// Providers count some currencies in other units than ISO 4217 does. These convert exactly or refuse.
extension Money {
    /// Reads a count of units that have `decimalPlaces` places. Stripe sends ISK 500 as 50000 with two places.
    package init(units: Int, decimalPlaces: Int, currency: Currency) throws(MoneyError) {
        self.init(minorUnits: try Self.shift(units, by: currency.decimalPlaces - decimalPlaces), currency: currency)
    }

    /// The amount as a count of units that have `decimalPlaces` places.
    package func units(decimalPlaces: Int) throws(MoneyError) -> Int {
        try Self.shift(minorUnits, by: decimalPlaces - currency.decimalPlaces)
    }

    private static func shift(_ value: Int, by places: Int) throws(MoneyError) -> Int {
        var value: Int = value
        for _ in 0..<abs(places) {
            if places > 0 {
                let product: (partialValue: Int, overflow: Bool) = value.multipliedReportingOverflow(by: 10)
                guard !product.overflow else { throw .overflow }
                value = product.partialValue
            } else {
                guard value.isMultiple(of: 10) else { throw .tooPrecise }
                value /= 10
            }
        }
        return value
    }
}
