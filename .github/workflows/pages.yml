# Publishes the travel edition. In the repository's settings, set Pages to come from GitHub Actions.
# For "Play with someone far away", set the repository variable TROUBLE_SERVER to your server.
name: Travel edition

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make site
        env:
          SERVER: ${{ vars.TROUBLE_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: [checks, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
