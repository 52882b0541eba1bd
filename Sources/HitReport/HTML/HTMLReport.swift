import HitChecks
import HitCore

/// One page that needs nothing but itself. It can be read without its script, which adds the filter, the view trees
/// and the naming of points.
struct HTMLReport {
  let summary: Summary
  let scenes: CheckedScenes
  /// Takes the place of the verdict.
  var heading: Heading?

  /// What stands at the top of a page.
  struct Heading {
    let command: String
    let title: String
    let isGood: Bool
    let counts: String
    let rest: Markup
  }

  /// Leaves room under 5 MB for the rest of the page, however its notes are escaped.
  private static let bytesOfFindings: Int = 4_500_000
  private static let mostNotes: Int = 20

  /// The page may load nothing, and may use no style, script or image but its own.
  private static let contentSecurityPolicy: String = """
    default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; \
    style-src \(Asset.pictureStyle.policySource) \(Asset.pageStyle.policySource); \
    script-src \(Asset.pageScript.policySource)
    """

  func render() throws -> String {
    let list = try FindingList(summary, scenes: scenes, bytes: Self.bytesOfFindings)
    let heading = heading ?? verdict
    let page: Markup = """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="\(trusted: Self.contentSecurityPolicy)">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(heading.title) · hitreplay \(heading.command)</title>
      <style>\(trusted: Asset.pictureStyle.text)</style>
      <style>\(trusted: Asset.pageStyle.text)</style>
      </head>
      <body>
      <header>
      <p class="command">hitreplay \(heading.command)</p>
      <h1 class="\(heading.isGood ? "passed" : "failed")">\(heading.title)</h1>
      <p class="counts">\(heading.counts).</p>
      \(each: notes(list.omissions, titled: "Left out", style: "remark"))\(markup: heading.rest)
      </header>
      <main>
      \(markup: report.findings.isEmpty ? noFindings : filterAndKey)
      \(each: list.markup)</main>
      <svg class="library" width="0" height="0" aria-hidden="true"><defs>\(markup: Drawing.patterns)
      \(markup: Marks.spot)
      \(each: list.gallery.pictures)</defs></svg>
      \(each: list.gallery.trees)<script>\(trusted: Asset.pageScript.text)</script>
      </body>
      </html>

      """
    return page.source
  }

  private var report: Report { summary.report }
  private var hasPassed: Bool { report.status == .passed }

  private var verdict: Heading {
    let details: [Markup] = summary.allDetails.map { "<li>\($0)</li>" }
    return Heading(
      command: report.check == .against ? "verify --against" : report.check.rawValue,
      title: "\(hasPassed ? "✓" : "✗") \(summary.outcome)", isGood: hasPassed, counts: summary.counts,
      rest: """
        \(each: notes(summary.obstacles, titled: "Cannot pass", style: "obstacle"))\
        \(each: notes(summary.remarks, titled: "Warning", style: "remark"))\
        <ul class="details">\(each: details)</ul>
        """)
  }

  private func notes(_ notes: [String], titled title: String, style: String) -> [Markup] {
    var shown = Array(notes.prefix(Self.mostNotes))
    let omitted = notes.count - shown.count
    if omitted > 0 { shown.append("and \(omitted.grouped) more") }
    return shown.map { "<p class='note \(style)'><b>\(title):</b> \($0.abridged(to: 500))</p>\n" }
  }

  private var noFindings: Markup {
    "<p class='empty'>\(hasPassed ? "No findings." : "No findings, but this run is not a pass.")</p>"
  }

  /// The filter stays hidden until the script, without which it would do nothing, has run.
  private var filterAndKey: Markup {
    let marks = [
      keyItem(report.check.replaysTaps ? "tap" : "point judged", sample: "<use href='#spot' transform='scale(.75)'/>"),
      keyItem("target", style: "target"),
      keyItem("culprit", style: "culprit"),
      keyItem("control with no point", style: "unreached"),
      keyItem("plain view", style: "region dead"),
      keyItem("no view", style: "region void"),
    ]
    let roles = ScenePicture.looks.map { keyItem($0.name, style: "region \($0.style)") }
    return """
      <div class="filter" role="search" hidden><label for="filter">Filter</label>\
      <input id="filter" type="search" placeholder="Scene, view, cause or id (press /)" autocomplete="off">\
      <output id="shown" for="filter"></output></div>
      <ul class="key" aria-label="Key to the pictures">\(each: marks)\(each: roles)</ul>
      """
  }

  private func keyItem(_ name: String, style: String) -> Markup {
    keyItem(name, sample: Drawing.rectangle(Box(min: Vector(-13, -9), max: Vector(13, 9)), style: style))
  }

  private func keyItem(_ name: String, sample: Markup) -> Markup {
    "<li><svg viewBox='-15 -11 30 22' width='24' aria-hidden='true'>\(markup: sample)</svg>\(name)</li>"
  }
}
