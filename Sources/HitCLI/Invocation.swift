import Foundation
import HitChecks
import HitCore
import HitDisk
import HitImport
import HitProject
import HitReport

/// One run of a command: its arguments, and what the flags that commands share come to.
struct Invocation {
  let program: String
  let engine: (any HitTestEngine)?
  let arguments: Arguments
  /// Shared by all that the command reads.
  let cache = CaptureCache()

  var wantsJSON: Bool { arguments[.format] == "json" }
  var usesColor: Bool { arguments[.output] == nil && Console.usesColor(on: .standardOutput) }

  /// Only the commands that read `settings` are given them. Flags win.
  func options(with settings: Settings? = nil) throws -> CheckOptions {
    var options = CheckOptions()
    settings?.apply(to: &options)
    let rules = try RuleSet(
      file: arguments[.rules], defaultPath: defaultPath(of: RuleSet.defaultFile), warn: Console.warn)
    options.implementation = Implementation(rules: rules, engine: engine)
    options.implementation.redacts = arguments.has(.redactReport)
    // A team's own code was written for the main thread.
    options.jobs = try arguments.integer(.jobs, in: 1...256) ?? (engine == nil ? Pipeline.allCores : 1)
    options.scenes = arguments.all(.scenes).map(Wildcard.init)
    for request in arguments.all(.only) {
      let parts = request.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else { throw Problem("--only takes KEY=VALUE, such as os=26, not \"\(request)\"") }
      options.only.allow(parts[1], for: try RecordingFilter.Key(named: parts[0], as: "the key of --only"))
    }
    options.isStrict = arguments.has(.strict)
    options.allowsMissingScenes = arguments.has(.allowMissing)
    options.allowsModelGaps = arguments.has(.allowModelGaps)
    options.keepsScreenPoints = arguments[.points] == "screen"
    if let percent = try minimumDecidedPercent() { options.minimumDecidedPercent = percent }
    return options
  }

  /// Nil where there is no settings file.
  func settings() throws -> Settings? { try Settings.find().map(Settings.init) }

  func acceptedFile(mayBeNew: Bool = false) throws -> AcceptedFile {
    try AcceptedFile(
      file: arguments[.accepted], defaultPath: defaultPath(of: AcceptedFile.defaultFile), mayBeNew: mayBeNew)
  }

  /// Runs `body` while no other command is changing the accepted file.
  func holdingAcceptedFile<Value>(_ body: () throws -> Value) throws -> Value {
    try FileLock.holding(arguments[.accepted] ?? defaultPath(of: AcceptedFile.defaultFile), body)
  }

  /// Beside the settings, unless the working folder has its own.
  func defaultPath(of name: String) -> String {
    guard FileStatus(of: name) == nil, let settings = Settings.find() else { return name }
    return Settings.path(name, besideFile: settings)
  }

  private func minimumDecidedPercent() throws(Problem) -> Double? {
    guard let text = arguments[.minDecided] else { return nil }
    let number = text.hasSuffix("%") ? String(text.dropLast()) : text
    guard let percent = Double(number), (0...100).contains(percent) else {
      throw Problem("--min-decided is a percentage from 0 to 100, not \"\(text)\"")
    }
    return percent
  }

  func source(_ paths: [String], options: CheckOptions, needsTaps: Bool = true, taking builds: Source.Builds = .newest)
    throws -> Source
  {
    guard !paths.isEmpty else { throw arguments.misuse("name a database, a file or a folder") }
    let inputs = try paths.flatMap { try InputFile.all(at: $0, warn: Console.warn) }
    return try source(of: inputs, options: options, needsTaps: needsTaps, taking: builds)
  }

  /// With `needsTaps` false, tap logs that lie in a folder are passed over.
  func source(
    of inputs: [InputFile], options: CheckOptions, needsTaps: Bool = true, taking builds: Source.Builds = .newest,
    warn: @escaping (Problem) -> Void = Console.warn
  ) throws -> Source {
    let wanted = inputs.filter { needsTaps || !$0.isInFolder || $0.format != .tapLog }
    return try Source(inputs: wanted, options: options, taking: builds, cache: cache, warn: warn)
  }

  static func list(_ names: [String]) -> String {
    names.prefix(12).joined(separator: ", ") + (names.count > 12 ? ", …" : "")
  }
}
