name: Gabarito
description: Grades a console program, annotates what went wrong and writes a job summary
inputs:
  assignment:
    description: A bundled assignment's id, or the path of an assignment's folder or pack
    required: true
  submission:
    description: The source file, folder or ZIP to grade
    default: .
  min-grade:
    description: The passing mark. Without one, the step fails if any point is lost
    default: ""
  lang:
    description: The language of the report, en or pt-BR
    default: en
outputs:
  grade:
    description: The points earned so far. Empty if no grade could be given
    value: ${{ steps.check.outputs.grade }}
  max-grade:
    description: The points that the assignment is worth
    value: ${{ steps.check.outputs.max-grade }}
  pending:
    description: The points that await a person
    value: ${{ steps.check.outputs.pending }}
  final:
    description: Whether every point has been decided, true or false
    value: ${{ steps.check.outputs.final }}
runs:
  using: composite
  steps:
    - id: node
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/templates/ci/node-version.sh"
    - if: steps.node.outputs.suitable != 'true'
      uses: actions/setup-node@v5
      with:
        node-version: ^20.20
        package-manager-cache: false
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/templates/ci/install.sh"
    - id: check
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/templates/ci/check.sh" --format github
      env:
        GABARITO_ASSIGNMENT: ${{ inputs.assignment }}
        GABARITO_SUBMISSION: ${{ inputs.submission }}
        GABARITO_MIN_GRADE: ${{ inputs.min-grade }}
        GABARITO_LANG: ${{ inputs.lang }}
