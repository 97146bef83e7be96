package breaking

var patternTightened = rule{
	Rule: change("pattern-tightened", breaksClients,
		"a pattern refuses a string that was valid, or is too complex to rule that out."),
	schema: func(at place, old, current side) { comparePatterns(at, old.demands, current.demands) },
}

func comparePatterns(at place, old, current constraints) {
	added, removed := without(current.patterns, old.patterns), without(old.patterns, current.patterns)
	isSafe := true
	for _, pattern := range added {
		example, verdict := old.refusedBy(pattern)
		switch verdict {
		case refusesMore:
			at.reportf("the pattern %s refuses %q, which was valid; keep the old pattern", pattern, example)
		case undecided:
			at.reportf("the pattern is now %s, which is too complex to compare and may refuse values that were valid; "+
				"check it", pattern)
		}
		isSafe = isSafe && verdict == refusesNothingNew
	}
	if isSafe && len(added)+len(removed) > 0 {
		at.safef("the pattern changed, and allows all that was valid")
	}
}
