name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: |
          rustup toolchain install 1.96 --profile minimal --component clippy,rustfmt
          rustup default 1.96
      - name: Check that the tag is this version's
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: .ci/run
      - run: ./dev package --no-build
      - name: Attach both packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          name="gridhall-${GITHUB_REF_NAME#v}"
          tar -czf "dist/$name-prebuilt.tar.gz" -C dist "$name-prebuilt"
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "dist/$name.tar.gz" "dist/$name-prebuilt.tar.gz"
      # The "Deploy to Cloudflare" button copies a branch. Its history holds only the latest release, to keep clones small.
      - name: Make the prebuilt folder the branch "prebuilt"
        run: |
          export GIT_INDEX_FILE="$RUNNER_TEMP/prebuilt-index"
          git --work-tree "dist/gridhall-${GITHUB_REF_NAME#v}-prebuilt" add --all
          commit=$(git -c user.name=Gridhall -c user.email=releases@gridhall.invalid commit-tree "$(git write-tree)" -m "Gridhall $GITHUB_REF_NAME, built")
          git push --force origin "$commit:refs/heads/prebuilt"
