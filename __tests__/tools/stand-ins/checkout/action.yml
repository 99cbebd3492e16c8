name: Checkout
description: Stands in for actions/checkout, and fetches from the simulated GitHub.
inputs:
  ref: { description: The branch., required: true }
runs:
  using: composite
  steps:
    - shell: bash
      env: { REF: '${{ inputs.ref }}', TOKEN: '${{ github.token }}' }
      run: |
        git init -q
        git -c "http.extraHeader=Authorization: Bearer $TOKEN" fetch -q "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "$REF"
        git checkout -q FETCH_HEAD
