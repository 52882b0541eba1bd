import Foundation
import HitCore

/// Times the gate as teams run it, beside CPython loading the same files.
struct GateBenchmark {
  private let binary: String

  private static let runs: Int = 3
  private static let commands: KeyValuePairs<String, String> = [
    "`check`, 1% changed": "check", "`check`, all changed and half broken": "check baseline all",
    "The same, with every report":
      "check baseline all --report json=/dev/null --report junit=/dev/null --report html=/dev/null",
    "`check --scene`": "check --scene screen100", "`explain`": "explain all --scene screen101 --at 100,100",
    "`audit`": "audit all", "`update`": "update",
  ]

  init(binary: String) { self.binary = URL(fileURLWithPath: binary).path }

  func printTable() throws {
    let (small, large) = try (GateWorkload(screens: 200), GateWorkload(screens: 2000))
    for workload in [small, large] { try workload.run(binary, "update old") }
    print("\n| On 2,000 screens | Seconds | ÷ the floor | ÷ its time on 200 | Peak MB |")
    print("|---|---|---|---|---|")
    for (name, arguments) in Self.commands {
      let rounds = try (0..<Self.runs).map { _ -> [Double] in
        let usage = try large.run(binary, arguments)
        return try [
          usage.seconds, usage.seconds / large.floorSeconds(), usage.seconds / small.run(binary, arguments).seconds,
          usage.peakMegabytes.rounded(),
        ]
      }
      let medians = (0..<4).map { column in rounds.map { $0[column] }.median.brief }
      print("| \(name) | \(medians.joined(separator: " | ")) |")
    }
  }
}
