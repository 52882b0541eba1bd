import HitDisk

/// A file that a person named for a command's output.
enum OutputFile {
  /// Refuses to write over a database. It does write over an input, so a report goes through `Invocation.output`.
  static func write(to path: String, _ contents: WholeFile.Contents) throws {
    let destination = try Destination(path)
    try destination.refuseDatabase()
    if destination.isStream { return try WholeFile.append(to: destination.path, shownAs: path, contents) }
    try WholeFile.write(to: destination.path, shownAs: path, contents)
  }
}
