import Foundation

package let checkout: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
  .deletingLastPathComponent()

/// A folder that is removed with this value.
package final class Scratch: Sendable {
  package let url: URL = FileManager.default.temporaryDirectory.appendingPathComponent("hitreplay-test-\(UUID())")

  package init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(at: url) }

  package func path(_ name: String) -> String { url.appendingPathComponent(name).path }
  package func data(_ name: String) throws -> Data { try Data(contentsOf: url.appendingPathComponent(name)) }
  package func text(_ name: String) throws -> String { String(decoding: try data(name), as: UTF8.self) }
  package func names() throws -> [String] { try FileManager.default.contentsOfDirectory(atPath: url.path).sorted() }

  package func write(_ name: String, _ text: String) throws { try write(name, Data(text.utf8)) }

  package func write(_ name: String, _ data: Data) throws {
    let file = url.appendingPathComponent(name)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
  }
}
