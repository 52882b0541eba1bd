import HitCore
import HitMatch

/// Makes the rows of targets that are judged by themselves.
struct NewTargetRows {
  private let build: Build<NewView>
  private var inspector: Inspector

  init(in build: Build<NewView>, policy: Policy) {
    self.build = build
    inspector = Inspector(build, policy: policy)
  }

  /// `area` is its hit area, if that has been measured already.
  mutating func row(for view: NewView, past: NewTarget.Past, area known: HitArea? = nil) -> TargetRow {
    let build = build
    var measured = known
    func area() -> HitArea {
      let area = measured ?? build.meter.measure(view.index)
      measured = area
      return area
    }
    let reach = build.reach(of: view, measure: area) { build.miss(of: view, $0) }
    let middle = HitAnswer(point: build.screenFrame(of: view).middle, hit: view.index)
    var target = NewTarget(view: view.index, past: past, reach: reach, middle: middle)
    switch reach {
    case .blocked(let miss), .rimOnly(let miss, _):
      target.excuse = inspector.excuse(for: miss, of: view.index, area: area())
    // What is small or partly covered in a target that the baseline has too was so before, or is a change.
    case .reached where past == .unknown || past == .absent:
      target.flaws = inspector.flaws(of: view.index, area: area())
    case .reached, .silent, .notMeasured:
      break
    }
    return TargetRow(old: nil, new: view, facts: .new(target))
  }
}
