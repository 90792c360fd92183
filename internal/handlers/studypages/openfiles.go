package studypages

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"dam/internal/handlers/web"
	"dam/internal/upload"
	"dam/internal/view/analysisview"
)

// An upload's token opens all of its games, so only the list has it in its address. A
// game's address has the file's name, which means something only to a browser that has
// seen the list: this cookie has the tokens of the last few, with dots between.
const (
	filesCookie  = "dam_files"
	maxOpenFiles = 4
)

// fileName names an upload without giving its token away.
func fileName(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:6])
}

// openFiles returns the tokens that the browser has, the latest first.
func openFiles(r *web.Request) []string { return strings.Split(r.Jar.Plain(filesCookie), ".") }

// rememberFile lets the browser go from a file's games to the others.
func rememberFile(r *web.Request, token string) {
	others := slices.DeleteFunc(openFiles(r), func(other string) bool { return other == token || len(other) != len(token) })
	tokens := append([]string{token}, others[:min(len(others), maxOpenFiles-1)]...)
	r.Jar.SetPlain(filesCookie, strings.Join(tokens, "."), upload.Lifetime)
}

// tokenOf returns the token of the file with a name, or "" if the browser does not have it.
func tokenOf(r *web.Request, name string) string {
	for _, token := range openFiles(r) {
		if fileName(token) == name {
			return token
		}
	}
	return ""
}

// placeInFile returns the file and the game that an address names, or nothing to a browser without that file.
func placeInFile(r *web.Request, name string, number int) analysisview.Setting {
	if tokenOf(r, name) == "" {
		return analysisview.Setting{}
	}
	return analysisview.Setting{File: name, Game: number}
}
