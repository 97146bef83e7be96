// Command bench times crdsmith beside the tools that it replaces, and prints
// Markdown tables.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

var (
	rounds = flag.Int("rounds", 5, "how often each command runs; the median counts")
	only   = flag.String("only", "", "the tables to print, with commas: corpus, edits, large, family, queries, targets, server, growth, import or vet")
)

// tables each get an empty module with the corpus's dependencies.
var tables = []struct {
	name  string
	print func(dir string) error
}{
	{"corpus", corpus}, {"edits", edits}, {"large", large}, {"family", family}, {"queries", queries},
	{"targets", targets}, {"server", server}, {"growth", growth}, {"import", imports}, {"vet", vet},
}

func main() {
	flag.Parse()
	fmt.Printf("%s/%s, %d cores, %s, median of %d\n",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), *rounds)
	for _, table := range tables {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), table.name) {
			continue
		}
		if err := inModule(table.print); err != nil {
			log.Fatal(err)
		}
	}
}

func inModule(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	if err = parity.InitModule(dir); err == nil {
		err = work(dir)
	}
	return errors.Join(err, os.RemoveAll(dir))
}
