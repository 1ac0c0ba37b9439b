import TenderRecords
import Testing

@testable import TenderEngine
@testable import TestShop

struct TransactionTests {
    @Test(arguments: [true, false])
    func aRecordThatAppearsAfterItWasMissedIsNotOverwritten(isFoundByQuery: Bool) async throws {
        let shop = try await Shop()
        let records = try Transactor(store: shop.store, shop: shop.engine.shop) {}
        try await records.transact { transaction in
            guard try await transaction.get(Claim.self, "name") == nil else { return }
            try await records.transact { $0.put(Claim(key: "name", resource: "first")) }
            if isFoundByQuery {
                _ = try await transaction.all(Claim.self)
            } else {
                _ = try await transaction.get(Claim.self, "name")
            }
            transaction.put(Claim(key: "name", resource: "second"))
        }
        #expect(try await records.get(Claim.self, "name")?.resource == "first")
    }
}
