package adopt

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Bounds on what is listed.
const (
	mostPaths   = 3
	mostGains   = 3
	mostDetails = 40
)

// report is text in sections, each a heading above indented lines.
type report struct{ strings.Builder }

func (r *report) section(heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	r.WriteString("\n" + heading + "\n")
	for _, line := range lines {
		r.WriteString("  " + diag.OneLine(line) + "\n")
	}
}

func (a *adoption) report(hasConfig bool) string {
	var r report
	if hasConfig {
		r.WriteString("Wrote " + config.FileName + ", and compared what it generates with the files here.\n")
		a.reportTaken(&r)
	} else {
		r.WriteString("Wrote nothing, since no config reproduces the files here.\n")
		r.section("Together, the steps fail:", a.describe(a.failures))
	}
	for _, s := range a.stepsThatAre(heldBack) {
		if len(s.trial.errors) > 0 {
			r.section(fmt.Sprintf("Cannot be generated, so target %s is held back (%s):", s.name, a.summary(s.files)),
				a.describe(s.trial.errors))
			continue
		}
		lost := a.phrases(s.trial, mostDetails, func(d compare.Difference) []string { return d.Lost })
		heading := fmt.Sprintf("Would be lost, so target %s is held back:", s.name)
		r.section(heading, append(atMost(mostDetails, lost), a.describe(s.trial.hints)...))
	}
	r.section("Cannot be read, so what comes from these packages is not known:", a.describe(a.unreadable))
	a.reportRest(&r, hasConfig && a.isComplete())
	return r.String()
}

func (a *adoption) reportTaken(r *report) {
	var same, reworded, gains, excused, added, left []string
	for _, s := range a.stepsThatAre(taken) {
		same = a.addSummary(same, s.trial.same)
		reworded = a.addSummary(reworded, s.trial.reworded)
		added = a.addSummary(added, s.trial.added)
		left = append(left, s.trial.left...)
		gains = append(gains, a.phrases(s.trial, mostGains, func(d compare.Difference) []string { return d.Gained })...)
		excused = append(excused,
			a.phrases(s.trial, mostDetails, func(d compare.Difference) []string { return d.Excused })...)
	}
	r.section("The same bytes:", same)
	r.section("Only the text differs:", reworded)
	r.section("Would gain:", gains)
	r.section("Would go, and no Go here uses it:", excused)
	r.section("New files:", added)
	r.section("These settings keep the files as they are, and the defaults are safer:", a.protections())
	for i, path := range left {
		left[i] = a.relative(path)
	}
	r.section("No longer generated. These stay, so delete those that nothing needs:", atMost(mostDetails, left))
	for _, path := range slices.Sorted(maps.Keys(a.newHeaders)) {
		a.notes = append(a.notes, "No file had one of the headers, so it is now in "+a.relative(path)+".")
	}
	if lowered, _ := a.common["rules"].(map[string]diag.Severity); len(lowered) > 0 {
		a.notes = append(a.notes, fmt.Sprintf("Today's files break %s, so the config makes that a warning. "+
			"Correct what crdsmith lint reports, and remove rules.", strings.Join(slices.Sorted(maps.Keys(lowered)), ", ")))
	}
}

func (a *adoption) reportDefaults() string {
	var r report
	r.WriteString("Found no generated files, so " + config.FileName + " keeps the defaults. " +
		"If yours are not committed, generate them and run init again.\n")
	a.reportRest(&r, true)
	return r.String()
}

func (a *adoption) reportRest(r *report, isReady bool) {
	r.section("Not covered, so keep the steps that make these:", a.uncovered)
	r.section("More generators, to list under also:", a.offers())
	r.section("Notes:", a.notes)
	if isReady {
		r.section("Put this line in any Go file:", []string{"//go:generate crdsmith generate"})
	}
}

func (a *adoption) describe(findings []diag.Diagnostic) []string {
	var lines []string
	for _, finding := range findings {
		if finding.Pos.Filename != "" {
			finding.Pos.Filename = diag.Relative(a.root.Dir, finding.Pos.Filename)
		}
		lines = append(lines, finding.Error())
	}
	return atMost(mostDetails, lines)
}

// phrases returns a line for each of the first losses or gains of each file.
func (a *adoption) phrases(t *trial, most int, pick func(compare.Difference) []string) []string {
	var lines []string
	for _, path := range slices.Sorted(maps.Keys(t.differences)) {
		for _, phrase := range atMost(most, pick(t.differences[path])) {
			lines = append(lines, a.relative(path)+": "+phrase)
		}
	}
	return lines
}

func atMost(most int, lines []string) []string {
	if len(lines) <= most+1 {
		return lines
	}
	return append(lines[:most:most], fmt.Sprintf("and %d more", len(lines)-most))
}

func (a *adoption) addSummary(lines, paths []string) []string {
	if len(paths) == 0 {
		return lines
	}
	return append(lines, a.summary(paths))
}

// summary lists a few paths, or else says how many there are and where.
func (a *adoption) summary(paths []string) string {
	if len(paths) <= mostPaths {
		var names []string
		for _, path := range paths {
			names = append(names, a.relative(path))
		}
		return strings.Join(names, ", ")
	}
	shared := paths[0]
	for _, path := range paths {
		shared = commonAncestor(shared, path)
	}
	if shared == a.root.Dir {
		return fmt.Sprintf("%s and %d more", a.relative(paths[0]), len(paths)-1)
	}
	return fmt.Sprintf("%d files in %s", len(paths), a.relative(shared))
}
