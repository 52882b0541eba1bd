import Foundation
import HitRecorder

#if canImport(Testing)
  // An app has no testing library, and this library is loaded into apps too.
  @_weakLinked import Testing
#endif

/// The name of the test that is running, as that of its session. It is the same in every run, and on every clone of a simulator.
@MainActor
package enum RunningTest {
  /// As XCTest has it. XCTest runs one test at a time in a process.
  package static var xcTestName: String?

  /// Nil outside a test. Swift Testing's is known only on the test's own task.
  package static var name: String? { swiftTestingName ?? xcTestName.map(sessionName) }

  /// "-[Shop.CartTests testEmpty]" gives "CartTests.testEmpty".
  package nonisolated static func sessionName(ofXCTest name: String) -> String {
    let parts = name.trimmingCharacters(in: CharacterSet(charactersIn: "-[]")).split(separator: " ", maxSplits: 1)
    guard parts.count == 2, let suite = parts[0].split(separator: ".").last else { return name }
    // SnapshotPreviews ends each name with two numbers, the second of which counts all previews, and so shifts when one is added.
    let words = parts[1].split(separator: "-", omittingEmptySubsequences: false)
    let isPreview = words.count > 3 && words.suffix(2).allSatisfy { Int($0) != nil }
    return "\(suite).\(words.dropLast(isPreview ? 1 : 0).joined(separator: "-"))"
  }

  private static var swiftTestingName: String? {
    #if canImport(Testing)
      // The symbol is that of the type `Test`, which is there only if the library is.
      guard dlsym(dlopen(nil, RTLD_LAZY), "$s7Testing4TestVMn") != nil, let test = Test.current else { return nil }
      return RecorderSettings.sessionName(fileID: test.sourceLocation.fileID, function: test.name)
    #else
      nil
    #endif
  }
}
