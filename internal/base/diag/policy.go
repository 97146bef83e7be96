package diag

import "go/token"

// Policy turns rules' default severities into those the user asked for.
type Policy struct {
	Strict     bool
	Lenient    bool
	Pedantic   bool
	Severities map[string]Severity
}

// Silence is a +crdsmith:ignore marker: one rule over a few lines of a file.
type Silence struct {
	Pos                 token.Position
	Rule                Rule
	FirstLine, LastLine int
}

// Covers reports whether s applies to d.
func (s Silence) Covers(d Diagnostic) bool {
	isInRange := d.Pos.Filename == s.Pos.Filename && s.FirstLine <= d.Pos.Line && d.Pos.Line <= s.LastLine
	return d.Rule == s.Rule && isInRange
}

// Apply returns the findings that remain, with their final severities.
func (p Policy) Apply(found []Diagnostic, silences []Silence) []Diagnostic {
	var kept []Diagnostic
	for _, d := range found {
		if d.Rule.Class.Waiver != Never {
			d.Severity = p.severity(d, silences)
		}
		// Also for a warning whose rule is fixed, such as a broken marker that this run does not read.
		if p.Strict && d.Severity == Warning {
			d.Severity = Error
		}
		if d.Severity != Off {
			kept = append(kept, d)
		}
	}
	return kept
}

func (p Policy) severity(d Diagnostic, silences []Silence) Severity {
	for _, silence := range silences {
		if silence.Covers(d) {
			return Off
		}
	}
	severity := d.Severity
	if p.Pedantic && severity == Off {
		severity = Warning
	}
	if chosen, ok := p.Severities[d.Rule.ID]; ok {
		severity = chosen
	}
	if p.Lenient && severity == Error {
		return Warning
	}
	return severity
}
