package helm

import (
	"io/fs"
	"path"
)

// folder is the chart on the disk.
// Names are relative to the chart, with slashes. What cannot be read counts as absent, and is Helm's to report.
type folder struct{ files fs.FS }

func (f folder) has(name string) bool {
	_, err := fs.Stat(f.files, name)
	return err == nil
}

// read returns the text of a file, or "".
func (f folder) read(name string) string {
	if info, err := fs.Stat(f.files, name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	content, _ := fs.ReadFile(f.files, name)
	return string(content)
}

// mostLinks ends a walk through a symbolic link that leads back to a folder above it.
const mostLinks = 3

// list returns the files below a folder, but for the files and folders that skips picks.
// It follows symbolic links, as Helm does.
func (f folder) list(dir string, skips func(name string, isDir bool) bool) []string {
	var names []string
	var walk func(dir string, links int)
	walk = func(dir string, links int) {
		entries, _ := fs.ReadDir(f.files, dir)
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			isDir, linksToEntry := entry.IsDir(), links
			if entry.Type() == fs.ModeSymlink {
				target, err := fs.Stat(f.files, name)
				isDir, linksToEntry = err == nil && target.IsDir(), links+1
			}
			switch {
			case skips(name, isDir):
			case !isDir:
				names = append(names, name)
			case linksToEntry <= mostLinks:
				walk(name, linksToEntry)
			}
		}
	}
	walk(dir, 0)
	return names
}
