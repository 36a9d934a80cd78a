package manifest

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var extensions = []string{".yaml", ".yml", ".json"}

// IsFolder reports whether a name on the command line is that of a folder.
func IsFolder(name string) bool {
	info, err := os.Stat(name)
	return name != Stdin && err == nil && info.IsDir()
}

// FilesIn lists the YAML and JSON files in a folder and below it, by name. It passes over hidden ones, such as .git.
func FilesIn(folder string) ([]string, error) {
	var files []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		hidden := path != "." && strings.HasPrefix(filepath.Base(path), ".")
		switch path = filepath.Join(folder, path); {
		case err != nil:
			return unreadable(path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
			files = append(files, path)
		}
		return nil
	})
	return files, err
}
