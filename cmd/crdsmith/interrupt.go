package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

var interrupts = []os.Signal{os.Interrupt, syscall.SIGTERM}

// holdSecondInterrupt keeps a second interrupt from ending the process until release is called. The first interrupt
// still cancels the command's context.
func holdSecondInterrupt() (release func()) {
	held := make(chan os.Signal, 1)
	signal.Notify(held, interrupts...)
	return func() { signal.Stop(held) }
}

// cleanUpTime lets interrupted work end the go command and remove its temporary files.
const cleanUpTime = 100 * time.Millisecond

// untilInterrupt returns soon after an interrupt, without waiting for work that cannot be
// stopped, such as a type check, the server's validation or a read from a pipe. So the work
// must not write to the project.
func untilInterrupt[T any](ctx context.Context, work func() (T, error)) (T, error) {
	type outcome struct {
		result T
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		result, err := work()
		done <- outcome{result, err}
	}()
	select {
	case o := <-done:
		return o.result, o.err
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(cleanUpTime):
	}
	var none T
	return none, ctx.Err()
}
