import TenderUI

/// Start `tender dev`, then run this in the simulator.
@main
struct ShopApp: App {
    var body: some Scene {
        WindowGroup { NavigationStack { ShopView() } }
    }
}
