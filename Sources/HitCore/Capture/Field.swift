/// The field names of the capture format and of rules.
package enum Field: String, CodingKey, CaseIterable {
  case type, format, name, app, build, buildTime, last, failedTrials, device, os, variant, named, redacted, renamedFrom
  case windows, source, file, screenshot
  case x, y, scene, phase, finger, time, hit, computed, probe, probes, of, slot
  case `class`, baseClass, id, identifier, key, label, controller
  case frame, bounds, center, anchor, transform, contentSize, contentInset, scrolls
  case hidden, alpha, enabled, clips, interactive, role, state, animating, overrides, level, children
  case shape, routing, overflow, forward, draggable, to, when
  case top, left, bottom, right, width, height, d, evenOdd, threshold
  case editor, line, constraints, hiddenBySizeClass, sizedByCode, onlySide
  case system, outlet, element, selectable, layerTransform, actions, observes, changed, by
  case recognizers, kind, taps, touches, cancels, conditional
  case rules, match, set
}

extension KeyedEncodingContainer<Field> {
  /// Leaves out a value that is the default.
  mutating func encode<Value: Encodable & Equatable>(_ value: Value, forKey key: Field, unless usual: Value) throws {
    if value != usual { try encode(value, forKey: key) }
  }
}
