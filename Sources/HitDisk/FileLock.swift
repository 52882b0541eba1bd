import Foundation
import HitCore

/// Makes the writers of one file or folder take turns, from reading it to writing it.
///
/// The lock is a hidden file beside it, since the file itself may not exist yet, and is replaced when it is written. SQLite's
/// own lock cannot serve either: a first import that fails deletes its database, which must then be open nowhere else.
package enum FileLock {
  /// How long a writer waits for its turn.
  package static let mostSecondsOfWaiting: Int = 600
  private static let secondsBetweenTries: Double = 0.02

  /// Runs `body` once no other thread or process holds the lock of `path`. A thread that holds it already goes straight on.
  /// Where no lock can be had, as in a read-only folder, `body` runs without one, and says itself what is wrong.
  package static func holding<Value>(_ path: String, _ body: () throws -> Value) throws -> Value {
    let url = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    let folder = url.deletingLastPathComponent().resolvingSymlinksInPath()
    let lock = folder.appendingPathComponent(".\(url.lastPathComponent).lock").path
    let held = Thread.current.threadDictionary
    guard held[lock] == nil, let descriptor = try acquire(lock, of: path) else { return try body() }
    held[lock] = true
    defer {
      held[lock] = nil
      Leftovers.forget(lock)
      unlink(lock)
      close(descriptor)
    }
    Leftovers.note(lock)
    return try body()
  }

  private static func acquire(_ lock: String, of path: String) throws(Problem) -> Int32? {
    let deadline = Date(timeIntervalSinceNow: Double(mostSecondsOfWaiting))
    while Date() < deadline {
      let descriptor = open(lock, O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0o644)
      guard descriptor >= 0 else { return nil }
      let isLocked = flock(descriptor, LOCK_EX | LOCK_NB) == 0
      let isUnsupported = !isLocked && errno != EWOULDBLOCK
      // The last holder may have deleted the file between the two calls.
      if isLocked, FileStatus(ofDescriptor: descriptor)?.isSameFile(as: FileStatus(of: lock)) == true {
        return descriptor
      }
      close(descriptor)
      if isUnsupported {
        unlink(lock)
        return nil
      }
      Thread.sleep(forTimeInterval: secondsBetweenTries)
    }
    throw Problem(
      "another hitreplay has been writing this for \(mostSecondsOfWaiting / 60) minutes; try again once it is done",
      file: path)
  }
}
