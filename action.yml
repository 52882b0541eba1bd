name: hitreplay
description: Checks that the buttons of an iOS app still get their taps, from the captures that its tests recorded.
branding:
  icon: target
  color: blue
inputs:
  working-directory:
    description: A folder at or below the one that holds hitreplay.json.
    default: .
  tests:
    description: The command that runs the tests, for `hitreplay record`. Leave it out if the captures are there already.
    default: ""
  base:
    description: A git revision with which to compare storyboards, xibs and view dumps too. It must have been fetched.
    default: ""
  report-only:
    description: With true, regressions are shown and do not fail the job.
    default: "false"
  artifact:
    description: The name of the artifact that holds the reports. That of the captures adds "-captures". Each job of a run needs its own.
    default: hitreplay
runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and an action lies outside it.
    - name: Name this build of hitreplay
      id: tool
      shell: bash
      run: |
        if ! command -v swift >/dev/null; then
          echo "::error title=hitreplay could not check::This runner has no Swift. Use a macOS runner, or the container swift:6.2."
          exit 2
        fi
        cd "$GITHUB_ACTION_PATH"
        # A binary needs the libraries of its own distribution, which `swift --version` does not name.
        digest=$({ swift --version 2>&1; cat /etc/os-release 2>/dev/null || sw_vers; find Package.swift Sources -type f | LC_ALL=C sort | xargs cat; } | shasum -a 256)
        echo "digest=${digest%% *}" >>"$GITHUB_OUTPUT"
    - name: Restore hitreplay
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/hitreplay-tool
        key: hitreplay-${{ runner.os }}-${{ runner.arch }}-${{ steps.tool.outputs.digest }}
    - name: Build hitreplay
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: make -C "$GITHUB_ACTION_PATH" install PREFIX="$RUNNER_TEMP/hitreplay-tool"
    # Saved at once, since a cache that waits for the end of the job is not saved when the check fails.
    - name: Save hitreplay
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/hitreplay-tool
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Record
      if: inputs.tests != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TESTS: ${{ inputs.tests }}
      run: |
        "$RUNNER_TEMP/hitreplay-tool/bin/hitreplay" record -- bash -eo pipefail -c "$TESTS"
    # A dead button may be why a test failed, so this runs all the same.
    - name: Check
      if: ${{ !cancelled() && steps.tool.outcome == 'success' }}
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        REPORT_ONLY: ${{ inputs.report-only }}
      run: |
        reports=$RUNNER_TEMP/hitreplay-reports
        flags=(--format github --report markdown="$GITHUB_STEP_SUMMARY")
        flags+=(--report html="$reports/report.html" --report json="$reports/report.json")
        if [ -n "$BASE" ]; then flags+=(--base "$BASE"); fi
        if [ "$REPORT_ONLY" = true ]; then flags+=(--report-only); fi
        hitreplay=$RUNNER_TEMP/hitreplay-tool/bin/hitreplay
        if captures=$("$hitreplay" info --setting captures 2>/dev/null) && [ -d "$captures" ]; then
          echo "captures=$captures" >>"$GITHUB_OUTPUT"
        fi
        "$hitreplay" check "${flags[@]}"
    - name: Upload the captures
      if: ${{ !cancelled() && steps.check.outputs.captures != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}-captures
        path: ${{ steps.check.outputs.captures }}
        if-no-files-found: ignore
        overwrite: true
    - name: Say how to update from them
      if: ${{ !cancelled() && steps.check.outputs.captures != '' }}
      shell: bash
      env:
        ARTIFACT: ${{ inputs.artifact }}-captures
      run: |
        {
          echo "To make these captures the baseline, run this beside hitreplay.json. It asks about each regression."
          echo
          echo "    d=\$(mktemp -d) && gh run download $GITHUB_RUN_ID -R $GITHUB_REPOSITORY -n '$ARTIFACT' -D \"\$d\" && hitreplay update \"\$d\""
        } >>"$GITHUB_STEP_SUMMARY"
    - name: Upload the page
      if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/hitreplay-reports
        if-no-files-found: ignore
        overwrite: true
