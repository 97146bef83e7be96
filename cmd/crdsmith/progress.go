package main

import (
	"cmp"
	"fmt"
	"io"
	"sync"
	"time"
)

// quietFor is how long a run shows nothing.
const quietFor = 2 * time.Second

// progress shows the current stage of a slow run on a terminal, and with verbose the time of every stage. On a nil
// progress, stage, pause and packages do nothing.
type progress struct {
	out     io.Writer
	verbose bool
	done    chan struct{}

	mu            sync.Mutex
	name, doing   string
	began, staged time.Time
	showing       bool
}

func startProgress(out io.Writer, isTerminal, verbose bool) *progress {
	p := &progress{out: out, verbose: verbose, done: make(chan struct{}), began: time.Now()}
	if isTerminal {
		go p.tick(time.Tick(200 * time.Millisecond))
	}
	return p
}

func (p *progress) tick(ticks <-chan time.Time) {
	for {
		select {
		case <-p.done:
			return
		case now := <-ticks:
			p.show(now)
		}
	}
}

func (p *progress) show(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if elapsed := now.Sub(p.began); elapsed >= quietFor && p.name != "" {
		p.printf("\r\x1b[Kcrdsmith: %s (%.0f s)", cmp.Or(p.doing, p.name), elapsed.Seconds())
		p.showing = true
	}
}

func (p *progress) printf(format string, args ...any) { _, _ = fmt.Fprintf(p.out, format, args...) }

// stage ends the current stage, and starts another unless name is empty.
func (p *progress) stage(name string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.showing {
		p.printf("\r\x1b[K")
		p.showing = false
	}
	if p.verbose && p.name != "" {
		p.printf("%-9s %6d ms\n", p.name, time.Since(p.staged).Milliseconds())
	}
	p.name, p.doing, p.staged = name, "", time.Now()
}

// detail is shown in place of the current stage's name.
func (p *progress) detail(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.doing = text
}

// packages shows how far a stage has come.
func (p *progress) packages(done, total int) {
	if p != nil {
		p.detail(fmt.Sprintf("%d of %d packages", done, total))
	}
}

// pause clears the line for other output.
func (p *progress) pause() { p.stage("") }

func (p *progress) stop() {
	p.pause()
	close(p.done)
}
