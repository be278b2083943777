# One job plans, a person approves, and another applies. No plan file passes between them.
# Give the GitHub environment "production" required reviewers.
name: Deploy with approval
on:
  push:
    branches: [main]
concurrency: production
permissions:
  contents: read
env:
  AWS_ACCESS_KEY_ID: ${{ secrets.PRODUCTION_AWS_ACCESS_KEY_ID }}
  AWS_SECRET_ACCESS_KEY: ${{ secrets.PRODUCTION_AWS_SECRET_ACCESS_KEY }}
jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      changes: ${{ steps.plan.outputs.changes }}
      fingerprint: ${{ steps.plan.outputs.plan-fingerprint }}
    steps:
      - uses: actions/checkout@v5
      # The reviewer reads the plan in this step's summary.
      - uses: OWNER/mayfly@v1
        id: plan
        with:
          command: plan
          isolate: false
          working-directory: infra
  apply:
    needs: plan
    # An empty expected-plan would approve anything.
    if: needs.plan.outputs.changes == 'true' && needs.plan.outputs.fingerprint != ''
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/mayfly@v1
        with:
          command: apply
          isolate: false
          working-directory: infra
          expected-plan: ${{ needs.plan.outputs.fingerprint }}
