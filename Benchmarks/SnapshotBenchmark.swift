import HitCore
import HitRecorder
import TestSupport

/// Times what a touch costs the main thread: one snapshot, with every technique on.
@MainActor
enum SnapshotBenchmark {
  static func printTable() throws {
    let scene = try Scene(windows: [feed(rows: Workload.rows)])
    OutletReader.isOn = true
    let plain = HitViewTree(scene)
    let wired = HitViewTree(scene, classes: ClassTable(["StoryCell": StoryCell.self]))
    for case let cell as StoryCell in wired.views { cell.connectOutlets() }

    print("\n| A snapshot of \(scene.views.count) `HitView`s | First, in ms | Later, in ms |")
    print("|---|---|---|")
    for tree in [plain, wired] {
      let views = try LiveScreen<HitViewToolkit>(windows: tree.windows).scene.views
      let outlets = views.count { $0.outlet != nil }
      var cache = OutletCache()
      let first = medianSeconds(runs: 201) {
        cache = OutletCache()
        _ = HitViewToolkit.takeSnapshot(of: tree.windows, outlets: &cache)
      }
      let later = medianSeconds(runs: 201) { _ = HitViewToolkit.takeSnapshot(of: tree.windows, outlets: &cache) }
      print("| With \(outlets) outlets | \((first * 1000).brief) | \((later * 1000).brief) |")
    }
  }
}

/// A cell as an app would write it: some outlets, among properties that are none.
private final class StoryCell: HitView {
  private weak var avatar: HitView?
  private weak var titleLabel: HitView?
  private var likeButton: HitView?
  private var shareButton: HitView?
  private lazy var badge = HitView()
  private var storyID: String = ""
  private var likes: Int = 0
  private var onShare: (() -> Void)?

  func connectOutlets() {
    let parts = subviews[0].subviews
    avatar = parts[0]
    titleLabel = parts[1]
    likeButton = parts[2].subviews[0]
    shareButton = parts[2].subviews[1]
  }
}
