import Foundation
import TenderCore
import Testing

struct ReceiptLanguageTests {
    @Test func wordsAmountsAndTheDateFollowTheLocale() {
        let text: String = receipt("de-DE").text()
        #expect(["OFFLINE GESPEICHERT", "Gesamt", "1.234,50 €", "31. Jan. 2026"].allSatisfy(text.contains), "\(text)")
        #expect(receipt("ar").html().contains("<html lang=\"ar\" dir=\"rtl\">"))
        #expect(receipt("sv").text() == receipt(nil).text())
    }

    @Test func aDeclineFollowsTheLocaleAndTheShopsOwnWordsDoNot() {
        var declined: Receipt = receipt(nil)
        declined.message = Failure(.expiredCard).buyerMessage
        declined.locale = "nl"
        #expect(declined.message == "Je kaart is verlopen. Probeer een andere kaart.")
        declined.message = "Ask Ann"
        declined.locale = "fr"
        #expect(declined.message == "Ask Ann")
    }

    @Test(arguments: [
        ("Bœuf – “spécial”", "Bœuf – “spécial”"), ("€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’•—˜™š›žŸ", "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’•—˜™š›žŸ"),
        ("Łódź", "Lódz"), ("Москва", "Moskva"), ("Cafe\u{301} Nguyễn", "Café Nguyen"), ("きゃく", "kyaku"), ("a🙂", "a?"),
    ])
    func aPrinterGetsLettersAndMarksOrTheirLatinSpelling(text: String, spelling: String) throws {
        #expect(try printed(receipt(nil, description: text)).contains(" \(spelling)\n"))
    }

    @Test(arguments: Language.allCases)
    func aPrinterGetsItsLanguageOrEnglishAndNoQuestionMark(language: Language) throws {
        let text: String = try printed(receipt(language.rawValue))
        let isLatin: Bool = ![.japanese, .korean, .simplifiedChinese, .arabic].contains(language)
        #expect(text.contains(Wording(language: isLatin ? language : .english, region: nil)("receipt.status.queued")))
        #expect(!text.contains("?"))
    }

    @Test func aCurrencySignThatCannotBePrintedBecomesItsCode() throws {
        #expect(try printed(receipt("en", currency: #require(Currency("INR")))).contains("INR 1234.50"))
    }

    @Test(arguments: Language.allCases, [24, 32])
    func everyLineFitsWithWideCharactersCountedTwice(language: Language, width: Int) throws {
        let sale = receipt(language.rawValue, description: String(repeating: "抹茶ラテ", count: 9) + " Щука 🙂")
        for line in sale.text(width: width).split(separator: "\n") {
            let wide: Int = line.unicodeScalars.count { $0.value >= 0x3000 }
            #expect(line.count + wide <= width, "\(line)")
        }
        #expect(sale.text(width: width).count { $0 == "抹" } == 9)
        for line in try printed(sale, width: width).split(separator: "\n") { #expect(line.count <= width, "\(line)") }
    }

    @Test(arguments: ["\u{600}", "\u{600}\u{338}", "\u{6DD}"])
    func aSignThatStandsAloneTakesAColumn(sign: String) {
        for length in 20...24 {
            let sale = receipt("en", description: String(repeating: "x", count: length) + sign)
            for line in sale.text(width: 24).split(separator: "\n") { #expect(line.count <= 24, "\(line)") }
        }
    }

    private func receipt(_ locale: String?, description: String? = nil, currency: Currency = .eur) -> Receipt {
        let sale = PaymentRequest(
            amount: Money(minorUnits: 123_450, currency: currency), source: .token("t"), description: description,
            locale: locale)
        return Receipt(queued: sale, at: Date(timeIntervalSince1970: 1_769_851_800), livemode: false)
    }

    /// What is on the paper, without the commands.
    private func printed(_ receipt: Receipt, width: Int = 42) throws -> String {
        let bytes = Data(receipt.escpos(width: width).dropFirst(5).dropLast(6))
        let text: String = try #require(String(data: bytes, encoding: .windowsCP1252))
        return text.replacing("\u{1B}E\u{1}", with: "").replacing("\u{1B}E\0", with: "")
    }
}
