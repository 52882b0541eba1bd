import Foundation
import HitDisk

/// Ends the process quietly on Ctrl-C, and leaves nothing half done behind.
enum Interruption {
  /// Thrown through an import, so that it rolls itself back.
  struct Requested: Error {}

  /// What the signal handlers share with the rest of the process. Guarded by `lock`.
  private final class State: @unchecked Sendable {
    let lock = NSLock()
    var receivedSignal: Int32?
    var isImporting: Bool = false
    var child: pid_t?
    /// Held only to keep them alive.
    var sources: [any DispatchSourceSignal] = []
  }

  private static let state = State()
  /// How long an import gets to roll itself back. After that, its journal does the job for the next reader.
  private static let graceSeconds: Double = 3

  static func install() {
    // A reader that has gone, as `head` does, ends the process without a word.
    signal(SIGPIPE, SIG_DFL)
    // Past a file size limit, a write then fails as it does on a full disk.
    signal(SIGXFSZ, SIG_IGN)
    for number in [SIGINT, SIGTERM, SIGHUP] {
      // Under nohup, a hang-up stays ignored.
      let wasIgnored = unsafeBitCast(signal(number, SIG_IGN), to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
      if number == SIGHUP, wasIgnored { continue }
      let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
      source.setEventHandler { @Sendable in receive(number) }
      source.resume()
      state.lock.withLock { state.sources.append(source) }
    }
  }

  /// Dies of the signal itself, so that a shell script that ran this stops too.
  static func endIfRequested() {
    state.lock.withLock {
      guard let number = state.receivedSignal else { return }
      Leftovers.removeAll()
      signal(number, SIG_DFL)
      kill(getpid(), number)
      // The first process of a container outlives that, and exits with the status that a shell would have given.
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

  /// While `body` runs, signals go to the child, which decides how both end.
  static func passingSignals(to child: pid_t, _ body: () -> Void) {
    state.lock.withLock { state.child = child }
    defer { state.lock.withLock { state.child = nil } }
    body()
  }

  static func check() throws {
    let isRequested = state.lock.withLock { state.receivedSignal != nil }
    if isRequested { throw Requested() }
  }

  private static func receive(_ number: Int32) {
    if let child = state.lock.withLock({ state.child }) {
      // A terminal's Ctrl-C has reached it already.
      if number != SIGINT || tcgetpgrp(STDIN_FILENO) != getpgrp() { kill(child, number) }
      return
    }
    let isImporting = state.lock.withLock {
      state.receivedSignal = number
      return state.isImporting
    }
    if isImporting { Thread.sleep(forTimeInterval: graceSeconds) }
    endIfRequested()
  }
}
