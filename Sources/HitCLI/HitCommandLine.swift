import Foundation
import HitCore

/// The `hitreplay` command line, with every command and report, around a team's own hit-test code.
///
/// ```swift
/// HitCommandLine.main(classes: ["SplitButton": LeftHalf.self])
/// ```
public enum HitCommandLine {
  package static let version: String = "2.0.0"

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
  public static func main(tester: any HitTester) -> Never {
    main(engine: TesterEngine(tester))
  }

  private static func main(engine: (any HitTestEngine)?) -> Never {
    Interruption.install()
    let program = (CommandLine.arguments.first as NSString?)?.lastPathComponent ?? "hitreplay"
    do {
      let status = try run(CommandLine.arguments.dropFirst(), program: program, engine: engine)
      exit(status.rawValue)
    } catch {
      Interruption.endIfRequested()
      Console.complain("error", error as? Problem ?? Problem(error.localizedDescription))
      exit(ExitStatus.couldNotCheck.rawValue)
    }
  }

  private static func run(_ words: ArraySlice<String>, program: String, engine: (any HitTestEngine)?) throws
    -> ExitStatus
  {
    let help = Help(program: program)
    guard let command = words.first else {
      Console.writeError(help.overview)
      return .couldNotCheck
    }
    let rest = words.dropFirst()
    switch command {
    case "--version", "-V":
      try Console.write("hitreplay \(version)\n")
    case "--help", "-h", "help":
      let verb = try rest.first.map { try Verb.named($0) }
      try Console.write(verb.map(help.page) ?? help.overview)
    case _ where asksForHelp(rest):
      try Console.write(help.page(for: Verb.named(command)))
    default:
      let verb = try Verb.named(command)
      let arguments = try Arguments(rest, of: verb)
      Console.redacts = arguments.has(.redactReport)
      let invocation = Invocation(program: program, engine: engine, arguments: arguments)
      do {
        return try verb.run(invocation)
      } catch let problem as Problem {
        invocation.tellCI(of: problem)
        throw problem
      }
    }
    return .success
  }

  /// After `--`, every word is an operand.
  private static func asksForHelp(_ words: ArraySlice<String>) -> Bool {
    let beforeOperands = words.prefix { $0 != "--" }
    return beforeOperands.contains("--help") || beforeOperands.contains("-h")
  }
}
