import Foundation

/// Lets one copy of the recorder do a job, in a process that has linked several. The environment is all that they share.
package enum ProcessClaim {
  /// True for the first caller in this process. A child inherits the variable, and so it holds the process's id.
  package static func claim(_ job: String) -> Bool {
    let name = "HITREPLAY_CLAIM_" + job
    let process = String(getpid())
    guard getenv(name).map({ String(cString: $0) }) != process else { return false }
    setenv(name, process, 1)
    return true
  }
}
