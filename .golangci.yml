version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert]
  exclusions:
    # out/ is the only place where the Go templates compile, so it is linted too.
    generated: disable
    presets: [std-error-handling]
    rules:
      # float64(a*b) is no idle conversion: it stops the compiler from fusing a multiply and an add.
      - {path: "templates/sim|out/go/driving|internal/scenario|tests/|netplay|templates/net|templates/starter", linters: [unconvert]}
      # The simulation's callers are in package driving, where its copy is linted with them.
      - {path: "templates/(sim|net)", linters: [unused]}
      # Portable Go has no fmt.Errorf.
      - {path: "templates/net|out/go/netplay/net_", text: S1028, linters: [staticcheck]}
formatters:
  enable: [gofmt]
