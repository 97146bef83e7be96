// Package load reads the packages of a run once: their files, their markers with
// positions, and the types that the API reaches.
//
// It works in three steps, so that a cached run can stop after the first. List asks
// the go command for the package graph. Parse reads the roots, then follows their
// API types declaration by declaration. Check type-checks only the packages that Parse
// has reached. A controller is therefore parsed but never checked, and need not compile.
//
// The targets of a run are listed and parsed together. They share the go command's
// answers, the syntax and the types, and each has its own view of those packages.
//
// Two facts say how a package matters: its Role in the run, and whether it is
// Owned by the user. Once Check has returned a part, its packages do not change until
// Readers releases them.
package load
