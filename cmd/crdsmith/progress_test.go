package main

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestProgressShowsOnlyASlowRun(t *testing.T) {
	var out strings.Builder
	p := startProgress(&out, false, false)
	p.stage("parse")
	p.show(p.began.Add(time.Second))
	p.show(p.began.Add(3 * time.Second))
	p.stop()
	if want := "\r\x1b[Kcrdsmith: parse (3 s)\r\x1b[K"; out.String() != want {
		t.Errorf("printed %q, want %q", &out, want)
	}
}

func TestProgressCountsPackages(t *testing.T) {
	var out strings.Builder
	p := startProgress(&out, false, false)
	p.stage("generate")
	p.packages(12, 200)
	p.show(p.began.Add(3 * time.Second))
	p.stop()
	if !strings.Contains(out.String(), "12 of 200 packages") {
		t.Errorf("printed %q", &out)
	}
}

func TestVerboseTimesEveryStage(t *testing.T) {
	var out strings.Builder
	p := startProgress(&out, false, true)
	p.stage("parse")
	p.stage("write")
	p.stop()
	if !regexp.MustCompile(`^parse +\d+ ms\nwrite +\d+ ms\n$`).MatchString(out.String()) {
		t.Errorf("printed %q", &out)
	}
}
