package ai

import (
	"dam/internal/ai/endgame"
	"dam/internal/game"
)

// BaseTable returns a variant's ending table of up to [endgame.BasePieces], or nil if it is not built yet.
func (s *Searcher) BaseTable(v game.Variant) *endgame.Table { return s.endings.Table(v) }
