import HitCore

/// Prints the figures of docs/limits.md. Its argument is a release build of `hitreplay`.
@main
enum Bench {
  @MainActor static func main() async throws {
    guard let binary = CommandLine.arguments.dropFirst().first else { throw Problem("usage: HitBench BINARY") }
    // First, while this process is small: Linux counts its memory into the peak of each child.
    try CommandBenchmark(binary: binary).printTable()
    try GateBenchmark(binary: binary).printTable()
    try HistoryBenchmark(binary: binary).printTable()
    try HitTestBenchmark.printTable()
    try SnapshotBenchmark.printTable()
    try await TappingBenchmark.printTable()
  }
}
