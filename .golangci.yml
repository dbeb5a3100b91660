version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    rules:
      # These methods implement model.Reason and the interfaces of ui/screen, which have their comments.
      - linters: [revive]
        text: exported method \w+\.(Need|Topic|Brief|Detail|Distance|Frame|Sync|Arrange|Draw|Move|Click|Enter|Node|NodeDetails|Hints|Close|Applies|Page|Input|Key|Edited) should have comment
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    depguard:
      # Data flows from kube through model to ui.
      rules:
        model:
          files: ["**/model/**", "!$test"]
          deny:
            - {pkg: github.com/whynode-tui/whynode/kube, desc: model does no I/O}
            - {pkg: github.com/whynode-tui/whynode/ui, desc: model knows no terminal}
        kube:
          files: ["**/kube/**", "!$test"]
          deny:
            - {pkg: github.com/whynode-tui/whynode/ui, desc: kube knows no terminal}
        ui:
          files: ["**/ui/**"]
          deny:
            - {pkg: k8s.io/kubernetes, desc: a new Kubernetes release must not touch ui}
        widget:
          files: ["**/ui/widget/**"]
          deny:
            - {pkg: k8s.io, desc: widgets know nothing of Kubernetes}
            - {pkg: github.com/whynode-tui/whynode/model, desc: widgets know nothing of Kubernetes}
        lab:
          files: ["$all", "!$test", "!**/screentest/**", "!**/kube/lab/**"]
          deny:
            - {pkg: github.com/whynode-tui/whynode/kube/lab, desc: the lab is for tests}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/whynode-tui/whynode]
