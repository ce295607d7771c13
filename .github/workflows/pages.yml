name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/cache@v6
        with:
          path: ~/.cache/lifeboard
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/setup.mjs') }}
          restore-keys: tools-${{ runner.os }}-
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run lint
      - run: npm test
      - run: npm run build
        env:
          LIFEBOARD_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
