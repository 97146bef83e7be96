// Package ctools drives controller-tools, whose code writes the bytes that
// crdsmith promises to match. No other package uses its loader or its marker
// collector, apart from controller-gen's own command line. apply.go lets a marker do
// its work on a schema, and generate.go runs the deepcopy, RBAC and webhook generators.
//
// controller-tools is built to be a program: it keeps its state on the packages
// that it loads, reads markers from comments only, and reports errors without the
// marker that caused them. Four tricks make it a library:
//
//   - Twins (graph.go). Each listed package has a private twin, which is all that
//     controller-tools sees. Errors stay on the twin.
//   - Stand-in markers (attach.go). To learn which declaration a comment belongs
//     to, the collector is shown numbered comments in place of the real ones.
//   - A filled cache (collector.go). Generators get their markers from the
//     collector's cache, which is filled with the values that they should see.
//   - Matched error text (errors.go). A few errors are told apart by their words.
//
// Each has a test in this package that fails if a new release behaves otherwise.
package ctools
