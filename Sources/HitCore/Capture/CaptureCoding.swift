import Foundation

/// The field names of the capture format and of rules.
package enum Field: String, CodingKey, CaseIterable {
  case type, format, name, app, build, device, os
  case windows, source, file
  case x, y, scene, phase, finger, time, hit, computed, probe, of, slot
  case `class`, baseClass, id, identifier, key, label, controller
  case frame, bounds, center, anchor, transform, contentSize, contentInset
  case hidden, alpha, enabled, clips, interactive, role, state, animating, overrides, level, children
  case shape, routing, overflow, forward, draggable, to, when
  case top, left, bottom, right, width, height, d, evenOdd, threshold
  case editor, line, constraints
  case rules, match, set
}

extension Shape: Codable {
  private enum Kind: String, CaseIterable, Codable {
    case bounds, insets, minimum, ellipse, path, mask, children
  }

  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: Field.self)
    func side(_ field: Field) throws -> Double { try fields.decodeIfPresent(Double.self, forKey: field) ?? 0 }
    switch try Kind(named: fields.decode(String.self, forKey: .type), as: "a shape's type") {
    case .bounds: self = .bounds
    case .ellipse: self = .ellipse
    case .children: self = .children
    case .insets:
      self = try .insets(Insets(top: side(.top), left: side(.left), bottom: side(.bottom), right: side(.right)))
    case .minimum: self = try .minimum(size: Vector(side(.width), side(.height)))
    case .path:
      let isEvenOdd = try fields.decodeIfPresent(Bool.self, forKey: .evenOdd) ?? false
      self = try .path(Path(data: fields.decode(String.self, forKey: .d), isEvenOdd: isEvenOdd))
    case .mask:
      self = try .mask(
        Mask(
          width: fields.decode(Int.self, forKey: .width), height: fields.decode(Int.self, forKey: .height),
          alpha: Array(fields.decode(Data.self, forKey: .alpha)),
          threshold: fields.decodeIfPresent(Int.self, forKey: .threshold) ?? Mask.defaultThreshold))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    func put(_ kind: Kind, _ values: KeyValuePairs<Field, any Encodable> = [:]) throws {
      try fields.encode(kind, forKey: .type)
      for (field, value) in values { try fields.encode(value, forKey: field) }
    }
    switch self {
    case .bounds: try put(.bounds)
    case .ellipse: try put(.ellipse)
    case .children: try put(.children)
    case .insets(let sides):
      try put(.insets, [.top: sides.top, .left: sides.left, .bottom: sides.bottom, .right: sides.right])
    case .minimum(let size): try put(.minimum, [.width: size.x, .height: size.y])
    case .path(let path): try put(.path, [.d: path.data, .evenOdd: path.isEvenOdd])
    case .mask(let mask):
      try put(.mask, [.width: mask.width, .height: mask.height, .alpha: Data(mask.alpha), .threshold: mask.threshold])
    }
  }
}

extension StateValue: Codable {
  package init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let bool = try? value.decode(Bool.self) {
      self = .bool(bool)
    } else if let text = try? value.decode(String.self) {
      self = .text(text)
    } else {
      self = .number(try value.decode(Double.self))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    switch self {
    case .bool(let bool): try bool.encode(to: encoder)
    case .number(let number): try number.encode(to: encoder)
    case .text(let text): try text.encode(to: encoder)
    }
  }
}

extension Reference: Codable {
  package init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let index = try? value.decode(Int.self) {
      self = .index(index)
    } else if let id = try? value.decode(String.self) {
      self = .id(id)
    } else {
      let field = decoder.codingPath.last?.stringValue ?? "reference"
      throw Problem("\"\(field)\" must be a view's id (a string) or its index (a whole number)")
    }
  }

  package func encode(to encoder: any Encoder) throws {
    switch self {
    case .id(let id): try id.encode(to: encoder)
    case .index(let index): try index.encode(to: encoder)
    }
  }
}

extension RawRepresentable where Self: CaseIterable, RawValue == String {
  /// The case with this name, or a problem that lists the names there are.
  package init(named name: String, as what: String) throws(Problem) {
    guard let value = Self(rawValue: name) else {
      let names = Self.allCases.map(\.rawValue)
      throw Problem(
        "\(what) is \"\(name)\", and must be one of \(names.joined(separator: ", "))"
          + Spelling.hint(for: name, in: names))
    }
    self = value
  }
}

extension JSONEncoder {
  /// The same value always gives the same bytes.
  package static func stable(pretty: Bool = false) -> JSONEncoder {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, pretty ? .prettyPrinted : []]
    return encoder
  }
}
