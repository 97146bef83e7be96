// Package names is imported by nothing but generated code.
package names

const Owner = "nobody"
