import Foundation
import HitCore
import TestSupport
import Testing

/// The flags by which `explain` and `map` pick a scene, scroll it, and show more of it.
@Suite struct SceneChoiceTests {
  private let shell: Shell

  init() throws {
    shell = try Shell()
    try shell.capture("twice.jsonl", [("cart", cart(), [payTap]), ("cart", cart([scrim]), [])])

    let farButton = view("UIButton", [0, 2000, 390, 50], id: "far", label: "Far")
    let list = view("UIScrollView", [0, 0, 390, 844], id: "list", [farButton]) { $0.contentSize = Vector(390, 4000) }
    try shell.capture("list.jsonl", phone([list]), [tap(10, 10, hit: 1)])
  }

  private func idOfHit(_ arguments: String) throws -> String? {
    try shell.run("hitreplay explain \(arguments) --format json").json().hit.id.text
  }

  @Test func aSnapshotIsPickedByItsNumberAndANameGivesTheLatest() throws {
    #expect(try idOfHit("twice.jsonl --at 195,765 --snapshot 1") == "pay")
    #expect(try idOfHit("twice.jsonl --at 195,765 --snapshot 2") == "scrim")
    #expect(try idOfHit("twice.jsonl --at 195,765 --scene cart") == "scrim")
  }

  @Test func aMapDrawsTheSnapshotThatWasPicked() throws {
    #expect(try !shell.run("hitreplay map twice.jsonl --snapshot 1").out.contains("PromoScrim"))
    #expect(try shell.run("hitreplay map twice.jsonl --snapshot 2").out.contains("PromoScrim"))
  }

  @Test func scrollingBringsAViewUnderThePoint() throws {
    #expect(try idOfHit("list.jsonl --at 10,110") == "list")
    #expect(try idOfHit("list.jsonl --at 10,110 --scroll 1=0,1900") == "far")
  }

  @Test func aViewIsFoundByItsNameAndScrolledIntoSight() throws {
    #expect(try idOfHit("twice.jsonl list.jsonl --view pay") == "scrim")
    #expect(try idOfHit("twice.jsonl list.jsonl --view Far") == "far")
    let mistyped = try shell.run("hitreplay explain twice.jsonl --view pai")
    #expect(mistyped.status == 2)
    #expect(mistyped.err.contains("did you mean \"pay\"?"))
  }

  @Test func aScrolledMapShowsTheNewContentAndNoTaps() throws {
    let captured = try shell.run("hitreplay map list.jsonl").out
    #expect(!captured.contains("Far"))
    #expect(captured.contains("1 recorded tap"))

    let scrolled = try shell.run("hitreplay map list.jsonl --scroll 1=0,1900").out
    #expect(scrolled.contains("Far"))
    #expect(!scrolled.contains("recorded tap"))
  }

  @Test(arguments: [
    ("--snapshot 0", "from 1 to 1"),
    ("--snapshot 2", "from 1 to 1"),
    ("--scroll 0=0,10", "the index of a scroll view"),
    ("--scroll 9=0,10", "the index of a scroll view"),
    ("--scroll 1", "the index of a scroll view"),
    ("--scroll 1=0,nan", "a point such as"),
  ])
  func aBadChoiceSaysWhatItShouldBe(flag: String, expected: String) throws {
    let result = try shell.run("hitreplay explain list.jsonl --at 1,1 \(flag)")
    #expect(result.status == 2)
    #expect(result.err.contains(expected))
  }

  @Test func expandingListsTheViewsThatWereFolded() throws {
    let badges = (0..<5).map { view("Badge", [Double($0) * 20, 0, 20, 20]) }
    try shell.capture("badges.jsonl", cart(badges))

    let folded = try shell.run("hitreplay explain badges.jsonl --at 195,765").out
    #expect(folded.contains("… 5 views"))
    #expect(!folded.contains("Badge"))

    let expanded = try shell.run("hitreplay explain badges.jsonl --at 195,765 --expand").out
    #expect(!expanded.contains("… 5 views"))
    #expect(expanded.split(separator: "\n").count { $0.contains("Badge") } == 5)
  }
}
