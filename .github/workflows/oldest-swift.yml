# Builds with the oldest Swift that the README promises.
name: Swift 6.0

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: swift:6.0
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y libsqlite3-dev
      - run: swift build
