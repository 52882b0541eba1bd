import Foundation

/// Ends the process quietly on Ctrl-C, and leaves nothing half done behind.
enum Interruption {
  struct Requested: Error {}

  /// Guarded by `lock`.
  private final class State: @unchecked Sendable {
    let lock: NSLock = NSLock()
    var signal: Int32?
    var isImporting: Bool = false
    var temporaries: Set<String> = []
    var sources: [any DispatchSourceSignal] = []
  }

  private static let state: State = State()
  /// How long an import gets to roll itself back. After that, its journal does the job for the next reader.
  private static let graceSeconds: Double = 3

  static func install() {
    signal(SIGPIPE, SIG_DFL)
    // Past a file size limit, a write then fails as it does on a full disk.
    signal(SIGXFSZ, SIG_IGN)
    for number in [SIGINT, SIGTERM] {
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
      source.setEventHandler { @Sendable in
        let isImporting = state.lock.withLock {
          state.signal = number
          return state.isImporting
        }
        if isImporting { Thread.sleep(forTimeInterval: graceSeconds) }
        endIfRequested()
      }
      source.resume()
      state.lock.withLock { state.sources.append(source) }
    }
  }

  /// Dies of the signal itself, so that a shell script that ran this stops too.
  static func endIfRequested() {
    state.lock.withLock {
      guard let number = state.signal else { return }
      for path in state.temporaries { try? FileManager.default.removeItem(atPath: path) }
      signal(number, SIG_DFL)
      kill(getpid(), number)
      Thread.sleep(forTimeInterval: 1)
      _exit(128 + number)
    }
  }

  /// `body` calls `check()` often, and so ends by throwing.
  static func whileImporting<Value>(_ body: () throws -> Value) rethrows -> Value {
    state.lock.withLock { state.isImporting = true }
    defer { state.lock.withLock { state.isImporting = false } }
    return try body()
  }

  static func check() throws { if state.lock.withLock({ state.signal != nil }) { throw Requested() } }

  static func removingAfterwards<Value>(_ path: String, _ body: () throws -> Value) rethrows -> Value {
    state.lock.withLock { _ = state.temporaries.insert(path) }
    defer { try? FileManager.default.removeItem(atPath: path) }
    return try body()
  }
}
