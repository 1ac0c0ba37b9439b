import TenderCore

extension Digest {
    /// The IEEE checksum that PayPal signs in place of a webhook's body. Collisions are easy to make on purpose.
    package static func crc32(_ data: Data) -> UInt32 {
        ~data.reduce(UInt32.max) { crc, byte in crcTable[Int(UInt8(truncatingIfNeeded: crc) ^ byte)] ^ (crc >> 8) }
    }

    private static let crcTable: [UInt32] = (UInt32(0)..<256).map { byte in
        var crc: UInt32 = byte
        for _ in 0..<8 { crc = crc & 1 == 1 ? 0xEDB8_8320 ^ (crc >> 1) : crc >> 1 }
        return crc
    }
}
