# Fails when production is no longer what main describes. The step's summary shows the plan.
name: Drift check
on:
  schedule:
    - cron: '17 6 * * 1-5'
  workflow_dispatch:
# Not the deployment's group: a group holds one waiting run, so this one would cancel a waiting deployment.
concurrency: drift
permissions:
  contents: read
jobs:
  drift:
    runs-on: ubuntu-latest
    env:
      AWS_ACCESS_KEY_ID: ${{ secrets.READ_ONLY_AWS_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.READ_ONLY_AWS_SECRET_ACCESS_KEY }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/mayfly@v1
        id: plan
        with:
          command: plan
          isolate: false
          working-directory: infra
          # Read-only credentials cannot take the lock.
          plan-args: -lock=false
      - if: steps.plan.outputs.changes == 'true'
        run: |
          echo "Production has drifted. $SUMMARY"
          exit 1
        env:
          SUMMARY: ${{ steps.plan.outputs.summary }}
