//go:build !linux

package pace

func useHugePages() {}
