import Foundation
import HitCore

/// Works out records, encodes them and appends them, in order and off the calling thread. The first failure stops it.
///
/// `condition` guards the queue and the flags. `transcript` and `file` belong to the one thread that is running.
final class SessionWriter: @unchecked Sendable {
  typealias Job = @Sendable (inout Transcript) throws -> [CaptureRecord]

  private let condition = NSCondition()
  private var jobs: [Job] = []
  private var isRunning: Bool = false
  private var hasFailed: Bool = false

  private var transcript = Transcript()
  private var file: CaptureFile
  private let log: @Sendable (String) -> Void

  init(file: CaptureFile, log: @escaping @Sendable (String) -> Void) {
    self.file = file
    self.log = log
  }

  var isStopped: Bool { condition.withLock { hasFailed } }

  /// Queues a job, and starts a thread for it if none is running.
  func write(_ job: @escaping Job) {
    condition.withLock {
      guard !hasFailed else { return }
      jobs.append(job)
      guard !isRunning else { return }
      isRunning = true
      // Not a dispatch queue: encoding a deep tree needs more than the 512 KB of stack that those have on Darwin.
      let thread = Thread { self.work() }
      thread.stackSize = 16 << 20
      thread.start()
    }
  }

  /// Waits until the queue is empty.
  func flush() {
    condition.withLock {
      while isRunning { condition.wait() }
    }
  }

  /// Waits until the queue is empty, and then does something to the file itself. Only the thread that queues jobs may call it.
  func changeFile(_ change: (inout CaptureFile) throws -> Void) {
    flush()
    do {
      try change(&file)
    } catch {
      log("could not write \"\(file.session.name)\": \(Self.reason(for: error))")
    }
  }

  private func work() {
    while let batch = nextBatch() {
      do {
        for job in batch { try file.append(job(&transcript)) }
      } catch {
        log("stopped recording \"\(file.session.name)\": \(Self.reason(for: error))")
        condition.withLock {
          hasFailed = true
          jobs = []
        }
      }
    }
  }

  /// Takes all that is queued. Nil ends the thread, and wakes whoever waits in `flush`.
  private func nextBatch() -> [Job]? {
    condition.withLock {
      if jobs.isEmpty {
        isRunning = false
        condition.broadcast()
        return nil
      }
      let batch = jobs
      jobs = []
      return batch
    }
  }

  private static func reason(for error: any Error) -> String {
    switch error {
    case let problem as Problem: problem.description
    case is EncodingError: "a touch or a view's state has a number that is not finite"
    default: error.localizedDescription
    }
  }
}
