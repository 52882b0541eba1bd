# Runs `make test-ios` in parts, on several systems.
# This workflow has never been run: the project is developed on Linux.
name: Apple

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: iOS ${{ matrix.ios }}
    # SwiftUI changed how it routes a touch in iOS 18, and again in 26, which also rebuilt the bars.
    strategy:
      fail-fast: false
      matrix:
        include:
          - { ios: "17.5", phone: iPhone 15, runner: macos-15, download: true, parts: swiftui }
          - { ios: "18.5", phone: iPhone 16, runner: macos-15, download: false, parts: macos uikit swiftui sample }
          - { ios: "26.5", phone: iPhone 17, runner: macos-26, download: false, parts: uikit swiftui sample }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      IOS: ${{ matrix.ios }}
      PHONE: ${{ matrix.phone }}
      PARTS: ${{ matrix.parts }}
    steps:
      - uses: actions/checkout@v7

      - name: Install a runtime that the image lacks
        if: matrix.download
        run: |
          xcrun simctl list > /dev/null
          xcodebuild -downloadPlatform iOS -buildVersion "$IOS"

      - run: brew install xcodegen

      - name: Test
        run: |
          device=$(xcrun simctl create hitreplay "$PHONE" "com.apple.CoreSimulator.SimRuntime.iOS-${IOS/./-}")
          read -ra parts <<< "$PARTS"
          scripts/test-ios "id=$device" "${parts[@]}"
