import Foundation
import HitCore

/// A command that runs with this process's input, output and signals.
struct ChildCommand {
  /// How it ended, as `waitpid` tells.
  struct Ending {
    fileprivate let status: Int32

    var isSuccess: Bool { status == 0 }

    /// Ends this process with the same status, or of the same signal.
    func repeatInThisProcess() -> Never {
      let number = status & 0x7f
      guard number != 0 else { exit((status >> 8) & 0xff) }
      signal(number, SIG_DFL)
      kill(getpid(), number)
      exit(128 + number)
    }
  }

  let words: [String]
  let environment: [String: String]

  init(_ words: [String], environment: [String: String]) {
    self.words = words
    self.environment = environment
  }

  /// Not by `Process`, which would put it in a group of its own, out of the terminal's reach.
  func run() throws -> Ending {
    #if os(macOS) || os(Linux)
      let arguments = words.map { strdup($0) } + [nil]
      let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
      defer { for text in arguments + variables { free(text) } }
      #if os(Linux)
        var attributes = posix_spawnattr_t()
      #else
        var attributes: posix_spawnattr_t?
      #endif
      // A child would inherit the signals that this process ignores or blocks.
      var all = sigset_t()
      var none = sigset_t()
      sigfillset(&all)
      sigemptyset(&none)
      posix_spawnattr_init(&attributes)
      defer { posix_spawnattr_destroy(&attributes) }
      posix_spawnattr_setsigdefault(&attributes, &all)
      posix_spawnattr_setsigmask(&attributes, &none)
      posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK))

      var child = pid_t()
      let failure = posix_spawnp(&child, words[0], nil, &attributes, arguments, variables)
      guard failure == 0 else { throw Problem("cannot run \(words[0]): \(String(cString: strerror(failure)))") }
      var status: Int32 = 0
      Interruption.passingSignals(to: child) {
        while waitpid(child, &status, 0) < 0, errno == EINTR {}
      }
      return Ending(status: status)
    #else
      throw Problem("no command can be run on this platform")
    #endif
  }
}
