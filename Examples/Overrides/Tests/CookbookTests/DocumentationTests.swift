import Foundation
import Testing

/// Holds the pages to the code that runs.
@Suite struct DocumentationTests {
  private static let pages: [String] = ["README.md", "../../docs/debugging.md"]

  /// The fenced blocks of one language.
  private func blocks(_ language: String, in page: String) throws -> [String] {
    try Cookbook.text(of: page).components(separatedBy: "```\(language)\n").dropFirst().compactMap {
      $0.components(separatedBy: "```").first
    }
  }

  /// The lines that a page and a file must share. A page shows the imports of one example, and a file those of all.
  private func code(in text: String) -> String {
    let lines = text.split(separator: "\n").map { $0.drop(while: \.isWhitespace) }
    return lines.filter { !$0.hasPrefix("import ") }.joined(separator: "\n")
  }

  /// The code of every Swift and JSON file in this package.
  private func sources() throws -> [String] {
    var sources: [String] = []
    for folder in ["Recipes", "Sources", "Tests"] {
      let files = try FileManager.default.subpathsOfDirectory(atPath: "\(Cookbook.folder.path)/\(folder)")
      for file in files where file.hasSuffix(".swift") || file.hasSuffix(".json") {
        sources.append(try code(in: Cookbook.text(of: "\(folder)/\(file)")))
      }
    }
    return sources
  }

  @Test(arguments: pages) func everySnippetIsInThisPackage(page: String) throws {
    let sources = try sources()
    let snippets = try blocks("swift", in: page) + blocks("json", in: page)
    #expect(!snippets.isEmpty)
    for snippet in snippets.map(code) {
      #expect(sources.contains { $0.contains(snippet) }, "No file has this:\n\(snippet)")
    }
  }

  @Test(arguments: pages) func everyCommandPrintsWhatIsShown(page: String) throws {
    let transcripts = try blocks("console", in: page).filter { $0.hasPrefix("$ swift run cookbook ") }
    #expect(!transcripts.isEmpty)
    for transcript in transcripts {
      let command = transcript.prefix { $0 != "\n" }
      let words = command.split(separator: " ").map(String.init)
      let output = try Cookbook.run(Array(words.dropFirst(4))).output
      #expect("\(command)\n\(output)" == transcript)
    }
  }
}
