package main

import (
	"fmt"

	"github.com/crdsmith/crdsmith/test/parity"
)

// imports times crdsmith import on the CRDs of ever larger providers.
func imports(dir string) error {
	fmt.Println("\n| CRDs | `import` | For each CRD |\n|---|---|---|")
	for _, kinds := range []int{80, 200, 400, 800} {
		if err := writeProvider(dir, kinds); err != nil {
			return err
		}
		if _, _, err := parity.Run(dir, append(generateAll, "--only", "crd", "--crd-dir", "config/theirs")); err != nil {
			return err
		}
		// Each job starts without the folder for clients.
		results, err := measure(dir, job{commands: [][]string{{parity.Tool("crdsmith"), "import", "--into", parity.ClientDir, "config/theirs"}}})
		if err != nil {
			return err
		}
		fmt.Printf("| %d | %s | %.1f ms |\n", kinds, results[0], 1000*results[0].time.Seconds()/float64(kinds))
	}
	return nil
}
