package handlers

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"dam/internal/handlers/view"
	"dam/internal/store"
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
func (r *request) openFiles() []string { return strings.Split(r.jar.Plain(filesCookie), ".") }

// rememberFile lets the browser go from a file's games to the others.
func (r *request) rememberFile(token string) {
	others := slices.DeleteFunc(r.openFiles(), func(other string) bool { return other == token || len(other) != len(token) })
	tokens := append([]string{token}, others[:min(len(others), maxOpenFiles-1)]...)
	r.jar.SetPlain(filesCookie, strings.Join(tokens, "."), store.UploadLifetime)
}

// tokenOf returns the token of the file with a name, or "" if the browser does not have it.
func (r *request) tokenOf(name string) string {
	for _, token := range r.openFiles() {
		if fileName(token) == name {
			return token
		}
	}
	return ""
}

// placeInFile returns the file and the game that an address names, or nothing to a browser without that file.
func (r *request) placeInFile(name, game string) view.Setting {
	number, _ := strconv.Atoi(game)
	if r.tokenOf(name) == "" {
		return view.Setting{}
	}
	return view.Setting{File: name, Game: number}
}
