/// All that a database holds: each session once, and the builds that have them.
package struct Archive: Sendable {
  /// One build of the app.
  package struct Build: Sendable {
    package let name: String
    package let time: Int?
    package var runs: [Run] = []

    package init(name: String, time: Int?) {
      self.name = name
      self.time = time
    }
  }

  /// A build's share in a session, which it has in common with the others in which that recording was the same.
  package struct Run: Sendable {
    package let sessionNumber: Int
    /// Whether its recording was ended after this build.
    package let isLast: Bool

    package init(sessionNumber: Int, isLast: Bool) {
      self.sessionNumber = sessionNumber
      self.isLast = isLast
    }
  }

  /// In the order of their import, and numbered from 1.
  package private(set) var scenes: [RecordedScene]
  /// The oldest first.
  package let builds: [Build]
  private var ranges: [Int: Range<Int>] = [:]

  /// The scenes of one session must stand together.
  package init(scenes: [RecordedScene], builds: [Build]) {
    self.scenes = scenes
    self.builds = builds
    for index in scenes.indices {
      self.scenes[index].number = index + 1
      let session = scenes[index].sessionNumber
      ranges[session] = (ranges[session]?.lowerBound ?? index)..<index + 1
    }
  }

  package func session(_ number: Int) -> Session? { ranges[number].map { scenes[$0.lowerBound].session } }

  /// The scenes of a run, as its build has them.
  package func scenes(of run: Run, in build: Build) -> [RecordedScene] {
    scenes[ranges[run.sessionNumber] ?? 0..<0].map { scene in
      var scene = scene
      scene.session.build = build.name
      scene.session.buildTime = build.time
      scene.session.isLast = run.isLast
      return scene
    }
  }

  package var scenesWithoutBuild: [RecordedScene] {
    var unbuilt = Set(ranges.keys)
    for build in builds { unbuilt.subtract(build.runs.lazy.map(\.sessionNumber)) }
    return scenes.filter { unbuilt.contains($0.sessionNumber) }
  }

  /// Each build whole, and between them what has no build, so that importing these gives the same archive.
  package var scenesOfEveryBuild: [RecordedScene] {
    var all: [RecordedScene] = []
    var unbuilt = scenesWithoutBuild[...]
    var number = ranges.keys.max() ?? 0
    for build in builds {
      let latest = build.runs.map(\.sessionNumber).max() ?? 0
      while let scene = unbuilt.first, scene.sessionNumber < latest { all.append(unbuilt.removeFirst()) }
      for run in build.runs {
        number += 1
        for var scene in scenes(of: run, in: build) {
          scene.sessionNumber = number
          all.append(scene)
        }
      }
    }
    return all + unbuilt
  }

  /// That build alone, which is no end of any recording.
  package func only(build name: String) throws(Problem) -> Archive {
    guard var build = builds.first(where: { $0.name == name }) else {
      let known = (builds.count > 30 ? ["…"] : []) + builds.suffix(30).map(\.name)
      throw Problem(
        "there is no build \"\(name)\"; "
          + (known.isEmpty ? "it has no builds" : "there are: " + known.joined(separator: ", ")))
    }
    build.runs = build.runs.map { Run(sessionNumber: $0.sessionNumber, isLast: false) }
    return Archive(scenes: build.runs.flatMap { scenes(of: $0, in: build) }, builds: [build])
  }

  /// With each scene changed.
  package func map(_ change: (RecordedScene) -> RecordedScene) -> Archive {
    Archive(scenes: scenes.map(change), builds: builds)
  }
}
