// Package load reads the packages of a run once: their files, their markers with
// positions, and the types that the API reaches.
//
// It works in two steps, so that a cached run can stop after the first. List asks
// the go command for the package graph. Parse reads the roots, then follows their
// API types declaration by declaration, and type-checks only the packages that it
// reaches. A controller is therefore parsed but never checked, and need not compile.
//
// The targets of a run are listed and parsed together. They share the go command's
// answers, the syntax and the types, and each has its own view of those packages.
//
// Two facts say how a package matters: its Role in the run, and whether it is
// Owned by the user. Nothing is changed once Parse has returned.
package load
