version: "2"

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: dam
    goimports:
      local-prefixes: [dam]

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  exclusions:
    presets: [std-error-handling]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point down the table in docs/architecture.md. Each rule lists
    # what its packages may use.
    depguard:
      rules:
        game:
          files: ["**/internal/game/**"]
          allow: [$gostd, dam/internal/game]
        engine:
          files: ["**/internal/ai/**", "**/internal/pdn/**"]
          allow: [$gostd, dam/internal/game, dam/internal/ai, golang.org/x/text]
        tools:
          files: ["**/internal/arena/**", "**/internal/hub/**", "**/internal/load/**"]
          allow: [$gostd, dam/internal/game, dam/internal/ai, dam/internal/hub, github.com/klauspost/compress, golang.org/x/sync]
        domain:
          files: ["**/internal/play/**", "**/internal/daily/**", "**/internal/review/**"]
          allow: [$gostd, dam/internal/game, dam/internal/ai, dam/internal/daily, dam/internal/review, github.com/hashicorp/golang-lru]
        store:
          files: ["**/internal/store/**"]
          allow: [$gostd, dam/internal/game, dam/internal/ai, dam/internal/daily, dam/internal/play, dam/migrations, github.com/pressly/goose, modernc.org/sqlite]
        metrics:
          files: ["**/internal/metrics/**"]
          allow: [$gostd, dam/internal/ai, dam/internal/store, github.com/prometheus]
        words:
          files: ["**/internal/i18n/**"]
          allow: [$gostd, golang.org/x/text]
        server:
          files: ["**/internal/handlers/**", "**/cmd/server/**"]
          list-mode: lax
          deny:
            - { pkg: dam/internal/arena, desc: the server plays no matches }
            - { pkg: dam/internal/hub, desc: the server speaks no engine protocol }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
