import Foundation

/// Transforms a stream of items on several threads, and hands over the results in the stream's own order, so
/// that nothing depends on the number of threads. Only a few items are in flight, which keeps memory flat.
package enum Pipeline {
  package static var allCores: Int { ProcessInfo.processInfo.activeProcessorCount }

  /// `next` and `consume` run on the calling thread. With one job, so does `transform`.
  package static func run<Input: Sendable, Output: Sendable>(
    jobs: Int, next: () throws -> Input?, transform: @escaping @Sendable (Input) throws -> Output,
    consume: (Output) throws -> Void
  ) throws {
    guard let first = try next() else { return }
    var upcoming = try next()
    guard jobs > 1, upcoming != nil else {
      try consume(transform(first))
      while let input = upcoming {
        try consume(transform(input))
        upcoming = try next()
      }
      return
    }
    let workers = Workers(count: jobs, transform: transform)
    defer { workers.stop() }
    workers.submit(first)
    var (submitted, consumed) = (1, 0)
    while consumed < submitted {
      while let input = upcoming, submitted - consumed < jobs * 3 {
        workers.submit(input)
        submitted += 1
        upcoming = try next()
      }
      try consume(workers.result(consumed).get())
      consumed += 1
    }
  }

  /// For items that may each be too quick to be worth a trip to another thread.
  package static func run<Input: Sendable, Output: Sendable>(
    jobs: Int, over inputs: [Input], transform: @escaping @Sendable (Input) throws -> Output,
    consume: (Output) throws -> Void
  ) throws {
    let size = min(max(inputs.count / (jobs * 8), 1), 16)
    var starts = stride(from: 0, to: inputs.count, by: size).makeIterator()
    try run(
      jobs: jobs, next: { starts.next().map { inputs[$0...].prefix(size) } }, transform: { try $0.map(transform) },
      consume: { for output in $0 { try consume(output) } })
  }
}

/// All mutable state is guarded by `condition`.
private final class Workers<Input: Sendable, Output: Sendable>: @unchecked Sendable {
  private let condition: NSCondition = NSCondition()
  private var waiting: [Input] = []
  private var taken: Int = 0
  private var results: [Int: Result<Output, any Error>] = [:]
  private var running: Int
  private var isStopped: Bool = false

  init(count: Int, transform: @escaping @Sendable (Input) throws -> Output) {
    running = count
    for _ in 0..<count {
      let thread = Thread { self.work(transform) }
      // Decoding a tree at the depth limit needs more than the 512 KB that Darwin gives a thread.
      thread.stackSize = 16 << 20
      thread.start()
    }
  }

  func submit(_ input: Input) {
    update(when: { true }, { waiting.append(input) })
  }

  func result(_ number: Int) -> Result<Output, any Error> {
    condition.withLock {
      while true {
        if let result = results.removeValue(forKey: number) { return result }
        condition.wait()
      }
    }
  }

  /// Returns once no worker can touch anything of the caller's.
  func stop() {
    update(when: { true }, { isStopped = true })
    update(when: { running == 0 }, {})
  }

  private func work(_ transform: (Input) throws -> Output) {
    while let job = update(when: { isStopped || !waiting.isEmpty }, takeJob) {
      let result = Result { try transform(job.input) }
      update(when: { true }, { results[job.number] = result })
    }
    update(when: { true }, { running -= 1 })
  }

  private func takeJob() -> (number: Int, input: Input)? {
    guard !isStopped else { return nil }
    taken += 1
    return (taken - 1, waiting.removeFirst())
  }

  private func update<Value>(when isReady: () -> Bool, _ change: () -> Value) -> Value {
    condition.withLock {
      while !isReady() { condition.wait() }
      defer { condition.broadcast() }
      return change()
    }
  }
}
