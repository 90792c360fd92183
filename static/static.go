// Package static embeds the style sheets, scripts and images.
//
// They are served under a path that holds a hash of them all. So they can be
// cached for ever, and their relative links to each other need no rewriting.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

//go:embed css js img third_party/htmx/htmx.esm.min.js
var embedded embed.FS

// StyleSheet names the one style sheet that pages load: all of css/, in order.
const StyleSheet = "css/dam.css"

var files, version = load()

func load() (files map[string][]byte, version string) {
	files = map[string][]byte{}
	hash := sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(name)
		fmt.Fprintf(hash, "%s %d %s", name, len(content), content)
		if path.Dir(name) == "css" {
			name = StyleSheet
		}
		files[name] = append(files[name], content...)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("static: embedded files: %v", err))
	}
	return files, fmt.Sprintf("%.5x", hash.Sum(nil))
}

// Version returns the hash of all the files.
func Version() string { return version }

// URL returns the path at which a file is served.
func URL(name string) string { return "/static/" + version + "/" + name }

// File returns a file's content, which the caller must not change.
func File(name string) ([]byte, bool) {
	content, ok := files[name]
	return content, ok
}

var importLine = regexp.MustCompile(`(?m)^import .*"(.+)";$`)

// Imports lists the modules that a script needs, directly or not, so that a
// page can ask for them all at once.
func Imports(script string) []string {
	needed := []string{script}
	for i := 0; i < len(needed); i++ {
		for _, name := range imports[needed[i]] {
			if !slices.Contains(needed, name) {
				needed = append(needed, name)
			}
		}
	}
	return needed[1:]
}

// imports has what each of the project's own scripts imports.
var imports = func() map[string][]string {
	imports := map[string][]string{}
	for name, content := range files {
		if strings.HasPrefix(name, "js/") {
			for _, match := range importLine.FindAllSubmatch(content, -1) {
				imports[name] = append(imports[name], path.Join(path.Dir(name), string(match[1])))
			}
		}
	}
	return imports
}()
