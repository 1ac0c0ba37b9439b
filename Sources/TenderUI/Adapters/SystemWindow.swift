#if canImport(UIKit)
import UIKit

typealias SystemWindow = UIWindow

extension UIWindow {
    /// Where the buyer is looking. A scene is inactive while a system sheet comes or goes, so that counts too.
    static var frontmost: UIWindow? {
        let scenes: [UIWindowScene] = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        let active: [UIWindowScene] = scenes.filter { $0.activationState == .foregroundActive }
        let inactive: [UIWindowScene] = scenes.filter { $0.activationState == .foregroundInactive }
        return (active + inactive).compactMap { $0.keyWindow }.first
    }
}
#elseif canImport(AppKit)
import AppKit

typealias SystemWindow = NSWindow

extension NSWindow {
    /// Where the buyer is looking. No window is key while another app, such as the browser, is in front.
    static var frontmost: NSWindow? {
        NSApplication.shared.keyWindow ?? NSApplication.shared.windows.first { $0.isVisible }
    }
}
#endif
