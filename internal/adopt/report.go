package adopt

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators/openapi"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
)

// Bounds on what is listed.
const (
	mostPaths   = 3
	mostGains   = 8
	mostDetails = 40
)

// report is text in sections, each a heading above indented lines.
type report struct {
	strings.Builder
	// said holds the differences that it has listed.
	said map[string]bool
}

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
	r := report{said: map[string]bool{}}
	if hasConfig {
		r.WriteString("Wrote " + config.FileName + ", and compared what it generates with the files here.\n")
		a.reportTaken(&r)
	} else {
		r.WriteString("Wrote nothing, since no config reproduces the files here.\n")
		r.section("Each step works alone, but not all in one run:", a.failures)
	}
	for _, s := range a.stepsThatAre(heldBack) {
		if len(s.trial.errors) > 0 {
			r.section(fmt.Sprintf("Cannot be generated, so target %s is held back (%s):", s.name, a.summary(s.files)),
				a.describe(s.trial.errors))
			continue
		}
		lost := a.phrases(&r, s.trial, mostDetails, func(d compare.Difference) []string { return d.Lost })
		if len(lost) == 0 {
			lost = []string{a.summary(s.files) + ": the same as above"}
		}
		heading := fmt.Sprintf("Would be lost, so target %s is held back:", s.name)
		if s.settings["overrides"] != nil {
			heading = fmt.Sprintf("Not in the Go types, so target %s is held back, with overrides that would keep it:", s.name)
		}
		r.section(heading, append(lost, a.describe(s.trial.hints)...))
	}
	r.section("Cannot be read, so what comes from these packages is not known:", a.describe(a.unreadable))
	a.reportRest(&r, hasConfig)
	return r.String()
}

func (a *adoption) reportTaken(r *report) {
	var same, reworded, gains, excused, added, helpers, left []string
	for _, s := range a.stepsThatAre(taken) {
		same = a.addSummary(same, s.trial.same)
		reworded = a.addSummary(reworded, s.trial.reworded)
		added = a.addSummary(added, s.trial.added)
		added = append(added, a.phrases(r, s.trial, mostGains, func(d compare.Difference) []string { return d.Added })...)
		helpers = append(helpers, s.trial.helpers...)
		left = append(left, s.trial.left...)
		gains = append(gains, a.phrases(r, s.trial, mostGains, func(d compare.Difference) []string { return d.Gained })...)
		excused = append(excused, a.phrases(r, s.trial, mostDetails, func(d compare.Difference) []string { return d.Excused })...)
	}
	r.section("The same bytes:", same)
	r.section("Only the text differs:", reworded)
	r.section("Would gain:", gains)
	r.section("Would go, and no Go here uses it:", excused)
	r.section("New files, objects or declarations, so check that you want them:", added)
	if len(helpers) > 0 {
		a.notes = append(a.notes, "The clients get helper packages, which only they import, below a folder called internal.")
	}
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

func (a *adoption) reportRest(r *report, hasConfig bool) {
	r.section("Not covered, so keep the steps that make these:", a.uncovered)
	r.section("More generators, to list under also:", a.offers())
	unmatched := a.unmatchedObjects()
	for _, chart := range a.found.charts {
		r.section("Before helm replaces the templates of "+a.relative(chart)+", settle these, which nothing there matches by name:",
			atMost(mostDetails, unmatched[chart]))
	}
	r.section("Notes:", a.notes)
	if hasConfig {
		r.section("To have go generate run crdsmith, put this line in any Go file:", []string{"//go:generate crdsmith generate"})
		r.section("Next, run:", a.nextCommands())
	}
}

// nextCommands tidies each module whose imports may change. Deepcopy code imports what it did.
func (a *adoption) nextCommands() []string {
	commands := []string{"crdsmith generate"}
	for _, module := range a.root.All() {
		getsImports := len(a.steps) == 0 || slices.ContainsFunc(a.stepsThatAre(taken), func(s *step) bool {
			return (s.hasClients() || s.runs(openapi.Generator)) && a.root.Holding(s.place).Dir == module.Dir
		})
		if !getsImports {
			continue
		}
		goCommand := strings.TrimSuffix("go -C "+a.relative(module.Dir), " -C .")
		commands = append(commands, goCommand+" mod tidy")
		if isVendored(module.Dir) && !disk.Exists(filepath.Join(module.Dir, "go.work")) {
			commands = append(commands, goCommand+" mod vendor")
		}
	}
	if len(commands) > 1 && isVendored(a.root.Dir) && disk.Exists(filepath.Join(a.root.Dir, "go.work")) {
		commands = append(commands, "go work vendor")
	}
	return append(commands, "git diff --stat")
}

func isVendored(dir string) bool { return disk.Exists(filepath.Join(dir, "vendor", "modules.txt")) }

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

// phrases returns a line for each of the first differences of a trial that the report does not have yet.
// One that several files share is listed once, with all of them.
func (a *adoption) phrases(r *report, t *trial, most int, pick func(compare.Difference) []string) []string {
	var order []string
	files := map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(t.differences)) {
		for _, phrase := range pick(t.differences[path]) {
			if files[phrase] == nil && !r.said[phrase] {
				order = append(order, phrase)
			}
			files[phrase] = append(files[phrase], path)
		}
	}
	var lines []string
	for _, phrase := range order {
		lines = append(lines, a.summary(slices.Compact(files[phrase]))+": "+phrase)
		r.said[phrase] = true
	}
	return atMost(most, lines)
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
