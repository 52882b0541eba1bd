import Foundation
import HitCore
import Testing

@testable import HitRecorder

private class Card: HitView {
  let title = HitView()
  var count: Int = 0
}

private final class OfferCard: Card, HitRecordable {
  var badge: HitView?
  weak var close: HitView?
  var selected: HitView?
  private(set) lazy var details: HitView = makeDetails()
  private(set) var hasMadeDetails: Bool = false
  var hitTraits = HitTraits()

  private func makeDetails() -> HitView {
    hasMadeDetails = true
    return HitView()
  }
}

private final class SecretiveCard: Card, CustomReflectable {
  var customMirror: Mirror {
    Issue.record("the app's code ran")
    return Mirror(self, children: [:])
  }
}

@MainActor @Suite struct OutletTests {
  init() { OutletReader.isOn = true }

  private let card = OfferCard()
  private let other = HitView()

  private func outlets(in window: HitView) throws -> [String?] {
    try LiveScreen<HitViewToolkit>(windows: [window]).scene.views.map(\.outlet)
  }

  @Test func inheritedOptionalAndWeakPropertiesNameTheirViews() throws {
    let close = HitView()
    card.badge = other
    card.close = close
    for part in [card.title, other, close, HitView()] { card.addSubview(part) }
    #expect(try outlets(in: card) == [nil, "title", "badge", "close", nil])
  }

  @Test func aLazyPropertyIsNotWokenAndNamesItsViewOnceItIs() throws {
    #expect(try outlets(in: card) == [nil])
    #expect(!card.hasMadeDetails)
    card.addSubview(card.details)
    #expect(try outlets(in: card) == [nil, "details"])
  }

  @Test func aNameFollowsItsProperty() throws {
    for part in [other, HitView()] { card.addSubview(part) }
    card.badge = other
    #expect(try outlets(in: card) == [nil, "badge", nil])
    card.badge = card.subviews[1]
    #expect(try outlets(in: card) == [nil, nil, "badge"])
  }

  @Test func theFirstPropertyOfTheNearestOwnerWins() throws {
    let inner = OfferCard()
    card.addSubview(inner)
    inner.addSubview(other)
    card.badge = other
    inner.close = other
    inner.selected = other
    #expect(try outlets(in: card) == [nil, nil, "close"])
  }

  @Test func aViewDoesNotNameOneAboveOrBesideIt() throws {
    let window = HitView()
    for part in [card, other] { window.addSubview(part) }
    card.close = window
    card.badge = other
    #expect(try outlets(in: window) == [nil, nil, nil])
  }

  @Test func nothingPrivateIsNamedFromInsideOrOutside() throws {
    let pad = OfferCard()
    pad.hitTraits.isPrivate = true
    for part in [pad.title, other] { pad.addSubview(part) }
    card.addSubview(pad)
    card.badge = pad
    card.close = other
    #expect(try outlets(in: card) == [nil, nil, nil, nil])
  }

  @Test func aLaterTouchReadsAnOwnerAgainOnlyIfItsViewsAreOthers() {
    var cache = OutletCache()
    func outlets(in window: HitView) -> [String?] {
      let tree = LiveTree<HitViewToolkit>(windows: [window], recordsText: false, observes: [], outlets: cache)
      cache = tree.outletCache
      return tree.snapshot.views.map(\.outlet)
    }
    let window = HitView()
    window.addSubview(card)
    card.addSubview(other)
    card.selected = other
    #expect(outlets(in: window) == [nil, nil, "selected"])

    card.badge = other
    window.insertSubview(HitView(), at: 0)
    #expect(outlets(in: window) == [nil, nil, nil, "selected"])

    card.insertSubview(card.title, at: 0)
    #expect(outlets(in: window) == [nil, nil, nil, "title", "badge"])

    card.hitTraits.isPrivate = true
    #expect(outlets(in: window) == [nil, nil, nil, nil, nil])
  }

  @Test func aClassWithAMirrorOfItsOwnIsNotRead() throws {
    let card = SecretiveCard()
    card.addSubview(card.title)
    #expect(try outlets(in: card) == [nil, nil])
  }

  @Test func readingHoldsNothingAlive() throws {
    weak var freed: HitView?
    do {
      let card = OfferCard()
      card.addSubview(card.title)
      freed = card.title
      _ = try outlets(in: card)
    }
    #expect(freed == nil)
  }
}
