package lab

import (
	"bytes"
	"encoding/json"
	"os"
)

const (
	auditLog    = "audit.log"
	auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
rules: [{level: Metadata, users: [operator, viewer]}]
`
)

// Request is an entry of the API server's audit log.
type Request struct {
	Verb, Stage string
	URI         string `json:"requestURI"`
	UserAgent   string
}

// Requests lists what the Operator and the Viewer have asked of the API server.
func (l *Lab) Requests() []Request {
	l.t.Helper()
	log, err := os.ReadFile(l.path(auditLog))
	Must(l.t, err)
	var requests []Request
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var request Request
		Must(l.t, json.Unmarshal(line, &request))
		requests = append(requests, request)
	}
	return requests
}
