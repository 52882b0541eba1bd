import HitCore

/// A session as a sequence of fields.
enum SessionFields {
  static let columns = Columns { columns in
    var session = Session(name: "")
    try visit(&session, with: &columns)
  }

  private static func visit(_ session: inout Session, with visitor: inout some FieldVisitor) throws {
    try visitor.visit(required: &session.name, "name")
    try visitor.visit(&session.app, "app")
    try visitor.visit(&session.build, "build")
    try visitor.visit(&session.device, "device")
    try visitor.visit(&session.os, "os")
    try visitor.visit(&session.observes, "observes", usually: [])
    try visitor.visit(&session.variant, "variant")
    try visitor.visit(&session.isNamed, "named", usually: true)
    try visitor.visit(&session.isRedacted, "redacted", usually: false)
    try visitor.visit(&session.renamedFrom, "renamed_from")
  }

  static func write(_ session: Session, to writer: inout some FieldWriter) throws {
    var session = session
    try visit(&session, with: &writer)
  }

  static func read(from reader: inout some FieldReader) throws -> Session {
    var session = Session(name: "")
    try visit(&session, with: &reader)
    return session
  }
}
