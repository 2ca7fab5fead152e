# Save as .github/workflows/gabarito.yml, and set the Action's owner and the assignment.
name: Gabarito
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/gabarito@main
        with:
          assignment: assignment
