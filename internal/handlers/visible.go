package handlers

import "dam/internal/match"

// visible returns the fields without the characters that no page may show.
func (f form) visible() form {
	shown := form{}
	for name, values := range f {
		for _, value := range values {
			shown[name] = append(shown[name], match.Visible(value))
		}
	}
	return shown
}
