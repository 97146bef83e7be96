package pace

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// useHugePages asks for them where the heap is going to be, which saves up to a tenth of a run in
// page faults. Go has no setting for that. So this takes the space from the allocator, marks
// it, and gives it back; as long as nothing is written there, it takes no memory.
func useHugePages() {
	// The allocator clears a block that overlaps used space, so one large block would be written.
	const blockSize = 4 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for range smallestGoal / blockSize {
		// A system without huge pages refuses, and uses its usual ones.
		_ = syscall.Madvise(make([]byte, blockSize), syscall.MADV_HUGEPAGE)
	}
	runtime.GC()
}
