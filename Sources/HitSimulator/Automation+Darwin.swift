#if os(iOS)
  import Darwin
  import Foundation
  import HitCore

  extension Automation {
    static func switchOnUntilExit() throws {
      let path = libraryPath(environment: ProcessInfo.processInfo.environment)
      guard let library = dlopen(path, RTLD_LAZY | RTLD_LOCAL) else { throw Problem("\(path) could not be loaded") }
      let automation = try Automation { dlsym(library, $0) }
      atexit_b(automation.switchOn())
    }
  }
#endif
