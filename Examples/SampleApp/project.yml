# An app that never calls the recorder, with a snapshot test, a UI test and tests of real touches.
# `make test-ios` makes its project with XcodeGen, records it, breaks it and checks it. That has never been run.
name: SampleApp
options:
  bundleIdPrefix: com.example
  deploymentTarget:
    iOS: "15.0"
settings:
  GENERATE_INFOPLIST_FILE: YES
  CODE_SIGNING_ALLOWED: NO
packages:
  hitreplay:
    path: ../..
targets:
  SampleApp:
    type: application
    platform: iOS
    sources: App
    settings:
      INFOPLIST_KEY_UIApplicationSceneManifest_Generation: YES
      INFOPLIST_KEY_UILaunchScreen_Generation: YES
    scheme:
      testTargets: [UnitTests, UITests]
  UnitTests:
    type: bundle.unit-test
    platform: iOS
    sources: UnitTests
    dependencies:
      - target: SampleApp
      - package: hitreplay
        products: [HitAutoRecord, HitRecorder, HitSimulator]
  UITests:
    type: bundle.ui-testing
    platform: iOS
    sources: UITests
    dependencies:
      - target: SampleApp
      - package: hitreplay
        product: HitAutoRecord
