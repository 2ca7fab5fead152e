# Save as .gitlab-ci.yml, and set the repository and the assignment.
gabarito:
  image: node:20-bookworm
  variables:
    GABARITO_REPOSITORY: https://gitlab.example.org/OWNER/gabarito.git
    # Keep this outside the project, or it would be taken for part of the submission.
    GABARITO_HOME: /opt/gabarito
    GABARITO_ASSIGNMENT: assignment
    GABARITO_SUBMISSION: .
    GABARITO_MIN_GRADE: ""
    GABARITO_LANG: en
  before_script:
    - git clone --quiet --depth 1 "$GABARITO_REPOSITORY" "$GABARITO_HOME"
    - (cd "$GABARITO_HOME" && node scripts/setup.mjs)
  script:
    - bash "$GABARITO_HOME/templates/ci/gitlab.sh"
  artifacts:
    when: always
    reports:
      junit: gabarito.xml
