import Foundation
import HitCore

/// The `hitreplay` command line, with every command and report, around a team's own hit-test code.
///
/// ```swift
/// HitCommandLine.main(classes: ["SplitButton": LeftHalf.self])
/// ```
public enum HitCommandLine {
  package static let version: String = "1.0.0"

  /// Runs the command that the process's arguments name, and exits.
  ///
  /// - Parameter classes: The `HitView` subclass that stands for each captured class, by name. Views without an
  ///   entry keep their declared behaviour. The code runs on one thread unless `--jobs` asks for more.
  public static func main(classes: [String: HitView.Type] = [:]) -> Never {
    main(engine: classes.isEmpty ? nil : OverrideEngine(classes: classes))
  }

  /// Runs the command that the process's arguments name with a whole other hit test, and exits.
  ///
  /// - Parameter tester: The algorithm that answers for every point.
  public static func main(tester: any HitTester) -> Never { main(engine: TesterEngine(tester)) }

  private static func main(engine: (any HitTestEngine)?) -> Never {
    Interruption.install()
    let program = (CommandLine.arguments.first as NSString?)?.lastPathComponent ?? "hitreplay"
    do {
      exit(try run(Array(CommandLine.arguments.dropFirst()), program: program, engine: engine).rawValue)
    } catch {
      Interruption.endIfRequested()
      Console.complain("error", error as? Problem ?? Problem(error.localizedDescription))
      exit(ExitStatus.couldNotCheck.rawValue)
    }
  }

  private static func run(_ words: [String], program: String, engine: (any HitTestEngine)?) throws -> ExitStatus {
    let help = Help(program: program)
    switch words.first {
    case nil:
      Console.writeError(help.overview)
      return .couldNotCheck
    case "--version", "-V": try Console.write("hitreplay \(version)\n")
    case "--help", "-h", "help":
      try Console.write(words.dropFirst().first.map { help.page(for: try Verb.named($0)) } ?? help.overview)
    case let name?:
      let verb = try Verb.named(name)
      guard !words.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) else {
        try Console.write(help.page(for: verb))
        break
      }
      return try verb.run(
        Invocation(program: program, engine: engine, arguments: Arguments(words.dropFirst(), of: verb)))
    }
    return .success
  }
}

enum ExitStatus: Int32 {
  case success = 0
  case regressed = 1
  case couldNotCheck = 2
}
