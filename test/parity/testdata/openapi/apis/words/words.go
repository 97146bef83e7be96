// Package words has only a value that an enum borrows.
package words

const Lost = "Lost"
