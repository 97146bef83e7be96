package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// fixer carries out fixes, and undoes each fix that brings a new finding. For example, a misspelt marker may give an
// invalid schema once it is spelt right and takes effect.
type fixer struct {
	*session
	// found are the findings of the sources as they are now.
	found []diag.Diagnostic
}

// fixOrSplit tries all the fixes at once. If they bring a new finding, it tries each half in the same way, until it
// has singled out the fixes that do harm.
func (f *fixer) fixOrSplit(fixable []diag.Diagnostic) error {
	brought, err := f.try(fixable)
	switch {
	case err != nil || brought == nil:
		return err
	case len(fixable) == 1:
		f.notef(fixable[0], "not fixed, since %s would bring this: %s", fixable[0].Fix.New, brought.Message)
		return nil
	}
	// The later half goes first, so that no edit moves a position that is still to come.
	half := len(fixable) / 2
	if err := f.fixOrSplit(fixable[half:]); err != nil {
		return err
	}
	return f.fixOrSplit(fixable[:half])
}

// try returns a finding that the fixes would bring, and keeps them only if there is none.
func (f *fixer) try(fixable []diag.Diagnostic) (*diag.Diagnostic, error) {
	// A second interrupt must not end the process before undo has restored the user's files.
	release := holdSecondInterrupt()
	defer release()
	ctx := f.cmd.Context()
	changes, fixed, err := lint.Fixes(fixable)
	if err == nil {
		err = output.Write(ctx, changes)
	}
	if err != nil {
		return nil, err
	}
	result, err := f.run()
	if err != nil {
		return nil, errors.Join(err, undo(ctx, changes))
	}
	if i := slices.IndexFunc(result.Diagnostics, f.isNew); i >= 0 {
		return &result.Diagnostics[i], undo(ctx, changes)
	}
	f.found = result.Diagnostics
	for _, d := range fixed {
		f.notef(d, "fixed: %s", d.Fix.New)
	}
	return nil, nil
}

// isNew reports whether a finding was not there before the fixes. It compares rules and lines, since no fix moves a
// line.
func (f *fixer) isNew(d diag.Diagnostic) bool {
	return !slices.ContainsFunc(f.found, func(old diag.Diagnostic) bool {
		return old.Rule == d.Rule && old.Pos.Filename == d.Pos.Filename && old.Pos.Line == d.Pos.Line
	})
}

// undo restores the files' old content, even after an interrupt.
func undo(ctx context.Context, changes []output.Change) error {
	for i, change := range changes {
		changes[i].Old, changes[i].New = change.New, change.Old
	}
	return output.Write(context.WithoutCancel(ctx), changes)
}

func (f *fixer) notef(d diag.Diagnostic, format string, args ...any) {
	f.progress.pause()
	f.cmd.PrintErrf("%s:%d: %s\n", diag.Relative(f.Dir, d.Pos.Filename), d.Pos.Line, diag.OneLine(fmt.Sprintf(format, args...)))
}
