/// The version of the capture format, which a session's record states in `format`.
package enum CaptureFormat {
  /// The version that is written. Each earlier one has a subset of its fields, and so is read in the same way.
  package static let latest: Int = 3
}
