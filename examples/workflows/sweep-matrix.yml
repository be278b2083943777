# A large sweep, spread over runners. Each leg is a sweep of one environment, so it decides for itself
# whether that is due, and keeps it otherwise. A matrix holds at most 256 legs. Use it in place of sweep.yml.
name: Large sweep
on:
  schedule:
    - cron: '43 2 * * *'
  workflow_dispatch:
concurrency: sweep
permissions:
  actions: read
  contents: read
  pull-requests: write
env:
  AWS_ACCESS_KEY_ID: ${{ secrets.PREVIEW_AWS_ACCESS_KEY_ID }}
  AWS_SECRET_ACCESS_KEY: ${{ secrets.PREVIEW_AWS_SECRET_ACCESS_KEY }}
jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      environments: ${{ steps.list.outputs.environments }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/mayfly@v1
        id: list
        with:
          command: list
          working-directory: infra
  sweep:
    needs: list
    if: needs.list.outputs.environments != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      max-parallel: 10
      matrix:
        environment: ${{ fromJSON(needs.list.outputs.environments) }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/mayfly@v1
        with:
          command: sweep
          working-directory: infra
          environment-id: ${{ matrix.environment.id }}
          component: ${{ matrix.environment.component }}
          snapshot-key: ${{ secrets.MAYFLY_SNAPSHOT_KEY }}
