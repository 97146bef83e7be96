package output

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
)

// The go command and kustomize skip names that start with a dot.
var temporaryName = regexp.MustCompile(`^\.crdsmith-(?:([0-9]+)-)?[0-9a-f]+\.tmp$`)

// temporaryIn returns a new name that says which process it belongs to.
func temporaryIn(dir string) string {
	return filepath.Join(dir, fmt.Sprintf(".crdsmith-%d-%016x.tmp", os.Getpid(), rand.Uint64()))
}

// clearTemporary removes what killed runs have left, and spares the files of runs
// that are still at work. A file that stays does no harm, so errors are dropped.
func clearTemporary(folders []string) {
	for _, dir := range folders {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			if match := temporaryName.FindStringSubmatch(entry.Name()); match != nil && !isRunning(match[1]) {
				_ = os.Remove(filepath.Join(dir, entry.Name()))
			}
		}
	}
}

func isRunning(processID string) bool {
	id, err := strconv.Atoi(processID)
	if err != nil || id <= 0 {
		return false
	}
	process, err := os.FindProcess(id)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
