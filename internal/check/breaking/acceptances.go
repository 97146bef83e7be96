package breaking

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Acceptances holds the entries under accept in crdsmith.yaml, and records which of them a run's comparisons have
// used. A nil Acceptances accepts nothing.
type Acceptances struct {
	entries []config.Acceptance
	isUsed  []bool
	// isCompared holds the names of the CRDs on either side.
	isCompared map[string]bool
}

// Accept returns the entries before any comparison.
func Accept(entries []config.Acceptance) *Acceptances {
	return &Acceptances{entries: entries, isUsed: make([]bool, len(entries)), isCompared: map[string]bool{}}
}

func (a *Acceptances) noteCompared(crds Set) {
	if a == nil {
		return
	}
	for name := range crds {
		a.isCompared[name] = true
	}
}

// use returns the reason of the first entry that covers a change. It marks every entry that covers the change as used.
func (a *Acceptances) use(change config.Acceptance) (reason string, isAccepted bool) {
	if a == nil {
		return "", false
	}
	for i, entry := range a.entries {
		if !covers(entry, change) {
			continue
		}
		if !isAccepted {
			reason, isAccepted = strings.TrimSpace(entry.Reason), true
		}
		a.isUsed[i] = true
	}
	return reason, isAccepted
}

func covers(entry, change config.Acceptance) bool {
	coversVersion := entry.Version == "" || entry.Version == change.Version
	coversPath := entry.Path == "" || "."+strings.TrimPrefix(entry.Path, ".") == change.Path
	coversChange := entry.Change == "" || entry.Change == change.Change
	return entry.Rule == change.Rule && entry.CRD == change.CRD && coversVersion && coversPath && coversChange
}

// fingerprint is stored in users' files, so a rule must go on giving the same facts for a change.
// It leaves out the place, so that an entry without a version or path covers the change anywhere.
func fingerprint(rule diag.Rule, facts []any) string {
	text, _ := json.Marshal(append([]any{rule.ID}, facts...)) // they come from a CRD
	return fmt.Sprintf("%.4x", sha256.Sum256(text))
}

var plainText = regexp.MustCompile(`^\.?[a-z][\w.-]*$`)

// toPaste returns an item of a YAML list, on one line.
func toPaste(entry config.Acceptance) string {
	var pairs []string
	add := func(key, value string) {
		if value == "" {
			return
		}
		if key == "change" || !plainText.MatchString(value) {
			value = strconv.Quote(value)
		}
		pairs = append(pairs, key+": "+value)
	}
	add("rule", entry.Rule)
	add("crd", entry.CRD)
	add("version", entry.Version)
	add("path", entry.Path)
	add("change", entry.Change)
	return "- {" + strings.Join(pairs, ", ") + ", reason: WHY}"
}
