package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/crdsmith/crdsmith/test/parity"
)

// job starts without generated files, unless it repeats a run just made.
type job struct {
	commands [][]string
	repeats  bool
	// edits is a Go file that is changed between those runs and the timed one.
	edits string
	// prepare, if set, runs before each round, and is not timed.
	prepare func() error
	// refusal is a part of the error that its command has to end with.
	refusal string
	// makes holds the tools whose files it has to write.
	makes []serverTool
}

type result struct {
	time time.Duration
	// peakBytes is that of the largest process.
	peakBytes int64
}

func (r result) String() string {
	return fmt.Sprintf("%.2f s, %.0f MB", r.time.Seconds(), float64(r.peakBytes)/1e6)
}

func (r result) over(other result) string {
	return fmt.Sprintf("**%.1f×**", r.time.Seconds()/other.time.Seconds())
}

// measure takes the jobs in turn, so that a slow spell of the machine hits all alike.
func measure(dir string, jobs ...job) ([]result, error) {
	results := make([]result, len(jobs))
	times := make([][]time.Duration, len(jobs))
	for range *rounds {
		for i, j := range jobs {
			r, err := j.run(dir)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], r.time)
			results[i].peakBytes = max(results[i].peakBytes, r.peakBytes)
		}
	}
	for i := range results {
		slices.Sort(times[i])
		results[i].time = times[i][len(times[i])/2]
	}
	return results, nil
}

func (j job) run(dir string) (result, error) {
	generated := []string{parity.CRDDir, parity.ClientDir}
	for _, tool := range j.makes {
		generated = append(generated, tool.file)
	}
	for _, path := range generated {
		if err := os.RemoveAll(filepath.Join(dir, path)); err != nil {
			return result{}, err
		}
	}
	if j.repeats {
		// The first run writes the files, and the next two settle the cache on them.
		for range 3 {
			if _, err := j.time(dir); err != nil {
				return result{}, err
			}
		}
	}
	if j.edits != "" {
		if err := appendComment(dir, j.edits); err != nil {
			return result{}, err
		}
	}
	if j.prepare != nil {
		if err := j.prepare(); err != nil {
			return result{}, err
		}
	}
	r, err := j.time(dir)
	for _, tool := range j.makes {
		err = errors.Join(err, tool.checkOutput(dir))
	}
	return r, err
}

func (j job) time(dir string) (r result, err error) {
	// Maxrss is in KiB, but on macOS in bytes.
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	began := time.Now()
	for _, command := range j.commands {
		_, state, err := parity.Run(dir, command)
		switch isRefused := err != nil && j.refusal != "" && strings.Contains(err.Error(), j.refusal); {
		case err != nil && !isRefused:
			return r, err
		case j.refusal != "" && !isRefused:
			return r, fmt.Errorf("%s has not failed with %q", command, j.refusal)
		}
		r.peakBytes = max(r.peakBytes, state.SysUsage().(*syscall.Rusage).Maxrss*unit)
	}
	r.time = time.Since(began)
	return r, nil
}
