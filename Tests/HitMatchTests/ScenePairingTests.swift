import HitCore
import HitMatch
import TestSupport
import Testing

@Suite struct ScenePairingTests {
  /// A snapshot is known by how many badges it has.
  private func snapshots(_ badges: [Int], session: Session = Session(name: "t"), number: Int = 0) throws
    -> [RecordedScene]
  {
    try badges.map { count in
      let scene = try cart((0..<count).map { view("Badge\($0)", [0, 0, 9, 9]) })
      return RecordedScene(scene, header: SceneHeader(name: "cart"), session: session, sessionNumber: number)
    }
  }

  private func partners(_ old: [RecordedScene], _ new: [RecordedScene]) throws -> [Int?] {
    try ScenePairing(old: old, new: new, options: .init()).pairs.prefix(old.count).map { pair in
      pair.kind == .same ? try pair.new.map { try $0.load().views.count - 2 } : nil
    }
  }

  @Test func oneSnapshotMoreOrFewerDoesNotShiftTheRest() throws {
    #expect(try partners(snapshots([0, 3, 6]), snapshots([0, 1, 3, 6])) == [0, 3, 6])
    #expect(try partners(snapshots([0, 3, 6]), snapshots([0, 6])) == [0, nil, 6])
    #expect(try partners(snapshots([0, 3]), snapshots([3, 1])) == [1, 3])
  }

  @Test func theSameScreenTwiceSharesOnePartner() throws {
    #expect(try partners(snapshots([0, 0]), snapshots([1])) == [1, 1])
  }

  @Test func sessionAndDeviceOutrankLikeness() throws {
    let phone = Session(name: "t", device: "iPhone")
    let pad = Session(name: "t", device: "iPad")
    let new = try snapshots([0], session: pad) + snapshots([5], session: phone, number: 1)
    #expect(try partners(snapshots([0], session: phone), new) == [5])
    #expect(try partners(snapshots([4], session: Session(name: "other")), new) == [nil])
    #expect(try partners(snapshots([4], session: Session(namedAfterFile: "other")), new) == [5])
  }
}
