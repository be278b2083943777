# The real deployment: plans against the base state, waits for approval, and applies only that plan.
# No plan file passes between the jobs.
name: Production

on:
  push:
    branches: [main]

concurrency: production

permissions:
  contents: read
  id-token: write # the cloud log-in

jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      changes: ${{ steps.plan.outputs.changes }}
      fingerprint: ${{ steps.plan.outputs.plan-fingerprint }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          # Nobody has approved this job, so its role should only read.
          role-to-assume: ${{ vars.PRODUCTION_PLAN_ROLE }}
          aws-region: eu-west-1
      - uses: OWNER/mayfly@v1
        id: plan
        with:
          command: plan
          working-directory: infra
          isolate: false
          # A role that only reads cannot take the lock. The apply takes it, and plans again.
          plan-args: -lock=false

  apply:
    needs: plan
    # An empty expected-plan would approve anything.
    if: needs.plan.outputs.changes == 'true' && needs.plan.outputs.fingerprint != ''
    runs-on: ubuntu-latest
    # Give this environment required reviewers. They find the plan in the first job's summary.
    environment: production
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.PRODUCTION_ROLE }}
          aws-region: eu-west-1
      - uses: OWNER/mayfly@v1
        with:
          command: apply
          working-directory: infra
          isolate: false
          expected-plan: ${{ needs.plan.outputs.fingerprint }}
